"""Internal: the way of a tap. Load a browser's place, apply the tap, save, and show."""
