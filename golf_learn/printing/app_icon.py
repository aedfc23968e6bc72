"""The app's icon as a PNG, for a desktop or a home screen, where an SVG will not do."""

from golf_learn.pictures.scenery import app_icon
from golf_learn.printing import pdf

_INCH = 72  # points; the template's page is one inch square


def icon_png(pixels: int, *, backdrop: str | None = None, margin: float = 0) -> bytes:
    """With no `backdrop` colour it is clear. `margin` is a share of the width, on each side."""
    values = {"svg": str(app_icon()), "backdrop": backdrop, "margin": margin * _INCH}
    return pdf.picture_of(pdf.Document("icon", values), ppi=pixels)
