package io.github.stbench.core.run;

import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.stream.MessageToAgent;
import java.time.Duration;

/**
 * How long an agent may take.
 *
 * @param wholeCase checked between calls; the others are for one call each
 */
public record AgentTimeouts(Duration start, Duration message, Duration endAsk, Duration wholeCase) {
    /** Generous enough for a language model. */
    public static final AgentTimeouts PROTOCOL =
            new AgentTimeouts(Duration.ofMinutes(2), Duration.ofMinutes(10), Duration.ofHours(1), Duration.ofHours(12));

    public static AgentTimeouts each(Duration limit) {
        return new AgentTimeouts(limit, limit, limit, PROTOCOL.wholeCase);
    }

    public Duration of(MessageToAgent sent) {
        if (sent instanceof MessageToAgent.Ask ask && ask.when() == QuestionTiming.END) {
            return endAsk;
        }
        return sent instanceof MessageToAgent.Start ? start : message;
    }
}
