#!/usr/bin/env bash
# Installs the runner from a repository of the tracked files, as a user would from a URL, and runs it.
# That fails as soon as any other package in the repository has a program.
set -euo pipefail
cd "$(dirname "$0")/.."

folder=$PWD/target/install
rm -rf "$folder"
mkdir -p "$folder/repository"
git ls-files -z | tar --null -T - -cf - | tar -xf - -C "$folder/repository"
git -C "$folder/repository" init -q
git -C "$folder/repository" add -A
git -C "$folder/repository" -c user.name=ci -c user.email= commit -qm "The tracked files"

# A debug build in the usual folder shares its dependencies with the tests.
cargo install --locked --git "file://$folder/repository" --debug --target-dir target --root "$folder"
"$folder/bin/runner" --quiet datasets/top95.txt 2>&1 | grep ': 95 unique$'
