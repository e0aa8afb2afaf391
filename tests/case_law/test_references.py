import time
from itertools import pairwise

import pandas as pd
import pytest

from benchmarks.references import recall
from clausule.case_law.references import Statutes, find_references
from clausule.documents.tables import read_tables
from clausule.errors import ClausuleError
from tests.support import REPOSITORY

STATUTES = Statutes.load(None)
IB, IB64, OB = "Wet inkomstenbelasting 2001", "Wet op de inkomstenbelasting 1964", "Wet op de omzetbelasting 1968"
LB, AWB, AWR = "Wet op de loonbelasting 1964", "Algemene wet bestuursrecht", "Algemene wet inzake rijksbelastingen"
UBOB = "Uitvoeringsbesluit omzetbelasting 1968"
HEADER = "area,bwb_id,title,abbreviations\n"


def found(text, statutes=STATUTES):
    return [(each.title, *each.articles) for each in find_references(text, statutes)]


def test_a_reference_has_its_place_id_area_and_articles():
    text = "Zie art. 3.111, eerste lid, Wet IB 2001 hierover."
    (reference,) = find_references(text, STATUTES)
    assert text[reference.start : reference.end] == "art. 3.111, eerste lid, Wet IB 2001"
    assert (reference.bwb_id, reference.area, reference.articles) == ("BWBR0011353", "income", ("3.111",))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("de artikelen 3.110, 3.111 en 3.120 van de Wet IB 2001", (IB, "3.110", "3.111", "3.120")),
        ("artikel 7, leden 1 en 2, van de Wet OB", (OB, "7")),
        ("de artikelen 7, lid 1, en 9 van de Wet OB", (OB, "7", "9")),
        ("artikel 11, lid 1, letter a, sub 2o, jo. art. 15 Wet OB", (OB, "11", "15")),
        ("artikel 11, eerste lid, aanhef en onderdeel g, onder 2°, van de Wet OB", (OB, "11")),
        ("artikel 31, onderdeel e, ten derde, van de Wet LB", (LB, "31")),
        ("artikel 39e en artikel 13bis van de Wet op de loonbelasting 1964", (LB, "39e", "13bis")),
        ("de artikelen 3.128 (de oudedagsreserve) en 3.129 (staking) van de Wet IB 2001", (IB, "3.128", "3.129")),
        ("artikel 23 (oud) der Algemeene wet inzake rijksbelastingen", (AWR, "23")),
        ("art. 16 A.W.R.", (AWR, "16")),
        ("gelet op 8:54 Awb", (AWB, "8:54")),
        ("artikel 4 van de Wet op de inkomsten-\nbelasting 1964", (IB64, "4")),
        ("art. 14 Wet IB '64", (IB64, "14")),
        ("art. 3.8 Wet IB2001", (IB, "3.8")),
        ("artikel 42 van de Wet op de inkomstenbelasting", (IB64, "42")),
        ("artikel\xa09 van de WET OP DE OMZETBELASTING\xa01968", (OB, "9")),
        ("artikel 12 van het Uitv. besl. OB 1968", (UBOB, "12")),
        ("de Wet OB 1968, artikel 15.", (OB, "15")),
        ("post a 7 van de bij de Wet OB behorende Tabel II", (OB,)),
        ("artikel 2 WA", ("Wet op de accijns", "2")),
    ],
)
def test_ways_to_cite(text, expected):
    assert found(text) == [expected]


@pytest.mark.parametrize(
    ("text", "area"),
    [
        ("artikel 13 van de Zesde richtlijn", "turnover"),
        ("artikel 132 van Richtlijn 2006/112/EG", "turnover"),
        ("artikel 220 van Verordening (EEG) nr. 2913/92", "customs"),
        ("artikel 15 van het belastingverdrag", "international"),
        ("artikel 6 EVRM", ""),
        ("artikel 3 van de Wet op de omzetbelasting 1954", "turnover"),
    ],
)
def test_law_without_a_known_id_still_has_its_area(text, area):
    assert [(each.bwb_id, each.area) for each in find_references(text, STATUTES)] == [("", area)]


@pytest.mark.parametrize(
    "opening",
    [
        f"De {OB} (hierna: de Wet) geldt.",
        f"De {OB} (tekst 1990) (verder te noemen: 'de Wet') geldt.",
        f"De {OB}, hierna de Wet, geldt.",
        f"De {OB} (de Wet) geldt.",
        f"Afkortingen\nWet: {OB}\n",
        f"| {OB}: | Wet |\n",
        f"Begrippen wet: {OB} besluit: {UBOB} ",
    ],
)
def test_a_defined_name_beats_the_statute_that_is_cited_most(opening):
    text = f"{opening} Zie de Wet LB, de Wet LB en de Wet LB. Dan geldt artikel 15 van de Wet niet."
    assert found(text)[-1] == (OB, "15")


def test_a_document_may_coin_or_change_an_abbreviation():
    assert found(f"de {OB} (hierna: WOmz). Zie artikel 4 WOmz.") == [(OB,), (OB, "4")]
    gambling = "Wet op de kansspelbelasting"
    assert found(f"de {gambling} (hierna: Wkb). Zie artikel 3 Wkb.") == [(gambling,), (gambling, "3")]


