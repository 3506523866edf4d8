PYTHON ?= python3
CORES ?= all
BIN := .venv/bin

.PHONY: audit setup test lint format docs lock

audit: setup
	$(BIN)/snakemake --cores $(CORES) --quiet rules

setup: .venv/.installed

.venv/.installed: pyproject.toml envs/constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11, 5) and "biasflow needs Python 3.11.5 or newer. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint envs/constraints.txt torch
	$(BIN)/pip install --quiet --constraint envs/constraints.txt --editable '.[dev]'
	$(BIN)/python -m compileall -q scripts/biasflow
	touch $@

test: lint
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/snakefmt --check Snakefile rules
	$(BIN)/mypy

format: setup
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/snakefmt Snakefile rules

# The parts of the manual that are generated: the config reference and the rule graph.
docs: setup
	$(BIN)/python -m tests.manual.reference
	$(BIN)/python -m tests.manual.rule_graph

# After changing a pin in pyproject.toml and installing it, pin what it brought along.
lock:
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu$$//' > envs/constraints.txt
