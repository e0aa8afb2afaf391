"""What a review says about its own limits."""

from clausule.review.results import Language

_NOTICES: dict[str, dict[Language, str]] = {
    "other_language": {
        "nl": "Deze tekst is niet geschreven in de taal waarop het model is getraind, en krijgt daarom geen oordelen.",
        "en": "This text is not in the language that the model was trained on, so it gets no verdicts.",
    },
    "out_of_scope": {
        "nl": "Deze tekst lijkt geen verwerkersovereenkomst te zijn, en krijgt daarom geen oordelen.",
        "en": "This text does not seem to be a data processing agreement, so it gets no verdicts.",
    },
    "model_written": {
        "nl": "Het model kent alleen contracten die door een taalmodel zijn geschreven en gelabeld. "
        "Op echte contracten vergist het zich vaker.",
        "en": "The model knows only model-written, model-labelled contracts. It errs more often on real ones.",
    },
    "cut": {
        "nl": "Bepalingen die langer zijn dan het model leest, en daarom als onzeker gelden: {}.",
        "en": "Clauses that are longer than the model reads, and so count as unsure: {}.",
    },
    "unread_pages": {
        "nl": "Deze pagina's konden niet worden gelezen en zijn niet beoordeeld: {}.",
        "en": "These pages could not be read and were not reviewed: {}.",
    },
    "scanned_pages": {
        "nl": "Deze pagina's zijn scans, gelezen met tekstherkenning; controleer getallen in het origineel: {}.",
        "en": "These pages are scans, read by OCR; check numbers against the original: {}.",
    },
}


def notice(name: str, language: Language, detail: object = "") -> str:
    return _NOTICES[name][language].format(detail)
