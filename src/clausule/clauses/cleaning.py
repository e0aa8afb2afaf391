"""Remove what file conversion leaves behind, and nothing that the author wrote."""

import html
import re
import unicodedata

_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ufffd]")
_SYMBOL_FONT = re.compile(r"[\uf000-\uf0ff]")
_ESCAPES = re.compile(r"\(cid:\d{1,5}\)|_x000[9ADad]_")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,6}|#x[0-9a-fA-F]{1,5});")
_MISREAD_UTF8 = re.compile(r"[ÂÃ][\xa0-\xbf]|â€[\x9d˜™œ“”¢¦ž]")


def clean(text: str) -> str:
    """One line of text with single spaces, its accents composed and its ligatures spelt out."""
    if not (text.isascii() and text.isprintable()):
        text = _MISREAD_UTF8.sub(_reread, text).translate(_LIGATURES)
        text = _SYMBOL_FONT.sub("•", _INVISIBLE.sub("", text))  # Word's bullets live in a private font
        text = unicodedata.normalize("NFC", text)
    text = _ENTITY.sub(lambda match: html.unescape(match[0]), _ESCAPES.sub(" ", text))
    return " ".join(text.split())


def _reread(match: re.Match[str]) -> str:
    return b"".join(char.encode("cp1252", "ignore") or bytes([ord(char)]) for char in match[0]).decode()
