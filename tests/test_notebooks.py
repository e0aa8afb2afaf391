import nbformat
import pytest
from nbclient import NotebookClient

from tests.support import REPOSITORY


@pytest.mark.parametrize(
    ("name", "shown"), [("explore_data", "signature"), ("compare_models", "ensemble"), ("review_contract", "not_ok")]
)
def test_notebook_runs_and_is_stored_without_outputs(starter_project, name, shown):
    notebook = nbformat.read(REPOSITORY / "notebooks" / f"{name}.ipynb", as_version=4)
    assert not [cell for cell in notebook.cells if cell.get("outputs")]
    folder = starter_project / "notebooks"
    folder.mkdir(exist_ok=True)
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": folder}}).execute()
    assert shown in str([cell.get("outputs") for cell in notebook.cells])
