#!/usr/bin/env python3
"""Builds this system's files for a release into target/dist: the runner's archive and the wheel.

It needs maturin. Both files get the licence texts, those of their dependencies too.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from licences import ROOT, notices

DIST = ROOT / "target/dist"
LICENCES = ["LICENSE-APACHE", "LICENSE-MIT"]
NOTICES = "LICENSE-DEPENDENCIES"


def build_runner() -> Path:
    environment = dict(os.environ)
    if sys.platform == "win32":
        # A fresh Windows lacks the C runtime's library.
        environment["RUSTFLAGS"] = "-C target-feature=+crt-static"
    command = ["cargo", "build", "--locked", "--release", "--features", "gpu", "--bin", "runner"]
    subprocess.run(command, cwd=ROOT, env=environment, check=True)
    runner = ROOT / "target/release" / ("runner.exe" if sys.platform == "win32" else "runner")
    subprocess.run([runner, "check", "--quiet", ROOT / "datasets/top95.txt"], check=True)
    return runner


def version(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(".")))


def needed_glibc(program: Path) -> str:
    """The newest version of the C library that the program asks for."""
    headers = subprocess.check_output(["objdump", "--private-headers", program], text=True)
    versions: list[str] = re.findall(r"GLIBC_([\d.]+)", headers)
    return max(versions, key=version)


def write_archive(runner: Path) -> None:
    system = subprocess.check_output(["rustc", "--print", "host-tuple"], text=True).strip()
    with (
        tempfile.TemporaryDirectory() as folder,
        tarfile.open(DIST / f"runner-{system}.tar.gz", "w:gz") as archive,
    ):
        theirs = Path(folder, NOTICES)
        theirs.write_text(notices(ROOT / "crates/runner/Cargo.toml"), "utf-8")
        for file in [runner, theirs, *(ROOT / name for name in ["README.md", *LICENCES])]:
            archive.add(file, file.name)


def write_wheel(glibc: str | None) -> None:
    manifest = ROOT / "python/Cargo.toml"
    manifest.with_name(NOTICES).write_text(notices(manifest), "utf-8")
    # maturin refuses a wheel that needs more than its tag allows.
    tag = ["--compatibility", f"manylinux_{glibc.replace('.', '_')}"] if glibc else []
    folders: list[str | Path] = ["--target-dir", ROOT / "target", "--out", DIST]
    command = ["maturin", "build", "--locked", "--release", "--manifest-path", str(manifest)]
    subprocess.run([*command, *folders, *tag], check=True)
    with zipfile.ZipFile(next(DIST.glob("*.whl"))) as wheel:
        held = {Path(name).name: wheel.read(name) for name in wheel.namelist() if "LICENSE" in name}
    # Where git makes no links, python/ has only the paths of the texts.
    if NOTICES not in held or any(
        held.get(name) != (ROOT / name).read_bytes() for name in LICENCES
    ):
        sys.exit("the wheel lacks a licence text")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--glibc", help="fail unless both files run with this version, such as 2.28"
    )
    glibc = parser.parse_args().glibc
    shutil.rmtree(DIST, ignore_errors=True)
    DIST.mkdir(parents=True)
    runner = build_runner()
    if glibc and version(needed := needed_glibc(runner)) > version(glibc):
        sys.exit(f"the runner needs glibc {needed}; build it on a system that has {glibc}")
    write_archive(runner)
    write_wheel(glibc)


if __name__ == "__main__":
    main()
