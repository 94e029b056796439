#!/usr/bin/env bash
# Builds the web page into web/dist. It needs Rust and Node, and installs the rest.
set -euo pipefail
cd "$(dirname "$0")/../web"

fail() {
  echo "build_web.sh: $1" >&2
  exit 1
}

command -v cargo >/dev/null || fail "it needs Rust; install that with rustup"
command -v npm >/dev/null || fail "it needs Node 20.19 or later, with npm"

target=wasm32-unknown-unknown
wasm_path=$PATH
if ! [ -d "$(rustc --print target-libdir --target $target)" ]; then
  # A standard library must come with its own compiler.
  rust=$PWD/target/conda-rust
  if [ -x "$rust/bin/cargo" ] || ! rustup target add $target; then
    [ -x "$rust/bin/cargo" ] ||
      micromamba create -y -q -p "$rust" -c conda-forge rust=1.96.0 rust-std-$target=1.96.0 ||
      fail "it needs Rust's library for $target, which rustup or micromamba can install"
    wasm_path=$rust/bin:$PATH
  fi
fi

# Without the remapping, the module would name the folders of the machine that built it.
PATH=$wasm_path CARGO_ENCODED_RUSTFLAGS=$(printf '%s\x1f%s\x1f%s' -Ctarget-feature=+simd128 \
  "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo" "--remap-path-prefix=$(dirname "$PWD")=.") \
  cargo build --locked --release --target $target --target-dir target/engine -p sudoku-web-engine -p sudoku-web-first
for module in engine first; do
  cargo run --locked --target-dir target -p sudoku-web-bindings --example bindings -- \
    target/engine/$target/release/sudoku_web_$module.wasm generated $module
done

[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
npm run build
