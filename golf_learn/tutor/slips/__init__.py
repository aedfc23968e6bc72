"""Ways of going wrong. Each is a child's method, carried out on plain numbers."""
