package io.github.stbench.cli;

import static io.github.stbench.cli.Subcommand.refuseIf;

import io.github.stbench.core.run.AgentTimeouts;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class AgentCallOptions {
    private static final double MIN_TIMEOUT_SECONDS = 5;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description =
                    "The limit on each message, at least 5. By default 120 to start, 3600 for the end questions, else 600.")
    private @Nullable Double timeout;

    @Option(names = "--text-only", description = "Sends a language model each frame's header without its picture.")
    private boolean textOnly;

    @Option(
            names = "--memory",
            paramLabel = "SPEC",
            description = "Gives a language model the memory server that this JSON file describes.")
    private @Nullable String memory;

    @Nullable
    String memory() {
        return memory;
    }

    /** For a default folder's name. */
    String memorySuffix() {
        return memory == null
                ? ""
                : "-memory-" + memory.replaceAll(".*[/\\\\]|\\.[^./\\\\]*$", "").replaceAll("[^\\w.-]", "_");
    }

    boolean textOnly() {
        return textOnly;
    }

    AgentTimeouts timeouts() {
        if (timeout == null) {
            return AgentTimeouts.PROTOCOL;
        }
        refuseIf(
                !(timeout >= MIN_TIMEOUT_SECONDS) || timeout.isInfinite(),
                "--timeout takes 5 seconds or more, not " + timeout);
        return AgentTimeouts.each(Duration.ofNanos((long) (timeout * 1e9)));
    }
}
