package io.github.stbench.core.run;

import io.github.stbench.core.dataset.When;
import io.github.stbench.core.stream.Message;
import java.time.Duration;

/**
 * How long a system may take.
 *
 * @param wholeCase checked between calls; the others are for one call each
 */
public record Timeouts(Duration start, Duration message, Duration endAsk, Duration wholeCase) {
    /** Generous enough for a language model. */
    public static final Timeouts PROTOCOL =
            new Timeouts(Duration.ofMinutes(2), Duration.ofMinutes(10), Duration.ofHours(1), Duration.ofHours(12));

    public static Timeouts each(Duration limit) {
        return new Timeouts(limit, limit, limit, PROTOCOL.wholeCase);
    }

    public Duration of(Message sent) {
        if (sent instanceof Message.Ask ask && ask.when() == When.END) {
            return endAsk;
        }
        return sent instanceof Message.Start ? start : message;
    }
}
