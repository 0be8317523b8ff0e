PYTHON ?= python3
BIN := .venv/bin
EVENMATCH := $(BIN)/evenmatch
# The CPU build of PyTorch is enough, and far smaller: set TORCH to tell pip where to find it.
TORCH ?= torch==2.13.0
# PsychoPy needs Python 3.10 to 3.12.
PSYCHOPY_PYTHON ?= python3.11
SHIPPED := src/evenmatch/shipped

.PHONY: play install test test-extras test-oldest docs bench format catalogue policies

play: install
	$(EVENMATCH) play

install: .venv/installed

# Even an editable install holds a copy of the kits.
.venv/installed: pyproject.toml $(shell find kits -type f)
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --editable ".[dev,export]"
	touch $@

.venv/installed-extras: .venv/installed-dev
	$(BIN)/python -m pip install --quiet --editable ".[examples,baselines,cluster]" $(TORCH) chess
	touch $@

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -m "not extras" --numprocesses 3 --dist loadfile

# PsychoPy pins its own dependencies, so its example gets an environment of its own.
build/psychopy/installed:
	$(PSYCHOPY_PYTHON) -m venv build/psychopy
	build/psychopy/bin/python -m pip install --quiet psychopy
	touch $@

test-extras: .venv/installed-extras build/psychopy/installed
	$(BIN)/pytest -m extras --numprocesses 2 --dist loadfile

test-oldest: .venv/installed-dev
	$(BIN)/python -m venv --clear build/oldest
	build/oldest/bin/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/uv pip install --quiet --python build/oldest --upgrade --resolution lowest-direct -r pyproject.toml --extra export
	build/oldest/bin/pytest -m "not extras" --numprocesses 3 --dist loadfile

.venv/installed-docs: .venv/installed-dev
	$(BIN)/python -m pip install --quiet --editable ".[docs]"
	touch $@

docs: .venv/installed-docs
	rm -rf build/manual && mkdir -p build/manual
	tar -c --exclude node_modules --exclude __pycache__ --exclude '*.db*' --exclude '*.token' \
		README.md CHANGELOG.md LICENSE docs kits examples | tar -x -C build/manual
	PATH="$(CURDIR)/$(BIN):$$PATH" $(BIN)/zensical build --clean --strict
	@echo "To read it: $(PYTHON) -m http.server --bind 127.0.0.1 --directory build/site"

# rejax holds Gymnasium back, so the peers get an environment of their own.
build/bench/installed: pyproject.toml
	$(PYTHON) -m venv build/bench
	build/bench/bin/python -m pip install --quiet --editable ".[baselines,examples]" $(TORCH) rejax
	touch $@

bench: build/bench/installed
	cd benchmarks && ../build/bench/bin/python -m speed $(PARTS)

format: .venv/installed-dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix --quiet .
	$(BIN)/ruff format --quiet .

catalogue: .venv/installed-dev
	$(BIN)/python tools/build_catalogue.py

# Files with lower numbers are released, so they are kept as they are.
policies: install
	$(EVENMATCH) train fight --reward win --player league --player population --steps 8000000 --out $(SHIPPED)/strongest-3.policy
	$(EVENMATCH) train fight --reward balance --player league --player population --steps 20000000 --out $(SHIPPED)/fight-3.policy
