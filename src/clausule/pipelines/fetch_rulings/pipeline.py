from kedro.pipeline import Pipeline


def create_fetch_rulings() -> Pipeline:
    return Pipeline([])
