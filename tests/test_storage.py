import pytest

from clausule.storage import Recipe, atomic_file, last_complete


def write(text):
    return lambda directory: (directory / "weights").write_text(text)


def fail(directory):
    (directory / "weights").write_text("half")
    raise OSError("disk full")


def test_a_folder_is_rebuilt_only_from_another_recipe_and_survives_a_failure(tmp_path):
    target = tmp_path / "model"
    Recipe("one", write("first")).make(target)
    Recipe("one", write("again")).make(target)
    with pytest.raises(OSError, match="disk full"):
        Recipe("two", fail).make(target)
    assert (target / "weights").read_text() == "first"
    Recipe("two", write("second")).make(target)
    assert (target / "weights").read_text() == "second"
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_a_swap_that_was_cut_off_leaves_the_previous_folder_readable(tmp_path):
    Recipe("one", write("first")).make(tmp_path / "model")
    (tmp_path / "model").rename(tmp_path / ".model.previous")
    assert (last_complete(tmp_path / "model") / "weights").read_text() == "first"


def test_a_failed_write_keeps_the_old_file(tmp_path):
    (tmp_path / "table").write_text("old")
    with pytest.raises(OSError, match="disk full"), atomic_file(tmp_path / "table") as scratch:
        scratch.write_text("half")
        raise OSError("disk full")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"table": "old"}
