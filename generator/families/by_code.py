"""Finding the family and size whose usual cards have a given code."""

from generator import limits
from generator.families.card_code import card_code
from generator.families.known import FAMILIES, ROVER
from generator.families.make import make
from generator.families.recipe import Recipe
from generator.problems import BinderError


def usual_recipe_with(code: str) -> Recipe | None:
    """Only each family's defaults are tried: among all its forms, one would match by chance."""
    for tables in range(2, limits.FAMILY_TABLES + 1):
        for family in FAMILIES.values():
            recipe = Recipe(family.name, 2 * tables + 1 if family is ROVER else 2 * tables)
            try:
                game = make(recipe)
            except BinderError:
                continue
            if code.startswith(game.movement.check_code) and card_code(game) == code:
                return recipe
    return None
