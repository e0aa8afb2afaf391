import pytest

from clausule.case_law import open_data
from clausule.case_law.open_data import read_ruling_xml
from clausule.documents.tables import read_tables
from clausule.errors import ClausuleError
from tests.case_law.open_data_examples import document, ecli
from tests.support import REPOSITORY


def read(folder, content):
    (folder / "ruling.xml").write_bytes(content)
    return read_ruling_xml(folder / "ruling.xml")


@pytest.mark.parametrize("kind", ["uitspraak", "conclusie"])
def test_the_text_has_one_paragraph_a_line_and_no_summary(tmp_path, kind):
    body = """<section><title><nr>1</nr>Feiten</title><paragroup><nr>1.1.</nr>
        <para>De <emphasis>auto</emphasis>belasting<footnote-ref/> is
          betaald.<?linebreak?>Te<!-- weg --> laat.</para><para/></paragroup></section>
        <row><entry>a</entry><entry>b</entry></row><footnote><para>Noot.</para></footnote>"""
    ruling = read(tmp_path, document(ecli(1), body, kind))
    assert ruling == (ecli(1), "1 Feiten\n1.1. De autobelasting is betaald.\nTe laat.\na\nb\nNoot.")


@pytest.mark.parametrize(("declared", "encoding"), [("utf-8", "utf-8-sig"), ("utf-16", "utf-16"), ("cp1252", "cp1252")])
def test_the_declared_encoding_is_followed(tmp_path, declared, encoding):
    content = document("", "<para>Financiën</para>").decode().replace("utf-8", declared).encode(encoding)
    assert read(tmp_path, content) == ("ruling", "Financiën")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b" \n", "is empty"),
        (document(ecli(1))[:-30], "not well-formed XML"),
        (b"<html/>", "opens with <html>"),
        (document(ecli(1), ""), "has no text"),
        (document(ecli(1), "<para> </para>"), "has no text"),
        (document(ecli(1), "", described="<dcterms:isReplacedBy>X:2</dcterms:isReplacedBy>"), "replaced by X:2"),
    ],
)
def test_the_cause_is_named(tmp_path, content, message):
    with pytest.raises(ClausuleError, match=message):
        read(tmp_path, content)


def test_entities_are_refused(tmp_path):
    (tmp_path / "note.txt").write_text("private")
    doctype = f'?><!DOCTYPE open-rechtspraak [<!ENTITY note SYSTEM "{(tmp_path / "note.txt").as_uri()}">]>'
    with pytest.raises(ClausuleError, match="declares a document type"):
        read(tmp_path, document(ecli(1), "<para>&note;</para>").replace(b"?>", doctype.encode()))


def test_a_file_over_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(open_data, "MAX_FILE_BYTES", 100)
    with pytest.raises(ClausuleError, match="larger than the limit"):
        read(tmp_path, document(ecli(1)))


def test_each_sample_ruling_is_marked_as_invented_and_has_a_label():
    raw = REPOSITORY / "data" / "01_raw"
    texts = {row["id"]: row["text"] for row in read_tables(raw / "rulings" / "invented_rulings.csv", ["id", "text"])}
    texts |= dict(map(read_ruling_xml, (raw / "rulings").glob("INVENTED-*.xml")))
    assert set(texts) == {row["id"] for row in read_tables(raw / "rulings_gold.csv", ["id", "label"])}
    assert all(name.startswith("INVENTED-") and "(verzonnen uitspraak)" in text for name, text in texts.items())
