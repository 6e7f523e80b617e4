"""Penki Kirčiai in the research environments."""

from kozyr.envs.games.spoil_five import TURN_UP, SpoilFiveWorlds
from kozyr.envs.spec import Spec

SPEC = Spec(
    calls=("pass", "stop", "jink", "rob"),
    calls_with_a_card=("rob",),
    parts=(TURN_UP,),
    best_reward=2.0,
    most_calls=2,
    worlds=SpoilFiveWorlds,
)
