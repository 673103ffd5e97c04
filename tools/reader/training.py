"""Fits the networks of `game/screenshots/network.py`, with PyTorch."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy, smooth_l1_loss

from game.screenshots.network import LAYERS, NO_RANK, RANK_SIZE, SIEVE_SIZE
from game.screenshots.pixels import CARD_WIDTH, SHORT

# The shape of a patch, and then each layer's outputs.
SIZES = {
    "sieve": ((SIEVE_SIZE, SIEVE_SIZE, 1), (64, 2)),
    "rank": ((RANK_SIZE, RANK_SIZE, 1), (16, 32, 64, 128, NO_RANK + 4)),
    "suit": ((SHORT, CARD_WIDTH, 3), (16, 32, 32, 64, 64, 4)),
}
STEPS = {"sieve": 3000, "rank": 34000, "suit": 26000}
# The last examples are not trained on, and measure the rest.
HELD_OUT = 0.03


def _network(name: str) -> Any:
    """It takes patches with their channels last."""
    (rows, columns, channels), outputs = SIZES[name]
    layers: list[Any] = []
    for (kernel, stride), count in zip(LAYERS[name], outputs):
        if kernel:
            rows, columns = -(-rows // stride), -(-columns // stride)
            layers.append(nn.Conv2d(channels, count, kernel, stride, kernel // 2))
        else:
            layers += [] if stride else [nn.AdaptiveMaxPool2d(1)]
            layers.append(nn.Conv2d(channels, count, (rows, columns) if stride else 1))
            rows = columns = 1
        layers += [nn.BatchNorm2d(count), nn.ReLU()]
        channels = count
    return nn.Sequential(*layers[:-2], nn.Flatten()).to(memory_format=torch.channels_last)


def _exported(name: str, network: Any) -> dict[str, Any]:
    arrays = {}
    convolutions = [at for at, layer in enumerate(network) if isinstance(layer, nn.Conv2d)]
    for index, at in enumerate(convolutions):
        layer = network[at]
        if isinstance(network[at + 1], nn.BatchNorm2d):
            layer = nn.utils.fuse_conv_bn_eval(layer, network[at + 1])
        arrays[f"{name}.{index}.weights"] = layer.weight.permute(0, 2, 3, 1).flatten(1)
        arrays[f"{name}.{index}.biases"] = layer.bias
    return {key: array.detach().numpy().astype(np.float16) for key, array in arrays.items()}


def _levelled(patches: Any) -> Any:
    """As `pixels.levelled`, after a change of contrast."""
    centred = (patches - patches.mean((1, 2), keepdim=True)) * torch.empty(len(patches), 1, 1, 1).uniform_(0.5, 1.1)
    return centred / (centred.std((1, 2), keepdim=True) + 8)


def _fitted(name: str, batch: Callable[[int, bool], tuple[Any, Any]]) -> dict[str, Any]:
    network, steps = _network(name), STEPS[name]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps, pct_start=0.1)
    classes = NO_RANK + 1 if name == "rank" else SIZES[name][1][-1]
    for step in range(steps):
        patches, labels = batch(step, False)
        with torch.autocast("cpu", torch.bfloat16):
            scores = network(patches.permute(0, 3, 1, 2)).float()
        loss = cross_entropy(scores[:, :classes], labels[:, 0].long(), label_smoothing=0.004)
        if name == "rank":
            is_rank = labels[:, 0] < NO_RANK
            loss = loss + 2 * smooth_l1_loss(scores[is_rank, classes:], labels[is_rank, 1:], beta=0.05)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    network.eval()
    for step in (0, 1):
        patches, labels = batch(step, True)
        right = network(patches.permute(0, 3, 1, 2))[:, :classes].argmax(1) == labels[:, 0]
        print(name, tuple(patches.shape), f"{right.float().mean():.1%} right", flush=True)
    return _exported(name, network)


def trained(examples: dict[str, Any]) -> dict[str, Any]:
    torch.manual_seed(0)
    data = {name: torch.from_numpy(array) for name, array in examples.items()}

    def chosen(name: str, count: int, is_test: bool) -> Any:
        split = int(len(data[name]) * (1 - HELD_OUT))
        return torch.arange(split, len(data[name])) if is_test else torch.randint(split, (count,))

    def sieve(_: int, is_test: bool) -> tuple[Any, Any]:
        at = chosen("sieve", 256, is_test)
        return _levelled(data["sieve"][at].float()), data["ranks"][at, :1] < NO_RANK

    def rank(_: int, is_test: bool) -> tuple[Any, Any]:
        at = chosen("rank", 128, is_test)
        return _levelled(data["rank"][at].float()), data["ranks"][at]

    def suit(step: int, is_test: bool) -> tuple[Any, Any]:
        name, count = ("short", 64) if step % 3 else ("tall", 32)
        at = chosen(name, count, is_test)
        patches = data[name][at] / 127 * torch.empty(len(at), 1, 1, 3).uniform_(0.88, 1.04)
        return patches.flip(2) if step % 7 == 6 else patches, data[name + "s"][at, None]

    return _fitted("sieve", sieve) | _fitted("rank", rank) | _fitted("suit", suit)
