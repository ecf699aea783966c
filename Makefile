VENV := .venv/bin
TOOLS := .venv/dev.stamp
WORKERS := auto
WEB := .cache/web
export HYPOTHESIS_STORAGE_DIRECTORY := .cache/hypothesis

.PHONY: all test lint bench picture windows dist web test-web bench-web clean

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

$(WEB)/downloads.stamp: tools/web/package-lock.json tools/web/requirements.txt | .venv/play.stamp
	npm ci --prefix tools/web --ignore-scripts --loglevel error
	rm -rf $(WEB)
	$(VENV)/python -m pip install --quiet --no-compile --no-deps --target $(WEB)/packages \
		--only-binary :all: --platform pyemscripten_2026_0_wasm32 --python-version 3.14 \
		--requirement tools/web/requirements.txt
	touch $@

.venv/play.stamp .venv/web.stamp: .venv/%.stamp: setup.cfg
	@tools/make-venv $*

web: .venv/play.stamp $(WEB)/downloads.stamp
	$(VENV)/python tools/web/build.py "$$FILE"

test-web: .venv/web.stamp web
	npm run --prefix tools/web --silent lint
	$(VENV)/pytest tests/chromium

bench-web: .venv/web.stamp web
	$(VENV)/python -m benchmarks.page

clean:
	rm -rf .venv .cache build dist src/*.egg-info tools/web/node_modules
	find . -name __pycache__ -prune -exec rm -rf {} +
