package io.github.stbench.cli;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.core.stream.RealTime;
import io.github.stbench.core.stream.StreamWrappers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

final class StreamFlags {
    private final List<OptionSpec> flags = StreamWrappers.OPTIONS.stream()
            .map(option -> OptionSpec.builder("--" + option.name())
                    .type(String.class)
                    .paramLabel(option.valueLabel())
                    .description(option.description())
                    .build())
            .toList();

    @Option(
            names = "--real-time",
            description = "The robot does not wait: frames are dropped, and late answers lose credit.")
    private boolean realTime;

    @Spec
    void addTo(CommandSpec mixin) {
        flags.forEach(mixin::addOption);
    }

    boolean asksAllConditions() {
        return "all".equalsIgnoreCase(typed().get(Conditions.NAME));
    }

    CaseOptions caseOptions(AgentUnderTest agent, int repeats, AgentCallOptions calls) {
        return caseOptions(agent, repeats, calls, Optional.empty());
    }

    /** @param conditions in place of those that were typed */
    CaseOptions caseOptions(
            AgentUnderTest agent, int repeats, AgentCallOptions calls, Optional<Conditions> conditions) {
        Map<String, String> typed = new HashMap<>(typed());
        conditions.ifPresent(chosen -> typed.putAll(chosen.settings()));
        StreamWrappers wrappers = StreamWrappers.of(realTime ? RealTime.switchedOn(typed) : typed);
        CaseOptions options = new CaseOptions(wrappers, repeats, calls.timeouts());
        options.requireSuits(agent);
        return options;
    }

    private Map<String, String> typed() {
        return flags.stream()
                .filter(flag -> flag.getValue() != null)
                .collect(toMap(flag -> flag.longestName().substring("--".length()), flag -> flag.<String>getValue()));
    }
}
