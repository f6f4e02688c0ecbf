package io.github.stbench.cli;

import static io.github.stbench.cli.Subcommand.refuseIf;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.core.stream.RealTime;
import io.github.stbench.core.stream.StreamWrappers;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

    /** The settings of each arm of a text such as {@code during=on,off}. */
    List<Map.Entry<String, String>> arms(String text) {
        Matcher form = Pattern.compile("(during|brief)=(\\w+(,\\w+)*)")
                .matcher(text.replace(" ", "").toLowerCase(Locale.ROOT));
        refuseIf(
                !form.matches(),
                "--arms takes during=on,off or brief=correct,neutral, not \"" + Text.oneLine(text, 80) + "\"");
        String lever = form.group(1);
        refuseIf(typed().containsKey(lever), "--arms and --" + lever + " both set it; keep one");
        List<Map.Entry<String, String>> arms = Stream.of(form.group(2).split(",", -1))
                .distinct()
                .map(value -> Map.entry(lever, value))
                .toList();
        arms.forEach(arm -> StreamWrappers.of(Map.of(lever, arm.getValue())));
        return arms;
    }

    boolean asksAllConditions() {
        return "all".equalsIgnoreCase(typed().get(Conditions.NAME));
    }

    CaseOptions caseOptions(AgentUnderTest agent, int repeats, AgentCallOptions calls) {
        return caseOptions(agent, repeats, calls, Map.of());
    }

    /** @param varied settings in place of those that were typed */
    CaseOptions caseOptions(AgentUnderTest agent, int repeats, AgentCallOptions calls, Map<String, String> varied) {
        Map<String, String> typed = new HashMap<>(typed());
        typed.putAll(varied);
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
