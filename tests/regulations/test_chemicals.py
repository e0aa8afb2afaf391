import pytest

from clausule.regulations.chemicals import find_chemicals


def found(text):
    return [text[start:end] for start, end in find_chemicals(text)]


@pytest.mark.parametrize(
    "name",
    [
        "1,1,2-Trichloroethane",
        "2,2'-Methylenediphenyl diisocyanate",
        "3-ethyl-3-methylpentane",
        "1,5-Heptadien-4-one,3,3,6-trimethyl",
        "N-ethyl-N-methylpropanamine",
        "bis(2-ethylhexyl) phthalate",
        "benzo[a]pyrene",
        "chromium (VI) compounds",
        "cadmium and its compounds",
        "lead chromate",
        "Lead (Pb)",
        "boric acid",
        "usnic acid",
        "tert-amyl alcohol",
        "carbon dioxide",
        "lurasidone hydrochloride",
        "Nonylphenol, branched, ethoxylated",
        "PER– AND POLYFLUOROALKYL SUBSTANCES",
        "HFC-134a",
        "PCBs",
        "Bisphenol A (BPA)",
        "ethyl nicotinate",
        "PbCrO4",
        "CO₂",
        "2,4-D",
        "Disperse Blue 35",
        "tefluthrin",
        "short-chain chlorinated paraffins",
        "hexafluoropropylene oxide dimer acid",
        "phenol, isopropylated phosphate (3:1)",
        "refractory ceramic fibres",
        "organostannic compounds",
        "lead sulfochromate yellow",
        "6:2 fluorotelomer alcohol",
        "carbon nanotubes",
        "1,3-propanesultone",
        "Michler's ketone",
        "red phosphorus",
        "Dechlorane Plus",
        "halon 1301",
        "HFO-1234yf",
        "UV-328",
        "PIP (3:1)",
        "pendimethalin",
        "7439-92-1",
    ],
)
@pytest.mark.parametrize("sentence", ["Toys with {} are banned.", "It is banned ({}).", "Banned: “{}”, and more"])
def test_a_name_is_found_whole(name, sentence):
    assert found(sentence.format(name)) == [name]


@pytest.mark.parametrize(
    "text",
    [
        "This may lead to delays, and errors lead to more.",
        "The lead authority shall take the lead in the inquiry.",
        "Who will lead, and who is the co-lead?",
        "A carbon budget for fluorescent lamps, after chlorination.",
        "A maxim for a refractory lining, a 1,5-litre bottle, the UV index and a red mist.",
        "Determine the protocol in April, in Bristol and Ukraine.",
        "The gold standard is a silver lining, and the Article 2 Acid Rain Program.",
        "The number 7439-92-2 fails its check, § 50-00-0 is a statute, and 2020-10-5-1 is neither.",
    ],
)
def test_everyday_words_are_no_chemicals(text):
    assert found(text) == []


def test_only_the_chemical_part_of_a_compound_word_is_marked():
    text = "Mercury-added and lead-free lithium–ion cells, with lead/cadmium, reduce exposure to lead."
    assert found(text) == ["Mercury", "lead", "lithium", "lead", "cadmium", "lead"]


def test_an_unknown_word_is_a_chemical_before_its_number():
    assert found("It holds Zorbex (CAS 50-00-0).") == ["Zorbex", "50-00-0"]
