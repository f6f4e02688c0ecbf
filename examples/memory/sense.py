"""The sensor feed: it files each message that stbench sends, and replies with an empty object."""

import json
import shutil
import sys
from pathlib import Path

from store import Store


def main(store: Store) -> None:
    task = 0
    for line in sys.stdin:
        [(kind, body)] = json.loads(line).items()
        if kind == "observe":
            [step] = body["steps"]
            picture = store.picture(step["k"])
            picture.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(step.pop("rgb"), picture)
            store.add("steps", step | {"task": task})
        else:
            task = body.get("index", task)
            store.add(kind, body)
        print("{}", flush=True)


if __name__ == "__main__":
    main(Store(Path(sys.argv[1])))
