package io.github.stbench.llm.pull;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.mcp.ToolReply;
import io.github.stbench.llm.prompt.AnswerSchemas;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The questions of one ask under their labels, and what has been submitted for them. The {@link FrameFeed} guards it. */
final class PendingQuestions {
    private final Map<String, CaseQuestion> questions = new LinkedHashMap<>();
    private final Map<String, JsonNode> answers = new HashMap<>();
    private final Set<String> refusedOnce = new HashSet<>();
    private final JournalRecorder recorder;
    private boolean reminded;

    PendingQuestions(List<CaseQuestion> asked, JournalRecorder recorder) {
        asked.forEach(question -> questions.put("Q" + (questions.size() + 1), question));
        this.recorder = recorder;
    }

    Map<String, CaseQuestion> questions() {
        return questions;
    }

    ToolReply submit(JsonNode arguments) {
        String label = arguments.path("label").asText().strip().toUpperCase(Locale.ROOT);
        CaseQuestion question = questions.get(label);
        if (question == null) {
            return ToolReply.error("there is no such label; the labels are " + String.join(", ", questions.keySet()));
        }
        if (answers.containsKey(label)) {
            return ToolReply.error(label + " is settled, and cannot be changed");
        }
        JsonNode answer = answerIn(arguments);
        if (AnswerSchemas.read(answer, question.answerType()).isPresent()) {
            settle(label, refusedOnce.contains(label) ? "repaired" : "submitted", answer);
            return ToolReply.of("ok");
        }
        if (refusedOnce.add(label)) {
            return ToolReply.error(AnswerSchemas.complaint(answer, question.answerType())
                    + " You have one more try for " + label + ".");
        }
        fail(label, AnswerJson.Slip.MALFORMED);
        return ToolReply.error("that is malformed too, so " + label + " has failed; go on");
    }

    /** A reminder, the first time that the model pulls with questions open. The second time they fail. */
    Optional<ToolReply> objectionToPull() {
        List<String> open = questions.keySet().stream()
                .filter(label -> !answers.containsKey(label))
                .toList();
        if (!open.isEmpty() && !reminded) {
            reminded = true;
            return Optional.of(ToolReply.error("still open: " + String.join(", ", open)
                    + ". Call submit_answer for each now; {\"type\": \"unknown\"} is allowed."));
        }
        open.forEach(label -> fail(label, AnswerJson.Slip.NO_SUBMIT));
        return Optional.empty();
    }

    /** Once the model has pulled the next item. A failed label is a poor answer, and no fault. */
    List<AgentReply> replies(long nanos) {
        List<AgentReply> replies = new ArrayList<>();
        questions.forEach((label, question) -> replies.add(new AgentReply(
                question.qid(), requireNonNull(answers.get(label)), Optional.empty(), nanos / questions.size())));
        return replies;
    }

    private void fail(String label, AnswerJson.Slip slip) {
        settle(label, "failed", AnswerJson.failed(slip.word()));
    }

    private void settle(String label, String outcome, JsonNode answer) {
        answers.put(label, answer);
        recorder.outcome(label, outcome, answer);
    }

    /** Models also put the answer's keys beside the label, or send the answer as a string of JSON. */
    private static JsonNode answerIn(JsonNode arguments) {
        JsonNode answer = arguments.path("answer");
        if (answer.isMissingNode() && arguments.has("type")) {
            return arguments.<ObjectNode>deepCopy().without("label");
        }
        try {
            return answer.isTextual() ? Json.MAPPER.readTree(answer.asText()) : answer;
        } catch (JsonProcessingException notJson) {
            return answer;
        }
    }
}
