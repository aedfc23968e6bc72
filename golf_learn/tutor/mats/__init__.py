"""Pictures that a child can work. Each is a `Mat`, made from plain numbers."""
