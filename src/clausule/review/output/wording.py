"""Every word of the output, in Dutch and English."""

from functools import cache

from clausule.review.results import Language

_DUTCH_AND_ENGLISH = {
    # Verdicts, severities, checklist statuses and kinds of alert
    "ok": ("In orde", "OK"),
    "not_assessed": ("Niet beoordeeld", "Not assessed"),
    "unsure": ("Onzeker", "Unsure"),
    "alert": ("Let op", "Alert"),
    "not_ok": ("Niet in orde", "Not OK"),
    "low": ("ernst laag", "low severity"),
    "medium": ("ernst middel", "medium severity"),
    "high": ("ernst hoog", "high severity"),
    "found": ("Gevonden", "Found"),
    "partial": ("Onvolledig", "Partial"),
    "possibly": ("Mogelijk aanwezig", "Possibly there"),
    "missing": ("Ontbreekt", "Missing"),
    "conflict": ("Tegenstrijdig", "Conflict"),
    "placeholder": ("Niet ingevuld", "Not filled in"),
    "missing_annex": ("Bijlage ontbreekt", "Annex missing"),
    "outside_document": ("Ander document", "Outside document"),
    # Kinds of line, and why a line is dropped
    "clause": ("bepaling", "clause"),
    "heading": ("kop", "heading"),
    "noise": ("overgeslagen", "skipped"),
    "connective": ("verbindingswoord", "connective"),
    "contents": ("inhoudsopgave", "table of contents"),
    "date or version": ("datum of versie", "date or version"),
    "field": ("invulveld of adres", "field or address"),
    "front matter": ("metagegevens", "front matter"),
    "hidden text": ("verborgen tekst", "hidden text"),
    "no words": ("geen woorden", "no words"),
    "page furniture": ("kop- of voettekst", "header or footer"),
    "signature": ("ondertekening", "signature"),
    "struck out": ("doorgehaald", "struck out"),
    "table header": ("tabelkop", "table header"),
    "template instruction": ("invulinstructie", "template instruction"),
    # The page and the terminal
    "review": ("Beoordeling", "Review"),
    "internal": ("Intern: niet voor de wederpartij", "Internal: not for the other party"),
    "caveat": (
        "Automatisch opgesteld. Het oordeel blijft aan de jurist.",
        "Made automatically. The judgement remains the lawyer's.",
    ),
    "playbook": ("Playbook", "Playbook"),
    "clauses": ("Bepalingen", "Clauses"),
    "not_reviewed": ("Geen beoordeling", "Not reviewed"),
    "notice": ("Opmerking", "Notice"),
    "summary": ("Samenvatting", "Summary"),
    "legend": (
        "Onzeker: het model twijfelt waar de bepaling over gaat. Niet beoordeeld: het playbook heeft er geen regel "
        "voor. Geen van beide betekent in orde.",
        "Unsure: the model doubts what the clause is about. Not assessed: the playbook has no rule for it. "
        "Neither means OK.",
    ),
    "gaps": ("Ontbrekend of onvolledig", "Missing or incomplete"),
    "no_gaps": ("Alle punten van de checklist zijn gevonden.", "Every item of the checklist was found."),
    "found_items": ("Wel gevonden", "Found"),
    "article": ("art. {} AVG", "GDPR art. {}"),
    "alerts": ("Signalen over het geheel", "Alerts on the contract as a whole"),
    "to_discuss": ("Te bespreken", "To discuss"),
    "contract": ("De overeenkomst", "The contract"),
    "all": ("Alles", "All"),
    "flagged": ("Gesignaleerd", "Flagged"),
    "filtered": (
        "Een filter verbergt een deel van de tekst. Een afdruk bevat alles.",
        "A filter hides part of the text. A printout has all of it.",
    ),
    "fallback": ("Tekstvoorstel", "Suggested wording"),
    "weighed": ("Woorden die het zwaarst wogen", "Words that weighed most"),
    "runners_up": ("Kan ook zijn", "May also be"),
    "if_right": ("Als de klasse klopt", "If the class is right"),
    "page": ("p. {}", "p. {}"),
    "line": ("regel {}", "line {}"),
    "see_also": ("Zie ook", "See also"),
    "top": ("Naar boven", "To the top"),
    "more": ("en nog {}", "and {} more"),
    # The overview
    "overview": ("Overzicht van de overeenkomsten", "Overview of the contracts"),
    "by_topic": ("Zwaarste oordeel per onderwerp", "Worst verdict by topic"),
    "no_clause": ("Geen bepaling gevonden", "No clause found"),
    "failed": ("Mislukt", "Failed"),
    "file": ("Bestand", "File"),
    # The spreadsheet
    "lines_sheet": ("Regels", "Lines"),
    "checklist_sheet": ("Checklist", "Checklist"),
    "alerts_sheet": ("Signalen", "Alerts"),
    "status": ("Status", "Status"),
    "subject": ("Onderwerp", "Subject"),
    "basis": ("Grondslag", "Basis"),
    "explanation": ("Toelichting", "Explanation"),
    "place": ("Vindplaats", "Where"),
    "quotation": ("Citaat", "Quotation"),
    "yes": ("ja", "yes"),
    "no": ("nee", "no"),
    "how_to_confirm": (
        "Klopt de klasse onder 'suggested'? Kies dan ja onder 'confirmed'. Zo niet, kies de juiste onder 'label'. "
        "Alleen die rijen tellen mee als u met dit bestand traint. Laat de andere rijen, de volgorde en de "
        "kolomnamen staan.",
        "Is the class under 'suggested' right? Then choose yes under 'confirmed'. If not, choose the right one under "
        "'label'. Only those rows count when you train on this file. Keep the other rows, their order and the "
        "column names.",
    ),
    # The copy for the other party
    "please_discuss": ("Graag bespreken", "Please discuss"),
}


@cache
def words_in(language: Language) -> dict[str, str]:
    return {key: dutch if language == "nl" else english for key, (dutch, english) in _DUTCH_AND_ENGLISH.items()}
