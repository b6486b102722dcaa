PYTHON ?= $(shell command -v python3.11 || echo python3)
BIN := .venv/bin

.PHONY: install demo studio test lint bench

install: .venv/installed

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python scripts/install.py all
	touch $@ .venv/installed-demo

.venv/installed-demo: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python scripts/install.py demo
	touch $@

demo: .venv/installed-demo
	$(BIN)/premotor run "swap the apple and the soup can" --yes

studio: install
	LANGGRAPH_CLI_NO_ANALYTICS=1 $(BIN)/langgraph dev --host 127.0.0.1 --no-reload

test: install
	OMP_NUM_THREADS=1 OPENCV_FOR_THREADS_NUM=1 LP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses 2 --dist worksteal

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/other_methods.py
	$(BIN)/python benchmarks/perception.py
