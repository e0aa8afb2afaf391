import random
import time

import pytest

from clausule.errors import ClausuleError
from clausule.keywords.matcher import Matcher


def found(keyword, text, **options):
    return [text[match.start : match.end] for match in Matcher([keyword], **options).find(text)]


@pytest.mark.parametrize(
    ("keyword", "text", "expected"),
    [
        ("lek", "Een LEK, geen datalek of lekkage.", ["LEK"]),
        ("caf", "Het café is dicht.", []),
        ("beeindiging", "Na Beëindiging en bee\u0308indiging", ["Beëindiging", "bee\u0308indiging"]),
        ("cliënt", "de client", ["client"]),
        ("straße", "İİİ STRASSE", ["STRASSE"]),
        ("fijn", "heel ﬁjn", ["ﬁjn"]),
        ("subverwerker", "sub-verwerker, subver-\n  werker", ["sub-verwerker", "subver-\n  werker"]),
        ("subverwerker", "sub\xadverwerker, sub\xad\nverwerker", ["sub\xadverwerker", "sub\xad\nverwerker"]),
        ("e-mail", "email, e mail, E‑mail", ["email", "e mail", "E‑mail"]),
        ("uitvoer", "in- en uitvoer", ["uitvoer"]),
        ("inen", "in- en uitvoer", []),
        ("lood", "lood-zuur en loodgieter", ["lood"]),
        ("vrijwa*", "Hij vrijwaart; vrijwel.", ["vrijwaart"]),
        ("*kosten", "auditkosten, kosten, kostenpost", ["auditkosten", "kosten"]),
        ("*incident*", "beveiligingsincidenten", ["beveiligingsincidenten"]),
        ("mag|kan weigeren", "Hij kan\r\nweigeren, of zal weigeren.", ["kan\r\nweigeren"]),
        ("spant ... in", "Hij spant zich er zeer voor in, in alles.", ["spant zich er zeer voor in"]),
        ("spant ... in", "Hij spant de boog. In de verte", []),
        ("art. 28", "zie art. 28 en ART 28", ["art. 28", "ART 28"]),
        ("st. maarten", "op St. Maarten", ["St. Maarten"]),
        ("€ ... per uur", "€ 95 per uur", ["€ 95 per uur"]),
        ("2016/679", "Verordening 2016/679", ["2016/679"]),
        ("lek", "", []),
    ],
)
def test_matches_lie_on_the_words(keyword, text, expected):
    assert found(keyword, text) == expected


def test_a_gap_is_bounded():
    assert found("a ... b", "a x x b", max_gap=2) == ["a x x b"]
    assert found("a ... b", "a x x x b", max_gap=2) == []


def test_overlapping_matches_name_their_keywords_in_text_order():
    matches = Matcher(["Hoge Raad", "raad", "hoge"]).find("de hoge raad")
    assert matches == [(3, 7, "hoge"), (3, 12, "Hoge Raad"), (8, 12, "raad")]


@pytest.mark.parametrize("keyword", ["", "*", "a*b", "... kosten", "kosten ...", "!!", "woord " * 50])
def test_a_malformed_keyword_is_refused(keyword):
    with pytest.raises(ClausuleError, match="keyword"):
        Matcher([keyword])


def test_ten_thousand_keywords_find_exactly_their_places():
    generator = random.Random(0)
    names = list({"".join(generator.choices("abcdefghij", k=9)) for _ in range(10_000)})
    planted = generator.choices(names, k=3_000)
    text = " ".join(f"De {name.upper()}," for name in planted)
    start = time.process_time()
    matches = Matcher(f"de {name}" for name in names).find(text)
    assert time.process_time() - start < 5
    assert [text[match.start : match.end].lower() for match in matches] == [f"de {name}" for name in planted]


@pytest.mark.parametrize("unit", ["a ", "a-", "a", "-", ". ", " "])
def test_a_long_repetitive_line_is_quick(unit):
    matcher = Matcher(["a ... a ... b", "*ab*"])
    start = time.process_time()
    assert matcher.find(unit * 10_000) == []
    assert time.process_time() - start < 5
