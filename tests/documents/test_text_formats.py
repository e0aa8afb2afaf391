import textwrap

import pytest

from clausule.documents.reading import read_document

CLAUSE = (
    "De drukker gebruikt de adressen alleen om de folders te verzenden en geeft ze nooit aan een ander bedrijf door."
)
WRAPPED = textwrap.fill(CLAUSE, 45)
FURNITURE = "page furniture"

TEXT = {
    "number alone": ("1.1\nWij zwijgen.\nb)\n\nook later", ["1.1 Wij zwijgen.", "b) ook later"]),
    "tabs": ("1.1\tWij zwijgen.\nPlaats:\tEde\nBode\t\tEde", ["1.1 Wij zwijgen.", "Plaats: Ede", "Bode | Ede"]),
    "pipes": ("| Bode | | Ede |", ["Bode | Ede"]),
    "bare list": ("Gegevens:\nnaam\nadres\nTot slot.", ["Gegevens:", "naam", "adres", "Tot slot."]),
    "form": ("[Naam]\n, wonend te\n[Plaats]\nen hierna Koper.", ["[Naam] , wonend te [Plaats] en hierna Koper."]),
    "terms": (
        "Wet\nDe AVG.\nLek\neen inbreuk.\nDag\neen werkdag.",
        ["Wet De AVG.", "Lek een inbreuk.", "Dag een werkdag."],
    ),
    "headings": ("Duur\nEen jaar.\nRecht\nHet onze.", ["Duur", "Een jaar.", "Recht", "Het onze."]),
    "wrapped with gaps": (f"Doel\n\n{WRAPPED}\n\n{WRAPPED}", ["Doel", CLAUSE, CLAUSE]),
    "wrapped without gaps": (f"Doel\n{WRAPPED}\n{WRAPPED}", ["Doel", CLAUSE, CLAUSE]),
    "hyphens": (
        "De drukker bewaart de lijsten met persoons-\ngegevens een week en bewaakt daarbij de in-\n"
        "en uitvoer, ook als die verloopt via een e-\nmail of een server die staat buiten het EU-\ngebied.",
        [
            "De drukker bewaart de lijsten met persoonsgegevens een week en bewaakt daarbij de in- "
            "en uitvoer, ook als die verloopt via een e-mail of een server die staat buiten het EU-gebied."
        ],
    ),
    "wrapped reference": (
        f"{WRAPPED}\nDe drukker houdt zich ook aan het oude artikel\n4.2 van de voorwaarden.\n5.1 Klaar.",
        [CLAUSE, "De drukker houdt zich ook aan het oude artikel 4.2 van de voorwaarden.", "5.1 Klaar."],
    ),
    "page break": (WRAPPED.replace("\n", "\n\n- 1 -\n\f", 1), [CLAUSE, ("- 1 -", FURNITURE)]),
}
HTML = {
    "numbers": (
        '<ol type=a start=2><li>B<li value=5><p>E</p><p>Meer</p></ol><ol style="list-style:upper-roman"><li>I</ol>',
        ["b. B", "e. E", "Meer", "I. I"],
    ),
    "typed numbers": ("<ol><li>4.1 Eigen nummer.</ol>", ["4.1 Eigen nummer."]),
    "definitions": ("<dl><dt>Lek<dd>Een inbreuk.<dt>Los</dl>", ["Lek Een inbreuk.", "Los"]),
    "breaks": ("<p>Wij melden het<br>meteen.<br>Plaats: Ede", ["Wij melden het meteen.", "Plaats: Ede"]),
    "cards": ("<div><div><b>Bode</b><i>Post</i></div><div>E<b>de</b></div></div>", ["Bode Post", "Ede"]),
    "number in a span": ("<p><span>2.1</span>Wij zwijgen.", ["2.1 Wij zwijgen."]),
    "code and changes": ("<style>p{}</style><p>Na <del>1</del><ins>2</ins><!-- x --> d<script>x</script>", ["Na 2 d"]),
    "furniture": (
        f"<nav>Menu</nav><header><a>Merk</a><h1>Titel</h1></header><p>{CLAUSE * 2}</p>"
        f"<footer><h4>Links</h4><p>{CLAUSE}</footer>",
        [("Menu", FURNITURE), ("Merk", FURNITURE), "Titel", CLAUSE * 2, ("Links", FURNITURE), CLAUSE],
    ),
    "unclosed furniture": ("<nav><p>Wij zwijgen.<p>Altijd.", ["Wij zwijgen.", "Altijd."]),
    "hidden": ("<p hidden>Een.</p><details><summary>Twee</summary>Drie.</details>", ["Een.", "Twee", "Drie."]),
    "after the end": ("<html><body><p>Een.</p></body></html><p>Twee.", ["Een.", "Twee."]),
    "struck out": (
        "<table><tr><td>Na<td><s>1</s> 2 dagen</table><dl><dt>Lek<dd><s>Oud</s></dl>",
        ["Na | 2 dagen", ("1", "struck out"), "Lek", ("Oud", "struck out")],
    ),
    "layout table": ("<table><tr><td>Kant<td><h2>Duur</h2><p>Een jaar.</table>", ["Kant", "Duur", "Een jaar."]),
    "form": ("<p><input type=checkbox checked>Na <input value=30> dagen", ["☒ Na 30 dagen"]),
}
MARKDOWN = {
    "front matter": ("---\ntitle: Proef\n---\n# Duur", [("title: Proef", "front matter"), "Duur"]),
    "labels": ("**Doel:** post\n**Duur**: een\njaar", ["Doel: post", "Duur: een jaar"]),
    "wrapped": (WRAPPED, [CLAUSE]),
    "lines": (
        "**Duur**\n1.1 Kort.\n1.2 Dus:\n(a) snel  \nPlaats",
        ["Duur", "1.1 Kort.", "1.2 Dus:", "(a) snel", "Plaats"],
    ),
    "numbers as written": ("3) Een\n7) Twee", ["3) Een", "7) Twee"]),
    "inline html": ("Aan <naam klant> <b>zelf</b>.<br>[Zie](a.md) `dit`.", ["Aan <naam klant> zelf.", "Zie dit."]),
    "field like a link": ("[Plaats]: Ede", ["[Plaats]: Ede"]),
    "surplus cell": ("|A|B|\n|-|-|\n|C|D|**E**|\n|F||", ["A | B", "C | D | E", "F"]),
    "indented": ("Dus:\n\n    a) **snel**", ["Dus:", "a) snel"]),
    "struck out": ("Na ~~24~~ 72 uur.", ["Na 72 uur.", ("24", "struck out")]),
}


def read(tmp_path, suffix, source, encoding="utf-8"):
    path = tmp_path / f"a.{suffix}"
    path.write_bytes(source.encode(encoding))
    return read_document(path).blocks


@pytest.mark.parametrize(
    ("suffix", "source", "expected"),
    [
        pytest.param(suffix, *case, id=f"{suffix} {name}")
        for suffix, cases in (("txt", TEXT), ("html", HTML), ("md", MARKDOWN))
        for name, case in cases.items()
    ],
)
def test_blocks(tmp_path, suffix, source, expected):
    blocks = read(tmp_path, suffix, source)
    assert [(block.text, block.noise) if block.noise else block.text for block in blocks] == expected


@pytest.mark.parametrize("suffix", ["txt", "md"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_from_windows_keep_their_text_and_line_numbers(tmp_path, suffix, encoding):
    blocks = read(tmp_path, suffix, "Beëindiging\r\n\r\nNa één jaar.\r\n", encoding)
    assert [(block.text, block.line) for block in blocks] == [("Beëindiging", 1), ("Na één jaar.", 3)]


def test_form_feeds_give_pages(tmp_path):
    assert [block.page for block in read(tmp_path, "txt", "Een.\n\fTwee.\fDrie.")] == [1, 2, 3]
