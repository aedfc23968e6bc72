"""mypy cannot see into a template, so these tests hold each one to the class that feeds it."""

from dataclasses import fields
from pathlib import Path
from unittest.mock import Mock

import pytest
from jinja2 import meta

from golf_learn.activities.scene import Content
from golf_learn.play import respond
from golf_learn.screen import drawing, templating

TEMPLATES = Path(templating.__file__).parent / "templates" / "scenes"
CLASSES = Content.__subclasses__()  # `respond` has imported them all


@pytest.fixture
def page_names(monkeypatch):
    """What every template is given, found by drawing a scene that has no fields of its own."""
    monkeypatch.setattr(drawing, "render", render := Mock())
    drawing.draw(respond.trouble())
    return set(render.call_args.kwargs)


def test_each_template_has_one_class_and_each_class_a_template():
    templates = [path.stem for path in TEMPLATES.glob("*.html")]
    assert sorted(content.template for content in CLASSES) == sorted(templates)


@pytest.mark.parametrize("content", CLASSES, ids=lambda content: content.template)
def test_a_template_uses_all_of_its_fields_and_otherwise_only_the_pages_names(content, page_names):
    source = (TEMPLATES / f"{content.template}.html").read_text(encoding="utf-8")
    used = meta.find_undeclared_variables(templating.environment.parse(source))
    own = {field.name for field in fields(content)}
    assert used - page_names == own
