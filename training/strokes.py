"""Digits and letters drawn as pen strokes, for the ways of writing that the league's cells lack."""

from random import Random

import numpy
from numpy.typing import NDArray
from PIL import Image, ImageDraw

# Each way to write a sign is strokes parted by "|". A stroke is a smooth line through points "xy" on a grid
# of 0 to 9, from the top left. Corners are where one stroke ends and the next starts.
WAYS = {
    "0": ["50 12 05 28 59 88 95 82 40", "60 12 06 39 87 93 50 21", "50 12 16 49 87 83 50|90 09"],
    "1": ["50 59", "23 60|60 69", "05 70|70 79", "06 43 70|70 69", "22 50|50 59|19 99"],
    "2": ["12 40 81 74 09|09 99", "12 50 82 57 19 07 36 69 99", "11 80|80 19|19 99"],
    "3": ["11 50 82 44|44 86 78 49 08", "10 80|80 34|34 85 88 49 08", "11 60 72 34|34 75 77 19"],
    "4": ["20 05|05 95|70 79", "60 06|06 96|60 69", "10 14 45 84|80 79", "50 06|06 96|64 59"],
    "5": ["20 14|14 54 86 68 39 08|20 90", "90 20|20 23 75 78 39 08", "30 24 75 77 19|31 90"],
    "6": ["70 23 07 39 78 75 35 17", "60 24 17 49 87 65 36 39", "50 14 18 59 97 65 27"],
    "7": [
        "00 90|90 39",
        "00 90|90 39|25 95",
        "12 10|10 90|90 49",
        "01 30 61 90|90 49|35 85",
        "02 10|10 80|80 69|35 95",
    ],
    "8": ["81 40 11 44 87 59 17 44 81", "40 12 44 72 40|44 17 49 87 44", "70 20 23 66 59 18 45 90"],
    "9": ["81 40 02 34 82|80 79", "81 40 12 34 82|81 86 59 18", "70 21 13 44 81|81 49"],
    "A": [
        "09 50|50 99|26 86",
        "09 40|40 89|05 95",
        "19 13 50 83 89|15 85",
        "09 50|50 89|89 15|15 95",
        "74 33 06 29 76|73 78 99",
    ],
    "V": ["00 49|49 90", "01 39|39 54 90", "13 49|49 83"],
    # Any other sign: B, b, S, X, F, a dash and a question mark.
    "?": [
        "10 19|10 71 73 24|24 86 78 19",
        "10 19|16 54 86 68 19",
        "00 99|90 09",
        "10 19|10 90|14 74",
        "05 95",
        "12 50 82 45 47|49 59",
    ],
}
# Drawn this many times too large, for smooth edges.
OVERSIZE = 2

# Left, top, right and bottom, in pixels.
Area = tuple[float, float, float, float]


def ink_bounds(picture: Image.Image) -> tuple[int, int, int, int]:
    """The whole picture, if it has no ink."""
    return picture.getbbox() or (0, 0, picture.width, picture.height)


def smooth(points: NDArray[numpy.float64]) -> NDArray[numpy.float64]:
    """A Catmull-Rom curve through the points."""
    padded = numpy.vstack([points[:1], points, points[-1:]])
    t = numpy.linspace(0, 1, 6)[:, None]
    pieces = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        pieces.append(b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))))
    return numpy.vstack(pieces)


def drawn(sign: str, pen: float, dice: Random) -> Image.Image:
    """White on black, about 36 pixels tall."""
    way = dice.choice(WAYS[sign])
    scale = numpy.array([dice.uniform(1.6, 2.8), dice.uniform(3.3, 4)]) * OVERSIZE
    moved = {point: [int(axis) + dice.gauss(0, 0.45) for axis in point] for point in way.replace("|", " ").split()}
    picture = Image.new("L", (44 * OVERSIZE, 48 * OVERSIZE))
    for stroke in way.split("|"):
        line = smooth(numpy.array([moved[point] for point in stroke.split()])) * scale + 6 * OVERSIZE
        ImageDraw.Draw(picture).line(line.ravel().tolist(), 255, round(pen * OVERSIZE))
    picture = picture.reduce(OVERSIZE)
    left, _, right, _ = ink_bounds(picture)
    return picture.crop((left, 4, right, 44))


def cross_out(picture: Image.Image, area: Area, dice: Random) -> None:
    """Strikes through, crosses or scribbles over `area`."""
    left, top, right, bottom = area

    def at(x: float, y: float) -> tuple[float, float]:
        return left + (x + dice.gauss(0, 0.05)) * (right - left), top + (y + dice.gauss(0, 0.08)) * (bottom - top)

    turns = dice.randint(5, 12)
    lines = dice.choice(
        [
            [[at(-0.1, 0.5), at(0.5, 0.5), at(1.1, 0.5)]],
            [[at(-0.1, 0.4), at(1.1, 0.35)], [at(-0.1, 0.65), at(1.1, 0.6)]],
            [[at(-0.05, 0.9), at(1.05, 0.1)]],
            [[at(0, 0), at(1, 1)], [at(0, 1), at(1, 0)]],
            [[at(turn / turns, 0.1 + 0.8 * (turn % 2)) for turn in range(turns + 1)]],
            [[at(turn % 2, 0.15 + 0.7 * turn / turns) for turn in range(turns)]],
        ]
    )
    for line in lines:
        ImageDraw.Draw(picture).line(line, dice.randint(190, 255), dice.randint(2, 3))
