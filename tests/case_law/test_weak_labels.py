import pytest

from clausule.case_law.archive import Scanned
from clausule.case_law.cleaning import Cleaner
from clausule.case_law.cues import Cues
from clausule.case_law.hits import Scanner
from clausule.case_law.references import Statutes
from clausule.case_law.settings import Method
from clausule.case_law.views import TELLTALES, record_of
from clausule.case_law.weak_labels import weak_labels
from clausule.config import Config
from clausule.errors import ClausuleError
from tests.case_law.tax_examples import BASE, padded, tax_settings

SETTINGS = tax_settings()
SCANNER = Scanner(SETTINGS.areas, Statutes.load())
WAGE_REFERENCES = " ".join(f"Zie artikel {number} van de Wet op de loonbelasting 1964." for number in (10, 11))
WAGE_REFERENCES += " Zie artikel 2 Uitvoeringsbesluit loonbelasting 1965. Zie ook artikel 31 Wet LB 1964."


def labels_of(text, **rules):
    return weak_labels([Scanned("a", text, SCANNER.scan(text))], tax_settings(weak_labels=rules)).iloc[0]


def by_cues(text):
    cues = Cues(SETTINGS.areas, SETTINGS.cues)
    return cues.names[cues.probabilities(SCANNER.scan(text)).argmax()]


@pytest.mark.parametrize(
    ("text", "words", "reason"),
    [
        ("Uitspraak", 100, "short"),
        ("Uitspraak", 101, ""),
        ("Gezien artikel 81, lid 1, van de Wet op de rechterlijke organisatie.", 400, "article 81 RO"),
        ("Gezien artikel 81, lid 1, van de Wet op de rechterlijke organisatie.", 401, ""),
        ("Afgedaan met art. 81.1 RO.", 200, "article 81 RO"),
        ("Met toepassing van art. 80a R.O. beslist.", 200, "article 80a RO"),
        ("De Hoge Raad verklaart het beroep in cassatie niet ontvankelijk.", 200, "cassation inadmissible"),
        ("Zie artikel 8:81 van de Awb en r.o. 3. De rechtbank verklaart het beroep niet-ontvankelijk.", 200, ""),
    ],
)
def test_cleaning_follows_the_thesis(text, words, reason):
    assert Cleaner(SETTINGS.cleaning).drop_reason(padded(text, words)) == reason


def test_the_keyword_threshold_counts_each_keyword_apart():
    assert labels_of("erfbelasting " * 3 + "schenkbelasting " * 3)["keywords"] == ""
    assert labels_of("schenkbelasting " * 4)["keywords"] == "inheritance_gift"
    assert labels_of("erfbelasting", keyword_threshold=0)["keywords"] == "inheritance_gift"
    assert labels_of("omzetbelasting OB omzetbelasting OB")["keywords"] == "turnover"


def test_the_reference_threshold_counts_an_area_together():
    assert labels_of(WAGE_REFERENCES)["references"] == "wage"
    assert labels_of(WAGE_REFERENCES.replace(" ", "\xa0"))["references"] == "wage"
    assert labels_of(WAGE_REFERENCES, reference_threshold=4)["references"] == ""


def test_of_competing_areas_the_commonest_wins_and_then_the_first():
    assert labels_of("accijns " * 4 + "BPM " * 5)[["keywords", "keywords_conflict"]].tolist() == ["car", True]
    assert labels_of("accijns " * 4 + "BPM " * 4)["keywords"] == "customs"
    assert labels_of("BPM " * 4 + "accijns " * 4)["keywords"] == "car"
    assert labels_of("accijns " * 4 + "BPM " * 5, conflicts="drop")["keywords"] == ""


def test_the_combination_takes_either_label_unless_they_disagree():
    assert labels_of("BPM " * 9)["combined"] == "car"
    assert labels_of("BPM " * 9 + WAGE_REFERENCES)[["combined", "combined_conflict"]].tolist() == ["", True]


def test_cues_favour_the_opening_and_fall_back_on_general():
    middle = padded("", 600)
    assert by_cues(f"aanslag overdrachtsbelasting {middle}" + " omzetbelasting" * 5) == "transfer"
    assert by_cues(f"{middle} overdrachtsbelasting" + " omzetbelasting" * 5) == "turnover"
    assert by_cues(middle) == "general"
    assert by_cues("Formulieren voor omzetbelasting, loonbelasting, accijns en erfbelasting.") == "general"


def test_masking_leaves_no_trace_of_what_gave_the_label():
    text = "De aanslag omzetbelasting berust op artikel 20 van de Wet op de omzetbelasting 1968 en blijft staan."
    method, hits = Method(name="m", model="linear", opening_words=3), SCANNER.scan(text)
    assert record_of(text, hits, method).text == text
    masked = record_of(text, hits, method, TELLTALES["cues"])
    assert (masked.text, masked.heading) == ("De aanslag berust op en blijft staan.", "De aanslag berust")


def test_passages_reach_a_keyword_that_the_start_does_not():
    text = padded("Begin", 2000) + " over de hondenbelasting van toen" + padded("", 2000)
    start, passages = (Method(name="m", model="linear", reads=reads, max_words=200) for reads in ("start", "passages"))
    assert "hondenbelasting" not in record_of(text, SCANNER.scan(text), start).text
    read = record_of(text, SCANNER.scan(text), passages).text.split()
    assert set(read) == {"Begin", "woord", "over", "de", "hondenbelasting", "van", "toen"}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"methods": [{"name": "a", "model": "lineair"}]}, "Did you mean 'linear'"),
        ({"methods": [{"name": "lda", "model": "linear"}]}, "cannot be called 'lda'"),
        ({"areas": [{"name": "huur"}, {"name": "Huur"}]}, "twice"),
        ({"areas": [{"name": "huur"}, {"name": "arbeid"}]}, "fallback_area' names 'general'"),
        ({"methods": [], "cues": {"weight": 0}}, "cannot all be 0"),
    ],
)
def test_settings_that_contradict_each_other_are_refused(changes, message):
    with pytest.raises(ClausuleError, match=message):
        Config.parse({"members": ["a"], "models": {"a": {"kind": "linear"}}, "case_law": BASE | changes})
