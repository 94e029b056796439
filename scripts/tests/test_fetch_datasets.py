import functools
import hashlib
import http.server
import threading

import pytest

import fetch_datasets
from fetch_datasets import Dataset

PUZZLE = "1" + "." * 80
SHA256 = hashlib.sha256(f"{PUZZLE}\n".encode()).hexdigest()


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    served = tmp_path / "served"
    served.mkdir()
    (served / "list+").write_bytes(f"# header\r\n{PUZZLE.replace('.', '0')} name\r\n".encode())
    (served / "ratings").write_text("7.1\n")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=served)
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def run(**datasets):
        monkeypatch.setattr(fetch_datasets, "DATASETS", datasets)
        host = f"http://127.0.0.1:{server.server_port}"
        return fetch_datasets.main(["--host", host, "--folder", str(tmp_path / "public")])

    yield run
    server.shutdown()
    server.server_close()


def test_a_list_is_saved_plain_and_only_fetched_once(fetch, tmp_path):
    assert fetch(a=Dataset("list+", SHA256, ratings="ratings")) == 0
    assert (tmp_path / "public/a.txt").read_text() == f"{PUZZLE} 7.1\n"
    assert fetch(a=Dataset("gone", SHA256)) == 0


def test_a_wrong_or_missing_list_is_not_kept_and_the_rest_is(fetch, tmp_path, capsys):
    lists = {"a": ("list+", "0" * 64), "b": ("gone", SHA256), "c": ("list+", SHA256)}
    assert fetch(**{name: Dataset(*fields) for name, fields in lists.items()}) == 1
    assert [file.name for file in (tmp_path / "public").iterdir()] == ["c.txt"]
    errors = capsys.readouterr().err
    assert "a: SHA-256" in errors
    assert "b: HTTP Error 404" in errors
