package io.github.stbench.core.gate;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.results.LatencyPercentile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** The limits on latency, by the names that {@code @Latency} and {@code --limit} give them. */
public final class LatencyLimitNames {
    private static final Map<String, ResourceLimit.Resource> RESOURCES = Map.of(
            "maxAllocatedBytesPerFrame", ResourceLimit.Resource.ALLOCATION,
            "maxRetainedBytesPerFrame", ResourceLimit.Resource.RETAINED_HEAP,
            "maxOtherCpuMillisPerFrame", ResourceLimit.Resource.OTHER_CPU,
            "maxLateToEarly", ResourceLimit.Resource.SLOWING);

    private LatencyLimitNames() {}

    /** Reads limits typed as {@code NAME=VALUE}. */
    public static LatencyGate parse(List<String> typed) {
        Map<String, DoubleFunction<LatencyGate.Ceiling>> times = times();
        List<String> names = Stream.concat(times.keySet().stream(), RESOURCES.keySet().stream())
                .toList();
        List<LatencyGate.Ceiling> ceilings = new ArrayList<>();
        List<ResourceLimit> resources = new ArrayList<>();
        for (String limit : typed) {
            String[] parts = limit.split("=", 2);
            String name = OptionValueParser.pick("limit", parts[0], names);
            if (parts.length < 2 || !parts[1].strip().matches("\\d*\\.?\\d+")) {
                throw new BadInputException("a limit is written NAME=NUMBER, such as " + name + "=12.5, not \""
                        + Text.oneLine(limit, 80) + "\"");
            }
            double value = Double.parseDouble(parts[1]);
            Optional.ofNullable(times.get(name)).ifPresent(ceiling -> ceilings.add(ceiling.apply(value)));
            Optional.ofNullable(RESOURCES.get(name))
                    .ifPresent(resource -> resources.add(new ResourceLimit(resource, value)));
        }
        return new LatencyGate(List.copyOf(ceilings), List.copyOf(resources));
    }

    private static Map<String, DoubleFunction<LatencyGate.Ceiling>> times() {
        Map<String, DoubleFunction<LatencyGate.Ceiling>> times = new HashMap<>();
        for (LatencyGate.Subject subject : LatencyGate.Subject.values()) {
            for (LatencyPercentile percentile : LatencyPercentile.values()) {
                String name = "max" + (subject == LatencyGate.Subject.ANSWER ? "Answer" : "")
                        + (percentile == LatencyPercentile.MAX ? "" : percentile.name()) + "Millis";
                times.put(name, millis -> new LatencyGate.Ceiling(subject, percentile, millis));
            }
        }
        return times;
    }
}
