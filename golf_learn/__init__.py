"""Golf Learn: children learn to add by scoring the card game Golf."""
