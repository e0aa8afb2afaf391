import logging
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from clausule.errors import ClausuleError
from clausule.models.ensemble import Ensemble
from clausule.review.batch import Outcome, finish, review_paths
from clausule.review.playbook import load_playbook
from clausule.review.results import Review
from clausule.review.reviewer import Reviewer
from clausule.review.settings import ReviewSettings
from clausule.storage import Artifact

logger = logging.getLogger(__name__)


def review_batch(
    contracts: Path, classifier: Artifact, settings: ReviewSettings, out: Path, *_: str, batch: int
) -> dict[str, Any]:
    """Each contract's files are written as soon as it is done."""
    ensemble = Ensemble.load(classifier.directory)
    try:
        playbook = load_playbook(settings.playbook, ensemble.manifest.classes)
    except ClausuleError as error:
        if (settings.path, settings.playbook) != (ReviewSettings().path, ReviewSettings().playbook):
            raise
        # Any label set may be trained on, and nobody asked for this review.
        logger.warning("The sample contract is not reviewed, as its playbook does not fit this model. %s", error)
        return asdict(Outcome())
    outcome = review_paths(
        [contracts],
        Reviewer(ensemble, playbook, settings.language),
        out,
        internal_notes=settings.internal_notes,
        batch=batch,
        batches=settings.batches,
        announce=_announce,
        complain=logger.error,
    )
    return asdict(outcome)


def write_overview(settings: ReviewSettings, *batches: dict[str, Any]) -> Callable[[Path], None]:
    outcomes = TypeAdapter(list[Outcome]).validate_python(batches)

    def write(out: Path) -> None:
        if overview := finish(outcomes, out, settings.language):
            logger.info("Overview: %s", overview)
        if failures := sum(len(each.failures) for each in outcomes):
            raise ClausuleError(f"{failures} of the files could not be reviewed; see the messages above.")

    return write


def _announce(review: Review, written: dict[str, Path]) -> None:
    """Not the summary: it can quote the contract, and logs are kept and passed on."""
    logger.info("Reviewed %s. Open %s", review.name, written["html"])
