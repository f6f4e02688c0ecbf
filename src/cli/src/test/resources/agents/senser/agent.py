"""Notes what it can reach and what it was given, and draws a mark of each type."""

from system_shim import System


class Senser(System):
    def observe(self, steps):
        files = {path.suffix for path in self.workdir.rglob("*") if path.is_file()}
        self.reach = sorted({"rgb", "depth", "detections"} & set(steps[0])) + sorted(files)

    def answer(self, question):
        return {"type": "unknown"}

    def draw(self, question):
        return {
            "note": f"{self.reach} {self.opts}",
            "marks": [
                {"type": "point", "xy": (1, 2)},
                {"type": "line", "points": [(0, 0), (1, 1)]},
                {"type": "label", "xy": (1, 2), "text": "here"},
                {"type": "box", "px": (1, 2, 3, 4)},
                {"type": "grid", "xy": (0, 0), "cell_m": 0.5, "rows": [[0, 0], [None, 1]]},
            ],
        }
