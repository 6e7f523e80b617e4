"""`kozyr replay`: print the play of a recorded match."""

from collections.abc import Iterator, Sequence

from kozyr.cli.record_files import RecordFile, load, say
from kozyr.cli.record_text import ending, names_of, shown, side_names
from kozyr.cli.storage import in_plain_words
from kozyr.club.records.reading import BadRecord, read_record
from kozyr.rules.deal import Deal
from kozyr.rules.moves import Move
from kozyr.rules.table_view import moves_of, table_view, true_points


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
    if face_up := view.get("shown"):
        yield f"  Dealt face up: {' '.join(map(shown, face_up))}."
    order = [
        *view["ladder"]["trumps"],
        *(card for suit in view["ladder"]["plain"] for card in suit),
    ]
    for name, hand in zip(names, deal.dealt, strict=True):
        cards = " ".join(map(shown, sorted(hand, key=order.index)))
        yield f"  {name:{max(map(len, names))}}  {cards}"
    yield from _play(deal, names)
    if result := deal.result:
        scores = zip(side_names(deal, names), result.scores, strict=True)
        standing = ", ".join(f"{side} {score}" for side, score in scores)
        yield f"  Result: {result.kind.replace('_', ' ')}. Score: {standing}."


def _play(deal: Deal, names: Sequence[str]) -> Iterator[str]:
    trick, laid, points = 1, list[str](), true_points(deal)
    for move in moves_of(deal):
        done = f"{names[move.seat]} {shown(move.action)}"
        if not laid and not move.lays_cards:
            yield f"  {done}"
            continue
        laid.append(done)
        if move.won:
            worth = f", with {points[trick - 1]} points" if points[trick - 1] else ""
            yield f"  Trick {trick}: {', '.join(laid)}. {names[move.won.winner]} takes it{worth}."
            trick, laid = trick + 1, []
        if move.draws:
            yield f"    Drawn: {_draws(move, names)}."
    if laid:
        yield f"  Trick {trick}: {', '.join(laid)}."


def _draws(move: Move, names: Sequence[str]) -> str:
    drawn: dict[str, list[str]] = {}
    for cards, _, seat, _ in move.draws:
        drawn.setdefault(names[int(seat)], []).extend(map(shown, cards))
    return ", ".join(f"{name} {' '.join(cards)}" for name, cards in drawn.items())
