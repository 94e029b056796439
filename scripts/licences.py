"""Gathers the licence texts of the crates that are built into a program."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"(licen[cs]e|copying|copyright|notice)(?!.*\.rs$)", re.IGNORECASE)
PREFACE = """\
These crates are built into the program, each under the licence text that follows its name.
So is Rust's standard library, under the terms in LICENSE-MIT or LICENSE-APACHE.
"""


def cargo(*arguments: str | Path) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def dependencies(manifest: Path) -> list[dict[str, Any]]:
    """Other people's packages that this system's build with all features links."""
    chosen = "--manifest-path", manifest, "--all-features"
    tree = cargo("tree", *chosen, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", *chosen, "--format-version", "1"))["packages"]
    return [p for p in packages if p["source"] and (p["name"], f"v{p['version']}") in linked]


def texts(package: dict[str, Any]) -> list[str]:
    """Its own licence files, at any depth, since a font that it holds has one too."""
    files = sorted(Path(package["manifest_path"]).parent.rglob("*"))
    own = [file for file in files if file.is_file() and LICENCE_FILE.match(file.name)]
    return [file.read_text("utf-8", "replace") for file in own] or [standard_text(package)]


def standard_text(package: dict[str, Any]) -> str:
    """For a package that names its licence, and leaves the text out."""
    choices = re.split(r" OR |/", package["license"] or "")
    authors = ", ".join(package["authors"]) or f"the authors of {package['name']}"
    if "Apache-2.0" in choices:
        return f"Copyright {authors}, under the terms in LICENSE-APACHE."
    if "MIT" in choices:
        terms = (ROOT / "LICENSE-MIT").read_text("utf-8")
        return f"Copyright {authors}\n\n{terms[terms.index('Permission is') :]}"
    raise ValueError(f"{package['name']} has no text for its licence, {package['license']}")


def notices(manifest: Path) -> str:
    """Each text once, under the names of all the packages that have it."""
    holders = defaultdict(list)
    for package in dependencies(manifest):
        for text in dict.fromkeys(text.strip() for text in texts(package)):
            holders[text].append(f"{package['name']} {package['version']} ({package['license']})")
    parts = ("\n".join(["=" * 80, *names, "", text, ""]) for text, names in holders.items())
    return "\n".join([PREFACE, *parts])
