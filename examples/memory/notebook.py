"""The four tools. Each docstring is what the model reads, and each reply has a bounded size."""

import math

import numpy as np
from floor_map import FloorMap
from PIL import Image, ImageDraw
from store import Json, Store
from view import View

Reply = list[str | Image.Image]
MOST_LINES = 40
MOST_FRAMES = 4


class Notebook:
    def __init__(self, store: Store) -> None:
        self.store = store

    def mark(self, name: str, u: float, v: float, height: float = 0.0, step: int = -1) -> Reply:
        """Notes a thing and gives its place on the map. u and v are the pixel, from the top left, where it rests on a
        surface of that height in metres. step is the frame's k, by default the latest."""
        frame = self._step(step)
        x, y = self._view(frame).places(np.array([u, v], dtype=float), height)
        if math.isnan(x):
            raise ValueError("that pixel's ray never meets that height; choose a pixel where the thing rests")
        mark = {"name": name.strip().lower(), "xy": [x, y], "height": height} | {
            key: frame[key] for key in ("k", "clock", "task")
        }
        self.store.add("marks", mark)
        return [self._describe(mark)]

    def recall(self, name: str = "") -> Reply:
        """Where and when things with these words in their name were marked, the latest last. With no name, the latest
        mark of each name, and the tasks."""
        if name:
            words = set(name.lower().split())
            found = [self._describe(mark) for mark in self._marks() if words <= set(mark["name"].split())]
            return ["\n".join(found[-MOST_LINES:]) or "nothing of that name was marked"]
        first = {step["task"]: step["k"] for step in reversed(self.store.all("steps"))}
        tasks = [
            f"task {task['index']} from k{first.get(task['index'], '?')}, {task['clock']}: {task['brief'][:100]}"
            for task in self.store.all("task")
        ]
        return ["\n".join(tasks[-MOST_LINES:] + [self._describe(mark) for mark in self._latest_marks()])]

    def frames_showing(
        self, x: float = math.nan, y: float = math.nan, height: float = 0.0, first: int = 0, last: int = 10**9
    ) -> Reply:
        """Up to four frames from steps first to last. With x and y, only those that faced that place, which is
        circled; a wall may still hide it."""
        place = np.array([x, y], dtype=float)
        steps = [step for step in self.store.all("steps") if first <= step["k"] <= last]
        if not math.isnan(x):
            steps = [step for step in steps if not np.isnan(self._view(step).pixels(place, height)[0])]
            nearest = min((math.dist(step["pose"]["pos"][:2], place) for step in steps), default=0)
            steps = [step for step in steps if math.dist(step["pose"]["pos"][:2], place) < nearest + 2]
        reply: Reply = [f"{len(steps)} frames match"]
        for index in sorted({round(i) for i in np.linspace(0, len(steps) - 1, MOST_FRAMES)}) if steps else []:
            step = steps[index]
            picture = Image.open(self.store.picture(step["k"])).convert("RGB")
            if not math.isnan(x):
                ImageDraw.Draw(picture).circle(
                    tuple(self._view(step).pixels(place, height)), 24, outline="yellow", width=2
                )
            reply += [f"k{step['k']}, {step['clock']}, task {step['task']}", picture]
        return reply

    def top_down(self, deg_left: float = 0.0, reach: float = 4.0) -> Reply:
        """A map to reach metres around the robot, north up: seen floor, obstacles in red, the track in blue and the
        marks. Also the body's free run on the heading deg_left of its own, which is drawn in yellow."""
        floor = FloorMap(self.store, min(max(reach, 1), 50))
        heading = math.radians(self._step(-1)["pose"]["yaw_deg"] + deg_left)
        x, y = floor.centre
        return [
            f"the robot is at ({x:.2f}, {y:.2f}); at {deg_left:g} degrees left, {floor.run(heading)}",
            floor.picture(self._latest_marks(), heading),
        ]

    def _marks(self) -> list[Json]:
        return sorted(self.store.all("marks"), key=lambda mark: mark["k"])

    def _latest_marks(self) -> list[Json]:
        latest = {mark["name"]: mark for mark in self._marks()}
        return sorted(latest.values(), key=lambda mark: mark["k"])[-MOST_LINES:]

    def _step(self, k: int) -> Json:
        for step in reversed(self.store.all("steps")):
            if k in (-1, step["k"]):
                return step
        raise ValueError("there is no such frame yet")

    def _view(self, step: Json) -> View:
        return View(self.store.all("start")[0]["camera"], step)

    def _describe(self, mark: Json) -> str:
        x, y = mark["xy"]
        ahead, left = self._view(self._step(-1)).offset(x, y)
        when = f"k{mark['k']}, {mark['clock']}, task {mark['task']}"
        return f"{mark['name']} at ({x:.2f}, {y:.2f}), {when}; now {ahead:.2f} m ahead, {left:.2f} m left"
