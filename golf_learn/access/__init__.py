"""Internal: who may come in. The PIN, picture passwords and tablets at home."""
