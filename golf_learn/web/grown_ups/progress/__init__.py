"""What the child's page and the class page are built from."""
