"""Find the lines that agree nothing: fields, dates, page furniture, contents and table headers.

A dropped line is never judged, so each rule asks for a short line or a telling form.
"""

import re
from collections import Counter
from itertools import groupby

from clausule.clauses.lines import Line
from clausule.documents.blocks import CELL_SEPARATOR

MAX_NOISE_CHARACTERS = 400
MAX_SIGNER_LINES = 5  # in a row, without a field between them

_MONTH = (
    r"(?:jan|feb|maa|mrt|mar|apr|mei|may|jun|jul|aug|sep|okt|oct|nov|dec)"
    r"(?:uari|uary|ruari|ruary|rt|ch|il|i|e|y|ustus|ust|tember|ober|ember)?\.?"
)
_DATE = rf"(?:\d{{1,2}}[-/.]\d{{1,2}}[-/.]\d{{2,4}}|\d{{4}}-\d\d-\d\d|(?:\d{{1,2}} )?{_MONTH} \d{{4}})"
_FIELD_NAME = (
    r"(?:(?:bedrijfs|handels|organisatie|statutaire |voor|achter)?naam|(?:company )?name|functie|title|position"
    r"|hoedanigheid|datum|date|plaats|place|handtekening|signature|paraaf|(?:post|vestigings|bezoek)?adres|address"
    r"|postcode|vestigingsplaats|(?:maatschappelijke )?zetel|kvk|btw|kbo|ondernemingsnummer|rechtsvorm"
    r"|e-?mail(?:adres)?|tel(?:efoon)?\.?|phone|mobiel|fax|website|contact(?:persoon|gegevens)?|vertegenwoordigd door"
    r"|kenmerk|(?:document|contract|klant|zaak|dossier)nummer|referentie)(?:[- ]?(?:nummer|nr\.?))?"
)
_FIELD = re.compile(rf"(?i)\[?{_FIELD_NAME}\b[^:|,]{{0,35}}:(?P<value>.*)")
_FIELD_VALUE = re.compile(r"[\d@\[<A-Z]|___|\.\.\.|…|www\.|https?:|\w\.(?:nl|com|be|org|eu)\b")
_DESCRIBES_DATA = re.compile(
    r"(?i)^[^:]*(?:verwerking|opslag|server)[^:]*:(?<!verantwoordelijke:)|:[^\d@\[]*,[^\d@\[]*,[^\d@\[]*$"
)
_BLANK = re.compile(r"_{4,}|\.{5,}|…{2,}")
_RULES = {
    "page furniture": re.compile(
        r"(?i)(?:.{0,90}\b)?(?:pagina|page|blad(?:zijde)?|blz\.?|pag\.?) \d{1,4}(?: ?(?:van|of|/) ?\d{1,4})?\W{0,3}$"
        r"|\W{0,3}\d{1,4}(?: ?(?:/|van) ?\d{1,4})?\W{0,3}$|(?:©|copyright ).{0,120}$|paraaf\b.{0,80}$"
        r"|.{0,40}←.{0,40}$"
        r"|(?:\W{0,3}terug naar .{0,40}|home(?: .{0,80})?|zie ook:.{0,80}|print|download .{0,30}pdf\W?)$"
    ),
    "date or version": re.compile(
        rf"(?i)\W{{0,2}}(?:[\w'-]+, )?{_DATE}\W{{0,2}}$"
        r"|(?:.{0,70}[·|—–,(-] ?)?(?:(?:document)?versie:? v?\d|versie:|version:? v?\d|v\d\.\d|versiedatum"
        r"|ingangsdatum: ?(?:[\d\[_]|\w+ \d)"
        r"|la(?:atste?|st) (?:bijgewerkt|gewijzigd|herzien|aangepast|updated?|wijziging|herziening)"
        r"|(?:bijgewerkt|geldig vanaf|opgesteld|vastgesteld)(?: op)?:? \d|documentnummer).{0,90}$|status: "
    ),
    "signature": re.compile(
        r"(?i)aldus\b.{0,60}\b(?:overeengekomen|\w*getekend|ondertekend|opgemaakt|opgesteld)"
        r"|(?:opgemaakt|gedaan|getekend|ondertekend|opgesteld) (?:te|in (?:twee|drie|\d))|in tweevoud\b"
        r"|(?:gelezen en goedgekeurd|voor akkoord\b(?! op)|in witness whereof|signed (?:for|by|on))"
        r"|(?:handtekening|signature)(?: (?:&|en) datum)?$|akkoord$|(?:hoogachtend|met vriendelijke groet(?:en)?),?$"
        r"|(?:namens|voor) [^.:,]{3,50}[:,] ?(?:\[naam|de (?:directeur|voorzitter|bestuurder)\b)"
    ),
    "template instruction": re.compile(
        r"(?i)\W?(?:template\b|sjabloon\b|(?:juridische )?disclaimer|invulinstructie|in te vullen"
        r"|toelichting bij invullen|vul\b.{0,80}\bin\b|dit (?:document )?is een \w*(?:sjabloon|template))"
    ),
    "field": re.compile(r"(?i)(?:voor |nog )?vragen(?: over deze\b| of opmerkingen\b|\?).{0,140}@\S+$"),
    "contents": re.compile(r"(?i)(?:inhoud(?:sopgave|stafel)?|(?:table of )?contents):?$|.{3,120}\.{4} ?\d{1,3}$"),
}
_ADDRESS = re.compile(
    r"(?:[^.]{0,30}[:?|·] )?(?:\S{1,60}@\S+|(?:https?://|www\.)\S+|\+?\d[\d -]{8,14}\d)(?:[ ,|·]+\S+){0,4}$"
    r"|.{0,70}\b(?:KvK|KVK|BTW|btw)\S{0,8} (?:BE |NL)?\d{4}.{0,60}$|\d{4} ?[A-Z]{2},? [A-Z][\w' -]{1,30}$"
    r"|[A-Z][\w .'-]{0,40}(?:straat|laan|weg|plein|gracht|kade|singel|dreef) \d{1,4}\b.{0,40}$"
)
_PARTY = re.compile(r"(?i)verantwoordelijke|opdrachtgever|klant|controller|namens|handtekening")
_COLUMN_NAME = re.compile(
    r"(?i)(?:sub-?[vb]e\w+|(?:ver|be)werk\w+|naam|partij|leverancier|onder\w+|aspect|categorie\w*|soort|type|doel\w*"
    r"|\w*dienst\w*|locatie|land|\w*plaats|vestiging|rol|taak|\w*gegevens?\w*|betrokken\w*|\w*termijn|maatregel\w*"
    r"|\w+schrijving|toelichting|\w*waarborg\w*|grondslag|activiteit\w*|recht|voorbeeld\w*|wie|wat|waar\w*|hoe\w*"
    r"|stap|actie|gebied|domein|thema|invulling|functie|nr|name|purpose|location|description|category|service|data)\b"
)
_CLOSING_HEADING = re.compile(r"(?i)(?:ondertekening(?:en)?|handtekening(?:en)?|signatures?|akkoordverklaring):?$")
ANNEX = re.compile(
    r"(?i:bijlage|annex|appendix|schedule|exhibit|addendum|aanhangsel|schema|tabel|deel|part) "
    r"(?P<name>\d{1,2}[a-zA-Z]?|[A-Z]|[IVX]{1,4})\b"
    r"|(?:Bijlage|BIJLAGE|Annex|ANNEX|Appendix|APPENDIX|Aanhangsel|Schedule|SCHEDULE)\b|(?i:bijlagen)$"
)


