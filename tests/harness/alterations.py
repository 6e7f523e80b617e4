"""Runs the real `kozyr` with one thing changed from outside, so the product needs no test hooks.

Usage: python alterations.py NAME[,NAME] serve ...
"""

import asyncio
import signal
import sys


def bots_think_until_released():
    """Each bot says that it is thinking, and answers as the easy level after SIGUSR1."""
    from kozyr.bots import Bot
    from kozyr.club.bot_pool import BotPool, Choice

    released = []
    signal.signal(signal.SIGUSR1, lambda *_: released.append(True))

    async def choose(_pool, level, seed, view, *, for_people):
        print(f"thinking as {level}, for people: {for_people}", flush=True)
        while not released:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return Choice(Bot("easy", seed).choose(view), "easy")

    BotPool.choose = choose


def at_home_on_a_network():
    """The machine has a home address, and asking for every address still gets only loopback."""
    from kozyr.server import launch

    def on_loopback(host, port, listen=launch._listen):
        assert host == "0.0.0.0"
        return listen("127.0.0.1", port)

    launch.local_network_address = lambda: "192.168.1.20"
    launch._listen = on_loopback


if __name__ == "__main__":
    sys.path.pop(0)
    for name in sys.argv.pop(1).split(","):
        globals()[name]()
    from kozyr.cli import app

    app()
