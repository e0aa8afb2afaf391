"""The manual's commands and programs run, on small data and the linear model."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from clausule.cli import _kedro_run, main
from clausule.pipelines.loader import ProjectConfigLoader
from clausule.settings import CONFIG_LOADER_ARGS
from tests.support import REPOSITORY, SAMPLE, make_project, run_kedro, toy_lines

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]
RAW = REPOSITORY / "data/01_raw"
# These need a GPU, a cluster or the network, so only their options and settings are checked here.
NOT_RUN = re.compile(r"--env|--runner|fetch")


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [block for page in PAGES for block in pattern.findall(page.read_text(encoding="utf-8"))]


def commands(start):
    lines = (line for block in blocks("sh") for line in block.replace("\\\n", "").splitlines())
    return [shlex.split(line.split(" > ")[0], comments=True) for line in lines if re.match(start, line)]


@pytest.fixture(scope="module")
def project(tmp_path_factory, starter_project):
    """With a file at each path that the manual makes up."""
    folder = make_project(tmp_path_factory.mktemp("manual"), members=["linear"], stack={"methods": ["product"]})
    settings = yaml.safe_load((folder / "conf/local/parameters.yml").read_text())
    settings |= {"learning_curve": {"levels": [60], "ablations": []}, "pretrain_ulmfit": {"model": "lstm"}}
    settings |= yaml.safe_load((REPOSITORY / "conf/quick/parameters_regulations.yml").read_text())
    (folder / "conf/local/parameters.yml").write_text(yaml.safe_dump(settings))
    copies = {
        "data/01_raw": RAW,
        "inbox": SAMPLE.parent,
        "path/to/texts": SAMPLE.parent,
        "path/to/rulings": RAW / "rulings",
        "path/to/regulations": RAW / "regulations",
        "path/to/new": RAW / "regulations/new",
    }
    for name, source in copies.items():
        shutil.copytree(source, folder / name, dirs_exist_ok=True, ignore=shutil.ignore_patterns("clauses"))
    shutil.copy(SAMPLE, folder / "contract.docx")
    shutil.copy(SAMPLE, folder / "act.docx")
    (folder / "products.txt").write_text("verwerker")
    toy_lines().to_excel(folder / "path/to/labels.xlsx", index=False)
    for command in commands("(kedro|clausule) run"):
        if not NOT_RUN.search(" ".join(command)):
            result = run_kedro(folder, *command[2:])
            assert result.returncode == 0, (command, result.stdout)
    shutil.rmtree(folder / "data/06_models/classifier")
    shutil.copytree(starter_project / "data/06_models/classifier", folder / "data/06_models/classifier")
    return folder


@pytest.mark.parametrize("command", commands("clausule (?!run)"), ids=" ".join)
def test_commands_run(project, monkeypatch, command):
    monkeypatch.chdir(project)
    result = CliRunner().invoke(main, command[1:], catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("program", blocks("python"), ids=lambda program: program.splitlines()[0])
def test_programs_run(project, monkeypatch, program):
    monkeypatch.chdir(project)
    exec(program, {})


@pytest.mark.parametrize("command", commands("(kedro|clausule) run"), ids=" ".join)
def test_every_run_has_valid_options_and_settings(command):
    options = _kedro_run().make_context("run", command[2:]).params
    loader = ProjectConfigLoader(
        REPOSITORY / "conf", env=options["env"] or "base", runtime_params=options["params"], **CONFIG_LOADER_ARGS
    )
    assert loader["parameters"]["members"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        path = page.parent / target if target else page
        assert Path(path).exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], target
