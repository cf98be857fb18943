"""Draws a shape of random color, size, place and tilt on a plain background."""

from typing import Any

import numpy as np

LABELS = ["circle", "square", "triangle", "cross"]


def draw(label: str, height: int, width: int, random: Any) -> Any:
    """Returns RGB bytes of shape [height, width, 3]."""
    center, radius = random.uniform(-0.2, 0.2, 2), random.uniform(0.5, 0.75)
    rows, columns = np.linspace(-1, 1, height)[:, None], np.linspace(-1, 1, width)
    tilt = np.exp(1j * random.uniform(-0.25, 0.25))
    points = (columns - center[0] + 1j * (rows - center[1])) * tilt / radius
    across, down = abs(points.real), abs(points.imag)
    inside = {
        "circle": abs(points) < 1,
        "square": np.maximum(across, down) < 0.85,
        "triangle": (points.imag < 0.8) & (2 * across < points.imag + 1),
        "cross": (np.maximum(across, down) < 1) & (np.minimum(across, down) < 0.3),
    }[label]
    colors = random.permutation([random.uniform(0, 100, 3), random.uniform(155, 255, 3)])
    picture = np.where(inside[..., None], *colors) + random.normal(0, 4, (height, width, 3))
    return picture.clip(0, 255).astype(np.uint8)