def drop_noise(lines: list[Line]) -> None:
    for line in lines:
        if line.kind == "clause" and (reason := _noise_on_its_own(line)):
            line.drop(reason)
    _drop_repeated(lines)
    _drop_contents(lines)
    content = [line for line in lines if line.reason != "page furniture"]
    _drop_table_headers(content)
    _drop_signature_blocks(content)


def _noise_on_its_own(line: Line) -> str:
    if len(line.text) > MAX_NOISE_CHARACTERS or line.may_bind:
        return ""
    if line.marker.style != "article" and line.body.strip("—–- ").casefold() in ("en", "and", "tussen"):
        return "connective"
    is_sentence = line.ends_sentence and line.words > 7
    for reason, pattern in _RULES.items():
        may_be_sentence = reason in ("signature", "template instruction", "field") or line.body.startswith(
            ("©", "Status")
        )
        if pattern.match(line.body) and (may_be_sentence or not is_sentence):
            return reason
    if line.marker.style != "article" and not re.search(r"[^\W\d_]{2}", line.body):
        return "no words"
    if is_sentence:
        return ""
    if (field := _FIELD.match(line.body)) and line.words <= 16:
        value = field["value"].strip(" ]")
        # "E-mail: voor het versturen van facturen" names a kind of data, and is no field.
        is_filled_in = _FIELD_VALUE.search(value) and not _DESCRIBES_DATA.search(line.body)
        if is_filled_in if value else len(line.body) < 25:
            return "field"
    if _BLANK.search(line.body) and len(_BLANK.sub(" ", line.body).split()) <= 12:
        return "field"
    if _ADDRESS.match(line.body) and line.marker.style != "bullet" and not line.ends_sentence:
        return "field"
    return "page furniture" if line.body.count(" · ") >= 2 and line.marker.style == "none" else ""


