"""Every document of a chapter, by the name that it has in a catalogue and as a template."""

from typing import TYPE_CHECKING

from generator.catalogue.chapter import Chapter
from generator.documents.table_cards import table_cards
from generator.wording.words import Words

if TYPE_CHECKING:
    from generator.documents.schedule import Schedule
    from generator.documents.slips import Slips
    from generator.documents.table_cards import TableCards


def document_called(name: str, chapter: Chapter, words: Words) -> "Schedule | TableCards | Slips":
    if name == "table-cards":
        return table_cards(chapter, words)
    if name == "pair-cards":
        from generator.documents.pair_cards import pair_cards

        return pair_cards(chapter, words)
    from generator.documents import schedule, stationery

    if name == "schedule":
        return schedule.schedule(chapter, words)
    scoring_paper = {
        "travellers": stationery.travellers,
        "pickup-slips": stationery.pickup_slips,
        "score-cards": stationery.score_cards,
    }
    return scoring_paper[name](chapter, words)