def test_a_name_holds_until_it_is_defined_again():
    text = f"De {OB} (hierna: de Wet) en artikel 1 van de Wet. De {LB} (hierna: de Wet) en artikel 2 van de Wet."
    assert found(text) == [(OB,), (OB, "1"), (LB,), (LB, "2")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wet OB, Wet OB. Artikel 2 Wet LB en artikel 6 van die wet.", (LB, "6")),
        ("Zie artikel 47 AWR. Dat artikel is duidelijk.", (AWR, "47")),
        ("De Wet OB en de AWR, de AWR. Zie artikel 15 van de wet.", (OB, "15")),
        ("De Wet OB. Zie artikel 12 van het Uitvoeringsbesluit.", (UBOB, "12")),
        ("Artikel 16 AWR en de Wet OB. Uit artikel 16, lid 2, volgt dit.", (AWR, "16")),
        ("De Awb en de Wet IB 2001. Uit artikel 6:7 volgt dit.", (AWB, "6:7")),
        ("De Wet OB. " + "Verder niets. " * 100 + "Uit artikel 37 volgt dit.", (OB, "37")),
    ],
)
def test_context_supplies_the_statute(text, expected):
    assert found(text)[-1] == expected


@pytest.mark.parametrize(
    "rest",
    [
        "Zie artikel 5 van de overeenkomst.",
        "Zie artikel 5 van de Wet personenvervoer.",
        "Zie artikel 5 van de Woningwet en artikel 6 van die wet.",
        "Zie artikel 5 WvK.",
        "De Woningwet (hierna: de Wet) en artikel 5 van de Wet.",
        "Zaaknummer AWB 19/1234 over een WA-verzekering.",
        "Ieder is gelijk voor de wet.",
        "Zie het besluit van 3 mei 2001.",
        "\nArtikel 1\nDit besluit treedt in werking.",
    ],
)
def test_other_things_do_not_go_to_the_main_statute(rest):
    assert found(f"Dit gaat over de Wet OB en meer. {rest}") == [(OB,)]


def test_a_bare_article_needs_an_evident_statute():
    assert len(found("De Wet OB, de Wet LB en de Wet Vpb. " + "Verder niets. " * 100 + "Uit artikel 3 volgt dit.")) == 3


def test_references_in_the_sample_are_ordered_and_cover_every_area():
    areas = set()
    for row in read_tables(REPOSITORY / "data/01_raw/rulings", ["id", "text"]):
        references = find_references(row["text"], STATUTES)
        assert all(first.start < first.end <= second.start for first, second in pairwise(references))
        areas |= {each.area for each in references}
    assert sorted(areas - {""}) == STATUTES.areas
    assert len(STATUTES.areas) == 15


def test_another_domain_needs_only_a_table(tmp_path):
    table = tmp_path / "wetten.csv"
    rows = 'Mijn wetten\r\nArea;BWB id;Title;Abbreviations\r\nAsiel ;;Vreemdelingenwet 2000;"Vw 2000; Vrw"\r\n'
    table.write_bytes(rows.encode("cp1252"))
    references = find_references("Artikel 29 Vw, artikel 30 van die wet en artikel 1 Wet OB.", Statutes.load(table))
    assert [(each.area, *each.articles) for each in references] == [("asiel", "29"), ("asiel", "30")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (HEADER + "a,BWB12,Wet een,", "row 2 has the bwb_id 'BWB12'"),
        (HEADER + "a,,,We", "row 2 has no title"),
        (HEADER + "a,,Wet een,\nb,,wet Een,", "row 3 repeats the statute of row 2"),
        (HEADER.replace("\n", ",numbering\n") + "a,,Wet een,,dots", "has the numbering 'dots'"),
        ("area,bwb_id,abbreviations\na,,We", "no column 'title'"),
    ],
)
def test_a_faulty_table_is_explained(tmp_path, content, message):
    (tmp_path / "table.csv").write_text(content)
    with pytest.raises(ClausuleError, match=message):
        Statutes.load(tmp_path / "table.csv")


@pytest.mark.parametrize("unit", ["artikel 1, ", "Wet OB (hierna: de Wet) art. 1 van die wet ", "A.", "a", " ", "-wet"])
def test_time_is_linear_in_a_long_line(unit):
    def seconds(characters):
        started = time.process_time()
        find_references(unit * (characters // len(unit)), STATUTES)
        return time.process_time() - started

    assert seconds(80_000) < 25 * seconds(10_000) + 0.1


def test_the_benchmark_counts_a_link_only_for_the_statute_at_its_place(tmp_path):
    text, turnover, wage = "Zie de Wet OB en de Wet LB, of iets anders.", "BWBR0002629", "BWBR0002471"
    links = [(7, 13, turnover), (20, 26, turnover), (31, 35, wage), (0, 3, "BWBR0000000")]
    pd.DataFrame(links, columns=["start", "end", "target_bwb_id"]).assign(id="a").to_parquet(
        tmp_path / "decree_links.parquet"
    )
    pd.DataFrame({"bwb_id": [turnover, wage]}).to_csv(tmp_path / "tax_statutes.csv")
    decrees = pd.DataFrame({"id": ["a"], "half": ["check"], "references": [find_references(text, STATUTES)]})
    assert recall(tmp_path, decrees)["check"] == {"links": 3, "recall": 0.3333}
