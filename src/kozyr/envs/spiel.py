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
from kozyr.envs.spec import openspiel_games, spec_of
from kozyr.envs.text import known_to_seat, open_cards
from kozyr.envs.worlds import Worlds
from kozyr.rules.deal import Deal
from kozyr.rules.dealing import deal_out
from kozyr.rules.errors import BadPosition, IllegalAction, quoted, reason
from kozyr.rules.fields import read_flag
from kozyr.rules.games import GAMES
from kozyr.rules.options import OptionValue
from kozyr.rules.positions import read_position
from kozyr.rules.schemas import View


def _parameters(game: str, given: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    """Every house rule, checked, and in a form that survives OpenSpiel's game strings."""
    options = dict(given)
    flags = {name: options.pop(name, False) for name in spec_of(game).flags}
    flags = {name: read_flag(flags, name) for name in flags}
    rules = GAMES[game].read_options(options).spelt_out()
    # A game string reads digits as a number, even where the option is text.
    return {name: int(v) if str(v).isdigit() else v for name, v in rules.items()} | flags


def _game_type(game: str) -> pyspiel.GameType:
    return pyspiel.GameType(
        short_name=f"kozyr_{game.replace('-', '_')}",
        long_name=GAMES[game].title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        min_num_players=GAMES[game].seat_counts[0],
        max_num_players=GAMES[game].seat_counts[-1],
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

    def __init__(self, parameters: Mapping[str, OptionValue] | None = None) -> None:
        rules, spec, given = GAMES[self.name], spec_of(self.name), dict(parameters or {})
        self._flags = {name: bool(given.pop(name, False)) for name in spec.flags}
        texts = [name for name, usual in vars(rules.options()).items() if isinstance(usual, str)]
        given |= {name: str(given[name]) for name in texts if name in given}
        self._options = rules.read_options(given)
        self._packets, self.pack = rules.packets(self._options), rules.pack(self._options)
        self.numbering, self._layout = Numbering(self.name, self.pack), Layout(rules, self._options)
        self.actions = self.numbering.actions
        seats, sides = rules.seats(self._options), rules.sides(self._options)
        plays = seats * sum(self._packets)
        turns_up = "turn_up" in rules.dealt_facts(self.pack[plays:], {})
        self.draws = 1 + plays + turns_up
        best_reward = max(spec.best_reward, spec.rare_reward(self._options))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.actions),
            max_chance_outcomes=len(self.pack),
            num_players=seats,
            min_utility=-best_reward / (sides - 1),
            max_utility=best_reward,
            utility_sum=0.0,
            max_game_length=plays + spec.most_calls,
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
        facts = GAMES[self.name].dealt_facts(rest, self._flags)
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
        view, random = self.view(player), Random(sampler())
        if view is not None:
            return game.state_of(_worlds(json.dumps(view)).draw(random))
        state = DealState(game)
        for _ in self._progress.draws:
            state.apply_action(random.choice(state._drawable()))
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
    seen = json.loads(view)
    return spec_of(seen["game"]).worlds(seen)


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


def _registered(game: str) -> type[DealGame]:
    """OpenSpiel wants a class for each game, and pickle wants to find it here by its name."""
    name = f"{type(GAMES[game]).__name__}Game"
    fields = {"name": game, "game_type": _game_type(game), "__module__": __name__}
    own: type[DealGame] = type(name, (DealGame,), fields)
    globals()[name] = own
    pyspiel.register_game(own.game_type, own)
    return own


_GAMES = {game: _registered(game) for game in openspiel_games()}


def load(game: str, options: Mapping[str, OptionValue]) -> DealGame:
    parameters = _parameters(game, options)
    if game not in _GAMES:
        raise BadPosition(f'There is no OpenSpiel game for "{game}". It is in PettingZoo.')
    return _GAMES[game](parameters)
