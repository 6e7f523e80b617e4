"""The OpenSpiel games. Importing this module registers them."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

import pyspiel

from kozyr.envs.numbering import Numbering
from kozyr.envs.observations import Layout
from kozyr.envs.rewards import deal_rewards
from kozyr.envs.text import known_to_seat, open_cards
from kozyr.envs.worlds import Worlds
from kozyr.rules.deal import Deal
from kozyr.rules.dealing import deal_out
from kozyr.rules.errors import IllegalAction, quoted, reason
from kozyr.rules.fields import read_flag
from kozyr.rules.games import GAMES, game_named
from kozyr.rules.options import OptionValue
from kozyr.rules.positions import read_position
from kozyr.rules.shapes import View


def _parameters(game: str, given: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    """Every house rule, checked, and in a form that survives OpenSpiel's game strings."""
    options = dict(given)
    if game != "kozel":
        return dict(game_named(game).read_options(options).spelt_out())
    first_deal = read_flag({"first_deal": options.pop("first_deal", False)}, "first_deal")
    rules = GAMES[game].read_options(options)
    return {**rules.spelt_out(), "low_rank": int(rules.low_rank), "first_deal": first_deal}


def _game_type(game: str, title: str, fewest: int, most: int) -> pyspiel.GameType:
    return pyspiel.GameType(
        short_name=f"kozyr_{game.replace('-', '_')}",
        long_name=title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        min_num_players=fewest,
        max_num_players=most,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game, {}),
    )


class DealGame(pyspiel.Game):
    """Chance names the dealer, and then the cards from the top of the pack."""

    name: ClassVar[str]
    game_type: ClassVar[pyspiel.GameType]
    best_reward: ClassVar[float]
    most_calls: ClassVar[int]
    turns_up: ClassVar[bool]

    def __init__(self, parameters: Mapping[str, OptionValue] | None = None) -> None:
        rules, given = GAMES[self.name], dict(parameters or {})
        self._first_deal = given.pop("first_deal", False)
        if "low_rank" in given:
            given["low_rank"] = str(given["low_rank"])
        self._options = rules.read_options(given)
        self._packets, self.pack = rules.packets(self._options), rules.pack(self._options)
        self.numbering, self._layout = Numbering(self.name, self.pack), Layout(rules, self._options)
        self.actions = self.numbering.actions
        seats, sides = rules.seats(self._options), rules.sides(self._options)
        plays = seats * sum(self._packets)
        self.draws = 1 + plays + self.turns_up
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.actions),
            max_chance_outcomes=len(self.pack),
            num_players=seats,
            min_utility=-self.best_reward / (sides - 1),
            max_utility=self.best_reward,
            utility_sum=0.0,
            max_game_length=plays + self.most_calls,
        )
        super().__init__(self.game_type, info, parameters or {})

    def new_initial_state(self) -> "DealState":
        return DealState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.draws

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "Observer":
        if isinstance(kind, dict):  # OpenSpiel leaves the kind out when it wants the default.
            kind, parameters = None, kind
        own_cards = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if parameters or (kind and not (kind.public_info and kind.private_info == own_cards)):
            raise ValueError("The only observation is one seat's view, and it has no parameters.")
        return Observer(self._layout)

    def deal_from(self, draws: tuple[int, ...]) -> Deal:
        dealer, *numbers = draws
        cards = [self.pack[number] for number in numbers]
        hands, rest = deal_out(cards, self._packets, self.num_players(), dealer)
        facts = GAMES[self.name].dealt_facts(rest, {"first_deal": bool(self._first_deal)})
        fields = {"game": self.name, "options": self._options.spelt_out(), "dealer": dealer}
        return read_position({**fields, **facts, "hands": hands})

    def state_of(self, deal: Deal) -> "DealState":
        """The state whose history deals and plays these cards."""
        seats, numbers = self.num_players(), self.numbering.numbers
        # Dealing out the places in the pack shows where each hand's cards lay.
        places: Any = range(self.draws - 1)
        hands, _ = deal_out(places, self._packets, seats, deal.dealer)
        lying = {
            place: card
            for hand, cards in zip(hands, deal.dealt, strict=True)
            for place, card in zip(hand, cards, strict=True)
        }
        turn_up = deal.view(None).get("turn_up", "")
        draws = (deal.dealer, *(numbers[lying.get(place, turn_up)] for place in places))
        state = DealState(self)
        state.restore(Progress(draws, deal), [numbers[action] for action in deal.actions])
        return state

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)


