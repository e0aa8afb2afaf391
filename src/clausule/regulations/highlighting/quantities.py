"""Patterns for dates, periods and sums of money, as English-language laws write them. Use them with IGNORECASE."""

_UNITS = (
    "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_SCALE = r"(?:hundred|thousand|million|billion|lakhs?|lacs?|crores?)"
_IN_WORDS = rf"(?:{_UNITS}|(?:half\s)?a(?=\s{_SCALE}))(?:(?:[-–\s]|,\s|\sand\s)(?:{_UNITS}|{_SCALE})\b){{0,12}}"
_IN_FIGURES = r"\d{1,12}(?:[,.]\d{2,3}(?!\d)|[ \xa0\u202f\u2009]\d{3}(?!\d)){0,5}(?:[.,]\d(?!\d))?"
NUMBER = rf"(?:{_IN_WORDS}(?:\s\({_IN_FIGURES}\))?|{_IN_FIGURES})"
PERIOD = rf"{NUMBER}(?:\sand\s(?:a|one)[-\s]half)?[-–\s](?:calendar\s)?(?:year|month|week|day)s?\b"

_SIGN = r"(?:(?:\b(?:US|AU?|CA?|CAN|NZ|HK|S))?\$|[€£₹]|\b(?:EUR|ECU|USD|GBP|CAD|AUD|INR|CHF|Rs\.?|rupees)(?![a-z]))"
_CURRENCY = (
    r"(?:(?:dollars?|euros?|rupees?|cents|pence|(?<=\d)p|pounds(?:\ssterling)?(?!\s(?:of|per)\b)"
    r"|EUR|ECU|USD|GBP|CAD|AUD|INR)\b|[€$])"
)
_SUM = rf"{NUMBER}(?:\s{_SCALE}\b|(?:m|bn|k)\b)?"
MONEY = (
    rf"(?:{_SIGN}\s?{_SUM}(?:/-)?|(?<![\w.,]){_SUM}\s?{_CURRENCY}(?!\s?\d))"
    rf"(?:\s\((?:{_SIGN}\s?{_SUM}|{_SUM}\s{_CURRENCY})\))?"
)

_MONTH = (
    r"(?:January|February|March|April|May|June|July|August|September|October|November|December"
    r"|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\.?)"
)
_ORDINAL = (
    r"(?:(?:twenty|thirty)[-\s])?"
    r"(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|twentie|thirtie|[a-z]{3,5}teen)th)"
)
_DAY = r"[0-3]?\d(?:\s?(?:st|nd|rd|th))?"
_YEAR = r"(?:19|20|21)\d\d"
DATE = (
    rf"(?<![\w./-])(?:(?:(?:{_DAY}|{_ORDINAL})\s(?:day\s)?(?:of\s)?{_MONTH}|{_MONTH}(?:\s{_DAY})?)(?:,\s?|\s){_YEAR}"
    rf"|[0-3]?\d[./-][0-3]?\d[./-]{_YEAR}|[0-3]?\d/[0-3]?\d/\d\d|{_YEAR}-[01]\d-[0-3]\d)(?!\d)"
)
DAY_OF_YEAR = rf"(?:{_MONTH}\s(?:{_DAY}|{_ORDINAL})|(?:the\s)?(?:{_DAY}|{_ORDINAL})\s(?:of\s)?{_MONTH})\b"
