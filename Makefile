PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: run test bench

run: $(INSTALLED)
	$(BIN)/kedro run

test: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n 2 --dist loadfile

bench: $(INSTALLED)
	$(if $(DATA),,$(error Give the labelled lines to measure on: make bench DATA=path))
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[train,bench]"
	$(BIN)/python -m benchmarks.speed "$(DATA)"

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[train,dev]"
	touch $@
