"""What a model gets to read: passages, titles and preprocessing. And acts that only amend."""

import time

import pytest

from clausule.models.settings import TransformerSettings
from clausule.regulations.amendments import amended_act
from clausule.regulations.dictionary import Dictionary
from clausule.regulations.passages import Selector
from clausule.regulations.preprocessing import Preprocessor
from clausule.regulations.settings import Reader, RegulationSettings, TextSettings
from clausule.regulations.structure import title_of
from clausule.regulations.validation import ReaderPlan

KEYWORDS = Dictionary(["battery"])
MARYLAND = (
    "AN ACT concerning\nLamps – Labels\nFOR the purpose of labelling lamps.\nBY repealing and reenacting, with "
    "amendments,\nArticle – Environment\nSection 9–1701(a) and 9–1702\nAnnotated Code of Maryland"
)
INDIA = (
    "NOTIFICATION\nG.S.R. 5(E).—In exercise of the powers conferred by sections 6 and 25 of the Environment "
    "(Protection) Act, 1986, the Central Government hereby makes the following rules"
)
LONG_PREAMBLE = (
    "Regulation 2091/1 on cells\nWhereas:\n"
    + "Much has been said about the battery in the past. " * 30
    + "\nHAS ADOPTED THIS REGULATION:\nToys are left out. This Regulation applies to batteries. Cars are not. The end."
)


def select(text, selection, is_cut=lambda records: [False], **settings):
    selector = Selector(Reader(model="m", selection=selection), TextSettings(**settings), is_cut)
    return selector.record(text, KEYWORDS.find(text))


def test_keyword_sentences_come_with_their_neighbours_once_and_in_order():
    text = "One. Two. A battery. Four. A battery too. Six. Seven."
    assert select(text, "keywords").text == "Two. A battery. Four. A battery too. Six."


def test_only_ranked_selection_gets_past_a_long_preamble():
    scope = "Toys are left out. This Regulation applies to batteries. Cars are not."
    texts = {each: select(LONG_PREAMBLE, each, max_words=40).text for each in ("ranked", "keywords", "first", "whole")}
    assert [name for name, text in texts.items() if scope in text] == ["ranked", "whole"]
    assert len(texts["ranked"].split()) == 40


@pytest.mark.parametrize("selection", ["ranked", "keywords"])
def test_without_a_keyword_both_ends_share_the_budget(selection):
    words = [f"w{number}" for number in range(300)]
    by_words = select(" ".join(words), selection, max_words=20)
    by_model = select(" ".join(words), selection, lambda records: [len(records[0].text.split()) > 20])
    assert by_words.text.split() == by_model.text.split() == words[:10] + words[-10:]
    assert select("Short text.", selection).text == "Short text."


def test_the_budget_is_the_models_own_tokens(checkpoints):
    models = {"tiny": TransformerSettings(checkpoint=str(checkpoints["roberta"]), max_tokens=512)}
    settings = RegulationSettings(models=models, triage=[Reader(model="tiny")])
    member = ReaderPlan.for_reader(settings.triage[0], settings, 0).member()
    record = select(LONG_PREAMBLE, "ranked", member.is_cut)
    [tokens] = member.encoder.encode([record])
    assert "applies to batteries" in record.text
    assert not tokens.is_cut
    assert 54 < len(tokens.ids) <= 64  # all the positions that the checkpoint has


def test_the_title_skips_the_masthead():
    text = "1.2.2091\nEN\nL 35/1\nDIRECTIVE 2091/3/EU\nof 1 May 2091\non lamps\nTHE EUROPEAN COMMISSION,\nHaving regard"
    assert title_of(text) == "DIRECTIVE 2091/3/EU of 1 May 2091 on lamps"


@pytest.mark.parametrize(
    ("variant", "settings", "expected"),
    [
        ("as_is", {}, "The Batteries aren't recieved, pursuant thereto."),
        ("lemmas", {"expand_contractions": True}, "the battery be not recieved , pursuant thereto ."),
        ("lemmas_no_stop_words", {"expand_contractions": True, "correct_spelling": True}, "battery not receive , ."),
        ("as_is", {"lower_case": True, "remove_punctuation": True}, "the batteries aren't recieved pursuant thereto"),
    ],
)
def test_preprocessing(variant, settings, expected):
    assert (
        Preprocessor(variant, TextSettings(**settings))("The Batteries aren't recieved, pursuant thereto.") == expected
    )


