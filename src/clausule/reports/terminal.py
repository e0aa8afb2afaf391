"""Text for a terminal or a log."""


def printable(text: str) -> str:
    """One line, without the characters that would steer a terminal."""
    return "".join(filter(str.isprintable, " ".join(text.split())))
