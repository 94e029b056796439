#!/usr/bin/env bash
# Runs the solvers' cross-checks on the NEON path, under emulation.
#
# Needs qemu-aarch64 and aarch64-linux-gnu-gcc (Debian: qemu-user, gcc-aarch64-linux-gnu), and Rust's
# aarch64 standard library: from `rustup target add aarch64-unknown-linux-gnu` or, failing that,
# from conda-forge if micromamba is installed.
set -euo pipefail
cd "$(dirname "$0")/.."
target=aarch64-unknown-linux-gnu

for tool in qemu-aarch64 aarch64-linux-gnu-gcc; do
  command -v "$tool" >/dev/null || { echo "$tool is not installed" >&2; exit 2; }
done
if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
  command -v micromamba >/dev/null || { echo "run: rustup target add $target" >&2; exit 2; }
  toolchain=$PWD/target/neon/toolchain
  [ -x "$toolchain/bin/cargo" ] || micromamba create -y -q -p "$toolchain" -c conda-forge rust=1.94 rust-std-$target=1.94
  export PATH=$toolchain/bin:$PATH
  export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
fi

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
cargo test --target $target --target-dir target/neon -p sudoku-benches --test agreement -- --nocapture
