"""Where the robot could drive, pixel by pixel, from one image of `stbench export`."""

import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

CELL_M = 0.05
LOWEST_OVERHANG_M = 0.1


def drivable(export: Path, image: dict[str, Any]) -> NDArray[np.bool_]:
    """The floor, less what lies under a table or a seat. The body is taken to be as tall as its camera."""
    floor = np.asarray(Image.open(export / image["floor_file"]), dtype=bool)
    depth = np.asarray(Image.open(export / image["depth_file"])) * image["depth_unit_m"]
    camera = image["camera"]
    lens, pitch, tall = camera["lens"], math.radians(camera["pitch_deg"]), camera["position"][2]
    rows, columns = np.indices(depth.shape)
    right = depth * (columns - lens["cx"]) / lens["fx"]
    down = depth * (rows - lens["cy"]) / lens["fy"]
    ahead = depth * math.cos(pitch) + down * math.sin(pitch)
    height = tall + depth * math.sin(pitch) - down * math.cos(pitch)
    cells = np.floor(ahead / CELL_M) * 1e5 + np.floor(right / CELL_M)
    in_the_way = ~floor & (depth > 0) & (height > LOWEST_OVERHANG_M) & (height < tall)
    return np.asarray(floor & ~np.isin(cells, cells[in_the_way]))
