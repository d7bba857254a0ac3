"""Every document of a movement, by name."""

from collections.abc import Sequence

from generator.documents.briefing import Briefing, Data
from generator.documents.pair_card import pair_cards
from generator.documents.stand_card import stand_card
from generator.documents.table_card import TableCard


def table_cards(briefing: Briefing, only: Sequence[int | str] | None = None) -> Data:
    """`only` holds table numbers and stand letters. A card keeps its page of the whole set."""
    stands = {stand.name: stand for stand in briefing.routes.stands}
    places: list[int | str] = [*briefing.movement.tables, *stands]
    return {
        "cards": [
            {"page": page, "stand": isinstance(place, str)}
            | (
                stand_card(briefing, stands[place])
                if isinstance(place, str)
                else TableCard(briefing, place).data()
            )
            for page, place in enumerate(places, 1)
            if only is None or place in only
        ]
    }


def content(document: str, briefing: Briefing) -> Data:
    if document == "table-cards":
        return table_cards(briefing)
    if document == "pair-cards":
        return pair_cards(briefing, briefing.movement.pairs)
    from generator.documents import schedule, stationery

    return {
        "schedule": schedule.schedule,
        "travellers": stationery.travellers,
        "pickup-slips": stationery.pickup_slips,
        "score-cards": stationery.score_cards,
    }[document](briefing)
