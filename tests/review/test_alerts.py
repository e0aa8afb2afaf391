import time

import pytest

from clausule.review.alerts import find_alerts
from clausule.review.results import ReviewedLine
from tests.review.playbook_examples import contract, shipped

RELIES = ("beveiliging-bijlage", "1.1 De maatregelen staan in Bijlagen 1 en 2.")
MEASURE = ("beveiliging-present", "Alle schijven zijn versleuteld.")


def alerts(kind, lines):
    return [alert for alert in find_alerts(lines, shipped(), "en") if alert.kind == kind]


def test_two_breach_deadlines_conflict_but_one_said_twice_does_not():
    first = ("datalek-24uur", "1.1 Verwerker meldt een lek binnen 24 uur.")
    (alert,) = alerts("conflict", contract(first, ("datalek-48uur", "1.2 Een lek wordt binnen twee dagen gemeld.")))
    assert alert.lines == (0, 1)
    assert "1.1, 1.2" in alert.message
    assert not alerts("conflict", contract(first, ("datalek-24uur", "1.2 De melding volgt binnen een etmaal.")))


def test_an_exception_in_a_list_is_no_conflict():
    ban, allowed = "doorgifte-verboden", "doorgifte-toegestaan"
    assert alerts("conflict", contract((ban, "1.1 Alles blijft in Europa."), (allowed, "1.2 Doorgifte is vrij.")))
    assert not alerts("conflict", contract((ban, "1.1 Alles blijft hier, tenzij:"), (allowed, "a) het veilig kan.")))


@pytest.mark.parametrize(
    ("text", "kind", "dropped_as", "is_placeholder"),
    [
        ("Wij melden binnen [aantal] uur.", "clause", "", True),
        ("De vergoeding is € ______ per jaar.", "clause", "", True),
        ("{{klantnaam}}", "noise", "no words", True),
        ("<naam school>", "noise", "no words", True),
        ("Bewaartermijn: n.t.b.", "clause", "", True),
        ("Handtekening: __________", "noise", "no words", False),
        ("[naam]", "noise", "signature", False),
        ("______________", "noise", "no words", False),
        ("Beveiliging ........ 4", "noise", "contents", False),
        ("[x] Versleuteling, zie noot [1] en <info@example.org>", "clause", "", False),
    ],
)
def test_placeholders(text, kind, dropped_as, is_placeholder):
    assert bool(alerts("placeholder", [ReviewedLine(text, kind, 0, dropped_as=dropped_as)])) == is_placeholder


@pytest.mark.parametrize(
    ("rest", "absent"),
    [
        ([], ["Bijlage 1", "Bijlage 2"]),
        ([("", "Bijlage 1: Techniek"), MEASURE, ("", "Bijlage 2: Organisatie")], ["Bijlage 2"]),
        ([("", "Bijlage I: Techniek"), MEASURE, ("", "BIJLAGE 2A"), MEASURE], []),
    ],
)
def test_annexes_that_are_absent_or_empty(rest, absent):
    assert [alert.message[:9] for alert in alerts("missing_annex", contract(RELIES, *rest))] == absent


def test_outside_documents_count_only_when_relied_on():
    (alert,) = alerts("outside_document", contract(("retour-present", "3.1 De termijn staat in ons privacybeleid.")))
    assert "privacy statement" in alert.message
    rejected = ("compliance-present", "Algemene voorwaarden zijn niet van toepassing.")
    assert not alerts("outside_document", contract(rejected))


@pytest.mark.parametrize("unit", ["[", "<a", "_", "Bijlage 1, ", "niet alleen "])
def test_a_long_line_is_quick(unit):
    playbook, start = shipped(), time.process_time()
    find_alerts([ReviewedLine(unit * (50_000 // len(unit)), "clause", 0)], playbook, "en")
    assert time.process_time() - start < 5
