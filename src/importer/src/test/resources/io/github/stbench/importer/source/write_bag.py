"""Writes a bag for a test: write_bag.py ros1|sqlite3|mcap MESSAGES BAG.

Each line of MESSAGES holds a message's topic, type, time of logging and fields. Those left out are zero or empty.
"""

from __future__ import annotations

import base64
import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from rosbags import rosbag1, rosbag2
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore


def build(store: Typestore, message_type: str, given: dict[str, Any]) -> Any:
    fields = store.fielddefs[message_type][1]
    return store.types[message_type](**{name: value(store, kind, given.get(name.lower())) for name, kind in fields})


def value(store: Typestore, kind: Any, given: Any) -> Any:
    node, detail = kind
    if node == Nodetype.BASE:
        return given if given is not None else "" if detail[0] == "string" else 0
    if node == Nodetype.NAME:
        return build(store, detail, given or {})
    element, length = detail
    if element[0] == Nodetype.NAME:
        return [value(store, element, each) for each in given or []]
    if isinstance(given, str):
        return np.frombuffer(base64.b64decode(given), dtype=np.uint8)
    return np.array(given or [0] * length, dtype=element[1][0])


def main(storage: str, messages: str, bag: str) -> None:
    writer: Any
    if storage == "ros1":
        store = get_typestore(Stores.ROS1_NOETIC)
        store.register(get_types_from_msg("geometry_msgs/TransformStamped[] transforms", "tf2_msgs/msg/TFMessage"))
        writer = rosbag1.Writer(Path(bag))
    else:
        store = get_typestore(Stores.ROS2_HUMBLE)
        writer = rosbag2.Writer(Path(bag), version=9, storage_plugin=rosbag2.StoragePlugin[storage.upper()])
    serialise = store.serialize_ros1 if storage == "ros1" else store.serialize_cdr
    connections = {}
    with writer, open(messages, encoding="utf-8") as lines:
        for entry in map(json.loads, lines):
            topic, message_type = entry["topic"], entry["type"]
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, message_type, typestore=store)
            message = build(store, message_type, entry["fields"])
            writer.write(connections[topic], entry["logged"], serialise(message, message_type))


if __name__ == "__main__":
    main(*sys.argv[1:])
