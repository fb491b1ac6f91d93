PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint benchmark schema

demo: .venv/with-product
	$(BIN)/psi-monitor demo

test: .venv/with-tests
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n 2 $(ARGS)

lint: .venv/with-tests
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark: .venv/with-tests
	$(BIN)/python -m benchmarks $(ARGS)

schema: .venv/with-product
	$(BIN)/python -m psi_tasks.config.schema > docs/config.schema.json

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/with-product: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	touch $@

.venv/with-tests: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[test,lint]"
	touch $@ .venv/with-product
