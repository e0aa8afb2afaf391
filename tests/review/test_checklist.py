import pytest

from clausule.review.checklist import check
from tests.review.playbook_examples import contract, shipped


def item(name, lines, language="en"):
    return next(each for each in check(lines, shipped(), language) if each.id == name)


def test_an_empty_contract_misses_every_element_of_article_28():
    items = check([], shipped(), "en")
    assert {each.status for each in items} == {"missing"}
    assert {each.basis for each in items} == {"", "28(3)", *(f"28(3)({letter})" for letter in "abcdefgh")}
    assert all(each.fallback for each in items)


@pytest.mark.parametrize(
    ("label", "text", "status"),
    [
        ("compliance-present", "Verwerker handelt enkel naar de aanwijzingen van Klant.", "found"),
        ("compliance-present", "Zonder jouw opdracht raken we niets aan.", "found"),
        ("aardsoort-bijlage", "Wij verwerken wat in de bijlage staat alleen op uw instructie.", "found"),
        ("compliance-present", "Verwerker werkt in beginsel alleen op instructie.", "partial"),
        ("compliance-present", "Verwerker is niet gebonden aan schriftelijke instructies.", "possibly"),
        ("instructiestrijd-present", "Verwerker waarschuwt bij een onwettige instructie.", "missing"),
    ],
)
def test_instructions_are_found_by_their_words(label, text, status):
    assert item("instructions", contract((label, text))).status == status


def test_a_second_topic_is_possibly_there():
    lines = contract(("aansprakelijkheid-hoofdovk", "11.1 Schade volgt de offerte. Nederlands recht geldt."))
    law = item("governing-law", lines)
    assert (law.status, law.note, law.lines) == ("possibly", "Possibly in 11.1.", (0,))
    assert item("governing-law", lines, "nl").note == "Mogelijk in 11.1."


def test_a_runner_up_or_an_unsure_class_is_no_proof():
    lines = contract(("register-present", "2.1 Verwerker denkt met Klant mee."))
    assert item("impact-assessment-help", lines).status == "missing"
    lines[0].runners_up = [("bijstand-dpia", 0.2)]
    assert item("impact-assessment-help", lines).status == "possibly"
    lines[0].label, lines[0].unsure = "bijstand-dpia", True
    assert item("impact-assessment-help", lines).status == "possibly"
    lines[0].unsure = False
    assert item("impact-assessment-help", lines).status == "found"


def test_an_unsure_class_counts_when_the_words_agree():
    lines = contract(("bijstand-dpia", "2.1 Verwerker helpt bij een DPIA."))
    lines[0].unsure = True
    assert item("impact-assessment-help", lines).status == "found"


def test_partial_says_what_is_lacking_or_limited():
    audit = item("information-and-audits", contract(("audit-zelf", "5.1 Klant mag een audit doen.")))
    assert (audit.status, audit.note) == ("partial", "Not found: information to show compliance.")
    end = item("return-or-deletion", contract(("retour-keuze-vv", "6.1 Waar mogelijk wissen wij of geven wij terug.")))
    assert (end.status, end.note) == ("partial", "Limited in 6.1: “Waar mogelijk”.")
