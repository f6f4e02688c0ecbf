package io.github.stbench.cli;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.gate.LatencyLimitNames;
import io.github.stbench.jmh.LatencyBaselineGate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that make a measurement of latency pass or fail. */
final class LatencyGateOptions {
    @Option(
            names = "--limit",
            paramLabel = "NAME=X",
            description = "A limit of @Latency, such as maxP95Millis=50. Repeatable.")
    private List<String> limits = new ArrayList<>();

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Compares the agent's cost with this latency baseline.")
    private @Nullable Path baseline;

    @Option(names = "--update", description = "Records the cost in the baseline instead.")
    private boolean update;

    @Option(
            names = "--max-rise",
            paramLabel = "X",
            description = "How far the cost may rise above the baseline's; 0.15 by default.")
    private @Nullable Double maxRise;

    LatencyGate limits() {
        return LatencyLimitNames.parse(limits);
    }

    Optional<LatencyBaselineGate> baseline() {
        Subcommand.refuseIf(
                baseline == null && (update || maxRise != null), "--update and --max-rise need --baseline FILE");
        return Optional.ofNullable(baseline)
                .map(file -> new LatencyBaselineGate(
                        file,
                        requireNonNullElse(maxRise, LatencyBaselineGate.DEFAULT_RISE),
                        "add --update to this command"));
    }

    boolean updates() {
        return update;
    }
}
