"""Hands a ROS bag's messages to the importer, which does all the rest.

Usage: bag_messages.py BAG COMMAND, with a JSON request on standard input.

    topics   each topic that has messages, and the first image of each image topic
    index    the messages of the topics in the request, without the images' data
    images   the images in the request, which maps each topic to keys from the index

Standard output takes a JSON object and a block of data for each message, both after their length in four bytes.
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

# BagScript.java knows these.
NO_ROSBAGS = 3
UNREADABLE = 4

try:
    from rosbags.highlevel import AnyReader
    from rosbags.interfaces import Connection
    from rosbags.typesys import Stores, get_typestore
except ImportError as missing:
    print(missing, file=sys.stderr)
    sys.exit(NO_ROSBAGS)

IMAGES = ("sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage")


def send(fields: dict[str, object], data: bytes = b"") -> None:
    for block in (json.dumps(fields).encode(), data):
        sys.stdout.buffer.write(len(block).to_bytes(4, "big"))
        sys.stdout.buffer.write(block)


def stamp(message: Any) -> str:
    return f"{message.header.stamp.sec}.{message.header.stamp.nanosec:09}"


def image_key(logged: int, message: Any) -> str:
    """The time of logging lets a later request skip to the image."""
    return f"{logged}/{stamp(message)}"


def image(topic: str, logged: int, message: Any) -> dict[str, object]:
    compressed = hasattr(message, "format")
    return {
        "kind": "image",
        "topic": topic,
        "key": image_key(logged, message),
        "time": float(stamp(message)),
        "frame": message.header.frame_id,
        "compressed": compressed,
        "encoding": message.format if compressed else message.encoding,
        "big_endian": bool(getattr(message, "is_bigendian", False)),
        **{name: getattr(message, name, 0) for name in ("width", "height", "step")},
    }


def camera_info(topic: str, message: Any) -> dict[str, object]:
    roi = message.roi
    return {
        "kind": "camera_info",
        "topic": topic,
        "width": message.width,
        "height": message.height,
        "model": message.distortion_model,
        "binning": [message.binning_x, message.binning_y],
        "region": [roi.x_offset, roi.y_offset, roi.width, roi.height],
        # ROS 1 spells the matrices in capitals.
        **{name: getattr(message, name if hasattr(message, name) else name.upper()).tolist() for name in "dkp"},
    }


def link(topic: str, message: Any) -> dict[str, object]:
    if hasattr(message, "transform"):
        position, rotation = message.transform.translation, message.transform.rotation
    else:
        pose = getattr(message.pose, "pose", message.pose)
        position, rotation = pose.position, pose.orientation
    return {
        "kind": "link",
        "topic": topic,
        "time": float(stamp(message)),
        "parent": message.header.frame_id,
        "child": getattr(message, "child_frame_id", ""),
        "position": [position.x, position.y, position.z],
        "rotation": [rotation.x, rotation.y, rotation.z, rotation.w],
    }


def connections(bag: AnyReader, topics: Any) -> list[Connection]:
    return [connection for connection in bag.connections if connection.topic in topics]


def send_topics(bag: AnyReader) -> None:
    for name, topic in bag.topics.items():
        if topic.msgcount:
            send({"kind": "topic", "name": name, "type": topic.msgtype or "mixed"})
        if topic.msgtype in IMAGES:
            for connection, logged, raw in bag.messages(topic.connections):
                message: Any = bag.deserialize(raw, connection.msgtype)
                send(image(name, logged, message), message.data.tobytes())
                break


def send_index(bag: AnyReader, topics: list[str]) -> None:
    for connection, logged, raw in bag.messages(connections(bag, topics)):
        message: Any = bag.deserialize(raw, connection.msgtype)
        if connection.msgtype in IMAGES:
            send(image(connection.topic, logged, message))
        elif connection.msgtype == "sensor_msgs/msg/CameraInfo":
            send(camera_info(connection.topic, message))
        else:
            for entry in getattr(message, "transforms", [message]):
                send(link(connection.topic, entry))


def send_images(bag: AnyReader, keys: dict[str, list[str]]) -> None:
    wanted = {(topic, key) for topic in keys for key in keys[topic]}
    times = {int(key.partition("/")[0]) for _, key in wanted}
    for connection, logged, raw in bag.messages(connections(bag, keys), min(times), max(times) + 1):
        if logged in times:
            message: Any = bag.deserialize(raw, connection.msgtype)
            if (connection.topic, image_key(logged, message)) in wanted:
                send(image(connection.topic, logged, message), message.data.tobytes())


def main(path: str, command: str) -> None:
    request = json.load(sys.stdin.buffer)
    try:
        # Older ROS 2 bags do not define their types, and those read here are the same in every release.
        with AnyReader([Path(path)], default_typestore=get_typestore(Stores.LATEST)) as bag:
            if command == "topics":
                send_topics(bag)
            elif command == "index":
                send_index(bag, request)
            else:
                send_images(bag, request)
    except Exception as error:  # Each storage format and decompressor has errors of its own.
        print(f"{type(error).__name__}: {error}", file=sys.stderr)
        sys.exit(UNREADABLE)


if __name__ == "__main__":
    main(*sys.argv[1:])
