"""Boxes to learn from: the league's own, and more that are put together from digits of four kinds."""

import csv
import functools
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

import strokes
from strokes import Area

# Every picture is a box of this size with its surroundings, white ink on black.
WIDE, HIGH, AROUND = 110, 50, 12
SIZE = (WIDE + 2 * AROUND, HIGH + 2 * AROUND)
# Left out until `--finish`, so that the limits of doubt can be tuned on them. Writers marked `check` are never loaded.
TUNING_WRITERS = {"3", "16", "24"}
FONT = Path(__file__).resolve().parent.parent / "assets/fonts/SourceSans3-Regular.ttf"

# For each digit, its pictures of 28 by 28 pixels.
Mnist = dict[str, NDArray[numpy.uint8]]


@dataclass
class Cell:
    picture: Image.Image
    text: str | None  # None where no reading is the right one
    is_crossed_out: bool = False
    writers: str = ""


def league_cells(folder: Path) -> Iterator[Cell]:
    sheet = functools.cache(lambda name: ImageChops.invert(Image.open(folder / name).convert("L")))
    with (folder / "cells.csv").open(newline="", encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["use"] == "train"]
    for row in rows:
        x, y, w, h = (int(row[key]) for key in "xywh")
        picture = sheet(row["picture"]).crop((x - AROUND, y - AROUND, x + w + AROUND, y + h + AROUND)).resize(SIZE)
        yield Cell(picture, "" if row["blank"] == "1" else row["value"], writers=row["writers"])


def mnist_digits(folder: Path) -> Mnist:
    pictures = numpy.fromfile(folder / "train-images-idx3-ubyte", numpy.uint8, offset=16).reshape(-1, 28, 28)
    labels = numpy.fromfile(folder / "train-labels-idx1-ubyte", numpy.uint8, offset=8)
    return {str(digit): pictures[labels == digit] for digit in range(10)}


