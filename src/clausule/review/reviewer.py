"""Review one document: outline it as training does, classify its clauses, and judge them."""

from dataclasses import dataclass, replace

import numpy as np

from clausule.clauses.language import share_of
from clausule.clauses.lines import Line
from clausule.clauses.outline import outline
from clausule.clauses.records import Record, build_records
from clausule.documents.blocks import Block, Document
from clausule.models.ensemble import Ensemble
from clausule.review.alerts import find_alerts
from clausule.review.checklist import check
from clausule.review.notices import notice
from clausule.review.playbook import Playbook
from clausule.review.results import Language, Review, ReviewedLine
from clausule.review.scope import is_in_scope
from clausule.review.verdicts import judge

MAX_RUNNERS_UP = 3
MIN_RUNNER_UP = 0.01
# Against the share that the model's commonest words had in training. English shares "in", "is" and "of" with Dutch.
SAME_LANGUAGE = 0.45
MIN_WORDS_FOR_LANGUAGE = 20


@dataclass(frozen=True)
class Reviewer:
    ensemble: Ensemble
    playbook: Playbook
    language: Language

    def review(self, document: Document) -> Review:
        blocks, manifest = document.blocks, self.ensemble.manifest
        preparation = self.ensemble.preparation
        known_noise = {position: block.noise for position, block in enumerate(blocks) if block.noise}
        outlined = outline(
            (block.text for block in blocks), known_noise=known_noise, filter_noise=preparation.noise_filter
        )
        lines = [_unjudged(position, line, blocks[position]) for position, line in enumerate(outlined)]
        review = Review(document.path.name, self.playbook.name, self.language, manifest.classes, lines)
        review.notices.extend(self._reading_notices(document))

        clauses = review.clauses
        if clauses and not self._is_model_language([clause.text for clause in clauses]):
            return replace(review, not_reviewed=notice("other_language", self.language))
        records = build_records(outlined, preparation)
        cut = self._classify(clauses, [records[clause.block] for clause in clauses])
        if not is_in_scope(lines, self.playbook):
            unjudged = [_unjudged(position, line, blocks[position]) for position, line in enumerate(outlined)]
            return replace(review, lines=unjudged, not_reviewed=notice("out_of_scope", self.language))

        if cut:
            review.notices.append(notice("cut", self.language, cut))
        if manifest.training["only_model_written"]:
            review.notices.append(notice("model_written", self.language))
        judge(lines, self.playbook, self.language)
        return replace(
            review,
            checklist=check(lines, self.playbook, self.language),
            alerts=find_alerts(lines, self.playbook, self.language),
        )

    def _classify(self, clauses: list[ReviewedLine], records: list[Record]) -> int:
        """Fills in each clause's class. Returns how many were too long for the model to read whole."""
        manifest = self.ensemble.manifest
        probabilities, is_cut = self.ensemble.predict_proba(records), self.ensemble.is_cut(records)
        ranks = np.argsort(-probabilities, axis=1, kind="stable")
        words = self.ensemble.weighty_words([record.text for record in records], ranks[:, 0].tolist())
        for clause, row, ranked, weighty, cut in zip(clauses, probabilities, ranks, words, is_cut, strict=True):
            best, *others = ranked[: 1 + MAX_RUNNERS_UP]
            clause.label, clause.confidence, clause.words = manifest.classes[best], float(row[best]), weighty
            is_foreign = len(clause.text.split()) >= MIN_WORDS_FOR_LANGUAGE and not self._has_common_words(clause.text)
            clause.unsure = clause.confidence < manifest.unsure_below or cut or is_foreign
            clause.runners_up = [
                (manifest.classes[each], float(row[each]))
                for each in others
                if row[each] >= MIN_RUNNER_UP or (clause.unsure and each == others[0])
            ]
        return sum(is_cut)

    def _is_model_language(self, texts: list[str], leniency: float = 1.0) -> bool:
        manifest = self.ensemble.manifest
        return leniency * share_of(manifest.common_words, texts) >= SAME_LANGUAGE * manifest.common_word_share

    def _has_common_words(self, text: str) -> bool:
        """One clause varies more than a whole contract does."""
        return self._is_model_language([text], leniency=1.5)

    def _reading_notices(self, document: Document) -> list[str]:
        pages = {"unread_pages": document.unread_pages, "scanned_pages": document.scanned_pages}
        return [notice(name, self.language, ", ".join(map(str, numbers))) for name, numbers in pages.items() if numbers]


def _unjudged(position: int, line: Line, block: Block) -> ReviewedLine:
    return ReviewedLine(
        text=line.text,
        kind=line.kind,
        block=position,
        page=block.page,
        line=block.line,
        number=line.number,
        heading=" - ".join(line.headings),
        lead_in=line.lead_in,
        dropped_as=line.reason,
    )
