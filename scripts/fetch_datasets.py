#!/usr/bin/env python3
"""Downloads the public puzzle lists into datasets/public/, which git ignores."""

import argparse
import hashlib
import http.client
import re
import sys
import urllib.parse
import urllib.request
from dataclasses import dataclass
from pathlib import Path

HOST = "https://raw.githubusercontent.com"
FOLDER = Path(__file__).resolve().parent.parent / "datasets/public"
LARGEST_DOWNLOAD = 64 << 20

PYTUDES = "norvig/pytudes/414fe258a4181c2a819959d9a29bfcbe4c4b19c7/py"
RUST_SUDOKU = "dtwitty/rust-sudoku/2749a996735d55bc669d8f38d847c25c343f55a2/puzzles"
BERTHIER = (
    "denis-berthier/Controlled-bias_Sudoku_generator_and_collection"
    "/7a718fa1034bcc808263f2e6945cff703cc9c68e/SMALL-CB-COLLECTIONS/000"
)


@dataclass(frozen=True)
class Dataset:
    path: str
    # Of the puzzles alone, one a line with dots for blanks, so that headers may change.
    sha256: str
    ratings: str | None = None


DATASETS = {
    "top95": Dataset(
        f"{PYTUDES}/sudoku-top95.txt",
        "b16eff35fbe41fb7b122f21c5c6ba30b85861b47946d33257070df1a69cddd36",
    ),
    "top1465": Dataset(
        f"{RUST_SUDOKU}/puzzles3_magictour_top1465",
        "21d82f285082dc0db051f407cf23103af76bf077b368b04bd9e619f2bf6d2c1b",
    ),
    "17-clue": Dataset(
        f"{RUST_SUDOKU}/puzzles2_17_clue",
        "0041377124d2982cbfdabfbf3f9ceab7649c975ade3ff731cdeaf799b7ad1b87",
    ),
    "hardest": Dataset(
        f"{RUST_SUDOKU}/puzzles5_forum_hardest_1905_11+",
        "56236eaf6c7445ea244db3423ec44a102349dbedf6e457af0fcdd3d07cf39996",
    ),
    "hardest-375": Dataset(
        f"{RUST_SUDOKU}/puzzles6_forum_hardest_1106",
        "fb88ac7cfcc462154a41c62262192ccd40255c39db9bd827e5199f1e1660cd17",
    ),
    "multiple": Dataset(
        f"{RUST_SUDOKU}/puzzles7_serg_benchmark",
        "c9f3cbaf03488089a8fe9951b08477975594167e59d18218b9279619d945dee7",
    ),
    "rated": Dataset(
        f"{BERTHIER}/000-puzzles.txt",
        "b78cbec9157cb9c0ab96894dd1ae6a8fbfa369dff7bd3c921e470054b51898b8",
        ratings=f"{BERTHIER}/000-SER.txt",
    ),
}


def download(host: str, path: str) -> str:
    with urllib.request.urlopen(f"{host}/{urllib.parse.quote(path)}", timeout=60) as response:
        body: bytes = response.read(LARGEST_DOWNLOAD)
    return body.decode(errors="replace")


def puzzles_in(text: str) -> list[str]:
    return [line.replace("0", ".") for line in re.findall(r"^[.0-9]{81}", text, re.MULTILINE)]


def digest(puzzles: list[str]) -> str:
    return hashlib.sha256("".join(f"{puzzle}\n" for puzzle in puzzles).encode()).hexdigest()


def fetch(dataset: Dataset, host: str, target: Path) -> str:
    """Makes `target` hold the dataset, and says what that took. A bad download is not kept."""
    if target.exists() and digest(puzzles_in(target.read_text(errors="replace"))) == dataset.sha256:
        return "already there"
    lines = puzzles_in(download(host, dataset.path))
    if digest(lines) != dataset.sha256:
        raise ValueError(f"SHA-256 of the puzzles is {digest(lines)}, expected {dataset.sha256}")
    if dataset.ratings:
        ratings = map(float, download(host, dataset.ratings).split())
        lines = [f"{line} {rating:.1f}" for line, rating in zip(lines, ratings, strict=True)]
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_suffix(".part")
    draft.write_text("".join(f"{line}\n" for line in lines))
    draft.replace(target)
    return f"{len(lines):,} puzzles"


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"default: {' '.join(DATASETS)}")
    parser.add_argument("--host", default=HOST, help="a mirror with the same paths")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    args = parser.parse_args(argv)
    if unknown := set(args.names) - set(DATASETS):
        parser.error(f"no list is called {', '.join(sorted(unknown))}")
    failed = False
    for name in args.names or DATASETS:
        try:
            print(f"{name}: {fetch(DATASETS[name], args.host, args.folder / f'{name}.txt')}")
        except (OSError, ValueError, http.client.HTTPException) as error:
            print(f"{name}: {error}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