class KozelGame(DealGame):
    name = "kozel"
    game_type = _game_type(name, "Kozel", 4, 4)
    best_reward, most_calls, turns_up = 6.0, 8, False


class PenkiKirciaiGame(DealGame):
    name = "penki-kirciai"
    game_type = _game_type(name, "Penki Kirčiai", 2, 10)
    best_reward, most_calls, turns_up = 2.0, 2, True


class Progress(NamedTuple):
    draws: tuple[int, ...] = ()
    deal: Deal | None = None
    """None until chance has made all its draws."""

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones a state by a deep copy, which nothing immutable needs."""
        return self


class DealState(pyspiel.State):
    def __init__(self, game: DealGame) -> None:
        super().__init__(game)
        self._progress, self._restoring = Progress(), False

    def restore(self, progress: Progress, actions: list[int]) -> None:
        """OpenSpiel's history can be written only by acting, but the rules need not play again."""
        self._restoring = True
        for number in (*progress.draws, *actions):
            self.apply_action(number)
        self._progress, self._restoring = progress, False

    def view(self, player: int) -> View | None:
        """What the seat knows, in the form that `kozyr.Bot` reads. None during the dealing."""
        deal = self._progress.deal
        return None if deal is None else deal.view(player)

    def current_player(self) -> int:
        deal = self._progress.deal
        if deal is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if deal.to_act is None else deal.to_act

    def is_terminal(self) -> bool:
        deal = self._progress.deal
        return deal is not None and deal.result is not None

    def returns(self) -> list[float]:
        deal = self._progress.deal
        return deal_rewards(deal) if deal and deal.result else [0.0] * self.num_players()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers = self._drawable()
        return [(number, 1 / len(numbers)) for number in numbers]

    def _drawable(self) -> list[int]:
        draws = self._progress.draws
        if not draws:
            return list(range(self.num_players()))
        return sorted(set(range(len(self.get_game().pack))).difference(draws[1:]))

    def _legal_actions(self, player: int) -> list[int]:
        game: DealGame = self.get_game()
        return game.numbering.legal(self._progress.deal) if self._progress.deal else []

    def _apply_action(self, number: int) -> None:
        if self._restoring:
            return
        game, (draws, deal) = self.get_game(), self._progress
        if deal is not None:
            self._progress = Progress(draws, deal.play(game.numbering.action(number)))
            return
        if number not in self._drawable():
            why = reason("not_now", f"{quoted(number)} is not among chance's outcomes here.")
            raise IllegalAction(why)
        draws += (number,)
        self._progress = Progress(
            draws, game.deal_from(draws) if len(draws) == game.draws else None
        )

    def _action_to_string(self, player: int, number: int) -> str:
        game: DealGame = self.get_game()
        if player != pyspiel.PlayerId.CHANCE:
            return game.numbering.action(number)
        return f"deal:{game.pack[number]}" if self._progress.draws else f"dealer:{number}"

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "DealState":
        game: DealGame = self.get_game()
        view, luck = self.view(player), Random(sampler())
        if view is not None:
            return game.state_of(_worlds(json.dumps(view)).draw(luck))
        state = DealState(game)
        for _ in self._progress.draws:
            state.apply_action(luck.choice(state._drawable()))
        return state

    def __str__(self) -> str:
        draws, deal = self._progress
        if deal is not None:
            return open_cards(deal)
        cards = (self.get_game().pack[number] for number in draws[1:])
        return " ".join([f"Seat {draws[0]} is dealing:", *cards]) if draws else "No dealer yet"


@lru_cache(maxsize=16)
def _worlds(view: str) -> Worlds:
    """A search draws hundreds of worlds for one view."""
    return Worlds(json.loads(view))


class Observer:
    """Nobody looks at the cards until all are dealt."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self.tensor = layout, layout.blank()
        self.dict = layout.parts(self.tensor)

    def set_from(self, state: DealState, player: int) -> None:
        view = state.view(player)
        self.tensor[:] = 0 if view is None else self._layout.tensor(view)

    def string_from(self, state: DealState, player: int) -> str:
        view = state.view(player)
        return f"seat {player}, dealing" if view is None else known_to_seat(view)


_GAMES = {game.name: game for game in (KozelGame, PenkiKirciaiGame)}
for _game in _GAMES.values():
    pyspiel.register_game(_game.game_type, _game)


def load(game: str, options: Mapping[str, OptionValue]) -> DealGame:
    parameters = _parameters(game, options)
    return _GAMES[game](parameters)
