import pandas as pd
import pytest

from clausule.errors import ClausuleError
from clausule.regulations.corpus import describe, read_regulations
from clausule.regulations.dictionary import Dictionary
from clausule.regulations.ranking import rank_by_keywords
from clausule.regulations.settings import RegulationSettings, TextSettings
from clausule.regulations.suggestions import suggest_keywords
from clausule.regulations.validation import draw_folds

KEYWORDS = Dictionary(["battery"])


def table(folder, rows, name="acts.csv"):
    acts = pd.DataFrame(rows, columns=["id", "text", "label", "family"][: len(rows[0])])
    (acts.to_csv if name.endswith("csv") else acts.to_excel)(folder / name, index=False)
    return folder / name


def documents(folder, rows, name="acts.csv", with_chemicals=False):
    return describe(read_regulations(table(folder, rows, name)), KEYWORDS, with_chemicals)


def test_labels_as_people_type_them(tmp_path):
    labels = [" Relevant", "YES", 1, "not relevant", False, 0, None]
    read = read_regulations(table(tmp_path, [(number, "a\xa0text", label) for number, label in enumerate(labels)]))
    assert [each.label for each in read] == ["relevant"] * 3 + ["irrelevant"] * 3 + [""]
    assert read[0].text == "a text"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([("a", "text", "maybe")], "row 2 has the label 'maybe'"),
        ([("a", "one", "yes"), ("a", "two", "no")], "row 3 repeats the id 'a'"),
        ([("", "text", "yes")], "row 2 has no id"),
    ],
)
def test_an_ambiguous_table_is_refused(tmp_path, rows, message):
    with pytest.raises(ClausuleError, match=message):
        read_regulations(table(tmp_path, rows))


@pytest.mark.parametrize(
    "notice",
    [
        "Please enable\nJavaScript to view this page.",
        "404 Not Found",
        "Please wait... Your PDF viewer cannot show this form.",
    ],
)
def test_a_notice_instead_of_the_document_is_unread(tmp_path, notice):
    rows = [("act", f"{notice} {'A battery shall be labelled. ' * 60}"), ("notice", notice)]
    ranked = rank_by_keywords(documents(tmp_path, rows))
    assert ranked[["id", "status"]].values.tolist() == [["notice", "unread"], ["act", "not rated"]]


def test_folders_give_labels_and_no_file_is_lost(tmp_path):
    files = {"Relevant/a.txt": "A battery.", "irrelevant/a.HTML": "<p>Fish.", "new/a.pdf": "no pdf", "loose.csv": "x"}
    for name, content in (files | {"new/~$a.docx": "lock", "keywords.txt": "battery"}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    assert {
        each.id: (each.label, bool(each.problem)) for each in read_regulations(tmp_path, tmp_path / "keywords.txt")
    } == {
        "Relevant/a.txt": ("relevant", False),
        "irrelevant/a.HTML": ("irrelevant", False),
        "new/a.pdf": ("", True),
        "loose.csv": ("", True),
    }


def test_by_keywords_the_unread_come_first_and_nothing_is_irrelevant(tmp_path):
    rows = [("fish", "Fish."), ("cell", "A battery."), ("cut", ("Fish swim. " * 3000)[:32_767]), ("empty", "")]
    ranked = rank_by_keywords(documents(tmp_path, rows, "acts.xlsx"))
    assert ranked[["id", "status"]].to_numpy().tolist() == [
        ["empty", "unread"],
        ["cut", "partly unread"],
        ["cell", "not rated"],
        ["fish", "not rated"],
    ]


def test_chemicals_are_keywords_on_request(tmp_path):
    rows = [("a", "No cadmium in a battery.")]
    found = [documents(tmp_path, rows, with_chemicals=each)["match_keywords"][0] for each in (False, True)]
    assert found == [["battery"], ["cadmium", "battery"]]


def test_families_and_near_copies_stay_in_one_fold(tmp_path):
    rows = [(f"a{each}", f"act {each} " * 9, each % 2, f"f{each // 4}{each % 2}") for each in range(32)]
    rows += [(f"copy{each}", f"one two three four five six seven eight {each}", 1, "") for each in range(5)]
    folds = draw_folds(documents(tmp_path, rows), RegulationSettings(), seed=0)
    named = folds["id"].map({name: family for name, _, _, family in rows})
    assert (folds.groupby(named)["fold"].nunique() == 1).all()
    assert (folds.groupby("label")["fold"].nunique() == 8).all()


def test_too_few_labels_are_explained(tmp_path):
    rows = [(each, f"act {each} " * 9, each < 2) for each in range(12)]
    with pytest.raises(ClausuleError, match="2 relevant and 10 irrelevant"):
        draw_folds(documents(tmp_path, rows), RegulationSettings(), seed=0)


def test_suggestions_are_new_and_particular_to_the_missed_document(tmp_path):
    rows = [("missed", "The thermostat, the permit, the battery. " * 4, 1)]
    rows += [(f"other{each}", "The permit for fish.", 0) for each in range(10)]
    suggested = suggest_keywords(documents(tmp_path, rows), ["missed"], KEYWORDS, TextSettings())
    assert suggested["keyword"].tolist() == ["thermostat"]
