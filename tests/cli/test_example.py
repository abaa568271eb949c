"""quizcoach import --example"""

from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from bot.cli import app
from tests.formats.documents import zipped
from tests.uploads.files import EXAMPLE, item, odd_layout


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("food.txt").write_text(odd_layout())
    Path("one.txt").write_text(EXAMPLE, encoding="utf-8-sig", newline="\r\n")  # as Notepad does


def run(arguments):
    return CliRunner().invoke(app, ["import", *arguments.split()])


def test_a_file_is_read_by_its_example():
    questions = yaml.safe_load(run("food.txt --example one.txt").stdout)["questions"]
    keys = [option["text"] for q in questions for option in q["options"] if option.get("correct")]
    assert keys == ["Plum", "Pecan", "Carp", "Dill"]


@pytest.mark.parametrize(
    ("example", "cause"),
    [
        (b"Which is a fruit?\nLeek\n*Pear", "“Pear” was not found"),
        (b" \n", "one.txt is empty"),
        (EXAMPLE.encode("utf-16"), "Save the example as UTF-8"),
        (b"Why?\n" + b"x" * 5000, "too long"),
    ],
    ids=["not found", "empty", "encoding", "long"],
)
def test_a_bad_example_is_explained(example, cause):
    Path("one.txt").write_bytes(example)
    result = run("food.txt --example one.txt")
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("food.txt food.txt --example one.txt", "takes one file"),
        ("food.txt --example none.txt", "none.txt cannot be read"),
        ("food.txt --example one.txt -o one.txt", "Choose another name"),
        ("two.zip --example one.txt", "only on one text file"),
    ],
)
def test_a_wrong_use_is_explained(arguments, cause):
    Path("two.zip").write_bytes(zipped({"a.txt": odd_layout(), "b.txt": item(1)}))
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


@pytest.mark.parametrize(("text", "can_help"), [("Why?\nA. x\nB. y", True), (" ", False)])
def test_a_failed_import_names_the_flag_if_it_can_help(text, can_help):
    Path("food.txt").write_text(text)
    errors = run("food.txt").stderr
    assert "Nothing was imported" in errors
    assert ("--example" in errors) == can_help