def _drop_repeated(lines: list[Line]) -> None:
    """A running header comes back on every page, with another page number at most."""
    keys = [re.sub(r"^\d+ | \d+$", "", line.text) if _could_be_header(line) else "" for line in lines]
    counts = Counter(keys)
    for line, key in zip(lines, keys, strict=True):
        if key and counts[key] >= 4:
            line.drop("page furniture")


def _could_be_header(line: Line) -> bool:
    is_running_text = line.ends_sentence or line.is_lead_in or line.is_table_row
    return line.marker.style == "none" and 4 <= line.words <= 20 and not is_running_text


def _drop_contents(lines: list[Line]) -> None:
    """Contents are a run of titles that each come back further on."""
    keys = [_title_key(line) for line in lines]
    last_seen = {key: position for position, key in enumerate(keys)}

    def announces(position: int) -> bool:
        return bool(keys[position]) and last_seen[keys[position]] > position

    def is_entry(position: int) -> bool:
        return bool(keys[position]) and (announces(position) or lines[position].marker.depth > 0)

    for entries, group in groupby(range(len(lines)), is_entry):
        run = list(group)
        # The run goes on into the first real heading, which announces nothing.
        while run and not announces(run[-1]):
            run.pop()
        annexes_only = all(ANNEX.match(lines[position].body) for position in run)
        after_title = bool(run) and run[0] > 0 and lines[run[0] - 1].reason == "contents"
        long_enough = sum(map(announces, run)) >= 4 and (after_title or lines[run[0]].marker.depth > 0)
        if entries and (annexes_only or long_enough):
            for position in run:
                lines[position].drop("contents")


def _title_key(line: Line) -> str:
    if line.words > 14 or line.ends_sentence or line.is_lead_in or line.is_table_row:
        return ""
    if (annex := ANNEX.match(line.body)) and annex["name"]:
        return annex[0].casefold()
    return "" if line.marker.style == "bullet" else " ".join(re.findall(r"[^\W\d_]+", line.body.casefold()))


def _drop_signature_blocks(lines: list[Line]) -> None:
    """After a closing formula, short lines are names and fields, up to the next annex or article."""
    signing, last_sign = False, 0
    for position, line in enumerate(lines):
        if _CLOSING_HEADING.match(line.body) and not signing and line.marker.style != "bullet":
            signing = True
            line.kind, line.reason = "heading", ""
        elif line.reason == "signature":
            signing = line.marker.style != "bullet"
        elif line.reason == "table header":
            signing = signing and bool(_PARTY.search(line.body))
        elif line.kind == "clause" and signing:
            signing = _may_be_signer(line) and position - last_sign <= MAX_SIGNER_LINES
            if signing:
                line.drop("signature")
                continue
        if signing and line.kind != "clause":
            last_sign = position


def _may_be_signer(line: Line) -> bool:
    cells = line.body.split(CELL_SEPARATOR)
    is_short = len(cells) <= 3 and all(len(cell.split()) <= 8 for cell in cells)
    is_sentence = line.may_bind or (line.ends_sentence and line.words > 6)
    return is_short and not is_sentence and line.marker.style == "none" and not ANNEX.match(line.body)


def _drop_table_headers(lines: list[Line]) -> None:
    for in_table, group in groupby(lines, lambda line: line.is_table_row):
        rows = list(group)
        for position, row in enumerate(rows[:-1] if in_table else []):
            cells = row.body.split(CELL_SEPARATOR)
            starts_table = position == 0 or row.text == rows[0].text
            plain = all(len(cell.split()) <= 5 for cell in cells) and not re.search(r"\d|\.$|\[|,[^|]*,", row.body)
            named = 2 * sum(bool(_COLUMN_NAME.match(cell)) for cell in cells) >= len(cells)
            if starts_table and plain and named and row.kind == "clause":
                row.drop("table header")
