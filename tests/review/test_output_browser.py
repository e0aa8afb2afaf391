import io
import shutil
import unicodedata
from dataclasses import replace

import pytest
from pypdf import PdfReader

from clausule.review.output.overview import write_overview
from clausule.review.output.writing import write_review
from clausule.review.results import Alert, Finding
from tests.review.output_examples import COSTS, example_review, text_document

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")


@pytest.fixture(scope="module")
def tab():
    with playwright.sync_playwright() as driver, driver.chromium.launch(executable_path=CHROMIUM) as browser:
        yield browser.new_page(viewport={"width": 360, "height": 700}, offline=True)


@pytest.fixture
def show(tab, tmp_path):
    def open_page(review, stem="a"):
        tab.goto(write_review(review, text_document(review), tmp_path, stem)["html"].as_uri())
        return tab

    return open_page


def visible_lines(page):
    return page.locator(".line:visible").evaluate_all("lines => lines.map(line => Number(line.id.slice(5)))")


def test_gaps_come_first_and_then_the_whole_contract(show):
    review = example_review()
    page = show(review)
    text = page.locator("body").inner_text()
    quote = "Na afloop zullen wij: […] de bestanden waar dat kan wissen;"
    in_order = ["INTERN", "Het model is nieuw.", "Samenvatting", "Instructies", quote, "Bijlage 4", "Artikel 1"]
    assert sorted(in_order, key=text.index) == in_order
    assert page.locator("h3.line, .line .text").all_inner_texts() == [line.text for line in review.lines]
    assert all(part in page.inner_text("#line-2") for part in ("Niet in orde", COSTS.reason, COSTS.fallback))
    assert page.locator("#line-2 mark").all_inner_texts() == ["waar dat kan", "uurtarief"]
    assert all(part in page.inner_text("#line-8") for part in ("Onzeker", "audit-derde 40%", "kijken"))
    assert "kop- of voettekst" in page.inner_text("#line-3")


def test_filters_keep_headings_and_lead_ins_and_links_still_arrive(show):
    page = show(example_review("en"))
    assert page.get_attribute("html", "lang") == "en"
    for name, lines in {"Flagged (4)": [0, 2, 4, 5, 6, 8], "Not assessed (1)": [4, 5, 7], "Not OK (1)": [0, 2]}.items():
        page.get_by_label(name).check()
        assert visible_lines(page) == lines
    assert page.is_visible(".filtered")
    page.click("#alerts a")
    assert visible_lines(page) == [0, 2, 8]


def test_a_printout_has_everything_whatever_the_filter(show):
    review = example_review()
    page = show(review)
    page.check("#only-not_ok")
    printed = "".join("".join(sheet.extract_text().split()) for sheet in PdfReader(io.BytesIO(page.pdf())).pages)
    for text in [*(line.text for line in review.lines), "Zwijgplicht"]:
        assert "".join(text.split()) in unicodedata.normalize("NFKC", printed)  # some fonts print "fl" as one sign


def test_markup_stays_text_and_long_words_fit_a_phone(show):
    odd = '</style><img src="x"><script>1</script>&amp;' + "w" * 150
    review = replace(example_review(), name=odd, playbook=odd, notices=[odd], alerts=[Alert("conflict", odd, (2,))])
    finding = Finding(odd, "not_ok", None, odd, odd, ("<img", "("))
    review.lines[2] = replace(review.lines[2], text=odd, label=odd, number=odd, words=[odd], findings=[finding])
    page = show(review)
    assert page.locator("img, script").count() == 0
    assert page.inner_text("#line-2 .text") == odd
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_overview_links_the_worst_verdict_of_each_topic(show, tmp_path):
    reviews = {"a #1 é": example_review(), "b": example_review(not_reviewed="Dit is Duits.")}
    page = show(reviews["a #1 é"], "a #1 é")
    page.goto(write_overview(reviews, {"<c>.pdf": "Er zit een slot op."}, tmp_path).as_uri())
    topics = page.locator(".topics thead span").all_inner_texts()
    verdicts = [cell.get_attribute("aria-label") for cell in page.locator(".topics td a").all()]
    assert dict(zip(topics, verdicts, strict=True)) == {
        "audit": "Onzeker",
        "bijstand": "Niet in orde",
        "geheimhouding": "In orde",
        "retour": "Let op",
    }
    assert all(part in page.inner_text("#not-reviewed") for part in ("<c>.pdf", "een slot", "Dit is Duits."))
    assert "Instructies" in page.inner_text("#gaps")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.click(".topics a.not_ok")
    assert COSTS.reason in page.inner_text(".line:target")
