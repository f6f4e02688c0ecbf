package io.github.stbench.core.agent;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.scoring.AnswerJson;
import java.util.Optional;

/**
 * What came back for one question.
 *
 * @param answer as the agent gave it, or {@link AnswerJson#failed}
 * @param fault how the agent broke, if it did; a poor answer is no fault
 * @param nanos the time it took
 */
public record AgentReply(String qid, JsonNode answer, Optional<Throwable> fault, long nanos) {

    public static AgentReply failed(String qid, String reason, Throwable fault, long nanos) {
        return new AgentReply(qid, AnswerJson.failed(reason), Optional.of(fault), nanos);
    }

    /** A language model gave no usable answer, which is a poor answer and no fault. */
    public static AgentReply slipped(String qid, AnswerJson.Slip slip, long nanos) {
        return new AgentReply(qid, AnswerJson.failed(slip.word()), Optional.empty(), nanos);
    }

    /** Why the runner got no answer, if it got none. */
    public Optional<String> failureReason() {
        return fault.flatMap(cause -> AnswerJson.failureReason(answer));
    }
}
