"""Download rulings from Open Data Rechtspraak."""

from kedro.pipeline import Node, Pipeline

from clausule.pipelines.fetch_rulings.nodes import download_rulings, list_rulings


def create_fetch_rulings() -> Pipeline:
    return Pipeline(
        [
            Node(list_rulings, "parameters", "listed_rulings", name="list_rulings"),
            Node(download_rulings, ["listed_rulings", "parameters"], "fetched_rulings", name="download_rulings"),
        ]
    )
