"""Internal: the way of a tap. Load where a browser is, apply the tap, save, and say what to show."""
