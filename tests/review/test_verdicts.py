from collections import Counter

import pytest

from clausule.review.verdicts import judge
from tests.review.playbook_examples import contract, shipped, starter_contracts


def judged(*rows, playbook="controller", language="en", **fields):
    lines = contract(*rows)
    for name, value in fields.items():
        setattr(lines[-1], name, value)
    judge(lines, shipped(playbook), language)
    return lines


@pytest.mark.parametrize(
    ("label", "text", "rule"),
    [
        ("datalek-present", "Het herstel wordt aan Klant doorbelast.", "breach-costs-passed-on"),
        ("verzoeken-present", "We helpen je, maar brengen onze uren in rekening.", "costs-passed-on"),
        ("bijstand-dpia", "Overleg is gratis. Verder werk komt ten laste van de Afnemer.", "costs-passed-on"),
        ("retour-keuze-vv", "Voor zover technisch haalbaar krijgt Klant zijn bestanden terug.", "hedged-return"),
        ("datalek-24uur", "Leverancier streeft naar een melding binnen 24 uur.", "best-effort-only"),
        ("datalek-24uur", "Wij melden een lek binnen één werkdag.", "breach-clock-delayed"),
        ("datalek-24uur", "Wij melden een lek binnen 96 uur na ontdekking.", "breach-period-over-a-day"),
        ("datalek-24uur", "Alleen ernstige lekken melden wij, binnen 24 uur.", "breach-notice-narrowed"),
        ("audit-zelf", "Klant mag de naleving van de beveiligingseisen toetsen.", "audit-of-security-only"),
        ("audit-derde", "Klant ontvangt jaarlijks het verslag van onze accountant.", "report-instead-of-audit"),
        ("geheimhouding-present", "Alles blijft geheim, behalve voor zusterbedrijven.", "exception-to-duty"),
        (
            "vvgarantie-present",
            "Klant zorgt voor een grondslag en zal Leverancier vrijwaren.",
            "controller-indemnifies",
        ),
        ("aansprakelijkheid-vrijwaring", "Bij claims tegen Verwerker vrijwaart Klant hem.", "controller-indemnifies"),
        ("aansprakelijkheid-vrijwaring", "Alfa vrijwaart Beta.", "indemnity-of-unclear-side"),
        ("subverwerkers-present", "Wolkje | niet-versleutelde opslag | VS", "data-outside-eea"),
        ("retour-retour", "Daarna geldt de termijn uit ons privacybeleid.", "left-to-other-document"),
        ("compliance-present", "Wij mogen met de gegevens onze modellen trainen.", "own-use-of-data"),
        ("rangorde-present", "Bij strijd met deze overeenkomst prevaleert de offerte.", "other-document-prevails"),
        ("wijziging-samen", "Wijzigen doen we samen. Leverancier mag bijlagen herzien.", "amendment-in-other-clause"),
        ("beveiliging-present", "Leverancier is niet aansprakelijk voor inbraak.", "liability-excluded-elsewhere"),
    ],
)
def test_what_spoils_a_clause_for_the_controller(label, text, rule):
    (line,) = judged((label, text))
    assert line.verdict in ("alert", "not_ok")
    assert rule in [finding.rule for finding in line.findings]
    assert all(words in text for finding in line.findings for words in finding.matched)


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("verzoeken-present", "Voor deze hulp brengt Verwerker niets in rekening."),
        ("datalek-present", "Het herstel komt voor rekening van Verwerker."),
        ("verzoeken-present", "Verwerker helpt hierbij voor zover mogelijk."),
        ("geheimhouding-present", "Alles blijft geheim, tenzij de wet tot spreken dwingt."),
        ("doorgifte-verboden", "Niets gaat naar de VS, tenzij Klant toestemming geeft."),
        ("compliance-present", "Wij gebruiken de gegevens nooit voor eigen doeleinden."),
        ("aansprakelijkheid-vrijwaring", "Leverancier vrijwaart Klant tegen claims."),
        ("rangorde-present", "Bij strijd met de offerte gaat deze overeenkomst voor."),
    ],
)
def test_negation_and_the_party_meant_keep_a_clause_ok(label, text):
    assert judged((label, text))[0].verdict == "ok"


