"""Internal: what a child is doing. A state and a tap give a new state and what to record."""
