"""Write the chosen stack as a self-contained classifier."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from clausule.clauses.language import common_words, share_of
from clausule.learning.folds import FoldData, Plan, stale
from clausule.learning.settings import StackSettings
from clausule.learning.stacking import Stack
from clausule.models.ensemble import Manifest, save_description
from clausule.storage import Artifact, Recipe, files_fingerprint, fingerprint

MODEL_WRITTEN = "model-written"


def level1_fingerprint(data: FoldData, plans: Mapping[str, Plan]) -> str:
    return fingerprint([data.fingerprint(plan, fold) for plan in plans.values() for fold in range(data.folds)])


def first_linear(plans: Mapping[str, Plan]) -> str | None:
    return next((name for name, plan in plans.items() if plan.settings["kind"] == "linear"), None)


def classifier_recipe(
    stack: Stack,
    data: FoldData,
    plans: Mapping[str, Plan],
    folds: Mapping[str, Sequence[Artifact]],
    settings: StackSettings,
) -> Recipe:
    for name, artifacts in folds.items():
        if any(each.fingerprint != data.fingerprint(plans[name], fold) for fold, each in enumerate(artifacts)):
            raise stale(f"A fold of '{name}'")
    package = Path(__file__).parent.parent
    code = files_fingerprint([path for part in ("learning", "models") for path in (package / part).rglob("*.py")])
    notes = data.clauses.iloc[data.training][["also", "origin", "preparation"]].to_numpy().tolist()
    key = fingerprint(level1_fingerprint(data, plans), settings.model_dump(), data.settings.model_dump(), notes, code)
    return Recipe(key, lambda directory: _write_classifier(directory, stack, data, plans, folds, settings))


def _write_classifier(
    directory: Path,
    stack: Stack,
    data: FoldData,
    plans: Mapping[str, Plan],
    folds: Mapping[str, Sequence[Artifact]],
    settings: StackSettings,
) -> None:
    kinds = {name: plans[name].settings["kind"] for name in stack.chosen.members}
    if linear := first_linear(plans):  # kept in any case, for the shortcut and to say which words weighed most
        kinds[linear] = "linear"
    for name in kinds:
        (directory / name).mkdir()
        member, saved = plans[name].member(), [fold.directory for fold in folds[name]]
        with TemporaryDirectory(dir=directory) as merged:
            if settings.merge_folds:
                member.merge(saved).save(Path(merged))
            member.export([Path(merged)] if settings.merge_folds else saved, directory / name)

    training = data.clauses.iloc[data.training]
    words = common_words(training["text"])
    manifest = Manifest(
        classes=data.labels.classes,
        leftover_classes=[name for name in data.settings.leftover if name in data.labels.classes],
        kinds=kinds,
        preparation=training["preparation"].iat[0].split(),
        unsure_below=stack.unsure_below,
        common_words=words,
        common_word_share=share_of(words, training["text"]),
        training={
            "contracts": training["document"].nunique(),
            "clauses": len(training),
            "folds": data.folds,
            "fingerprint": level1_fingerprint(data, plans),
            "only_model_written": bool((training["origin"] == MODEL_WRITTEN).all()),
            "checkpoints": {name: _public_name(plans[name]) for name in kinds if kinds[name] == "transformer"},
        },
    )
    save_description(directory, manifest, stack.chosen, stack.shortcut)


def _public_name(plan: Plan) -> str:
    """A local folder's full path would tell the receiver of a classifier about the machine that made it."""
    checkpoint = Path(plan.settings["checkpoint"]).expanduser()
    return f"{checkpoint.name if checkpoint.is_dir() else plan.settings['checkpoint']} ({plan.revision[:12]})"
