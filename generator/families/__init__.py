"""Constructions. A family says only who sits where with which set; `table.py` lists them all.

Formulas count tables t and rounds r from 0.
"""
