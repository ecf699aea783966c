VENV := .venv/bin
TOOLS := .venv/dev.stamp
export HYPOTHESIS_STORAGE_DIRECTORY := .cache/hypothesis

.PHONY: all test lint dist clean

all: $(TOOLS)

$(TOOLS): setup.cfg
	@tools/make-venv dev

test: $(TOOLS)
	$(VENV)/pytest

lint: $(TOOLS)
	$(VENV)/ruff check .
	$(VENV)/ruff format --check .
	$(VENV)/mypy
	$(VENV)/mypy --platform win32 --cache-dir .cache/mypy-win32
	$(VENV)/lint-imports --no-logo --cache-dir .cache/imports
	cd include && ../$(VENV)/stubtest --concise --allowlist ../tools/internal-modules.txt sixrooms

dist: $(TOOLS)
	$(VENV)/python -m build

clean:
	rm -rf .venv .cache build dist src/*.egg-info
	find . -name __pycache__ -prune -exec rm -rf {} +
