"""Ways of working a sum with a picture, step by step. They take plain numbers."""
