package io.github.stbench.cli;

import static io.github.stbench.cli.Action.refuseIf;

import io.github.stbench.core.Choices;
import io.github.stbench.core.run.Timeouts;
import io.github.stbench.core.stream.Brief;
import io.github.stbench.core.stream.Channel;
import io.github.stbench.core.stream.StreamOptions;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a system is sent, and how long it may take over it. */
final class StreamLevers {
    private static final double MIN_TIMEOUT_SECONDS = 5;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description =
                    "The limit on each message, at least 5. By default 120 to start, 3600 for the end questions, else 600.")
    private @Nullable Double timeout;

    @Option(
            names = "--during",
            paramLabel = "on|off",
            description = "Whether questions come during the job too; on by default.")
    private String during = "on";

    @Option(
            names = "--brief",
            paramLabel = "KIND",
            description = "correct, the default, or neutral: no assignment and no subgoals.")
    private String brief = Brief.CORRECT.word();

    @Option(
            names = "--channel",
            paramLabel = "KIND",
            description = "rgb_pose, the default, or detections: depth and a perfect detector.")
    private String channel = Channel.RGB_POSE.word();

    @Option(names = "--text-only", description = "Sends a language model each frame's header without its picture.")
    private boolean textOnly;

    StreamOptions stream() {
        refuseIf(
                brief.equals("swapped"),
                "--brief swapped would contradict every job's subgoals; use correct or neutral");
        return new StreamOptions(
                Choices.pick("channel", channel, List.of(Channel.values()), Channel::word),
                Choices.pick("brief", brief, List.of(Brief.values()), Brief::word),
                Choices.pick("--during value", during, List.of("on", "off"), word -> word)
                        .equals("on"));
    }

    boolean textOnly() {
        refuseIf(
                textOnly && stream().channel() != Channel.RGB_POSE,
                "the channel detections has no pictures; leave --text-only out");
        return textOnly;
    }

    /** What ends the name of a default output folder. */
    String textOnlySuffix() {
        return textOnly ? "-text-only" : "";
    }

    Timeouts timeouts() {
        if (timeout == null) {
            return Timeouts.PROTOCOL;
        }
        refuseIf(
                !(timeout >= MIN_TIMEOUT_SECONDS) || timeout.isInfinite(),
                "--timeout takes 5 seconds or more, not " + timeout);
        return Timeouts.each(Duration.ofNanos((long) (timeout * 1e9)));
    }
}
