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
      - uses: actions/checkout@v4
        with:
          # The speed gate may have to build the commit of its baseline.
          fetch-depth: 0
      - run: rustup toolchain install 1.95.0 --profile minimal -c rustfmt -c clippy && rustup default 1.95.0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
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
        uses: actions/deploy-pages@v4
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
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal -c clippy && rustup default 1.95.0
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test
      - run: cargo run --release -- --mode threads datasets/top95.txt
  binaries:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        # The older Ubuntu gives a binary that runs with older C libraries.
        system: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: cargo install --locked --features gpu --path crates/runner --root package
      - run: package/bin/runner --quiet datasets/top95.txt
      - run: |
          cp README.md LICENSE-APACHE LICENSE-MIT package/bin
          tar -czf "runner-$(rustc --print host-tuple).tar.gz" -C package/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: runner-${{ matrix.system }}
          path: runner-*.tar.gz
  release:
    needs: [ci, binaries]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_REPO: ${{ github.repository }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: runner-*
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes "See CHANGELOG.md."
          gh release upload --clobber "$GITHUB_REF_NAME" runner-*.tar.gz