@pytest.mark.parametrize(
    ("label", "text", "for_controller", "for_processor"),
    [
        ("aansprakelijkheid-beperkt", "Wij vergoeden hoogstens een maandbedrag.", "not_ok", "ok"),
        ("aansprakelijkheid-vrijwaring", "Wij vrijwaren u tegen claims.", "ok", "not_ok"),
        ("aansprakelijkheid-vrijwaring", "U vrijwaart ons tegen claims.", "not_ok", "ok"),
        ("aansprakelijkheid-onbeperkt", "Het plafond geldt niet bij opzet.", "ok", "ok"),
        ("aansprakelijkheid-onbeperkt", "Het plafond geldt niet bij opzet of een datalek.", "ok", "not_ok"),
        ("datalek-8uur", "Een lek wordt binnen 4 uur gemeld.", "ok", "not_ok"),
    ],
)
def test_the_verdict_depends_on_the_side(label, text, for_controller, for_processor):
    assert judged((label, text))[0].verdict == for_controller
    assert judged((label, text), playbook="processor")[0].verdict == for_processor


@pytest.mark.parametrize(
    ("label", "unsure", "runners_up", "verdict"),
    [
        ("compliance-present", False, [], "not_assessed"),
        ("compliance-present", True, [("register-present", 0.3)], "not_assessed"),
        ("compliance-present", True, [("doorgifte-toegestaan", 0.03)], "unsure"),
        ("register-present", True, [], "unsure"),
        ("register-present", False, [("doorgifte-toegestaan", 0.012), ("wijziging-alleenvw", 0.01)], "unsure"),
        ("register-present", False, [("doorgifte-toegestaan", 0.012), ("infoplicht-present", 0.2)], "ok"),
        ("doorgifte-toegestaan", True, [], "not_ok"),
    ],
)
def test_doubt_is_never_ok(label, unsure, runners_up, verdict):
    (line,) = judged((label, "Zo spreken partijen het af."), unsure=unsure, runners_up=runners_up)
    assert line.verdict == verdict
    assert bool(line.reason) == (verdict != "not_assessed")


def test_a_lead_in_takes_the_worst_verdict_of_its_items_at_any_depth():
    lines = judged(
        ("retour-keuze-vv", "3.1 Na afloop zal Verwerker op verzoek:"),
        ("retour-retour", "a) de bestanden teruggeven;"),
        ("retour-present", "b) opruimen wat rest, te weten:"),
        ("retour-present", "- de reservekopieën, voor zover mogelijk."),
    )
    assert [line.verdict for line in lines] == ["not_ok", "ok", "not_ok", "not_ok"]
    assert "3.1(b)" in lines[0].reason


def test_the_items_of_an_exception_list_are_not_ok():
    lines = judged(
        ("doorgifte-verboden", "4.1 De gegevens blijven in Europa, tenzij:"),
        ("doorgifte-present", "a) de continuïteit iets anders vraagt."),
    )
    assert [line.verdict for line in lines] == ["alert", "alert"]
    assert lines[1].findings[0].rule == "lead-in"


def test_a_negation_in_the_lead_in_covers_its_items():
    lines = judged(
        ("geheimhouding-present", "2.1 Verwerker gebruikt de gegevens niet voor:"),
        ("geheimhouding-present", "a) productontwikkeling."),
    )
    assert [line.verdict for line in lines] == ["ok", "ok"]


def test_reasons_follow_the_language_and_judging_again_changes_nothing():
    lines = judged(("wijziging-alleenvw", "Wij bepalen de tekst."), language="nl")
    findings = list(lines[0].findings)
    judge(lines, shipped(), "nl")
    assert lines[0].findings == findings
    assert "eenzijdig" in lines[0].reason
    assert findings[0].fallback


@pytest.mark.parametrize("playbook", ["controller", "processor"])
def test_most_of_an_ordinary_contract_is_ok(playbook):
    sample = list(starter_contracts().values())[::20]
    verdicts = Counter(line.verdict for rows in sample for line in judged(*rows, playbook=playbook) if line.label)
    assert verdicts["ok"] > 0.6 * verdicts.total()
