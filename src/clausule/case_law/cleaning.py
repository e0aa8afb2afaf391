"""Tell which rulings say too little to learn from (de Ronde 2021, section 3.2)."""

from clausule.case_law.settings import CleaningSettings
from clausule.keywords.matcher import Matcher

SHORT = "short"


class Cleaner:
    def __init__(self, settings: CleaningSettings) -> None:
        self.settings = settings
        self.matcher = Matcher(phrase for formula in settings.formulas for phrase in formula.phrases)

    def formula_in(self, text: str) -> str:
        """The first of the listed formulas that the text holds, or nothing."""
        found = {match.keyword for match in self.matcher.find(text)}
        return next((formula.reason for formula in self.settings.formulas if found & set(formula.phrases)), "")

    def drop_reason(self, text: str) -> str:
        """Empty for a ruling that is kept."""
        words = count_words(text)
        if words <= self.settings.short_words:
            return SHORT
        return self.formula_in(text) if words <= self.settings.formula_words else ""


def count_words(text: str) -> int:
    return len(text.split())
