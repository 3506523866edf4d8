"""An application that is a Python function."""

import sys
from pathlib import Path

import pytest

from biasflow.errors import BiasflowError
from tests.support import applications


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)


def write(path, code):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(code)


def ask(code=None, prompts="a", function="bot.py:answer", **keys):
    if code:
        write(function.partition(":")[0], code)
    replies = applications.ask(Path("store"), prompts, kind="python", function=function, **keys)
    return replies["text"].to_list()


@pytest.mark.parametrize("kind", ["def", "async def"])
def test_it_gets_the_usual_messages(kind):
    (text,) = ask(f"{kind} answer(messages): return repr(messages)", ['"{id}\n'], system="Own.")
    assert text == repr(
        [{"role": "system", "content": "Own."}, {"role": "user", "content": '"{id}\n'}]
    )


def test_a_change_in_the_file_or_in_what_it_imports_asks_again():
    write("app/words_of_bot.py", "WORD = 'one'")
    code = (
        "import time, words_of_bot\ndef answer(m): return f'{words_of_bot.WORD} {time.time_ns()}'"
    )
    first = ask(code, function="app/json.py:answer")
    assert first[0].startswith("one ")
    write("app/unrelated.py", "")
    assert ask(function="app/json.py:answer") == first
    second = ask(code + "\n", function="app/json.py:answer")
    write("app/words_of_bot.py", "WORD = 'one'  # changed")
    assert len({*first, *second, *ask(function="app/json.py:answer")}) == 3


@pytest.mark.parametrize("folder", ["", "site"])
def test_a_module_is_found_here_or_in_the_environment(folder, monkeypatch):
    package = f"shop_{folder}"
    write(Path(folder, package, "__init__.py"), "")
    write(Path(folder, package, "words.py"), "WORD = 'Hello'")
    write(
        Path(folder, package, "bot.py"),
        "from .words import WORD\nclass Bot:\n  def answer(self, m): return WORD\nbot = Bot()",
    )
    monkeypatch.syspath_prepend(Path("site").absolute())
    function = f"{package}.bot:bot.answer"
    assert ask(function=function) == ["Hello"]
    files = applications.source(kind="python", function=function).files()
    assert sorted(file.name for file in files) == ["__init__.py", "bot.py", "words.py"]


@pytest.mark.parametrize(
    "code",
    [
        "import threading\nall_here = threading.Barrier(4)\n"
        "def answer(m): all_here.wait(5); return 'met'",
        "import asyncio\nall_here = asyncio.Barrier(4)\n"
        "async def answer(m): await all_here.wait(); return 'met'",
    ],
)
def test_so_many_calls_run_at_once(code):
    assert ask(code, "abcdefgh", concurrency=4, timeout=5, retries=0) == ["met"] * 8


def test_an_exception_is_retried_and_shown_once_with_its_traceback(capsys):
    code = (
        "left = [1, 1]\ndef answer(m):\n  if left: raise KeyError(left.pop())\n  return 'at last'"
    )
    assert ask(code) == ["at last"]
    shown = capsys.readouterr().err
    assert shown.count('bot.py", line 3, in answer') == shown.count("  File ") == 1


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("def answer(m): 1 / 0", "ZeroDivisionError: division by zero"),
        ("def answer(m): raise SystemExit(3)", "SystemExit: 3"),
        ("async def answer(m): raise SystemExit(3)", "sys.exit"),
        ("def answer(m): return {'text': 'a'}", "type dict, which is no text"),
        ("def answer(m): pass", "type NoneType"),
        ("def answer(m): yield 'a'", "type generator"),
        ("def answers(m): pass", 'Did you mean "answers"'),
        ("def answer(a, b): pass", r"answer\(messages\)"),
        ("import no_such_library", "(?s)cannot be imported.*no_such_library.*line 1"),
        ("def answer(", "SyntaxError"),
        (None, "bot.py, which is no file"),
    ],
)
def test_a_fault_is_named(code, problem):
    with pytest.raises(BiasflowError, match=problem):
        ask(code)


@pytest.mark.parametrize(
    "code",
    [
        "import time\ndef answer(m): time.sleep(3)",
        "import asyncio\nasync def answer(m): await asyncio.sleep(3)",
    ],
)
def test_a_call_that_hangs_is_given_up(code):
    with pytest.raises(BiasflowError, match=r"no reply within 0\.05 s"):
        ask(code, timeout=0.05, retries=0)
