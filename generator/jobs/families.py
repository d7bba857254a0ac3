"""families: what can be asked for."""

from typing import Any

from generator.families.known import FAMILIES


def list_families() -> list[dict[str, Any]]:
    """For each family: its `name`, `other_names`, `sizes` in words, and its own `winners`."""
    return [
        {
            "name": name,
            "other_names": [
                *family.other_names,
                *family.reduced_other_names,
                *family.one_winner_other_names,
            ],
            "sizes": family.sizes,
            "winners": family.winners,
        }
        for name, family in FAMILIES.items()
    ]
