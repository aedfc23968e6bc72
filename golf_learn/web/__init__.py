"""Internal: the server, the child's screen and the grown-ups' pages."""
