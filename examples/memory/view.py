"""Between a frame's pixels and the map."""

import math

import numpy as np
from numpy.typing import NDArray
from store import Json

Floats = NDArray[np.float64]


class View:
    def __init__(self, lens: Json, step: Json) -> None:
        self.lens = lens
        self.position = np.array(step["camera"]["pos"], dtype=float)
        self.floor = float(step["pose"]["pos"][2])
        self.yaw = math.radians(step["pose"]["yaw_deg"])
        pitch = math.radians(step["camera"]["pitch_deg"])
        forward = np.array(
            [math.cos(self.yaw) * math.cos(pitch), math.sin(self.yaw) * math.cos(pitch), math.sin(pitch)]
        )
        right = np.array([math.sin(self.yaw), -math.cos(self.yaw), 0.0])
        self.axes = np.stack([right, np.cross(forward, right), forward])

    def places(self, pixels: Floats, height: float = 0.0) -> Floats:
        """Where each pixel's ray meets the level at that height over the floor; NaN if it never does."""
        lens = self.lens
        across = (pixels - [lens["cx"], lens["cy"]]) / [lens["fx"], lens["fy"]]
        rays = across @ self.axes[:2] + self.axes[2]
        with np.errstate(divide="ignore", invalid="ignore"):
            reach = (self.floor + height - self.position[2]) / rays[..., 2:]
            return np.asarray(np.where(reach > 0, self.position[:2] + reach * rays[..., :2], np.nan))

    def pixels(self, places: Floats, height: float = 0.0) -> Floats:
        """Where each place shows; NaN outside the picture."""
        lens = self.lens
        seen = (places - self.position[:2]) @ self.axes[:, :2].T + (self.floor + height - self.position[2]) * self.axes[
            :, 2
        ]
        pixels = seen[..., :2] / np.maximum(seen[..., 2:], 1e-9) * [lens["fx"], lens["fy"]] + [lens["cx"], lens["cy"]]
        inside = (seen[..., 2] > 0) & (pixels >= 0).all(-1) & (pixels < [lens["width"], lens["height"]]).all(-1)
        return np.asarray(np.where(inside[..., None], pixels, np.nan))

    def offset(self, x: float, y: float) -> tuple[float, float]:
        """Ahead and left of the camera."""
        east, north = x - self.position[0], y - self.position[1]
        return east * math.cos(self.yaw) + north * math.sin(self.yaw), north * math.cos(self.yaw) - east * math.sin(
            self.yaw
        )
