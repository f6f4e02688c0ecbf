"""The least that a Python agent needs. Run it with:

./stbench eval examples/minimal_agent/agent.py:MinimalAgent --local
"""

from typing import Any

from system_shim import System


class MinimalAgent(System):
    """Keeps the latest picture and pose, and admits that it can tell nothing from them."""

    def observe(self, steps: list[dict[str, Any]]) -> None:
        for step in steps:
            self.jpeg = (self.workdir / step["rgb"]).read_bytes()  # the file is gone with the next step
            self.position = step["pose"]["pos"]

    def answer(self, question: dict[str, Any]) -> dict[str, Any]:
        # question["text"] says what is asked, and question["answer_type"] in what shape,
        # such as {"type": "number", "value": 1.5}.
        return {"type": "unknown"}
