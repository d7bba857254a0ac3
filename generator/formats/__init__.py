"""Movements as text, in and out. A module for each format; `table.py` lists them."""
