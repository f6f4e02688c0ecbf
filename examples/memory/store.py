"""The notebook's files. The feed writes the robot, tasks and frames; the server writes the marks."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Store:
    folder: Path

    def add(self, kind: str, entry: Json) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / f"{kind}.jsonl").open("a") as lines:
            lines.write(json.dumps(entry) + "\n")

    def all(self, kind: str) -> list[Json]:
        file = self.folder / f"{kind}.jsonl"
        return [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []

    def picture(self, k: int) -> Path:
        """Under cache/, which is left out of the copy that a run keeps."""
        return self.folder / "cache" / f"{k}.jpg"