class Scribe:
    """Fills in boxes."""

    def __init__(self, cells: list[Cell], mnist: Mnist, dice: Random) -> None:
        self.mnist, self.dice, self.font = mnist, dice, ImageFont.truetype(FONT, 48)
        self.numbers: list[tuple[Image.Image, str]] = []
        # By writers, then by digit.
        self.digits: dict[str, dict[str, list[Image.Image]]] = defaultdict(lambda: defaultdict(list))
        for cell in cells:
            self.cut_up(cell)
        self.hands = [hand for _, hand in sorted(self.digits.items()) if len(hand) == 10]

    def cut_up(self, cell: Cell) -> None:
        """Keeps a number that is clear of its box's lines, and its digits if they do not touch."""
        inside = numpy.array(cell.picture)[AROUND + 4 : AROUND + HIGH - 3, AROUND + 4 : AROUND + WIDE - 4]
        ink = inside > 90
        if not cell.text or ink[[0, -1]].sum() > 8 or ink[:, [0, -1]].sum() > 2 or not ink.any():
            return
        rows = numpy.flatnonzero(ink.any(1))
        inside = inside[rows[0] : rows[-1] + 1]
        edges = numpy.flatnonzero(numpy.diff(ink.any(0), prepend=False, append=False)).reshape(-1, 2)
        self.numbers.append((Image.fromarray(inside[:, edges[0, 0] : edges[-1, 1]]), cell.text))
        if len(edges) == len(cell.text) and all(ink[:, left:right].any(1).sum() > 12 for left, right in edges):
            for digit, (left, right) in zip(cell.text, edges, strict=True):
                picture = Image.fromarray(inside[:, left:right])
                self.digits[cell.writers][digit].append(
                    picture.resize((max(2, picture.width * 36 // picture.height), 36))
                )

    def from_mnist(self, digit: str, thinning: float) -> Image.Image:
        picture = Image.fromarray(self.mnist[digit][self.dice.randrange(len(self.mnist[digit]))]).resize(
            (50, 50), Image.Resampling.BICUBIC
        )
        thin = picture.filter(ImageFilter.MinFilter(3))
        picture = Image.blend(picture, thin, thinning)
        return picture.crop(picture.point(lambda gray: 255 * (gray > 60)).getbbox())

    def written(self, text: str) -> Image.Image:
        dice = self.dice
        hand, pen, thinning = dice.choice(self.hands), dice.uniform(1.6, 3.8), dice.uniform(0.5, 0.95)
        ways: list[Callable[[str], Image.Image]] = [
            lambda sign: dice.choice(hand[sign]),
            lambda sign: self.from_mnist(sign, thinning),
            lambda sign: strokes.drawn(sign, pen, dice),
        ]
        way = dice.choices(ways, [3, 4, 2])[0]
        line, left, gap = Image.new("L", (400, 56)), 8, dice.uniform(-2, 9)
        for sign in text:
            picture = way(sign) if sign.isdigit() and dice.random() < 0.9 else strokes.drawn(sign, pen, dice)
            scale = dice.uniform(0.82, 1.08)
            picture = picture.resize(
                (max(1, round(picture.width * scale)), max(1, round(picture.height * scale))), Image.Resampling.BILINEAR
            )
            line.paste(255, (left, 28 - picture.height // 2 + dice.randint(-3, 3)), picture)
            left += max(7, round(picture.width + gap + dice.gauss(0, 1.5))) + dice.randint(0, 8) * (not sign.isdigit())
        return line.crop(line.getbbox())

    def printed(self, text: str) -> Image.Image:
        line = Image.new("L", (200, 70))
        ImageDraw.Draw(line).text((2, 2), text, 255, self.font)
        return line.crop(line.getbbox())

    def number(self) -> tuple[Image.Image, str]:
        dice = self.dice
        if dice.random() < 0.2:
            return dice.choice(self.numbers)
        low, high = dice.choices([(0, 9), (10, 99), (100, 300), (100, 999), (1000, 1399)], [1, 16, 33, 36, 14])[0]
        text = str(dice.randint(low, high))
        return (self.printed if dice.random() < 0.03 else self.written)(text), text

    def place(
        self, picture: Image.Image, writing: Image.Image, area: Area = (0, 0, WIDE, HIGH), least: float = 0.4
    ) -> tuple[int, int, int, int]:
        """Puts `writing` somewhere in `area` of the box, and returns where."""
        dice, (left, top, right, bottom) = self.dice, area
        high = (bottom - top) * dice.uniform(least, 0.95) * min(1, writing.height / 22)
        wide = min(
            writing.width * high / writing.height * dice.uniform(0.7, 1.45), (right - left) * dice.uniform(0.85, 1.02)
        )
        x = round(AROUND + left + dice.uniform(0, right - left - wide))
        y = round(AROUND + top + dice.uniform(-2, bottom - top - high + 3))
        writing = writing.resize((max(1, round(wide)), max(1, round(high))), Image.Resampling.BILINEAR)
        picture.paste(255, (x, y), writing)
        return x, y, x + writing.width, y + writing.height

    def surround(self, picture: Image.Image) -> None:
        """The box's lines, the neighbors' writing, and specks."""
        dice, draw = self.dice, ImageDraw.Draw(picture)
        for right, down in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            if dice.random() < 0.3:
                x, y = right * (WIDE - 2), down * (HIGH - 2)
                self.place(picture, dice.choice(self.numbers)[0], (x, y, x + WIDE, y + HIGH), least=0.75)
        gray = dice.choice([0, 90, 150, 255, 255])
        for x in (AROUND, AROUND + WIDE):
            draw.line([x, 0, x, SIZE[1]], gray, dice.randint(1, 3))
        for y in (AROUND, AROUND + HIGH):
            draw.line([0, y, SIZE[0], y], gray, dice.randint(1, 3))
        for _ in range(dice.choice([0, 0, 0, 2, 6])):
            x, y = dice.randrange(SIZE[0]), dice.randrange(SIZE[1])
            draw.ellipse([x, y, x + dice.randint(0, 2), y + dice.randint(0, 2)], 255)

    def corrected(self, picture: Image.Image) -> str | None:
        """A number crossed out or written over. Returns the one that replaces it, if any."""
        dice, (old, _), (new, text) = self.dice, self.number(), self.number()
        half, split = HIGH // 2, WIDE * dice.uniform(0.42, 0.58)
        way = dice.choices(["alone", "beside", "above", "over"], [2, 3, 3, 1.5])[0]
        if way == "over":
            left, top, right, bottom = self.place(picture, old, least=0.6)
            picture.paste(255, (left + dice.randint(-3, 3), top), new.resize((right - left, bottom - top)))
            return None
        if way == "alone":
            strokes.cross_out(picture, self.place(picture, old), dice)
            return ""
        beside: list[Area] = [(0, 0, split, HIGH), (split, 0, WIDE + 4, HIGH)]
        above: list[Area] = [(0, half - 6, WIDE, HIGH), (0, -4, WIDE, half)]
        areas = beside if way == "beside" else above
        if dice.random() < 0.25:
            areas.reverse()
        strokes.cross_out(picture, self.place(picture, old, areas[0], least=0.6), dice)
        self.place(picture, new, areas[1], least=0.6)
        return text

    def cell(self) -> Cell:
        dice, picture = self.dice, Image.new("L", SIZE)
        kind = dice.choices(["number", "letter", "corrected", "empty"], [72, 12, 12, 4])[0]
        text: str | None = ""
        if kind == "number":
            writing, text = self.number()
            left, top, right, bottom = self.place(picture, writing)
            if dice.random() < 0.04:  # The winner's total is often ringed.
                ImageDraw.Draw(picture).ellipse([left - 12, top - 8, right + 12, bottom + 8], outline=255, width=2)
        elif kind == "letter":
            letter, score = dice.choices("AV?", [5, 2, 3])[0], str(dice.randint(70, 220))
            text = dice.choices([letter, letter + score, score + letter], [4, 5, 1])[0]
            self.place(picture, self.written(text))
        elif kind == "corrected":
            text = self.corrected(picture)
        ink = Image.new("L", SIZE)
        self.surround(ink)
        pencil = dice.choice([1, 1, dice.uniform(0.4, 1)])
        return Cell(
            ImageChops.lighter(picture.point(lambda gray: round(gray * pencil)), ink), text, kind == "corrected"
        )
