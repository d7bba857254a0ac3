"""Printing a movement, and proving it from the paper."""

from generator import describe, print_cards
from support import cards, evening


def printed(movement, document, folder, **options):
    path = folder / f"{document}.pdf"
    print_cards({**movement, "documents": document}, path, **options)
    return path


def assert_plays_from_paper(movement, folder, **options):
    described = describe(movement)
    tables, stands = cards.table_and_stand_cards(
        printed(movement, "table-cards", folder, **options)
    )
    evening.assert_evening(tables, stands, described)
    pairs = cards.pair_cards(printed(movement, "pair-cards", folder, **options))
    evening.assert_pair_cards(pairs, described)
