PYTHON ?= python3
BIN := .venv/bin
DIST_PYTHON ?= $(BIN)/python
READY := .venv/.ready
SWIPL_STRICT := $(BIN)/swipl -q -f none --on-warning=status --on-error=status

.PHONY: setup demo test lint mutate docs bench dist

setup: $(READY)

# janus-swi bakes the path of libswipl into its build, so a cached wheel must never be reused.
$(READY): pyproject.toml tools/swipl.py
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	swipl=$$($(BIN)/python tools/swipl.py) && \
	  { test "$$swipl" -ef $(BIN)/swipl || ln -sf "$$swipl" $(BIN)/swipl; } && \
	  export SWIPL="$$swipl" && \
	  $(BIN)/pip install -q --no-cache-dir janus-swi && \
	  $(BIN)/pip install -q -e '.[all,dev]'
	touch $@

demo: setup
	@$(BIN)/python examples/demo.py

# Many tests start Python afresh, which is much quicker with bytecode.
test: setup
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -rs -n 3 --dist worksteal

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	@# The check runs without Python, so it must be told that janus defines py_call.
	$(SWIPL_STRICT) -g "janus:dynamic([py_call/1, py_call/2, py_call/3])" \
		-g "forall(directory_member(prolog, File, [recursive(true), extensions([pl])]), use_module(File, []))" -g check -t halt

# Each condition and action of each shipped game must matter to one of its examples.
mutate: setup
	echo $(basename $(notdir $(wildcard games/*.pl))) | xargs -n 6 -P 2 $(BIN)/disputatio lint --mutate

# A broken link, or a page that the contents leave out, fails the build.
docs: setup
	SWIPL=$(BIN)/swipl $(BIN)/pip install -q -e '.[docs]'
	$(BIN)/python -m sphinx -q --fail-on-warning docs build/docs

bench: setup
	SWIPL=$(BIN)/swipl $(BIN)/pip install -q -e '.[peers]'
	$(BIN)/python -m bench $(ARGS)

# The wheel is for the minor version of DIST_PYTHON, which must have the package `build`.
dist: setup
	rm -rf dist
	$(DIST_PYTHON) -m build --config-setting prolog=bundled
