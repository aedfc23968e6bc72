from golf_learn.records import children
from golf_learn.school.players import settings_of
from tests.grown_ups import page_test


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
