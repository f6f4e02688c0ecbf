package io.github.stbench.junit.config;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.SecretRedactor;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.stream.RealTime;
import io.github.stbench.core.testengine.TestSettings;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines that play one question again in a plain unit test, for a failure to print. */
public record ReplaySnippet(BenchmarkDeclaration declared, TestSettings overrides) {
    private static final Pattern QUESTION = Pattern.compile("[0-9a-f]{16}_[0-9a-f]{16}");

    /** A message, followed by the lines for the first question that it names. */
    public String after(String message) {
        Matcher named = QUESTION.matcher(message);
        return named.find() ? message + lines(named.group()) : message;
    }

    public String lines(String question) {
        String start = declared.supplied().isPresent()
                ? "benchmark.replay(\"" + question + "\")"
                : "Replay.of(" + requireNonNullElse(declared.testClass().getCanonicalName(), declared.name())
                        + ".class, \"" + question + "\")";
        String settings = overrides.decisive().entrySet().stream()
                .filter(setting -> !setting.getKey().equals(RealTime.SLOWDOWN))
                .map(setting -> ".set(" + literal(setting.getKey()) + ", " + literal(setting.getValue()) + ")")
                .collect(joining());
        return "\n  To debug one answer, paste this into a test (both classes are in io.github.stbench.junit.jupiter,"
                + " and need org.junit.jupiter:junit-jupiter and org.assertj:assertj-core):"
                + "\n    var answer = " + start + settings + ".run();"
                + "\n    BenchmarkAssertions.assertThat(answer).hasScoreAtLeast(0.5);";
    }

    /** JSON's escapes are Java's too. */
    private static String literal(String text) {
        return Json.line(SecretRedactor.hide(text));
    }
}
