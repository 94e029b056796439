#!/usr/bin/env bash
# Runs clippy for Windows and macOS from any system, which needs their standard libraries and no linker.
# Those come from rustup, or with --conda from conda-forge by way of micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
if [ "${1:-}" = --conda ]; then
  # A standard library must come with its own compiler.
  rust=$PWD/target/conda-rust
  libraries=("${targets[@]/#/rust-std-}")
  [ -d "$rust" ] || micromamba create -y -q -p "$rust" -c conda-forge rust=1.96.0 "${libraries[@]/%/=1.96.0}"
  export PATH=$rust/bin:$PATH
else
  rustup target add "${targets[@]}"
fi
for target in "${targets[@]}"; do
  cargo clippy --locked --all-targets --target "$target" --target-dir target/other-systems -- -D warnings
done
