"""The PettingZoo environment."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from pettingzoo import AECEnv

from kozyr.envs.choosing import next_steps, steps_of
from kozyr.envs.numbering import Numbering
from kozyr.envs.observations import Layout, Tensor
from kozyr.envs.rewards import deal_rewards, match_rewards
from kozyr.envs.spec import spec_of
from kozyr.envs.text import open_cards
from kozyr.rules.actions import PLAY, Action, action_of, parse_action
from kozyr.rules.cards import Hand, is_card
from kozyr.rules.deal import Deal
from kozyr.rules.dealing import duplicate_deal
from kozyr.rules.errors import IllegalAction, quoted, reason
from kozyr.rules.games import game_named
from kozyr.rules.match import Match, start_match
from kozyr.rules.options import OptionValue
from kozyr.rules.schemas import View
from kozyr.rules.shuffle import Shuffle

_EPISODES = ("match", "deal")
_RENDER_MODES = ("human", "ansi")


class TableEnv(AECEnv[str, dict[str, Any], Any]):
    _table: Match | Deal
    _chosen: Hand
    """By the agent to act, for an action of several cards."""

    def __init__(
        self, game: str, options: Mapping[str, OptionValue], episode: str, render_mode: str | None
    ) -> None:
        if episode not in _EPISODES:
            raise ValueError(f'An episode is a "match" or a "deal", not {quoted(episode)}.')
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f'The render modes are "human" and "ansi", not {quoted(render_mode)}.')
        self._game = game_named(game)
        self._options = self._game.read_options(dict(options))
        self._episode, self._random = episode, Random()
        self._numbering = Numbering(game, self._game.pack(self._options))
        self._layout = Layout(self._game, self._options)
        self._has_sets = spec_of(game).has_sets
        self.actions = self._numbering.actions
        self.render_mode = render_mode
        self.metadata = {
            "name": f"kozyr_{game.replace('-', '_')}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self._game.seats(self._options))]
        # A space has its own generator, so agents do not share one.
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self.action_spaces = {
            agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents
        }

    def _new_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self._layout.size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the next one is drawn from the last that was given."""
        if seed is None:
            seed = self._random.getrandbits(64)
        else:
            self._random.seed(str(seed))
        self._table, self._chosen = self._dealt(str(seed).encode()), ()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_on()

    def _dealt(self, secret: bytes) -> Match | Deal:
        """Neither kind of episode ever stops at a void deal."""
        if self._episode == "match":
            return start_match(self._game.name, secret, self._options.spelt_out())
        shuffle = Shuffle.of(secret, [])
        dealer = shuffle.first_dealer(len(self.possible_agents))
        return duplicate_deal(self._game, self._options, shuffle, board=dealer + 1)

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        step = self._numbering.action(action)
        try:
            self._take(step)
        except IllegalAction as error:
            message = f"{self.agent_selection} may not take action {action}, {step}. {error}"
            raise IllegalAction({**error.reason, "message": message}, error.index) from None
        self._move_on()

    def _take(self, step: str) -> None:
        if not self._has_sets:
            self._table = self._table.play(step)
        elif is_card(step) and step in self._open_steps():
            self._chosen += (step,)
        elif is_card(step):
            raise IllegalAction(reason("not_now", "No legal action adds it to those chosen."))
        elif step == PLAY and not self._chosen:
            raise IllegalAction(reason("not_now", "First choose a card."))
        else:
            self._table, self._chosen = self._table.play(action_of(step, self._chosen)), ()

    def _open_steps(self) -> Iterable[str]:
        legal = self._table.legal
        return next_steps(legal, self._chosen) if self._has_sets else legal

    def steps(self, action: Action) -> list[int]:
        """The numbers to `step` through for an action, such as one that `kozyr.Bot` has chosen."""
        action = parse_action(action, most_cards=len(self.actions))
        steps = steps_of(action) if self._has_sets else (action,)
        if not all(step in self._numbering.numbers for step in steps):
            raise IllegalAction(reason("unreadable", f"This game has no action {quoted(action)}."))
        return [self._numbering.numbers[step] for step in steps]

    def _move_on(self) -> None:
        table = self._table
        if table.to_act is None:
            rewards = match_rewards(table) if isinstance(table, Match) else deal_rewards(table)
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.possible_agents[table.to_act]
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> View:
        """What the agent knows, in the form that `kozyr.Bot` reads."""
        if agent not in self.possible_agents:
            last = self.possible_agents[-1]
            raise ValueError(f"There is no agent {quoted(agent)}. They are player_0 to {last}.")
        return self._table.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        view, mask = self.view(agent), np.zeros(len(self.actions), np.int8)
        steps, chosen = (self._open_steps(), self._chosen) if view["legal"] else ((), ())
        mask[[self._numbering.numbers[step] for step in steps]] = 1
        return {"observation": self._layout.tensor(view, chosen), "action_mask": mask}

    def parts(self, observation: Tensor) -> dict[str, Tensor]:
        """An observation's parts, by name and in their own shapes."""
        return self._layout.parts(observation)

    def render(self) -> str | None:
        if self.render_mode is None:
            logger.warn('To render, make the environment with render_mode="human" or "ansi".')
            return None
        text = open_cards(self._table.deal if isinstance(self._table, Match) else self._table)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo asks for this of whatever renders."""
