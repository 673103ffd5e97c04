PYTHON ?= python3
BIN := .venv/bin
LIBRARIES := .venv/libraries
TOOLS := .venv/installed
# The browser tests come first and are the slow ones. Without stealing, one worker is dealt nearly all of them.
PYTEST := $(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

.PHONY: play build lint check test test-slow test-webkit test-firefox endurance bench deals puzzles judge reader wheel node-packages browser webkit

play: $(LIBRARIES)
	$(BIN)/python -m game serve --open $(if $(PORT),--port $(PORT))

build: $(LIBRARIES)
	$(BIN)/python -m game build dist $(OPTIONS)

lint: $(TOOLS) node-packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	node_modules/.bin/prettier --log-level warn --check styles
	$(BIN)/mypy

check: lint
	$(PYTEST) --ignore tests/browser -m "not slow"

test: lint browser
	$(PYTEST) -m "not (slow or firefox or webkit)"

test-slow: browser node-packages
	$(PYTEST) -m slow

test-webkit: webkit node-packages
	$(BIN)/pytest -q -m webkit tests/browser/test_webkit.py

test-firefox: $(TOOLS) node-packages
	$(BIN)/pytest -q -m firefox tests/browser/test_firefox.py

endurance: $(TOOLS) node-packages browser
	ENDURANCE_STEPS=3000 $(BIN)/pytest -q -s --timeout 3600 tests/browser/test_endurance.py

bench: $(TOOLS) node-packages browser
	$(BIN)/python -m tools.bench $(ONLY)

deals: $(LIBRARIES)
	$(PYTHON) -m tools.deals
	$(BIN)/python -m tools.openings

puzzles:
	$(PYTHON) -m tools.puzzles

# The weights are replaced only once both trainings have ended.
judge:
	mkdir -p .venv/judge
	$(CC) -O3 -march=native -funroll-loops -ffast-math tools/train_judge.c -o .venv/judge/train -lm
	.venv/judge/train 1 $(or $(GAMES),100000) > .venv/judge/weights-1.json
	.venv/judge/train 3 $(or $(GAMES),700000) > .venv/judge/weights-3.json
	mv .venv/judge/weights-?.json game/families/building/solver/klondike/fair/

# PyTorch gets an environment of its own, since nothing else needs it. Delete examples.npz to draw them anew.
reader: node-packages
	$(PYTHON) -m venv .venv/reader
	.venv/reader/bin/pip install --quiet torch==2.13.0 numpy==2.4.6 pillow==13.0.0 resvg-py==0.5.0
	cp tools/reader/package.json .venv/reader/ && npm install --prefix .venv/reader --no-package-lock --silent
	.venv/reader/bin/python -m tools.reader .venv/reader .venv/reader/examples.npz

wheel: $(TOOLS)
	$(BIN)/python -m hatchling build -t wheel -d wheelhouse

node-packages:
	$(PYTHON) -c 'from game.site import node; node.install()'

browser: $(TOOLS)
	$(BIN)/python -m tools.rig chromium

webkit: $(TOOLS)
	$(BIN)/python -m tools.rig webkit

# `pip install .` would build the whole site to get these.
$(LIBRARIES): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("$<", "rb"))["project"]["dependencies"], sep="\n")' > $@.txt
	$(BIN)/pip install --quiet -r $@.txt
	touch $@

$(TOOLS): requirements-dev.txt $(LIBRARIES)
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
