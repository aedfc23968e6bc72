from urllib.parse import parse_qsl

from golf_learn.people import managing
from golf_learn.people.players import settings_of
from golf_learn.records import children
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


def test_a_move_saves_the_settings_that_the_form_shows(site):
    oak, elm = add_class(site, "Oak"), add_class(site, "Elm")
    with site.database.write() as db:
        managing.set_for_class(db, oak, {"age": 8})
    ada = History(site, class_id=oak)
    with page_test(site, "people", child=ada.id) as app:
        named(app.selectbox, "In class").set_value(elm)
        named(app.button, "Save").click().run()
        assert named(app.selectbox, "Age").value == settings_of(ada.child).age == 8
        assert "**The class has: 6**" in [caption.value for caption in app.caption]
        named(app.selectbox, "In class").set_value(oak)
        named(app.selectbox, "Age").set_value(6)
        named(app.button, "Save").click().run()
        assert named(app.selectbox, "Age").value == settings_of(ada.child).age == 6


def test_saving_an_empty_class_stays_on_it(site):
    ada, empty = History(site, class_id=add_class(site)), add_class(site, "Wrens")
    with page_test(site, "people", child=ada.id) as app:
        named(app.selectbox, "Class").set_value(empty).run()
        named(app.button, "Save for the whole class").click().run()
        assert named(app.text_input, "Name of the class").value == "Wrens"


def test_deleting_a_namesake_says_which(site):
    _, second = (History(site, "Sam", family_name="Lee") for _ in range(2))
    with page_test(site, "people", child=second.id) as app:
        named(app.button, "Delete this child").click().run()
        assert any("deletes **Sam Lee (Fox) 2**" in one.value for one in app.markdown)


def test_a_childs_form_saves_what_was_chosen_and_keeps_what_another_tab_changed(site):
    oak, elm = add_class(site, "Oak"), add_class(site, "Elm")
    ada = History(site, class_id=oak)
    with page_test(site, "people", child=ada.id) as app:
        with site.database.write() as db:
            managing.set_for_class(db, oak, {"age": 10, "sound": False})
            managing.change_child(db, ada.id, "Adah", "Lee", oak, "owl")
            managing.rename_class(db, elm, "Elms")
        named(app.selectbox, "Age").set_value(5)
        named(app.text_input, "Given name").set_value("Ava")
        named(app.selectbox, "In class").set_value(elm)
        named(app.button, "Save").click().run()
    child = ada.child
    assert (settings_of(child).age, settings_of(child).sound) == (5, False)
    assert (child.given_name, child.family_name, child.animal) == ("Ava", "Lee", "owl")
    assert child.class_id == elm


def test_a_classs_form_saves_what_was_chosen_and_keeps_what_another_tab_changed(site):
    oak = add_class(site, "Oak")
    with page_test(site, "people") as app:
        with site.database.write() as db:
            managing.set_for_class(db, oak, {"age": 10})
            managing.rename_class(db, oak, "Oaks")
        named(app.selectbox, "Age").set_value(5)
        named(app.button, "Save for the whole class").click().run()
        assert app.success[0].value.startswith("Saved for Oaks")
        assert named(app.selectbox, "Age").value == 5


def test_a_move_to_a_class_that_has_just_been_deleted_is_refused(site):
    ada, elm = History(site, class_id=add_class(site, "Oak")), add_class(site, "Elm")
    with page_test(site, "people", child=ada.id) as app:
        managing.delete_class(site, elm, [])
        named(app.selectbox, "In class").set_value(elm)
        named(app.button, "Save").click().run()
        assert [error.value for error in app.error] == ["That class has been deleted."]


def test_a_child_moved_in_another_tab_is_not_swapped_without_a_word(site):
    oak, elm = add_class(site, "Oak"), add_class(site, "Elm")
    ada, _ = History(site, class_id=oak), History(site, "Ben", class_id=oak)
    with page_test(site, "people", child=ada.id) as app:
        with site.database.write() as db:
            managing.change_child(db, ada.id, "Ada", "", elm, "fox")
        named(app.button, "Save").click().run()
        assert "Ada has been moved to “Elm”" in app.warning[0].value
        assert not named(app.selectbox, "Class").set_value(elm).run().warning


def test_adding_or_renaming_says_when_it_makes_a_namesake(site):
    oak = add_class(site, "Oak")
    History(site, "Nia", class_id=oak, family_name="Lee")
    History(site, "Tom", class_id=add_class(site, "Elm"))
    with page_test(site, "people", **{"class": oak}) as app:

        def add(given, family=""):
            named(reversed(app.text_input), "Given name").set_value(given)
            named(reversed(app.text_input), "Family name").set_value(family)
            return named(app.button, "Add the child").click().run().success[0].value

        assert "2 children here now share a name" in add("nia", "Lee")
        assert add("Nia", "Roy") == "Added Nia."
        assert add("Tom") == "Added Tom."
        named(app.text_input, "Given name").set_value("Nia")
        assert "4 children here" in named(app.button, "Save").click().run().success[0].value
        assert named(app.button, "Save").click().run().success[0].value == "Saved Nia."
