"""Reads an export with pycocotools, and holds its masks, depth and poses against each other."""

import math
import sys
from pathlib import Path

import numpy as np
from PIL import Image
from pycocotools import mask as masks
from pycocotools.coco import COCO

folder = Path(sys.argv[1])
coco = COCO(str(folder / "annotations.json"))
assert len(coco.anns) == len(coco.dataset["annotations"]) > 0
floor_heights = []
for image in coco.imgs.values():
    assert Image.open(folder / image["file_name"]).size == (image["width"], image["height"])
    floor = np.array(Image.open(folder / image["floor_file"]), dtype=bool)
    covered = np.zeros(floor.shape, int)
    for found in coco.imgToAnns[image["id"]]:
        mask = coco.annToMask(found)
        assert mask.sum() == found["area"]
        assert masks.toBbox(found["segmentation"]).tolist() == found["bbox"]
        assert coco.cats[found["category_id"]]["supercategory"] == "fixed" or not (floor & (mask > 0)).any()
        covered += mask
    assert covered.max() <= 1

    depth = np.array(Image.open(folder / image["depth_file"])) * image["depth_unit_m"]
    camera = image["camera"]
    rows, columns = np.nonzero(floor & (depth > 0))
    down = (rows + 0.5 - camera["lens"]["cy"]) / camera["lens"]["fy"]
    pitch = math.radians(camera["pitch_deg"])
    floor_heights += list(camera["position"][2] + depth[rows, columns] * (math.sin(pitch) - down * math.cos(pitch)))

print(f"{len(coco.imgs)} images, floor within {np.percentile(np.abs(floor_heights), 99):.3f} m")
print(sorted(category["name"] for category in coco.cats.values()))
