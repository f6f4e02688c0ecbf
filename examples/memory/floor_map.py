"""The floor that the robot has seen, from above."""

import math

import numpy as np
from PIL import Image, ImageDraw
from store import Json, Store
from view import Floats, View

CELLS = 240
SAME_COLOUR = 45
RECENT_FRAMES = 60


class FloorMap:
    """A square around the robot. A cell is free or blocked as the latest frame that showed it says."""

    def __init__(self, store: Store, reach: float) -> None:
        [start] = store.all("start")
        self.body: Json = start["robot"]["body"]
        self.steps = store.all("steps")
        self.centre = np.array(self.steps[-1]["pose"]["pos"][:2])
        self.cell = 2 * reach / CELLS
        across = (np.arange(CELLS) + 0.5) * self.cell - reach
        self.places = self.centre + np.stack(np.meshgrid(across, -across), axis=-1)
        self.colours = np.full((CELLS, CELLS, 3), 60, dtype=np.uint8)
        self.free = np.zeros((CELLS, CELLS), dtype=bool)
        self.blocked = np.zeros((CELLS, CELLS), dtype=bool)
        near = [step for step in self.steps if math.dist(step["pose"]["pos"][:2], self.centre) < 1.5 * reach]
        for step in near[-RECENT_FRAMES:]:
            self._paint(View(start["camera"], step), np.asarray(Image.open(store.picture(step["k"])).convert("RGB")))

    def _paint(self, view: View, picture: np.ndarray) -> None:
        """The picture's bottom is taken for floor, and so is each column up to a thick run of another colour."""
        small = picture[::2, ::4].astype(int)
        samples = small[-3, small.shape[1] // 4 : -small.shape[1] // 4 : 4]
        other = np.abs(small[:, :, None] - samples).sum(-1).min(-1) > SAME_COLOUR
        thick = other & np.roll(other, 1, 0) & np.roll(other, 2, 0)
        thick[0] = True
        edge = 2 * (len(small) - thick[::-1].argmax(0))
        pixels = view.pixels(self.places)
        # Farther off, one row of pixels is too much floor to trust.
        sharp = np.linalg.norm(self.places - view.position[:2], axis=-1) < max(3, 5 * (view.position[2] - view.floor))
        shown = sharp & ~np.isnan(pixels[..., 0])
        u, v = np.nan_to_num(pixels).astype(int).transpose(2, 0, 1)
        floor = shown & (v >= edge[u // 4])
        foot = view.places(np.stack([4.0 * np.arange(len(edge)), edge], axis=-1))[u // 4]
        base = shown & ~floor & (np.linalg.norm(self.places - foot, axis=-1) < 2 * self.cell)
        self.free = (self.free | floor) & ~base
        self.blocked = (self.blocked | base) & ~floor
        self.colours[floor] = picture[v[floor], u[floor]]

    def run(self, heading: float) -> str:
        """How far the body slides on a heading of the map before it touches something."""
        along = (self.places - self.centre) @ [math.cos(heading), math.sin(heading)]
        aside = (self.places - self.centre) @ [-math.sin(heading), math.cos(heading)]
        half = self.body["width_m"] / 2
        disc = self.body["shape"] == "disc"
        runs = along - (np.sqrt(np.maximum(half**2 - aside**2, 0)) if disc else self.body["length_m"] / 2)
        way = (np.abs(aside) < half) & (runs > 0)
        hit = runs[way & self.blocked].min(initial=math.inf)
        before = way & (runs < hit)
        seen = (
            f"{self.free[before].mean():.0%} of the floor on the way has been seen"
            if before.any()
            else "it is right there"
        )
        return f"{hit:.2f} m to an obstacle; {seen}" if hit < math.inf else f"no obstacle is known; {seen}"

    def picture(self, marks: list[Json], heading: float) -> Image.Image:
        """North is up. Obstacles are red, the track blue and the heading yellow."""
        image = Image.fromarray(
            np.where(self.blocked[..., None], np.array([230, 40, 40], np.uint8), self.colours)
        ).resize((2 * CELLS, 2 * CELLS))
        draw = ImageDraw.Draw(image)
        draw.line([self._at(step["pose"]["pos"]) for step in self.steps], fill="dodgerblue", width=2)
        draw.line(
            [self._at(self.centre), self._at(self.centre + 1e3 * np.array([math.cos(heading), math.sin(heading)]))],
            fill="yellow",
        )
        draw.circle(self._at(self.centre), self.body["width_m"] / self.cell, outline="yellow", width=2)
        for mark in marks:
            draw.text(
                self._at(mark["xy"]),
                "+ " + mark["name"],
                fill="white",
                stroke_width=1,
                stroke_fill="black",
                anchor="lm",
            )
        return image

    def _at(self, place: Floats) -> tuple[float, float]:
        east, north = 2 * (np.array(place[:2]) - self.centre) / self.cell
        return CELLS + east, CELLS - north
