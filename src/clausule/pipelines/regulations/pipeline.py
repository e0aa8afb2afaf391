from kedro.pipeline import Pipeline

from clausule.regulations.settings import RegulationSettings


def create_regulations(settings: RegulationSettings) -> Pipeline:
    return Pipeline([])
