"""How long pairing a field takes, and how long it holds up the event loop meanwhile.

Run as `python -m benchmarks.pairing`.
"""

import asyncio
import random
import time

from kozyr.club.opening import new_table_id
from kozyr.club.tournaments.rounds import next_round
from kozyr.club.tournaments.story import Story
from tests.tournaments.paper import entered, with_round

ROUNDS = 9


async def timed(story: Story) -> tuple[float, float]:
    """Seconds to pair on a thread, as the club does, and the longest wait of a 1 ms timer."""
    began, longest = time.perf_counter(), 0.0
    pairing = asyncio.create_task(asyncio.to_thread(next_round, story, 0, new_table_id))
    while not pairing.done():
        asked = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - asked)
    return time.perf_counter() - began, longest


def slowest_round(game: str, people: int) -> tuple[float, float]:
    story, luck, times = entered(people, game=game, rounds=ROUNDS), random.Random(1), []
    for _ in range(ROUNDS):
        times.append(asyncio.run(timed(story)))
        story = with_round(story, lambda each: [luck.randrange(8) for _ in each.teams])
    return max(each[0] for each in times), max(each[1] for each in times)


if __name__ == "__main__":
    for game in ("kozel", "penki-kirciai"):
        (small, _), (large, stall) = slowest_round(game, 100), slowest_round(game, 1000)
        print(
            f"{game}: {small * 1000:.0f} ms for 100, {large * 1000:.0f} ms for 1,000 "
            f"({large / small:.1f} times); the loop waited at most {stall * 1000:.0f} ms"
        )
