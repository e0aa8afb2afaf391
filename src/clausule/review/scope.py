"""Decide whether a text is the kind of contract that the playbook is for."""

from clausule.review.evidence import SearchedLine, clauses_in, search
from clausule.review.playbook import Playbook
from clausule.review.playbook_schema import Scope
from clausule.review.results import ReviewedLine

TITLE_LINES = 6  # a letterhead or a web page's menu may come first
TITLE_WORDS = 14
# The share of the playbook's topics and signs that a text needs, by what its title says.
SHARE_WITH_TITLE = 0.25
SHARE_WITHOUT_TITLE = 0.5
SHARE_AGAINST_TITLE = 0.75
SUBJECT_SHARE = 0.15  # of the clauses, in a text without a fitting title
OTHER_SIGNS = 2  # this many show another kind of text; its title counts as one


def is_in_scope(lines: list[ReviewedLine], playbook: Playbook) -> bool:
    """A playbook without a `scope` accepts any text that has clauses."""
    scope = playbook.scope
    searched = search(lines, playbook.matcher)
    clauses = clauses_in(searched)
    if scope is None or not clauses:
        return bool(clauses)

    labels = {clause.line.label.casefold() for clause in clauses}
    topics = _share([not labels.isdisjoint(classes) for classes in scope.topics.values()])
    signs = _share(_shown(scope.signs, searched))
    fits = _title_fits(searched, scope)
    other_signs = sum(_shown(scope.other_signs, searched))
    if fits and other_signs < OTHER_SIGNS:
        return min(topics, signs) >= SHARE_WITH_TITLE
    # A model gives every clause some class, so labels alone never show that a text is in scope.
    if _share([clause.passage.has(scope.subject) for clause in clauses]) < SUBJECT_SHARE:
        return False
    # General terms may hold a whole processing agreement, under a heading of its own.
    holds_one = any(each.line.kind == "heading" and each.passage.has(scope.titles) for each in searched)
    if other_signs + (fits is False) >= OTHER_SIGNS and not holds_one:
        return False
    looks_different = fits is False or other_signs >= OTHER_SIGNS
    return min(topics, signs) >= (SHARE_AGAINST_TITLE if looks_different else SHARE_WITHOUT_TITLE)


def _title_fits(searched: list[SearchedLine], scope: Scope) -> bool | None:
    """None if the text has no title that the playbook knows."""
    titles = [each.passage for each in searched[:TITLE_LINES] if _may_be_title(each.line.text)]
    if any(title.has(scope.titles) for title in titles):
        return True
    return False if any(title.has(scope.other_titles) for title in titles) else None


def _may_be_title(text: str) -> bool:
    is_sentence = text.endswith(".") and text[-2:-1].islower()
    return len(text.split()) <= TITLE_WORDS and not is_sentence


def _shown(signs: dict[str, tuple[str, ...]], searched: list[SearchedLine]) -> list[bool]:
    return [any(each.passage.has(keywords) for each in searched) for keywords in signs.values()]


def _share(flags: list[bool]) -> float:
    return sum(flags) / len(flags) if flags else 1.0
