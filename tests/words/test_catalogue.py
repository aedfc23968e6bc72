"""The catalogue and the code agree. The source is read, so no page has to be drawn to find out."""

import ast
import re
import subprocess
import sys
from functools import cache
from itertools import product
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import pytest
from jinja2 import Environment, nodes

import golf_learn
from golf_learn.words import catalogue, listing, translate

PACKAGE = Path(golf_learn.__file__).parent
CALLED = ("translate", "message")
ANY = "*"  # in a text, for a part that is only known when the code runs


class Call(NamedTuple):
    file: str
    code: str
    values: set[str] | None  # None when some are passed with **


@cache
def source():
    """Each call of `translate` or `message`, and every text that might be a code."""
    calls, texts = [], set()
    for pattern, read in (("*.py", read_python), ("*.html", read_template)):
        for path in PACKAGE.rglob(pattern):
            found, written = read(path.read_text(encoding="utf-8"))
            calls += [Call(path.relative_to(PACKAGE).as_posix(), *call) for call in found]
            texts |= written
    return calls, texts


def read_python(text):
    def texts_of(node):
        match node:
            case ast.Constant(str(value)):
                return [value]
            case ast.JoinedStr(parts):
                return joined(map(texts_of, parts))
            case ast.FormattedValue(value):
                return texts_of(value)
            case ast.IfExp(_, yes, no):
                return texts_of(yes) + texts_of(no)
        return []

    everything, calls = list(ast.walk(ast.parse(text))), []
    for node in everything:
        match node:
            case ast.Call(ast.Name(name), [first, *_], keywords) if name in CALLED:
                values = {keyword.arg for keyword in keywords}
                calls += [(code, None if None in values else values) for code in texts_of(first)]
    return calls, {text for node in everything for text in texts_of(node)}


def read_template(text):
    def texts_of(node):
        match node:
            case nodes.Const(value=str(value)):
                return [value]
            case nodes.Concat(nodes=parts):
                return joined(map(texts_of, parts))
            case nodes.CondExpr(expr1=yes, expr2=no):
                return texts_of(yes) + texts_of(no)
        return []

    everything, calls = list(Environment().parse(text).find_all(nodes.Expr)), []
    for node in everything:
        match node:
            case nodes.Call(node=nodes.Name(name=name), args=[first, *_]) if name in CALLED:
                values = None if node.dyn_kwargs else {keyword.key for keyword in node.kwargs}
                calls += [(code, values) for code in texts_of(first)]
    return calls, {text for node in everything for text in texts_of(node)}


def joined(parts):
    """Every text that can be made by taking one choice for each part."""
    return ["".join(chosen) for chosen in product(*(choices or [ANY] for choices in parts))]


def as_pattern(text):
    return ".+".join(map(re.escape, text.split(ANY)))


def needs(code):
    return {name for _, name, _, _ in Formatter().parse(catalogue()[code]) if name}


def test_every_code_is_in_the_catalogue():
    calls, _ = source()
    assert {call.file.rpartition(".")[2] for call in calls} == {"py", "html"}
    every_code = "\n".join(catalogue())
    assert [c for c in calls if not re.search(f"(?m)^{as_pattern(c.code)}$", every_code)] == []


def test_every_entry_is_given_its_values():
    calls, _ = source()
    known = [call for call in calls if call.code in catalogue() and call.values is not None]
    assert [call for call in known if needs(call.code) - call.values] == []


def test_no_entry_is_dead():
    """A code may be written out, or built from a start that names its file."""
    _, texts = source()
    starts = [text.rstrip(".") for text in texts if re.match(r"\w+\.[\w*]", text)]
    used = re.compile(rf"({'|'.join(map(as_pattern, starts))})($|[.-])")
    assert [code for code in catalogue() if not used.match(code.removeprefix("quiet."))] == []


def test_each_quiet_entry_stands_in_for_one_and_needs_no_more_values():
    quiet = [code for code in catalogue() if code.startswith("quiet.")]
    assert quiet
    assert [code for code in quiet if needs(code) - needs(code.removeprefix("quiet."))] == []


def test_a_file_is_read_only_when_one_of_its_codes_is_asked_for():
    script = (
        "import sys\n"
        "from golf_learn.words import translate\n"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]))\n"
        "translate('names.fox'), translate('names.owl')"
    )
    opened = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert [Path(file).name for file in opened if file.endswith(".toml")] == ["names.toml"]


@pytest.mark.parametrize(
    ("count", "written"), [(0, "0 children"), (1, "1 child"), (1200, "1,200 children")]
)
def test_a_number_takes_its_noun_and_its_commas(count, written):
    assert translate("backups.count.children", count=count) == written


def test_lists():
    names = ["Ana", "Tom", "Zoë"]
    written = [listing(names[:count], "and") for count in range(4)]
    assert written == ["", "Ana", "Ana and Tom", "Ana, Tom and Zoë"]
    assert listing(names, most=3) == "Ana, Tom, Zoë"
    assert listing(names, most=2) == "Ana, Tom and more"
