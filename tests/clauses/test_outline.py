import time

import pandas as pd
import pytest

from clausule.clauses.cleaning import clean
from clausule.clauses.deadlines import notice_deadline
from clausule.clauses.numbering import split_marker
from clausule.clauses.outline import outline
from clausule.clauses.records import Record, build_records
from tests.support import STARTER

CONTRACT = [
    ("heading", "Verwerkersovereenkomst"),
    ("noise", "Versie 2.1, maart 2025"),
    ("noise", "Inhoudsopgave"),
    ("noise", "1. Doel"),
    ("noise", "2. Incidenten"),
    ("noise", "3. Rangorde"),
    ("noise", "4. Einde"),
    ("heading", "1. Doel"),
    ("clause", "1.1 De drukker gebruikt de adressen alleen voor de mailing."),
    ("heading", "2. Incidenten"),
    ("clause", "2.1 Het bericht over een lek noemt:"),
    ("clause", "a) de oorzaak;"),
    ("noise", "Pagina 2 van 3"),
    ("clause", "b) Het tijdstip"),
    ("clause", "2.2 De drukker helpt bij het herstel."),
    ("heading", "3. Rangorde"),
    ("clause", "Bij strijd geldt deze volgorde:"),
    ("clause", "1. Dit stuk"),
    ("clause", "2. De offerte"),
    ("heading", "4. Einde"),
    ("clause", "De adressen gaan na de mailing door de versnipperaar."),
    ("noise", "Aldus overeengekomen en ondertekend."),
    ("noise", "De drukker"),
    ("noise", "Naam: ____________"),
    ("heading", "Bijlage 1: Hulpbedrijven"),
    ("noise", "Partij | Dienst | Land"),
    ("clause", "Postkoets B.V. | bezorging | Nederland"),
    ("clause", "• E-mail: voor de verzendbevestiging"),
]


@pytest.fixture
def lines():
    return {line.text: line for line in outline(text for _, text in CONTRACT)}


def test_every_line_gets_its_kind():
    assert [(line.kind, line.text) for line in outline(text for _, text in CONTRACT)] == CONTRACT


def test_numbers_are_those_a_lawyer_would_cite(lines):
    assert lines["b) Het tijdstip"].number == "2.1(b)"
    assert lines["De adressen gaan na de mailing door de versnipperaar."].number == "4"
    assert lines["Postkoets B.V. | bezorging | Nederland"].number == "Bijlage 1"


def test_records_hold_heading_lead_in_and_neighbours():
    records = dict(zip((text for _, text in CONTRACT), build_records(outline(t for _, t in CONTRACT)), strict=True))
    item = records["b) Het tijdstip"]
    assert item.marked == "[ Incidenten ] Het bericht over een lek noemt: summation Het tijdstip"
    assert (item.previous, item.following) == ("de oorzaak;", "De drukker helpt bij het herstel.")
    after_list = records["2.2 De drukker helpt bij het herstel."]
    assert after_list.marked == "[ Incidenten ] new-article De drukker helpt bij het herstel."
    assert records["Postkoets B.V. | bezorging | Nederland"].lead_in == "Partij | Dienst | Land"
    assert Record.bare("3.1 Kort.") == Record("Kort.", "new-article")


@pytest.mark.parametrize(
    ("text", "body"),
    [
        ("Artikel 3: Doel", "Doel"),
        ("Artikel 3 — Doel", "Doel"),
        ("2.VERWERKING", "VERWERKING"),
        ("1.10.Alle gegevens", "Alle gegevens"),
        ("a.) de aard", "de aard"),
        ("(iv) de aard", "de aard"),
        ("§2. De melding", "De melding"),
        ("- naam", "naam"),
        ("24 uur na een lek volgt bericht", None),
        ("Artikel 28 AVG is van toepassing", None),
        ("2FA voor beheerders", None),
        ("1.000 euro per dag", None),
        ("U bent verantwoordelijk", None),
    ],
)
def test_markers_go_and_words_stay(text, body):
    assert split_marker(text)[1] == (body or text)


