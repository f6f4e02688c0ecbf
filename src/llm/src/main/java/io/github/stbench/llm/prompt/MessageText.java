package io.github.stbench.llm.prompt;

import static java.util.stream.Collectors.joining;

import io.github.stbench.AnswerType;
import io.github.stbench.Task;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.dataset.format.DetectionLine;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.stream.MessageToAgent;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;

public final class MessageText {
    public static final String END = "The job is over, and no frames remain. Reply with one short line.";
    public static final String RESUME = "The job is not over. Call next_frame to go on.";

    private static final List<String> DETECTION_KEYS =
            List.of("attributes", "center_map", "center_cam", "extent_m", "bbox_px", "floor_hull", "state");

    private MessageText() {}

    public static String task(Task task) {
        long gap = Math.round(task.gap().toMillis() / 1e3);
        return "Task " + task.index() + " begins at " + MessageToAgent.clock(task.clock())
                + (task.gap().isZero() ? "." : ", after " + gap + " s that were not observed.") + "\n" + task.brief();
    }

    /** A line for each, without its key. */
    public static String detections(List<DetectionLine.DetectionEntry> found) {
        return Text.count(found.size(), "detection")
                + found.stream()
                        .map(Json::objectOf)
                        .map(detection -> "\n  " + detection.path("kind").asText() + ": "
                                + DETECTION_KEYS.stream()
                                        .filter(detection::hasNonNull)
                                        .map(key -> key + " " + detection.get(key))
                                        .collect(joining(", ")))
                        .collect(joining());
    }

    /** Some questions under their labels. */
    public static String ask(MessageToAgent.Ask ask, Map<String, CaseQuestion> byLabel) {
        StringBuilder text = new StringBuilder(moment(ask.when() == QuestionTiming.END, ask.k(), ask.clock()));
        text.append(" Call submit_answer once for each question.\n");
        byLabel.forEach((label, row) -> text.append(label + ": " + question(row.text(), row.answerType()) + "\n"));
        return text + AnswerSchemas.UNKNOWN_RULE;
    }

    public static String moment(boolean afterJob, int k, LocalDateTime clock) {
        return (afterJob ? "The job is done" : "The job goes on") + "; now is step " + k + " at "
                + MessageToAgent.clock(clock) + ". Use only what was sensed up to here.";
    }

    public static String question(String text, AnswerType type) {
        return text + "\n  Answer type " + AnswerJson.word(type) + ": " + AnswerSchemas.of(type);
    }
}
