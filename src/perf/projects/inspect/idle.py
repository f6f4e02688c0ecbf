"""Has Inspect AI put each question of a JSON file, with its pictures, to a model that does nothing."""

import json
import sys
from pathlib import Path

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, ContentImage, ContentText, ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import exact


def unknown() -> ModelOutput:
    output = ModelOutput.from_content("mockllm/model", "unknown")
    output.usage = ModelUsage()  # or the mock downloads a tokeniser to count with
    return output


def sample(text: str, pictures: list[str]) -> Sample:
    message = ChatMessageUser(content=[*(ContentImage(image=file) for file in pictures), ContentText(text=text)])
    return Sample(input=[message], target="unknown")


def main(questions: Path) -> None:
    samples = [sample(**question) for question in json.loads(questions.read_text(encoding="utf-8"))]
    model = get_model("mockllm/model", custom_outputs=[unknown() for _ in samples])
    (log,) = inspect_ai.eval(inspect_ai.Task(dataset=samples, scorer=exact()), model=model, display="none")
    if log.results is None or log.results.completed_samples != len(samples):
        sys.exit(f"Inspect AI did not finish: {log.error}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
