VENV := .venv/bin
TOOLS := .venv/dev.stamp
WORKERS := auto
export HYPOTHESIS_STORAGE_DIRECTORY := .cache/hypothesis

.PHONY: all test lint bench picture windows dist clean

all: $(TOOLS)

$(TOOLS): setup.cfg
	@tools/make-venv dev

test: $(TOOLS)
	$(VENV)/pytest --numprocesses $(WORKERS) --maxprocesses 8

lint: $(TOOLS)
	$(VENV)/ruff check .
	$(VENV)/ruff format --check .
	$(VENV)/mypy
	$(VENV)/mypy --platform win32 --cache-dir .cache/mypy-win32 src
	$(VENV)/lint-imports --no-logo --cache-dir .cache/imports
	cd include && ../$(VENV)/stubtest --concise --allowlist ../tools/internal-modules.txt sixrooms

bench: $(TOOLS)
	$(VENV)/python -m benchmarks

picture: $(TOOLS)
	$(VENV)/python tools/picture.py

windows: $(TOOLS)
	tools/try-windows

dist: $(TOOLS)
	$(VENV)/python -m build

clean:
	rm -rf .venv .cache build dist src/*.egg-info
	find . -name __pycache__ -prune -exec rm -rf {} +
