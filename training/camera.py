"""What a scanner or a phone does to a batch of boxes, and how Lanebook then hands each to the model."""

import numpy
import torch
import torch.nn.functional as F
from torch import Tensor

from cells import HIGH, SIZE, WIDE

# These, and `as_ink`, must agree with src/recap_photo/cell.rs.
INPUT = (32, 80)
MARGIN = (0.06, 0.14)  # beyond each side of the box, as a share of its width and height
FAINTEST_INK = 0.2


def as_ink(gray: Tensor) -> Tensor:
    """0 for the paper and 1 for the darkest ink, whatever the light."""
    ranked = torch.from_numpy(numpy.sort(gray.flatten(1).numpy()))
    paper, darkest = (ranked[:, int(share * ranked.shape[1])].view(-1, 1, 1, 1) for share in (0.7, 0.01))
    return ((paper - gray) / torch.maximum(paper - darkest, FAINTEST_INK * paper).clamp(min=1e-3)).clamp(0, 1)


def seen(pictures: Tensor, roughness: float = 1.0) -> Tensor:
    """The model's input for `pictures` of white ink on black. With no roughness, a perfect scan."""
    count, ink = len(pictures), pictures[:, None].float() / 255

    def between(low: float, high: float) -> Tensor:
        return torch.empty(count, 1, 1, 1).uniform_(low, high)

    def sometimes(share: float) -> Tensor:
        return (torch.rand(count, 1, 1, 1) < share * roughness).float()

    skew = torch.randn(count, 2, 3) * torch.tensor([[0.04, 0.07, 0.025], [0.05, 0.06, 0.06]]) * roughness
    zoom = torch.tensor([WIDE * (1 + 2 * MARGIN[0]) / SIZE[0], HIGH * (1 + 2 * MARGIN[1]) / SIZE[1]])
    shape = (skew + torch.eye(2, 3)) * zoom.view(1, 2, 1)
    wobble = torch.randn(count, 2, 4, 9) * torch.tensor([0.014, 0.025]).view(1, 2, 1, 1) * roughness
    coarse = F.affine_grid(shape, [count, 1, 4, 9], align_corners=True).permute(0, 3, 1, 2) + wobble
    grid = F.interpolate(coarse, (2 * INPUT[0], 2 * INPUT[1]), mode="bilinear", align_corners=True)
    ink = F.grid_sample(ink, grid.permute(0, 2, 3, 1), align_corners=False)

    one_bit = (ink > between(0.15, 0.45) * ink.amax((2, 3), keepdim=True)).float()
    ink = F.avg_pool2d(torch.lerp(ink, one_bit, sometimes(0.3)), 2)
    bell = torch.tensor([0.25, 0.5, 0.25])
    blurred = F.conv2d(ink, torch.outer(bell, bell)[None, None], padding=1)
    ink = torch.lerp(ink, blurred, sometimes(0.6) * between(0, 1))
    ink = torch.lerp(ink, (ink * between(1, 2.5)).clamp(max=1), sometimes(0.25))

    shadow = F.interpolate(torch.rand(count, 1, 2, 3), INPUT, mode="bilinear", align_corners=True)
    shadow = shadow * sometimes(0.4) * between(0, 0.2)
    gray = (1 - ink * (1 - sometimes(0.6) * between(0, 0.7))) * (1 - shadow)
    return as_ink(gray + torch.randn_like(gray) * sometimes(0.6) * between(0, 0.025))
