"""Trains a head for drivable floor on a frozen DINOv2, and writes both as one ONNX model.

usage: train.py EXPORT_FOLDER MODEL.onnx
"""

import json
import sys
from pathlib import Path

import numpy as np
import torch
from labels import drivable
from PIL import Image
from torch import nn
from transformers import AutoModel

WIDTH, HEIGHT, PATCH = 336, 252, 14
# The early block places an edge, and the late one knows what a floor is in a photograph too.
BLOCKS = (3, 8)
EPOCHS, BATCH = 12, 8


class Backbone(nn.Module):
    """From a picture's bytes, as rows of red, green and blue, to features for each patch."""

    def __init__(self) -> None:
        super().__init__()
        dino = AutoModel.from_pretrained("facebook/dinov2-small").eval()
        self.patches = dino.embeddings.patch_embeddings.projection
        self.blocks = dino.encoder.layer[: BLOCKS[-1]]
        # The class token and the places of the patches, worked out once for this size.
        with torch.no_grad():
            places = dino.embeddings(torch.zeros(1, 3, HEIGHT, WIDTH))
            places[:, 1:] -= self.patches.bias
        self.register_buffer("places", places)

    def forward(self, rgb: torch.Tensor) -> torch.Tensor:
        scaled = (rgb.float() / 255 - torch.tensor([0.485, 0.456, 0.406])) / torch.tensor([0.229, 0.224, 0.225])
        patches = self.patches(scaled.permute(2, 0, 1)[None]).flatten(2).transpose(1, 2)
        tokens = nn.functional.pad(patches, (0, 0, 1, 0)) + self.places
        kept = []
        for number, block in enumerate(self.blocks, 1):
            tokens = block(tokens)
            if number in BLOCKS:
                kept.append(nn.functional.layer_norm(tokens[0, 1:], (384,)))
        return torch.cat(kept, 1).T.reshape(1, -1, HEIGHT // PATCH, WIDTH // PATCH)


def new_head() -> nn.Module:
    """Each patch gives 7 by 7 logits, so the map has half the picture's size."""
    return nn.Sequential(
        nn.Dropout2d(0.2),
        nn.Conv2d(384 * len(BLOCKS), 96, 1),
        nn.GELU(),
        nn.Conv2d(96, 96, 3, padding=1, padding_mode="replicate"),
        nn.GELU(),
        nn.Conv2d(96, 49, 1),
        nn.PixelShuffle(7),
    )


def fit(features: torch.Tensor, labels: torch.Tensor) -> nn.Module:
    head = new_head()
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=EPOCHS * (len(labels) // BATCH + 1))
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(labels)).split(BATCH):
            optimiser.zero_grad()
            nn.functional.binary_cross_entropy_with_logits(head(features[batch].float()), labels[batch]).backward()
            optimiser.step()
            schedule.step()
    return head.eval()


def main(export: Path, model: Path) -> None:
    torch.manual_seed(1)
    images = json.loads((export / "annotations.json").read_text())["images"]
    pictures = [
        Image.open(export / image["file_name"]).resize((WIDTH, HEIGHT), Image.Resampling.BOX) for image in images
    ]
    masks = torch.stack([torch.from_numpy(drivable(export, image))[None] for image in images])
    labels = torch.stack([nn.functional.adaptive_avg_pool2d(mask.float(), (HEIGHT // 2, WIDTH // 2)) for mask in masks])
    backbone = Backbone()
    with torch.no_grad():
        features = torch.cat([backbone(torch.from_numpy(np.array(picture))).half() for picture in pictures])

    held_out = torch.tensor([image["shift"] == images[0]["shift"] for image in images])
    head = fit(features[~held_out], labels[~held_out])
    with torch.no_grad():
        said, true = head(features[held_out].float()) > 0, labels[held_out] > 0.5
    overlap = (said & true).sum() / (said | true).sum()
    print(f"{len(images)} pictures; on a shift left out, the floor's IoU is {overlap:.3f}")

    whole = nn.Sequential(backbone, head, nn.Sigmoid()).eval()
    blank = torch.zeros(HEIGHT, WIDTH, 3, dtype=torch.uint8)
    torch.onnx.export(whole, (blank,), model, input_names=["rgb"], output_names=["floor"], dynamo=False)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
