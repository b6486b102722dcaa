PYTHON ?= $(shell command -v python3.11 || echo python3)
BIN := .venv/bin
ONE_THREAD := OMP_NUM_THREADS=1 OPENCV_FOR_THREADS_NUM=1 LP_NUM_THREADS=1
ROS2_EXTRA := import tomllib; print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["ros2"], sep="\n")

.PHONY: install demo studio ros2 test test-drivers lint bench

install: .venv/installed

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python scripts/install.py all
	touch $@ .venv/installed-demo

.venv/installed-demo: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python scripts/install.py demo
	touch $@

# ROS 2's wheels make Python execute itself again at start-up, so they stay out of .venv.
.venv-ros2/installed: pyproject.toml
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/python -c '$(ROS2_EXTRA)' > $(@D)/requirements.txt
	$(@D)/bin/python -m pip install --quiet --requirement $(@D)/requirements.txt
	touch $@

# franka-sim needs older versions of NumPy and MuJoCo than Premotor does.
.venv-franka-sim/installed: Makefile
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/python -m pip install --quiet franka-sim==1.1.7
	touch $@

ros2: .venv-ros2/installed

demo: .venv/installed-demo
	$(BIN)/premotor run "swap the apple and the soup can" --yes

studio: install
	LANGGRAPH_CLI_NO_ANALYTICS=1 $(BIN)/langgraph dev --host 127.0.0.1 --no-reload

test: install
	$(ONE_THREAD) $(BIN)/python -m pytest --numprocesses 2 --dist worksteal

# One at a time, since they run in real time on fixed ports. A missing environment is a failure here, and not a skip.
test-drivers: install .venv-ros2/installed .venv-franka-sim/installed
	PREMOTOR_TEST_ALL_DRIVERS=1 $(ONE_THREAD) $(BIN)/python -m pytest -m drivers

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/other_methods.py
	$(BIN)/python benchmarks/perception.py
	$(BIN)/python benchmarks/workbench.py

include benchmarks/tables.mk
