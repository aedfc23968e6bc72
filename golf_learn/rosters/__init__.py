"""Class lists: bytes to sheets (`files`), sheets to children (`reading`), then `importing`."""
