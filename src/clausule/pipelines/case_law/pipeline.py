from kedro.pipeline import Pipeline

from clausule.case_law.settings import CaseLawSettings


def create_case_law(settings: CaseLawSettings) -> Pipeline:
    return Pipeline([])
