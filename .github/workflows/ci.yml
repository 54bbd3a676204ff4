name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian 12, whose packages the scripts install, with Node and git already in it.
    container:
      image: node:20-bookworm
      options: --init
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Let the tests clone the checkout
        run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2 # which fetches actionlint
      - run: bash .ci/run

  # Nobody has yet seen this pass, so it does not hold up the rest.
  macos:
    runs-on: macos-latest
    continue-on-error: true
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
        with:
          repository: nothings/stb
          path: stb
      - run: brew install pkgconf sdl2 libepoxy cglm cjson expat zlib zstd libpng utf8proc pango font-dejavu
      - name: Build, and verify the pinned replays
        run: |
          PKG_CONFIG_PATH="$(brew --prefix expat)/lib/pkgconfig:$(brew --prefix zlib)/lib/pkgconfig" \
            cmake -B build -DSTB_FOLDER="$PWD/stb"
          cmake --build build --parallel --target surefoot libsurefoot
          for replay in tests/fixtures/pinned-*.replay; do build/surefoot verify "$replay"; done
