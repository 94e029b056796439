#!/usr/bin/env -S uv run --script
# /// script
# requires-python = ">=3.11"
# dependencies = ["distributed>=2025.1"]
# ///
"""Runs a batch command of `runner` over shards on Dask, and joins the results in order.

    uv run scripts/dask_shards.py --output all.csv -- solve --format csv big.txt

Every worker must see the runner and the input files under the same paths. Finished shards are kept
in OUTPUT.shards/ until all are done, so running the same command again resumes it.
"""

import argparse
import gzip
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from dask.system import CPU_COUNT
from distributed import Client, LocalCluster, as_completed, get_client, get_worker
from distributed.comm import get_address_host

RETRIES = 2
CANCEL_CHECK_SECONDS = 0.2


def share_of_cores() -> int:
    """The cores for one task: this machine's, over the tasks that its workers may run at once."""
    worker = get_worker()
    neighbours = get_client().nthreads().items()
    host = get_address_host(worker.address)
    tasks = sum(threads for address, threads in neighbours if get_address_host(address) == host)
    return max(1, int(CPU_COUNT) // max(1, tasks))


def run_shard(command: list[str], folder: str) -> tuple[int, bytes, str]:
    """The exit status, results and messages of one shard. Runs on a worker."""
    if not any(word.split("=")[0] == "--threads" for word in command):
        command = [*command, "--threads", str(share_of_cores())]
    state, key = get_worker().state, get_worker().get_current_task()
    pipe = subprocess.PIPE
    # Dask sets this for its own sake, and it would double the runner's time.
    env = {name: value for name, value in os.environ.items() if name != "MALLOC_TRIM_THRESHOLD_"}
    with subprocess.Popen(
        command, cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe
    ) as runner:
        while True:
            try:
                results, said = runner.communicate(timeout=CANCEL_CHECK_SECONDS)
                break
            except subprocess.TimeoutExpired:
                # Dask cannot stop a running task. It only marks one whose client has left.
                if key not in state.tasks or state.tasks[key].state == "cancelled":
                    runner.terminate()
    messages = said.decode(errors="replace")
    if runner.returncode not in (0, 1, 2):
        raise RuntimeError(f"the runner ended with status {runner.returncode}: {messages}")
    return runner.returncode, results, messages


def mismatches(versions: dict[str, Any]) -> list[str]:
    """How the cluster differs from this client in what a task's code depends on."""

    def relevant(side: dict[str, Any]) -> dict[str, str]:
        python = ".".join(side["packages"]["python"].split(".")[:2])
        return {"Python": python, "distributed": side["packages"]["distributed"]}

    ours = relevant(versions["client"])
    sides = {"the scheduler": versions["scheduler"], **versions["workers"]}
    return [
        f"{name} has {what} {version}, and this client {ours[what]}"
        for name, side in sides.items()
        for what, version in relevant(side).items()
        if version != ours[what]
    ]


def fingerprint(command: list[str], shards: int) -> str:
    """Changes with the command and with any file that it names, so stale shards are never used."""
    files = [os.stat(word) for word in command if os.path.isfile(word)]
    facts = [command, shards, os.getcwd(), [(file.st_size, file.st_mtime_ns) for file in files]]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]


def connect(scheduler: str | None, workers: int) -> Client:
    if scheduler:
        return Client(scheduler)
    cluster = LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
    )
    return Client(cluster)


def finished(folder: Path, shard: int) -> Path | None:
    """A finished shard's results. Its exit status is the file's suffix."""
    return next(folder.glob(f"{shard}.[01]"), None)


def run_missing(client: Client, command: list[str], shards: int, folder: Path) -> None:
    missing = [shard for shard in range(1, shards + 1) if not finished(folder, shard)]
    print(f"{len(missing)} of {shards} shards to do", file=sys.stderr, flush=True)
    futures = {}
    for shard in missing:
        words = [*command, "--shard", f"{shard}/{shards}"]
        future = client.submit(
            run_shard, words, os.getcwd(), retries=RETRIES, priority=-shard, pure=False
        )
        futures[future] = shard
    for future in as_completed(list(futures)):
        shard, (status, results, messages) = futures.pop(future), future.result()
        future.release()
        if status == 2:
            raise RuntimeError(f"shard {shard} failed:\n{messages}")
        (folder / f"{shard}.log").write_text(messages)
        draft = folder / f"{shard}.draft"
        draft.write_bytes(results)
        draft.replace(folder / f"{shard}.{status}")


def join(folder: Path, shards: int, output: Path) -> int:
    """Writes the whole output, shows each shard's messages, and returns the worst exit status."""
    parts = [part for shard in range(1, shards + 1) if (part := finished(folder, shard))]
    draft = folder / "whole"
    with (gzip.open if output.suffix.lower() == ".gz" else open)(draft, "wb") as whole:
        for part in parts:
            whole.write(part.read_bytes())
            sys.stderr.write(part.with_suffix(".log").read_text())
    draft.replace(output)
    return max(int(part.suffix[1:]) for part in parts)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--output", type=Path, required=True, help="the file for the results")
    parser.add_argument("--shards", type=int, default=64, help="default: %(default)s")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="default: a local cluster")
    parser.add_argument("--workers", type=int, default=2, help="of the local cluster")
    parser.add_argument("--runner", default="runner", help="default: the one on the PATH")
    parser.add_argument("arguments", nargs="+", help="the runner's own, after --")
    args = parser.parse_args()
    words = [part for word in args.arguments for part in word.split("=")]
    if args.shards < 1 or args.workers < 1:
        parser.error("--shards and --workers must be at least 1")
    if {"--shard", "--output", "-"} & set(words) or any(re.match("-q*o", word) for word in words):
        parser.error("name input files, and leave --shard and --output to this script")
    ending = Path(args.output.name.lower().removesuffix(".gz")).suffix[1:]
    if "--format" not in words and ending in ("csv", "json", "jsonl"):
        args.arguments += ["--format", ending]
        words += ["--format", ending]
    if ("--format", "json") in zip(words, words[1:], strict=False):
        parser.error("json documents cannot be joined; use --format jsonl")
    if words[0] == "generate" and "--seed" not in words:
        parser.error("shards of generate need a --seed")
    if args.output.exists() and any(
        os.path.exists(word) and args.output.samefile(word) for word in words
    ):
        parser.error("--output is also an input")
    args.runner = shutil.which(args.runner) or parser.error("no runner found; see --runner")
    return args


def main() -> int:
    args = parse()
    command = [os.path.abspath(args.runner), *args.arguments]
    kept = args.output.with_name(args.output.name + ".shards")
    folder = kept / fingerprint(command, args.shards)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with connect(args.scheduler, args.workers) as client:
            if differences := mismatches(client.get_versions()):
                raise RuntimeError("; ".join(differences) + ". Use the same on both sides.")
            run_missing(client, command, args.shards, folder)
        status = join(folder, args.shards, args.output)
    except KeyboardInterrupt:
        print("interrupted; run the same command again to do the rest", file=sys.stderr)
        return 130
    except Exception as error:  # Dask raises whatever a worker or the network did.
        print(f"dask_shards: {error}", file=sys.stderr)
        return 2
    shutil.rmtree(kept)
    return status


if __name__ == "__main__":
    sys.exit(main())
