"""How long pairing a field takes, and its page, and how long they hold up the event loop.

Run as `python -m benchmarks.pairing`.
"""

import asyncio
import gc
import random
import time
from collections.abc import Callable
from functools import partial

from kozyr.club.table.opening import new_table_id
from kozyr.club.tournaments.rounds import next_round
from kozyr.server.schemas.tournaments import page_for_anybody
from tests.tournaments.paper import entered, with_round

ROUNDS = 9


async def timed(work: Callable[[], object]) -> tuple[float, float]:
    """CPU seconds on a thread, as in the club, and the longest wait of a 1 ms timer."""
    gc.freeze()  # As the server does, or a collection of the whole heap would be timed.
    began, longest = time.process_time(), 0.0
    working = asyncio.create_task(asyncio.to_thread(work))
    while not working.done():
        asked = time.process_time()
        await asyncio.sleep(0.001)
        longest = max(longest, time.process_time() - asked)
    return time.process_time() - began, longest


def slowest(game: str, seats: int, people: int) -> tuple[float, float, float]:
    """The slowest round's pairing, the last page, and the loop's longest wait."""
    state, luck = entered(people, game=game, players=seats, rounds=ROUNDS), random.Random(1)
    rounds = []
    for _ in range(ROUNDS):
        rounds.append(asyncio.run(timed(partial(next_round, state, 0, new_table_id))))
        state = with_round(state, lambda each: [luck.randrange(8) for _ in each.teams])
    page = asyncio.run(timed(partial(page_for_anybody, state)))
    return max(each[0] for each in rounds), page[0], max(each[1] for each in [*rounds, page])


if __name__ == "__main__":
    slowest("kozel", 4, 8)  # So that no import is timed.
    for game, seats in (("kozel", 4), ("penki-kirciai", 2), ("penki-kirciai", 4)):
        (small, *_), (large, page, wait) = slowest(game, seats, 100), slowest(game, seats, 1000)
        print(
            f"{game} for {seats}: {small * 1000:.0f} ms for 100, {large * 1000:.0f} ms for 1,000 "
            f"({large / small:.1f} times), and {page * 1000:.0f} ms for their page; "
            f"the loop waited at most {wait * 1000:.0f} ms ({wait / large:.2f} of a pairing)"
        )
