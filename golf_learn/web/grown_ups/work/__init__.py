"""Setting work, and seeing who has done it."""
