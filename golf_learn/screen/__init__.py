"""Internal: the child's screen. It answers a tap with HTML, and knows no server."""
