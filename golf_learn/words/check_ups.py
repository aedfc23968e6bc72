"""What grown-ups know a check-up and its forms by."""

from golf_learn.tutor.check_ups import OPENING, CheckUp
from golf_learn.words import translate


def unit_title(unit: str) -> str:
    return translate("check_ups.opening" if unit == OPENING else f"learn.unit.{unit}")


def form_title(form: CheckUp) -> str:
    return translate(f"check_ups.form.{form.letter}")


def full_title(form: CheckUp) -> str:
    unit = unit_title(form.unit)
    return (
        unit
        if form.is_opening
        else translate("check_ups.form-of", unit=unit, form=form_title(form))
    )
