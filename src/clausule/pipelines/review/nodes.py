import logging
from collections.abc import Callable
from pathlib import Path

from clausule.errors import ClausuleError
from clausule.models.ensemble import Ensemble
from clausule.review.batch import review_paths
from clausule.review.playbook import load_playbook
from clausule.review.results import Review
from clausule.review.reviewer import Reviewer
from clausule.review.settings import ReviewSettings
from clausule.storage import Artifact

logger = logging.getLogger(__name__)


def review_contracts(
    contracts: Path, classifier: Artifact, settings: ReviewSettings, *_: str
) -> Callable[[Path], None]:
    """Returns the work itself, so that each contract's files are written as soon as it is done."""
    ensemble = Ensemble.load(classifier.directory)

    def write(out: Path) -> None:
        try:
            playbook = load_playbook(settings.playbook, ensemble.manifest.classes)
        except ClausuleError as error:
            if settings != ReviewSettings():
                raise
            # Any label set may be trained on, and nobody asked for this review.
            logger.warning("The sample contract is not reviewed, as its playbook does not fit this model. %s", error)
            return
        outcome = review_paths(
            [contracts],
            Reviewer(ensemble, playbook, settings.language),
            out,
            internal_notes=settings.internal_notes,
            announce=_announce,
            complain=logger.error,
        )
        if outcome.overview:
            logger.info("Overview: %s", outcome.overview)
        if outcome.failures:
            raise ClausuleError(f"{len(outcome.failures)} of the files could not be reviewed; see the messages above.")

    return write


def _announce(review: Review, written: dict[str, Path]) -> None:
    """Not the summary: it can quote the contract, and logs are kept and passed on."""
    logger.info("Reviewed %s. Open %s", review.name, written["html"])
