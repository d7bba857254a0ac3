"""The rules of a pairs event. `rules.py` gathers them."""
