"""The files that hold a game's networks."""

from functools import cache
from pathlib import Path

import numpy as np

from kozyr.bots.search.dispatch import expert_part
from kozyr.bots.search.network import Network, Networks

_STORED_AS = {"first": np.int16, "second": np.float16, "actions": np.float16}


def path_of(game: str, folder: Path | None = None) -> Path:
    """Of the weights that ship with the game's expert, or of those trained into a folder."""
    if folder is None:
        return Path(expert_part(game, "adapter").__file__).with_name("weights.npz")
    return folder / f"{game}.npz"


def save(networks: Networks, path: Path) -> None:
    layers = {
        f"{name}.{layer}": getattr(network, layer).astype(kind)
        for name, network in networks._asdict().items()
        for layer, kind in _STORED_AS.items()
    }
    np.savez_compressed(path, **layers)


@cache
def load(path: Path) -> Networks:
    networks = Networks(Network.new(), Network.new())
    with np.load(path) as layers:
        for name, network in networks._asdict().items():
            for layer in _STORED_AS:
                getattr(network, layer)[:] = layers[f"{name}.{layer}"]
    return networks
