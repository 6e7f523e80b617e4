"""`kozyr replay`: print the play of a recorded match."""

from collections.abc import Iterator, Sequence

from kozyr.cli.record_files import RecordFile, load, say
from kozyr.cli.record_text import ending, names_of, shown, side_names
from kozyr.cli.storage import in_plain_words
from kozyr.club.records.reading import BadRecord, read_record
from kozyr.rules.deal import Deal
from kozyr.rules.table_view import TableView, table_view


def replay(record: RecordFile) -> None:
    """Print every deal of a recorded match: the hands, the calls, the tricks and the score."""
    with in_plain_words(BadRecord):
        players, deals = read_record(load(record))
    names = names_of(players)
    for number, deal in enumerate(deals, 1):
        say(*_deal(number, deal, names), "")
    say(ending(deals, names))


def _deal(number: int, deal: Deal, names: Sequence[str]) -> Iterator[str]:
    view = table_view(deal, None)
    turn_up = f", and turns up the {shown(view['turn_up'])}" if "turn_up" in view else ""
    yield f"Deal {number}. {names[deal.dealer]} deals{turn_up}."
    order = [
        *view["ladder"]["trumps"],
        *(card for suit in view["ladder"]["plain"] for card in suit),
    ]
    for name, hand in zip(names, deal.dealt, strict=True):
        cards = " ".join(map(shown, sorted(hand, key=order.index)))
        yield f"  {name:{max(map(len, names))}}  {cards}"
    yield from _play(deal, view, names)
    if result := deal.result:
        scores = zip(side_names(deal, names), result.scores, strict=True)
        standing = ", ".join(f"{side} {score}" for side, score in scores)
        yield f"  Result: {result.kind.replace('_', ' ')}. Score: {standing}."


def _play(deal: Deal, view: TableView, names: Sequence[str]) -> Iterator[str]:
    trick, laid = 1, list[str]()
    for move, action in zip(view["moves"], deal.actions, strict=True):
        done = f"{names[move['seat']]} {shown(action)}"
        if not laid and "winning" not in move:
            yield f"  {done}"
            continue
        laid.append(done)
        if won := move.get("won"):
            points = f", with {won['points']} points" if won["points"] else ""
            yield f"  Trick {trick}: {', '.join(laid)}. {names[move['winning']]} takes it{points}."
            trick, laid = trick + 1, []
    if laid:
        yield f"  Trick {trick}: {', '.join(laid)}."
