PYTHON ?= python3
BIN := .venv/bin
LIBRARIES := .venv/libraries
TOOLS := .venv/installed
# The browser tests come first and are the slow ones. Without stealing, one worker is dealt nearly all of them.
PYTEST := $(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal
# `make test` leaves these to `make test-slow`, to fit in CI's fifteen minutes. Most have a sibling that it does run.
SLOW := 'tests/test_site.py::test_an_install_works_without_node_and_builds_the_same_bytes[from_git]' \
	'tests/test_coach.py::test_hints_alone_win_a_hard_deal[spider-2]' \
	'tests/test_coach.py::test_hints_alone_win_a_hard_deal[spider-4]' \
	'tests/test_coach.py::test_hints_alone_win_a_hard_deal[forty-thieves]' \
	'tests/test_coach_truth.py::test_proved_hints_that_remember_no_line_win_and_never_meet_a_table_twice[forty-thieves]' \
	'tests/browser/test_fit.py::test_nothing_is_cut_off_or_overlaps[en]' \
	'tests/browser/test_access.py::test_no_label_of_a_dialog_or_panel_is_cut_off[es]' \
	'tests/browser/test_big_data.py::test_any_file_gets_a_result_or_a_reason' \
	'tests/browser/test_play.py::test_the_same_page_runs_on_pyodide'

.PHONY: play build lint check test test-slow test-webkit test-firefox endurance bench deals puzzles judge wheel node-packages browser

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
	$(PYTEST) --ignore tests/browser -m "not install"

test: lint browser
	$(PYTEST) $(addprefix --deselect=,$(SLOW))

test-slow: browser node-packages
	$(PYTEST) $(SLOW)

test-webkit: $(TOOLS) node-packages
	$(BIN)/python -m tools.rig webkit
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

wheel: $(TOOLS)
	$(BIN)/python -m hatchling build -t wheel -d wheelhouse

node-packages:
	$(PYTHON) -c 'from game.site import node; node.install()'

browser: $(TOOLS)
	$(BIN)/python -m tools.rig chromium

# `pip install .` would build the whole site to get these.
$(LIBRARIES): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("$<", "rb"))["project"]["dependencies"], sep="\n")' > $@.txt
	$(BIN)/pip install --quiet -r $@.txt
	touch $@

$(TOOLS): requirements-dev.txt $(LIBRARIES)
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
