# A thin front for CMake. docs/building.md describes the targets and the variables.

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
ARGS ?=
PREFIX ?= /usr/local
PORT ?= 8000
MAKEFLAGS += --no-print-directory

configure = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
# The tests are some 150 targets, and make starts several processes for each. A folder that has been
# configured keeps its generator.
generator = CMAKE_GENERATOR="$${CMAKE_GENERATOR:-Ninja}"
version = $(shell sed -nE 's/^project.surefoot VERSION ([0-9.]+).*/\1/p' CMakeLists.txt)
site = $(abspath $(BUILD))/web
packages = $(abspath $(BUILD))/packages
windows = $(abspath $(BUILD))/windows
mingw = SUREFOOT_LIBRARIES="$(windows)/libraries"
# Where Debian keeps the modules that emcc needs.
emscripten = NODE_PATH=/usr/share/nodejs

.PHONY: all run test bench format clean install package deb zip web serve test-web test-browsers lint-web

all:
	@bash scripts/install-packages.sh build
	@$(configure)
	@cmake --build $(BUILD) --parallel $(JOBS) --target surefoot

run: all
	@bash scripts/run.sh $(BUILD) $(ARGS)

test:
	@bash scripts/install-packages.sh build test
	@$(generator) $(configure) -DSUREFOOT_TESTS=ON
	@cmake --build $(BUILD) --parallel $(JOBS)
	@cd $(BUILD) && ctest --parallel $(JOBS) --output-on-failure --no-tests=error $(ARGS)

bench: all
	@bash scripts/install-packages.sh bench
	@cmake --build $(BUILD) --parallel $(JOBS) --target bench_tools manual
	@bash bench/run.sh $(BUILD) $(ARGS)

format:
	@bash scripts/install-packages.sh format
	@bash scripts/lint.sh reformat

clean:
	rm -rf $(BUILD)

install:
	@bash scripts/install-packages.sh build
	@$(configure) -DCMAKE_INSTALL_PREFIX="$(PREFIX)"
	@cmake --build $(BUILD) --parallel $(JOBS) --target surefoot libsurefoot manual
	@DESTDIR="$(DESTDIR)" cmake --install $(BUILD) --strip

package: deb zip

.PHONY: windows test-windows

windows:
	@bash scripts/install-packages.sh windows
	@JOBS=$(JOBS) bash scripts/windows-libraries.sh "$(windows)/libraries"
	@$(mingw) cmake -S . -B "$(windows)" --log-level=WARNING --toolchain cmake/mingw.cmake \
		-DSUREFOOT_TESTS=ON $(CMAKE_FLAGS)
	@$(mingw) cmake --build "$(windows)" --parallel $(JOBS) --target surefoot surefoot_shared
	@bash packaging/windows/pack.sh "$(windows)" "$(windows)/libraries" "$(packages)/surefoot-$(version)"

test-windows: all windows
	@bash scripts/install-packages.sh wine
	@bash tests/windows/replays.sh $(BUILD)/surefoot "$(windows)/surefoot.exe"
	@bash tests/windows/packages.sh $(BUILD)/surefoot "$(packages)/surefoot-$(version)"
	@$(mingw) cmake --build "$(windows)" --parallel $(JOBS) --target unit_tests
	@bash tests/windows/unit_tests.sh $(BUILD)/surefoot "$(windows)" --parallel $(JOBS) $(ARGS)

deb: all
	@bash scripts/install-packages.sh deb
	@cmake --build $(BUILD) --target manual
	@bash packaging/deb.sh $(BUILD) "$(packages)"

zip: web
	@bash scripts/install-packages.sh zip
	@mkdir -p "$(packages)" && rm -f "$(packages)/surefoot-$(version)-web.zip"
	@cd "$(site)" && zip -q -9 -X "$(packages)/surefoot-$(version)-web.zip" *
	@echo "Made $(packages)/surefoot-$(version)-web.zip"

web:
	@bash scripts/install-packages.sh web
	@$(emscripten) emcmake cmake -S . -B $(BUILD)/wasm --log-level=WARNING \
		-DSUREFOOT_SITE="$(site)" $(CMAKE_FLAGS)
	@$(emscripten) cmake --build $(BUILD)/wasm --parallel $(JOBS)

serve: web
	@node scripts/serve.js "$(site)" $(PORT)

test-web: all web node_modules/.package-lock.json
	@bash scripts/install-packages.sh browser
	@SUREFOOT_BUILD=$(BUILD) node --test-reporter=spec $(ARGS) tests/web/all.js

test-browsers: all web node_modules/.package-lock.json
	@bash scripts/install-packages.sh engines
	@SUREFOOT_BUILD=$(BUILD) xvfb-run -a -s '-screen 0 800x600x24' \
		node --test-reporter=spec $(ARGS) tests/web/engines.js

lint-web: node_modules/.package-lock.json
	@npx prettier --log-level warn --check '{web,src/main/web,scripts,bench,tests/web}/*.{js,ts,css,html}' '*.js'
	@npx eslint --max-warnings 0 .
	@npx tsc

node_modules/.package-lock.json: package-lock.json
	@bash scripts/install-packages.sh npm
	@npm ci --no-audit --no-fund --ignore-scripts
