# Each target makes its own environment in .venv. Set PYTHON to choose the interpreter (3.11 or later).
PYTHON ?= python3
BIN := .venv/bin
OLDEST := .venv/oldest
COMPILED := .venv/compiled
ON_BOTH_BUILDS := tests/cases tests/corpus tests/domain tests/projections tests/test_skirmish.py \
	tests/replays/judge tests/replays/notation tests/replays/test_errata.py tests/replays/test_packs.py \
	tests/replays/store/test_format.py

# With this set, each process that a test starts would compile gibo again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo serve test test-long test-oldest wheel install-compiled test-compiled lint bench
.PHONY: fuzz models measure-models pages schema translations store-fixture

demo: .venv/has-gibo
	$(BIN)/gibo demo

serve: .venv/has-gibo
	$(BIN)/gibo serve --demo

test: .venv/has-test
	$(BIN)/pytest -q -n auto --dist worksteal

# The thousand-game simulations, and installing from a wheel and from a git URL.
test-long: .venv/has-test
	$(BIN)/pytest -q -n auto --dist worksteal -m long $(PYTEST_ARGS)

# The demo, the pytest plugin and both stores, on the oldest version of each dependency that pyproject.toml allows.
test-oldest: .venv/has-oldest
	rm -rf $(OLDEST)
	$(BIN)/uv venv --quiet --python $(BIN)/python $(OLDEST)
	$(BIN)/uv pip install --quiet --python $(OLDEST) --resolution lowest-direct -e '.[postgres,test]'
	$(OLDEST)/bin/gibo demo >/dev/null
	$(OLDEST)/bin/pytest -q -n auto tests/corpus tests/replays/regression/test_plugin.py tests/replays/store

# The compiled build, in dist/. It needs a C compiler, and takes a few minutes.
wheel: | $(BIN)/python
	rm -f dist/*.whl
	GIBO_COMPILE=1 $(BIN)/pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .

install-compiled: wheel .venv/has-oldest
	rm -rf $(COMPILED)
	$(BIN)/uv venv --quiet --python $(BIN)/python $(COMPILED)
	$(BIN)/uv pip install --quiet --compile-bytecode --python $(COMPILED) "$$(ls dist/*.whl)[test,bench]"

# The rule tests, the corpus, the packs and the thousand-game simulations on the compiled build, which must then give
# the interpreted one's bytes.
test-compiled: install-compiled .venv/has-test
	$(COMPILED)/bin/pytest -q -n auto -m "not long and not interpreted" $(ON_BOTH_BUILDS)
	$(COMPILED)/bin/pytest -q -n auto --dist worksteal -m long tests/domain
	$(BIN)/python tests/tools/compare_builds.py $(BIN)/gibo $(COMPILED)/bin/gibo

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/basedpyright --pythonpath $(BIN)/python
	$(BIN)/lint-imports

# Takes several minutes, and wants a machine that is doing nothing else.
bench: .venv/has-bench install-compiled
	$(BIN)/python tests/tools/benchmarks/bench.py
	$(COMPILED)/bin/python tests/tools/benchmarks/bench.py 2027 replay others

# Ten minutes each. It fails on a traceback or a hang, and prints the input. Another SEED tries other inputs.
fuzz: .venv/has-test
	PYTHONPATH=tests $(BIN)/python -m tools.fuzz records 600 $(SEED)
	PYTHONPATH=tests $(BIN)/python -m tools.fuzz packs 600 $(SEED)
	GIBO_FUZZ=$(or $(SEED),2):25000 $(BIN)/pytest -q -m long tests/cli/web/test_fuzzed.py

# Fits each game's model by self-play, in about a quarter of an hour. Seeded: the same rules give the same weights.
models: .venv/has-models
	PYTHONPATH=tests $(BIN)/python -m tools.self_play fit

# Measures the player and the chances, which takes about an hour.
measure-models: .venv/has-models
	PYTHONPATH=tests $(BIN)/python -m tools.self_play measure

# Writes the pages of the manual that are generated from the code.
pages: .venv/has-test
	PYTHONPATH=tests $(BIN)/python -m tools.pages

# Writes the JSON Schema of the commands' results.
schema: .venv/has-test
	PYTHONPATH=tests $(BIN)/python -m tools.schema

# Adds new messages to the Korean and Japanese catalogues, and compiles them.
translations: .venv/has-test
	PYTHONPATH=tests $(BIN)/python -m tools.messages

# Writes the store that later releases must open. Once its format is released, that file is never written again.
store-fixture: .venv/has-test
	$(BIN)/python tests/replays/store/fixtures/write.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-gibo: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	touch $@

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check -e '.[$*]'
	touch $@
