"""Trains a small policy and value network on gomoku's .npz files, and saves it as ONNX."""
import argparse
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

BATCH = 64


class Network(nn.Module):
    """Convolutions alone, so that it plays on a board of any size."""

    def __init__(self, channels: int, layers: int) -> None:
        super().__init__()
        self.first = nn.Conv2d(3, channels, 5, padding=2)
        self.rest = nn.ModuleList(nn.Conv2d(channels, channels, 3, padding=1) for _ in range(layers - 1))
        self.policy = nn.Conv2d(channels, 1, 1)
        self.value = nn.Sequential(nn.Linear(channels, channels), nn.ReLU(), nn.Linear(channels, 1))

    def forward(self, planes: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Takes own stones, the opponent's, and ones. Gives a logit for each cell, and a win chance."""
        features = self.first(planes).relu()
        for layer in self.rest:
            features = features + layer(features).relu()
        return self.policy(features).flatten(1), self.value(features.amax((2, 3))).sigmoid().flatten()


def load(folder: Path) -> dict[str, torch.Tensor]:
    parts = [np.load(file) for file in sorted(folder.glob("part-*.npz"))]
    if not parts:
        raise SystemExit(f"{folder} holds no part-*.npz: run gomoku selfplay or gomoku export")
    names = "boards", "to_move", "policy", "legal", "value", "game"
    return {name: torch.from_numpy(np.concatenate([part[name] for part in parts])) for name in names}


def planes_of(boards: torch.Tensor, to_move: torch.Tensor) -> torch.Tensor:
    mover = to_move[:, None, None]
    return torch.stack([boards == mover, boards == 3 - mover, boards >= 0], 1).float()


def losses(network: Network, data: dict[str, torch.Tensor], rows: torch.Tensor, symmetry: int) -> torch.Tensor:
    """The policy's and the value's cross entropy, in one of the board's eight symmetries."""

    def turned(name: str) -> torch.Tensor:
        grids = data[name][rows].rot90(symmetry % 4, (1, 2))
        return grids.flip(1) if symmetry >= 4 else grids

    logits, chance = network(planes_of(turned("boards"), data["to_move"][rows]))
    logits = logits.masked_fill(~turned("legal").flatten(1), -1e4)
    return torch.stack([
        functional.cross_entropy(logits, turned("policy").flatten(1)),
        functional.binary_cross_entropy(chance, data["value"][rows]),
    ])


def train(network: Network, data: dict[str, torch.Tensor], steps: int) -> None:
    held_out = data["game"] % 20 == 0
    train_rows, test_rows = (~held_out).nonzero().flatten(), held_out.nonzero().flatten()[:1000]
    optimizer = torch.optim.AdamW(network.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, max_lr=0.008, total_steps=steps)
    for step in range(1, steps + 1):
        rows = train_rows[torch.randint(len(train_rows), (BATCH,))]
        optimizer.zero_grad()
        losses(network, data, rows, step % 8).sum().backward()
        optimizer.step()
        schedule.step()
        if step % 250 == 0 or step == steps:
            with torch.no_grad():
                policy, value = losses(network, data, test_rows, 0)
            print(f"step {step}: held-out policy loss {policy:.3f}, value loss {value:.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("model", type=Path)
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--channels", type=int, default=24)
    parser.add_argument("--layers", type=int, default=4)
    options = parser.parse_args()

    torch.manual_seed(0)
    data = load(options.data)
    network = Network(options.channels, options.layers)
    train(network, data, options.steps)
    torch.onnx.export(
        network.eval(),
        (planes_of(data["boards"][:2], data["to_move"][:2]),),
        options.model,
        input_names=["planes"],
        output_names=["policy", "value"],
        dynamic_axes={"planes": {0: "batch", 2: "height", 3: "width"}, "policy": {0: "batch", 1: "cells"}, "value": {0: "batch"}},
        dynamo=False,
    )


if __name__ == "__main__":
    main()
