from urllib.parse import parse_qsl

from golf_learn.records import children
from golf_learn.school.players import settings_of
from tests.grown_ups import page_test
from tests.history import History, add_class


def named(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def test_a_class_and_a_child_are_added_and_changed_by_hand(site):
    with page_test(site, "people") as app:
        named(app.text_input, "Name of the new class").set_value("2B")
        named(app.button, "Add the class").click().run()
        named(app.button, "Add the child").click().run()
        assert [error.value for error in app.error] == ["Type the child's given name."]
        named(app.text_input, "Given name").set_value("Ana")
        named(app.button, "Add the child").click().run()
        named(app.text_input, "Family name").set_value("Peña")
        named(app.selectbox, "Animal").set_value("owl")
        named(app.selectbox, "Sound").set_value(False)
        named(app.button, "Save").click().run()
        assert [done.value for done in app.success] == ["Saved Ana."]
    with site.database.read() as db:
        (child,) = children.everyone(db)
    assert (child.given_name, child.family_name, child.animal) == ("Ana", "Peña", "owl")
    assert (child.class_id is not None, child.settings) == (True, {"sound": False})
    assert not settings_of(child).sound


def test_the_links_after_an_import_lead_to_the_class_that_was_imported(site):
    History(site, class_id=add_class(site, "Ash"))
    with page_test(site, "class_list") as app:
        app.text_area[0].set_value("Class 2B\nAna Peña\nTom Lee").run()
        named(app.button, "Import").click().run()
        link = named(
            [one.proto for one in app.get("page_link")], "Set their age and other settings"
        )
    with page_test(site, "people", **dict(parse_qsl(link.query_string))) as app:
        assert named(app.text_input, "Name of the class").value == "2B"
