# A thin front for CMake. docs/building.md describes the targets and the variables.

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CMAKE_FLAGS ?=
ARGS ?=
MAKEFLAGS += --no-print-directory

configure = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)

.PHONY: all run test bench format clean

all:
	@bash scripts/install-packages.sh build
	@$(configure)
	@cmake --build $(BUILD) --parallel $(JOBS) --target surefoot

run: all
	@bash scripts/run.sh $(BUILD) $(ARGS)

test:
	@bash scripts/install-packages.sh build test
	@$(configure) -DSUREFOOT_TESTS=ON
	@cmake --build $(BUILD) --parallel $(JOBS)
	@cd $(BUILD) && ctest --parallel $(JOBS) --output-on-failure --no-tests=error $(ARGS)

bench: all
	@$(BUILD)/surefoot bench $(ARGS)

format:
	@bash scripts/install-packages.sh format
	@bash scripts/lint.sh reformat

clean:
	rm -rf $(BUILD)
