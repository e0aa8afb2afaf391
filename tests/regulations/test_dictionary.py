import subprocess
import sys

import pandas as pd
import pytest

from clausule.errors import ClausuleError
from clausule.regulations.dictionary import Dictionary, load_dictionary


def found(dictionary, text):
    return [text[start:end] for start, end, _ in dictionary.find(text)]


@pytest.mark.parametrize(
    ("keyword", "written"),
    [
        ("battery", "BATTERIES"),
        ("batteries", "battery"),
        ("set-top box", "set top boxes"),
        ("power supply", "power-supplies"),
        ("circuit board", "circuit\nboards"),
        ("e-waste", "e-\nwaste"),
        ("semiconductor", "semi-\nconductors"),
        ("substance of concern", "substances of concern"),
        ("gases", "gas"),
        ("TV", "TVs"),
        ("mobile|cordless phone", "cordless phones"),
        ("1,1,2-Trichloroethane", "1,1,2-trichloroethane"),
    ],
)
def test_a_keyword_is_found_however_it_is_written(keyword, written):
    assert Dictionary([keyword]).find(f"All {written} here.") == [(4, 4 + len(written), keyword)]


def test_what_only_looks_like_a_plural_is_not_found():
    assert found(Dictionary(["IT equipment", "electronics", "goods"]), "its equipment, electronic mail, good") == []


def test_the_longer_of_two_nested_keywords_wins():
    assert found(Dictionary(["battery", "lithium battery"]), "lithium batteries") == ["lithium batteries"]


def test_lists_as_people_save_them(tmp_path):
    (tmp_path / "a.TXT").write_text("# ours\r\n Café lamp \r\n\r\nbattery\r\n", encoding="utf-16")
    (tmp_path / "b.csv").write_text("Our list;\nKeywords;Note\nCafé lamp;x\n;\nbattery;\n", encoding="cp1252")
    pd.DataFrame({"Keyword ": ["Café lamp", None, "battery"]}).to_excel(tmp_path / "c.xlsx", index=False)
    assert [load_dictionary(path).keywords for path in tmp_path.iterdir()] == [["Café lamp", "battery"]] * 3


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [("a.txt", "# none", "no keywords"), ("a.txt", "a bat*ery", "'a bat.ery'"), ("a.csv", "lamp\nfan", "'keyword'")],
)
def test_a_faulty_list_is_explained(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(ClausuleError, match=message):
        load_dictionary(tmp_path / name)


def test_the_shipped_list_loads_on_the_light_install():
    code = (
        "import sys, clausule.regulations.settings; from clausule.regulations.dictionary import load_dictionary;"
        "assert load_dictionary(None).find('waste batteries');"
        "assert not {'pandas', 'sklearn', 'torch', 'kedro'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_excels_unicode_text_is_read_as_a_table(tmp_path):
    (tmp_path / "list.txt").write_text("Keyword\tNote\r\nset-top box\tsince May\r\n", encoding="utf-16")
    assert [match.keyword for match in load_dictionary(tmp_path / "list.txt").find("keyword: set top boxes")] == [
        "set-top box"
    ]
