#!/usr/bin/env python3
"""Trains the model that reads one box of a recap sheet. docs/accuracy.md describes the data and the method."""

import argparse
import random
import time
from pathlib import Path

import numpy
import onnx
import torch
import torch.nn.functional as F
from torch import Tensor, nn

import camera
import cells
from cells import Cell, Mnist

# The outputs at each step across a box: CTC's blank, these signs, and "crossed out".
# As in src/recap_photo/handwriting.rs.
SIGNS = "0123456789AV?"
SEED = 300
FROM_THE_LEAGUE, PUT_TOGETHER = 26, 38  # in each batch

# The same each way, or down and across.
Extent = int | tuple[int, int]


def network() -> nn.Sequential:
    def layer(inputs: int, outputs: int, size: Extent = 3, padding: Extent = 1) -> list[nn.Module]:
        return [
            nn.Conv2d(inputs, outputs, size, padding=padding, bias=False),
            nn.BatchNorm2d(outputs),
            nn.ReLU(inplace=True),
        ]

    return nn.Sequential(
        nn.Conv2d(1, 20, 5, stride=2, padding=2, bias=False),
        nn.BatchNorm2d(20),
        nn.ReLU(inplace=True),
        *layer(20, 32),
        nn.MaxPool2d(2),
        *layer(32, 64),
        *layer(64, 64),
        nn.MaxPool2d((2, 1)),
        *layer(64, 128, (4, 3), (0, 1)),
        *layer(128, 128, (1, 5), (0, 2)),
        nn.Conv2d(128, len(SIGNS) + 2, 1),
    ).to(memory_format=torch.channels_last)


def pixels(batch: list[Cell]) -> Tensor:
    return torch.from_numpy(numpy.stack([numpy.asarray(cell.picture) for cell in batch]))


def loss_of(model: nn.Module, batch: list[Cell]) -> Tensor:
    output = model(camera.seen(pixels(batch)).contiguous(memory_format=torch.channels_last))[:, :, 0]
    steps = output[:, :-1].permute(2, 0, 1).log_softmax(2)
    texts = [cell.text or "" for cell in batch]
    wanted = torch.tensor([SIGNS.index(sign) + 1 for text in texts for sign in text])
    misread = F.ctc_loss(steps, wanted, [len(steps)] * len(batch), [len(text) for text in texts], reduction="none")
    # Some of the league's totals are wrong sums, so a label that the model cannot see counts for less.
    misread = torch.where(misread < 4, misread, 3 + misread / 4) * torch.tensor(
        [cell.text is not None for cell in batch]
    )
    crossed_out = torch.tensor([float(cell.is_crossed_out) for cell in batch])
    return misread.mean() + F.binary_cross_entropy_with_logits(output[:, -1].amax(1), crossed_out)


def share_read(model: nn.Module, batch: list[Cell]) -> float:
    with torch.no_grad():
        output = model.eval()(camera.seen(pixels(batch), roughness=0))[:, :-1, 0]
    model.train()
    texts = ("".join(SIGNS[sign - 1] for sign in steps.unique_consecutive() if sign) for steps in output.argmax(1))
    return sum(text == cell.text for text, cell in zip(texts, batch, strict=True)) / len(batch)


def save(model: nn.Module, path: Path) -> None:
    """As ONNX, which folds the batch norms into the convolutions."""
    any_number = {"boxes": {0: "count"}, "steps": {0: "count"}}
    example = torch.zeros(1, 1, *camera.INPUT)
    torch.onnx.export(
        model, (example,), path, input_names=["boxes"], output_names=["steps"], dynamic_axes=any_number, dynamo=False
    )
    onnx.checker.check_model(path)


def loaded(path: Path) -> nn.Sequential:
    """The saved network, whose batch norms are folded away."""
    graph = onnx.load(path).graph
    values = {value.name: torch.tensor(onnx.numpy_helper.to_array(value)) for value in graph.initializer}
    model = nn.Sequential(*(layer for layer in network() if not isinstance(layer, nn.BatchNorm2d)))
    saved = (node for node in graph.node if node.op_type == "Conv")
    for layer, node in zip((layer for layer in model if isinstance(layer, nn.Conv2d)), saved, strict=True):
        layer.weight, layer.bias = (nn.Parameter(values[name]) for name in node.input[1:])
    return model.to(memory_format=torch.channels_last)


def train(
    model: nn.Module, league: list[Cell], tuning: list[Cell], mnist: Mnist, steps: int, rate: float, dice: random.Random
) -> None:
    scribe = cells.Scribe(league, mnist, dice)
    made = [scribe.cell() for _ in range(1000)]
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, total_steps=steps, pct_start=0.12)
    for step in range(1, steps + 1):
        # Making a box costs as much as learning from it, so each is used a few times.
        made += [scribe.cell() for _ in range(8)]
        del made[:-20000]
        loss = loss_of(model, dice.sample(league, FROM_THE_LEAGUE) + dice.sample(made, PUT_TOGETHER))
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 5)
        optimizer.step()
        schedule.step()
        if step % 1000 == 0:
            share = share_read(model, tuning)
            print(f"step {step}, {time.process_time():.0f} s: {share:.1%} of the tuning writers' boxes", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("handwriting", type=Path, help="the folder with cells.csv and its pictures")
    parser.add_argument("mnist", type=Path, help="the folder with train-images-idx3-ubyte and its labels")
    parser.add_argument("--finish", action="store_true", help="go on from the saved model, with the tuning writers too")
    parser.add_argument(
        "--output", type=Path, default=Path(__file__).resolve().parent.parent / "assets/handwriting.onnx"
    )
    arguments = parser.parse_args()

    dice = random.Random(SEED + arguments.finish)
    torch.manual_seed(SEED + arguments.finish)
    torch.set_num_threads(1)
    league, mnist = list(cells.league_cells(arguments.handwriting)), cells.mnist_digits(arguments.mnist)
    tuning = [cell for cell in league if cell.writers in cells.TUNING_WRITERS]
    if arguments.finish:
        model = loaded(arguments.output)
        train(model, league, tuning, mnist, 4000, 2e-4, dice)
    else:
        model = network()
        train(
            model,
            [cell for cell in league if cell.writers not in cells.TUNING_WRITERS],
            tuning,
            mnist,
            14000,
            3e-3,
            dice,
        )
    save(model, arguments.output)


if __name__ == "__main__":
    main()
