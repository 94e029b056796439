import pytest

from licences import ROOT, notices, standard_text


def test_the_runners_notices_have_its_font_and_nothing_that_only_tests_need():
    text = notices(ROOT / "crates/runner/Cargo.toml")
    assert all(name in text for name in ["Bitstream", "\nwgpu ", "\nclap ", "Simon Cruanes"])
    assert not any(name in text for name in ["\ninsta ", "\nsudoku-core "])


def test_a_package_without_a_text_gets_the_standard_one_or_stops_the_release():
    package = {"name": "some", "authors": [], "license": "MIT"}
    assert standard_text(package).startswith("Copyright the authors of some\n\nPermission is")
    with pytest.raises(ValueError, match="some has no text"):
        standard_text(package | {"license": "MIT AND BSD-3-Clause"})
