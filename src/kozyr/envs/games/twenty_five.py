"""Twenty-five in the research environments."""

from kozyr.envs.games.spoil_five import TURN_UP, SpoilFiveWorlds
from kozyr.envs.spec import Spec

SPEC = Spec(
    calls=("pass", "rob"),
    calls_with_a_card=("rob",),
    parts=(TURN_UP,),
    best_reward=6.0,  # Five tricks and the best trump.
    most_calls=1,
    worlds=SpoilFiveWorlds,
)
