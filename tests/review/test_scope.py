from itertools import cycle

import pytest

from clausule.review.scope import is_in_scope
from tests.review.playbook_examples import contract, shipped, starter_contracts

# The worst that a model can do: see every topic of a processing agreement in any text.
EVERY_TOPIC = [
    "aardsoort-present",
    "geheimhouding-present",
    "beveiliging-present",
    "datalek-present",
    "subverwerkers-present",
    "verzoeken-present",
    "audit-present",
    "retour-present",
]
OTHER_TEXTS = {
    "Privacyverklaring": [
        "In deze privacyverklaring leest u welke persoonsgegevens wij verwerken.",
        "Met elke verwerker die in opdracht van ons werkt, sluiten wij een verwerkersovereenkomst.",
        "Wij behandelen uw gegevens vertrouwelijk en controleren onze beveiliging.",
        "Een datalek melden wij bij de toezichthouder.",
        "Na afloop van uw abonnement verwijderen wij uw gegevens.",
        "U kunt een klacht indienen bij de Autoriteit Persoonsgegevens.",
    ],
    "Algemene voorwaarden": [
        "Deze algemene voorwaarden gelden voor elke levering.",
        "Leverancier mag onderaannemers inschakelen en houdt gegevens geheim.",
        "Als verwerker sluit hij zo nodig een verwerkersovereenkomst.",
        "Betaling volgt binnen dertig dagen.",
    ],
    "Geheimhoudingsovereenkomst": [
        "Ontvanger houdt alle gegevens geheim en meldt een lek direct.",
        "Na afloop vernietigt hij de gegevens.",
    ],
    "Arbeidsovereenkomst": ["De proeftijd is een maand.", "Werknemer houdt persoonsgegevens geheim."],
    "Vonnis": [
        "Eiser stelt dat de verwerker de verwerkersovereenkomst schond door een datalek te verzwijgen.",
        "De rechtbank oordeelt dat een audit bij de subverwerker nodig was.",
    ],
}


@pytest.mark.parametrize("title", OTHER_TEXTS)
@pytest.mark.parametrize("has_title", [True, False])
def test_other_legal_texts_are_out_of_scope(title, has_title):
    rows = [("", title)] * has_title + list(zip(cycle(EVERY_TOPIC), OTHER_TEXTS[title] * 4))
    assert not is_in_scope(contract(*rows), shipped())


def test_a_title_alone_or_nothing_is_out_of_scope():
    assert not is_in_scope([], shipped())
    assert not is_in_scope(contract(("", "Verwerkersovereenkomst"), ("compliance-present", "Volgt nog.")), shipped())


def test_every_drafting_style_is_in_scope():
    one_of_each = {name.rsplit("-", 1)[0]: rows for name, rows in starter_contracts().items()}
    assert [style for style, rows in one_of_each.items() if not is_in_scope(contract(*rows), shipped())] == []
