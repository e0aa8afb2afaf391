"""What a document's explicit references say about those that leave the statute out."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable

from clausule.case_law.references.articles import separator_of
from clausule.case_law.references.statutes import Statute, Statutes, kind_of

REACH = 600  # characters that "die wet" or "dat artikel" can point back
_NEARBY_CHARACTERS = 400
_NEARBY_MENTIONS = 6


class Context:
    def __init__(self, statutes: Statutes, cited: Iterable[tuple[int, Statute, tuple[str, ...]]]) -> None:
        """`cited` has the position, statute and provisions of each explicit reference, in order."""
        self._statutes = statutes
        self._all: list[tuple[int, Statute]] = []
        self._by_article: dict[str, list[tuple[int, Statute]]] = defaultdict(list)
        self._separators: dict[Statute, set[str]] = defaultdict(set)
        for position, statute, articles in cited:
            self._all.append((position, statute))
            for article in articles:
                self._by_article[article].append((position, statute))
                if article[0].isdigit():
                    self._separators[statute].add(separator_of(article))
        self._counts = Counter(statute for _, statute in self._all if statute.is_listed)
        self._main: dict[tuple[str, str | None], Statute | None] = {}

    def previous(self, position: int, word: str) -> Statute | None:
        """What "die wet" stands for."""
        recent = (each for at, each in self._before(position) if position - at < REACH)
        return next((each for each in recent if _is_a(each, word)), None)

    def main(self, word: str, articles: tuple[str, ...]) -> Statute | None:
        """What "de wet" stands for where the document does not say: the one that it cites most, by far."""
        separator = separator_of(articles[0]) if articles else None
        if (word, separator) not in self._main:
            self._main[word, separator] = self._find_main(word, separator)
        return self._main[word, separator]

    def of_bare(self, position: int, articles: tuple[str, ...], divisions: tuple[str, ...]) -> Statute | None:
        """The statute that the same provision is cited from elsewhere, or the last one named, or the main one."""
        for provision in articles or divisions:
            if cited := self._by_article.get(provision):
                return cited[max(bisect_left(cited, position, key=lambda each: each[0]) - 1, 0)][1]
        if not articles or not articles[0][0].isdigit():  # Roman numbers are those of amending acts
            return None
        separator = separator_of(articles[0])
        for at, statute in self._before(position):
            is_near = position - at < _NEARBY_CHARACTERS
            if is_near and self.fits(statute, separator) and (separator or not statute.is_incidental):
                return statute
        return self.main("", articles)

    def fits(self, statute: Statute, separator: str | None) -> bool:
        if statute.separator is not None:
            return separator in (None, statute.separator)
        return separator is None or separator in self._separators.get(statute, {""})

    def _before(self, position: int) -> list[tuple[int, Statute]]:
        index = bisect_left(self._all, position, key=lambda each: each[0])
        return self._all[max(index - _NEARBY_MENTIONS, 0) : index][::-1]

    def _find_main(self, word: str, separator: str | None) -> Statute | None:
        ranked = [each for each, _ in self._counts.most_common() if _is_a(each, word) and self.fits(each, separator)]
        ranked = [each for each in ranked if not each.is_incidental] or (ranked if not word else [])
        if ranked:
            is_evident = 2 * self._counts[ranked[0]] >= sum(self._counts[each] for each in ranked)
            return ranked[0] if is_evident else None
        if word.startswith("uitvoerings") and (act := self.main("wet", ())) and act.area:
            # "Het Uitvoeringsbesluit" is that of the main act, which the table lists after it.
            later = self._statutes.all[self._statutes.all.index(act) :] if act in self._statutes.all else []
            return next((each for each in later if each.area == act.area and _is_a(each, word)), None)
        return None


def _is_a(statute: Statute, word: str) -> bool:
    if word.startswith("uitvoerings"):
        return statute.title.lower().startswith(word)
    return not word or statute.kind == kind_of(word)
