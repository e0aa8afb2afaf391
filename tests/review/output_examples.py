"""A small review with one of everything."""

from pathlib import Path

from clausule.documents.blocks import Block, Document
from clausule.review.results import Alert, ChecklistItem, Finding, Review, ReviewedLine

COSTS = Finding("costs", "not_ok", "high", "De klant betaalt de bijstand.", "Bijstand is kosteloos.", ("Uurtarief",))
HEDGE = Finding("hedge", "alert", "low", "De plicht is afgezwakt.", "Verwerker doet dit steeds.", ("waar dat kan",))
FINE = Finding("secrecy", "ok", None, "Geheimhouding is geregeld.")
CLASSES = ["audit-derde", "audit-zelf", "bijstand-kosten", "geheimhouding-present", "retour-present", "1", "NA"]


def example_review(language="nl", not_reviewed=""):
    def clause(block, text, label, verdict, *findings, **others):
        others = {"number": text.split()[0], "confidence": 0.9, **others}
        return ReviewedLine(text, "clause", block, label=label, verdict=verdict, findings=list(findings), **others)

    doubt = {"unsure": True, "confidence": 0.5, "runners_up": [("audit-derde", 0.4)], "words": ["kijken"]}
    lines = [
        ReviewedLine("Artikel 1 Plichten", "heading", 0, number="1"),
        clause(1, "1.1 Het personeel zwijgt over de gegevens.", "geheimhouding-present", "ok", FINE),
        clause(2, "1.2 Hulp geven wij waar dat kan, tegen uurtarief.", "bijstand-kosten", "not_ok", COSTS, HEDGE),
        ReviewedLine("Pagina 1 van 2", "noise", 3, dropped_as="page furniture"),
        ReviewedLine("Artikel 2 Einde", "heading", 4, number="2"),
        clause(5, "2.1 Na afloop zullen wij:", "retour-present", "alert", HEDGE),
        clause(6, "a. de bestanden waar dat kan wissen;", "retour-present", "alert", HEDGE, lead_in=5, number="2.1(a)"),
        clause(7, "b. de sleutels inleveren.", "retour-present", "not_assessed", lead_in=5, number="2.1(b)"),
        clause(8, "2.2 De klant mag komen kijken.", "audit-zelf", "unsure", **doubt),
    ]
    checklist = [
        ChecklistItem("secrecy", "Zwijgplicht", "28(3)(b)", "found", lines=(1,)),
        ChecklistItem("return", "Teruggave", "28(3)(g)", "partial", "De klant heeft geen keuze.", (6,)),
        ChecklistItem("instructions", "Instructies", "28(3)(a)", "missing", fallback="Alleen in opdracht."),
    ]
    alerts = [Alert("missing_annex", "Bijlage 4 is er niet.", (8,))]
    findings = ([], []) if not_reviewed else (checklist, alerts)
    return Review("één.docx", "streng", language, CLASSES, lines, *findings, ["Het model is nieuw."], not_reviewed)


def text_document(review, path=Path("contract.txt"), format="text"):
    return Document(path, format, [Block(line.text) for line in review.lines])