@pytest.mark.parametrize(
    "text",
    [
        "Disclaimer: Verwerker is nooit aansprakelijk voor gegevensverlies.",
        "Voor akkoord op een nieuwe subverwerker is geen toestemming van Klant nodig.",
        "Vul het meldformulier in en stuur dit binnen 24 uur naar Klant.",
        "Aldus is overeengekomen dat Verwerker niet aansprakelijk is.",
        "Download van gegevens is verboden.",
        "Plaats van verwerking: Verenigde Staten",
        "- Contactgegevens: NAW, e-mailadres, BSN",
        "Meld datalekken binnen 24 uur: privacy@example.org",
        "Verwerker sluit iedere aansprakelijkheid uit",
        "Artikel 4: Op deze overeenkomst is Nederlands recht van toepassing",
        "Bijlage 2 mag door Verwerker eenzijdig worden gewijzigd",
    ],
)
def test_a_statement_stays_a_clause_whatever_it_looks_like(text):
    around = "De drukker bewaart de adressen in een afgesloten kast."
    assert outline(["Artikel 3 Overig", around, text, around])[2].kind == "clause"


def test_cleaning_removes_debris_and_keeps_accents():
    dirty = "\ufeff\uf0b7 Bee\u0308indi\xadging\xa0van de ﬁnanciÃ«le\x00 R&D &amp; m²(cid:3)zaken_x000D_\n"
    assert clean(dirty) == "• Beëindiging van de financiële R&D & m² zaken"


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("binnen 48 (achtenveertig) uur", 48),
        ("binnen achtenveertig (48) uren", 48),
        ("uiterlijk na twee dagen", 48),
        ("binnen één werkdag", 24),
        ("binnen TWEEËNZEVENTIG uur", 72),
        ("binnen zes en dertig uur", 36),
        ("binnen anderhalve dag", 36),
        ("max. 12u na ontdekking", 12),
        ("binnen 2 x 24 uur", 48),
        ("within twenty-four hours", 24),
        ("Zodat de klant binnen 72 uur kan melden, bellen wij binnen 24 uur.", 24),
        ("Wij zijn 24 uur per dag bereikbaar en melden binnen 8 uur.", 8),
        ("Wij melden vóór 17.00 uur.", None),
        ("Op grond van artikel 33 u te informeren", None),
        ("binnen tweemaal 24 uur", 48),
        ("binnen 3 keer 24 uur", 72),
        ("binnen 60 minuten", 1),
        ("binnen een maand", 720),
        ("uiterlijk de derde werkdag", 72),
        ("binnen 48 (achtenveerig) uur", 48),
        ("Verwerker streeft naar melding binnen 24 uur, maar meldt uiterlijk binnen 72 uur.", 72),
        ("Omdat Klant binnen 72 uur moet melden bij de Autoriteit, meldt Verwerker binnen 24 uur.", 24),
        ("Het meldpunt is 24 uur bereikbaar en stuurt elke 12 uur een bericht.", None),
        ("zonder onredelijke vertraging", None),
    ],
)
def test_deadlines_are_read(text, hours):
    deadline = notice_deadline(text)
    assert (deadline and deadline.hours) == hours


@pytest.mark.parametrize("unit", ["1.", "a ", ". ", "_", "uur ", "Naam: ", "@", "| "])
def test_a_very_long_line_is_no_trap(unit):
    started = time.process_time()
    (line,) = outline([unit * (100_000 // len(unit))])
    notice_deadline(line.text)
    assert time.process_time() - started < 5


def test_the_starter_corpus_is_outlined_as_it_was_written():
    tables = [pd.read_csv(path, keep_default_na=False) for path in sorted(STARTER.glob("*.csv"))]
    corpus = pd.concat(table.assign(found=[line.kind for line in outline(table["text"])]) for table in tables)
    is_clause, found = corpus["kind"] == "clause", corpus["found"] == "clause"
    assert found[is_clause].mean() > 0.995
    assert found[~is_clause].mean() < 0.1
