name: CI
on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          # The speed gate may have to build the commit of its baseline.
          fetch-depth: 0
      - run: rustup toolchain install 1.95.0 --profile minimal -c rustfmt -c clippy && rustup default 1.95.0
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist
  pages:
    if: github.ref == 'refs/heads/main'
    needs: ci
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95.0 --profile minimal -c clippy && rustup default 1.95.0
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test
      - run: cargo run --release -- --mode threads datasets/top95.txt
  packages:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        # A Linux program needs the C library that it was built with, or a later one. AlmaLinux 8 has 2.28.
        include:
          - { system: ubuntu-24.04, container: "almalinux:8", flags: --glibc 2.28 }
          - { system: ubuntu-24.04-arm, container: "almalinux:8", flags: --glibc 2.28 }
          - { system: macos-latest }
          - { system: macos-26-intel }
          - { system: windows-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        run: |
          dnf install -y gcc git python3.11
          python3.11 -m venv /opt/python
          curl -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          printf '%s\n' /opt/python/bin "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: python -m pip install --constraint scripts/requirements-ci.txt maturin
      - run: python scripts/package.py ${{ matrix.flags }}
      - run: |
          python -m pip install target/dist/*.whl
          python -c 'import sudoku_kit as kit; assert kit.solve(kit.generate().puzzles[0]).status == "unique"'
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.system }}
          path: target/dist/*
  release:
    needs: [ci, packages]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes "See CHANGELOG.md."
          gh release upload --clobber "$GITHUB_REF_NAME" ./*.tar.gz ./*.whl
