package io.github.stbench.core.run;

import io.github.stbench.core.dataset.When;
import io.github.stbench.core.stream.Message;
import java.time.Duration;

/** How long a system may take over one call. */
public record Timeouts(Duration start, Duration message, Duration endAsk) {
    /** Generous enough for a language model. */
    public static final Timeouts PROTOCOL =
            new Timeouts(Duration.ofMinutes(2), Duration.ofMinutes(10), Duration.ofHours(1));

    /** The longest a whole case may take. It is checked between calls. */
    static final Duration CASE_CAP = Duration.ofHours(12);

    public static Timeouts each(Duration limit) {
        return new Timeouts(limit, limit, limit);
    }

    public Duration of(Message sent) {
        if (sent instanceof Message.Ask ask && ask.when() == When.END) {
            return endAsk;
        }
        return sent instanceof Message.Start ? start : message;
    }
}
