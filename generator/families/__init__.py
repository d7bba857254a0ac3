"""The families of movement. Each says only who sits where with which set; `known.py` lists them.

Formulas count tables t and rounds r from 0.
"""
