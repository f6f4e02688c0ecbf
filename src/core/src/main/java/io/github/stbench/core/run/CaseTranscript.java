package io.github.stbench.core.run;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.drawing.AgentDrawing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What happened in one case. The agent's thread writes it and the runner may end it at any moment; whatever a stuck
 * agent says after that is dropped.
 */
public final class CaseTranscript {

    record EarlyEnd(String status, String reason, Throwable cause) {}

    private final Map<String, AgentReply> replies = new LinkedHashMap<>();
    private final Map<String, List<Long>> nanosByCall = new LinkedHashMap<>();
    private final Map<String, Long> stateBytes = new LinkedHashMap<>();
    private final Map<String, AgentDrawing> drawings = new HashMap<>();
    private String op = "start";
    private boolean asked;
    private @Nullable JsonNode usage;
    private @Nullable EarlyEnd ending;

    synchronized void enter(String op) {
        if (ending == null) {
            this.op = op;
            asked |= op.equals("ask");
        }
    }

    synchronized void took(String call, long nanos) {
        if (ending == null) {
            nanosByCall.computeIfAbsent(call, unused -> new ArrayList<>()).add(nanos);
        }
    }

    synchronized void add(AgentReply reply) {
        if (ending == null) {
            replies.put(reply.qid(), reply);
        }
    }

    synchronized void drew(String qid, AgentDrawing drawing) {
        if (ending == null && !drawing.equals(AgentDrawing.BLANK)) {
            drawings.put(qid, drawing);
        }
    }

    synchronized Optional<AgentDrawing> drawingOf(String qid) {
        return Optional.ofNullable(drawings.get(qid));
    }

    /** The first measurement after a task stands. */
    synchronized void stateAfterTask(long bytes) {
        int tasks = nanosByCall.getOrDefault("task", List.of()).size();
        if (ending == null && tasks > 0) {
            stateBytes.putIfAbsent(String.valueOf(tasks - 1), bytes);
        }
    }

    synchronized void stateAfterFinish(long bytes) {
        if (ending == null) {
            stateBytes.put("finish", bytes);
        }
    }

    synchronized Map<String, Long> stateBytes() {
        return stateBytes;
    }

    synchronized void report(JsonNode usage) {
        if (ending == null) {
            this.usage = usage;
        }
    }

    /** Ends the case in the call it is in. The first ending stands. */
    synchronized void end(Throwable cause) {
        end(new EarlyEnd("ended: " + op + ": " + Text.describe(cause), "case ended: " + op, cause));
    }

    synchronized void end(EarlyEnd ending) {
        if (this.ending == null) {
            this.ending = ending;
        }
    }

    synchronized Optional<EarlyEnd> ending() {
        return Optional.ofNullable(ending);
    }

    /** Whether the case got as far as its first question. */
    synchronized boolean asked() {
        return asked;
    }

    /** The reply to a question, or the failure that the ending left in its place. */
    synchronized AgentReply replyTo(String qid) {
        AgentReply reply = replies.get(qid);
        return reply != null
                ? reply
                : AgentReply.failed(qid, requireNonNull(ending).reason(), ending.cause(), 0);
    }

    synchronized List<Long> answerNanos() {
        return replies.values().stream().map(AgentReply::nanos).toList();
    }

    synchronized Map<String, List<Long>> nanosByCall() {
        return nanosByCall;
    }

    synchronized Optional<JsonNode> usage() {
        return Optional.ofNullable(usage);
    }
}
