"""The words on the settings' boxes."""

from golf_learn.activities.player import OLDER, QUIET_FROM
from golf_learn.people.managing import CHOICES
from golf_learn.words import translate
from golf_learn.words.regrouping import Word, using


def about_setting(name: str) -> str:
    return translate(f"settings.{name}.about", older=OLDER, quiet=QUIET_FROM)


def choice_label(name: str, choice: object) -> str:
    """A restored backup may hold a value that is no longer a choice."""
    if name == "age" or choice not in CHOICES[name]:
        return str(choice)
    key = choice if isinstance(choice, str) else "on" if choice else "off"
    return translate(f"settings.{name}.{key}")


def word_label(word: Word) -> str:
    with using(word):
        example = translate("settings.regrouping.example")
    return translate("settings.regrouping.choice", word=word.capitalize(), example=example)