@pytest.mark.parametrize(
    "name",
    [
        "1,1,2-Trichloroethane",
        "2,2'-Methylenediphenyl diisocyanate",
        "3-ethyl-3-methylpentane",
        "1,5-Heptadien-4-one,3,3,6-trimethyl",
        "N-ethyl-N-methylpropanamine",
    ],
)
def test_a_chemical_stays_one_unchanged_word(name):
    settings = TextSettings(lower_case=True, remove_punctuation=True, correct_spelling=True)
    words = Preprocessor("lemmas_no_stop_words", settings).words(f"The uses of {name} is banned.")
    assert words == ["use", name, "ban"]


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        (
            "COMMISSION IMPLEMENTING DIRECTIVE (EU) 2091/5\nof 1 May 2091\namending, for the purposes of adapting to "
            "progress, Annex III to Directive 2011/65/EU as regards lamps under Directive 2009/125/EC",
            "Directive 2011/65/EU",
        ),
        (
            "Regulation 2091/5 of the European Parliament and of the Council amending Regulations (EC) No 1907/2006 "
            "and (EU) 2019/1021",
            "Regulation (EC) No 1907/2006; Regulation (EU) 2019/1021",
        ),
        (
            "The Lamps (Amendment) Regulations 2091\n1. The Lamps and Tubes Regulations 2080 are amended as follows.",
            "Lamps and Tubes Regulations 2080",
        ),
        ("An act to amend Section 42463 of the Public Resources Code, relating to lamps.", "Public Resources Code"),
        ("AN ACT to amend the public health law, in relation to lamps", "public health law"),
        (
            f"{MARYLAND}\nBY repealing and reenacting, without amendments,\nArticle – Tax\nSection 1–101\n"
            "Annotated Code of Maryland\nSECTION 1. BE IT ENACTED",
            "Annotated Code of Maryland, Article – Environment",
        ),
        (f"{MARYLAND}\nBY adding to\nArticle – Environment\nSection 9–1799", ""),
        ("H. R. 12\nA BILL\nTo amend the Lamp Safety Act to ban mercury.\nBe it enacted", "Lamp Safety Act"),
        ("A BILL\nTo amend title 49, United States Code, to label cells.", "title 49, United States Code"),
        ("An Act to amend and reenact § 10.1-1425 of the Code of Virginia, relating to lamps.", "Code of Virginia"),
        ("AN ACT Relating to lamps; amending RCW 70A.230.020; and providing an effective date.", "RCW 70A.230.020"),
        ("AN ACT Relating to lamps; amending RCW 70A.230.020; and adding a new section to chapter 70A.230 RCW.", ""),
        (
            "2091 No. 5\nThe Waste (Miscellaneous Amendments) (EU Exit) Regulations 2091\nMade 1st May 2091\n"
            "Amendment of the Lamps (England) Regulations 2080\n2. Omit regulation 4.\n"
            "3. Regulation (EC) No 1907/2006 is amended as follows.",
            "Lamps (England) Regulations 2080; Regulation (EC) No 1907/2006",
        ),
        ("The Lamps (Amendment) (No. 2) Order 2091\n1. Omit article 4.", "Lamps Order"),
        (
            f"{INDIA} further to amend the Lamps (Management) Rules, 2080, namely:—\n"
            "1. (1) These rules may be called the Lamps (Management) Second Amendment Rules, 2091.",
            "Lamps (Management) Rules, 2080",
        ),
        (
            "THE LAMPS (AMENDMENT) ACT, 2091\nAn Act further to amend the Lamps (Control) Act, 2080.\nBE it enacted",
            "Lamps (Control) Act, 2080",
        ),
        (
            f"{INDIA} in supersession of the Lamps (Amendment) Rules, 2080, namely:—\n"
            "1. (1) These rules may be called the Lamps Rules, 2091.",
            "",
        ),
        ("The Lamps Regulations 2091\nMade under the Energy (Amendment) Act 2080.", ""),
        ("Regulations Amending the Products Containing Mercury Regulations", "Products Containing Mercury Regulations"),
        ("Lamps Amendment (Labels) Act 2091\nAn Act to amend the Lamps Act 2080", "Lamps Act 2080"),
        ("Regulation (EU) 2091/5 concerning batteries, amending Directive 2008/98/EC", ""),
        ("Regulation (EU) 2091/5 amending Directive 2008/98/EC and laying down rules for lamps", ""),
        ("Regulation (EU) 2091/5 on lamps\nArticle 1\nThe Commission may adopt acts amending Directive 2008/98/EC", ""),
    ],
)
def test_an_act_that_only_amends_names_the_other(opening, expected):
    assert amended_act(opening) == expected


@pytest.mark.parametrize("unit", ["a", " ", "A ", "1,", "amending ", "battery. "])
def test_a_long_line_takes_no_long_time(unit):
    text, started = f"Act to amend {unit * (100_000 // len(unit))}x", time.process_time()
    amended_act(text), select(text, "ranked")
    assert time.process_time() - started < 2
