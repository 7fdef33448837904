name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11"]
        include:
          - os: ubuntu-latest
            python: "3.15"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: |
          python tools/check.py
          python tools/try_package.py wheel

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install --yes fonts-dejavu-core fonts-droid-fallback
      - run: python tools/try_package.py git pipx uv pygame lowest

  bundle:
    strategy:
      fail-fast: false
      matrix:
        # The oldest runners that are not being retired, since a bundle may need a system as new as the one that built it.
        # A Mac bundle runs on one kind of processor: macos-15 is Apple silicon.
        os: [ubuntu-24.04, windows-latest, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: python tools/bundle.py
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb xdotool desktop-file-utils
          python tools/smoke.py
      - if: runner.os == 'macOS'
        name: The app starts, and declares high resolution
        run: |
          ditto -x -k dist/*.zip unpacked
          app='unpacked/hop-and-quack/Hop & Quack.app/Contents'
          "$app/MacOS/hop-and-quack" simulate quack --players easy,easy --games 2
          test "$(plutil -extract NSHighResolutionCapable raw "$app/Info.plist")" = true
      - if: runner.os == 'Windows'
        name: The program starts
        run: |
          python -m zipfile --extract dist/*.zip unpacked
          unpacked/hop-and-quack/hop-and-quack.exe simulate quack --players easy,easy --games 2
      - uses: actions/upload-artifact@v7
        with:
          name: bundle-${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, package, bundle]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: The tag names the version that was built
        run: ls "dist/hop-and-quack-${GITHUB_REF_NAME#v}"-*
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
