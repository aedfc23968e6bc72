import ast
from collections import defaultdict
from pathlib import Path

import golf_learn


def types_in(path):
    """The public classes and type aliases that a module defines."""
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign):
            names = (target.id for target in node.targets if isinstance(target, ast.Name))
            yield from (name for name in names if name[0].isupper() and not name.isupper())


def test_a_types_name_has_one_meaning():
    homes = defaultdict(list)
    for path in Path(golf_learn.__file__).parent.rglob("*.py"):
        for name in types_in(path):
            homes[name].append(path)
    assert {"Scene", "Form"} <= homes.keys()
    assert {name: paths for name, paths in homes.items() if name[0] != "_" and paths[1:]} == {}
