package io.github.stbench.core.agent;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.Text;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values that a user passes to their own agent, by key. They are part of the run's identity. */
public record AgentParams(Map<String, String> values) {
    public static final AgentParams NONE = new AgentParams(Map.of());

    /** Before each key, in a setting's name and among an agent's other parameters. */
    public static final String PREFIX = "param.";

    private static final Pattern FORM = Pattern.compile("\\s*([A-Za-z_][\\w.-]{0,79})\\s*=(.{1,1000})");
    private static final int MOST_COMBINATIONS = 26;

    public AgentParams {
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    /** Every combination of values typed as {@code KEY=A,B}, with the first of each first. A key may be repeated for more. */
    public static List<AgentParams> sweep(List<String> typed) {
        Map<String, Set<String>> choices = new LinkedHashMap<>();
        for (String param : typed) {
            Matcher form = FORM.matcher(param);
            List<String> given = form.matches()
                    ? Arrays.stream(form.group(2).split(",", -1))
                            .map(String::strip)
                            .toList()
                    : List.of("");
            if (given.contains("")) {
                throw new BadInputException("a param is written KEY=VALUE or KEY=A,B, such as radius=0.5, not \""
                        + Text.oneLine(param, 80) + "\"");
            }
            choices.computeIfAbsent(form.group(1), key -> new LinkedHashSet<>()).addAll(given);
        }
        List<AgentParams> all = List.of(NONE);
        for (Map.Entry<String, Set<String>> choice : choices.entrySet()) {
            all = all.stream()
                    .flatMap(params -> choice.getValue().stream().map(value -> params.with(choice.getKey(), value)))
                    .toList();
            if (all.size() > MOST_COMBINATIONS) {
                throw new BadInputException(
                        "a sweep has at most " + MOST_COMBINATIONS + " combinations; give fewer values");
            }
        }
        return all;
    }

    public static AgentParams in(Map<String, String> parameters) {
        return new AgentParams(parameters.entrySet().stream()
                .filter(parameter -> parameter.getKey().startsWith(PREFIX))
                .collect(toMap(parameter -> parameter.getKey().substring(PREFIX.length()), Map.Entry::getValue)));
    }

    public Map<String, String> asParameters() {
        return values.entrySet().stream().collect(toMap(param -> PREFIX + param.getKey(), Map.Entry::getValue));
    }

    /** For a folder's name, such as {@code radius-0.5}. The hash tells apart what such a name cannot hold. */
    public String label() {
        String words = values.entrySet().stream()
                .map(param -> param.getKey() + "-" + param.getValue())
                .collect(joining("-"));
        return words.matches("[a-z0-9._-]{0,60}")
                ? words
                : "params-" + Sha256.id(values.toString()).substring(0, 8);
    }

    private AgentParams with(String key, String value) {
        Map<String, String> more = new HashMap<>(values);
        more.put(key, value);
        return new AgentParams(more);
    }
}
