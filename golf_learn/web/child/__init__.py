"""The child's screen: templates that Python fills, and a small script that shows them."""
