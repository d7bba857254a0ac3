"""Tonight: from the number of pairs and the club's needs to movements, side by side."""

from generator.advice.nearest import nearest_for_each
from generator.catalogue.keys import Session
from generator.catalogue.proposals import proposal_of, proposals
from generator.catalogue.validation import from_keys
from generator.documents.binder import Binder
from generator.documents.offers import offer, offers
from generator.problems import quoted, refusal
from generator.reading.numbers import as_whole
from generator.web.answers.question import Question, Reply, asking
from generator.web.answers.workspace import Workspace


def choices(space: Workspace, question: Question) -> Reply:
    club = space.catalogue_for(question)
    words, typed = space.words_for(club), question.values.get("pairs", "")
    if (pairs := as_whole(typed)) is None:
        raise refusal(words("tonight.not_a_number", typed=quoted(typed)))
    needs = from_keys(Session, question.without("pairs", "binder")).needs(pairs)
    if found := proposals(needs, club):
        shown = offers(((proposal.chapter, proposal.game) for proposal in found), words)
    else:
        nearest = sorted(nearest_for_each(needs).items(), key=lambda item: item[1].cost)
        found = [proposal_of(suggestion) for _, suggestion in nearest]
        shown = [
            offer(one.chapter, one.game, words, _giving_way(space, names), is_first=False)
            for (names, _), one in zip(nearest, found, strict=True)
        ]
    tabs, binder = Binder(club).tabs if club else {}, {"binder": question.values.get("binder")}
    cards = [
        {
            "offer": summary,
            "tab": "" if proposal.recipe else tabs[proposal.chapter.id],
            "address": asking("movement", proposal.keys | binder),
        }
        for summary, proposal in zip(shown, found, strict=True)
    ]
    fits = bool(shown) and shown[0].is_first
    return {"html": space.render("tonight", words=words, pairs=pairs, cards=cards, fits=fits)}


def _giving_way(space: Workspace, names: tuple[str, ...]) -> str:
    labels = (space.words("form.quoted", text=space.words(f"label.{name}")) for name in names)
    return space.words("tonight.if_relaxed", needs=space.words.listed(labels))
