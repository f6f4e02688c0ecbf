package io.github.stbench.junit.config;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.json.JacksonVersion;
import io.github.stbench.core.run.AgentTimeouts;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.scoring.FamilyAbility;
import io.github.stbench.core.testengine.BuildTool;
import io.github.stbench.core.testengine.SettingKey;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.FailOn;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.TestTag;

/**
 * A benchmark class with its settings applied. Resolving one reads ids only: it builds no agent and writes nothing.
 *
 * @param swept the same agent with each further combination of params
 * @param question the id of the one question to report, in the one selected case
 * @param families those whose questions become tests; empty for all
 * @param onCi whether the build is one that nobody watches
 * @param out this class's folder of results
 */
public record BenchmarkConfiguration(
        AgentSpec spec,
        AgentUnderTest agent,
        List<AgentUnderTest> swept,
        ReplaySnippet replay,
        SelectedCases cases,
        Optional<String> question,
        List<String> families,
        CaseOptions options,
        int workers,
        ClassSpendCap budget,
        Set<FailOn> failOn,
        boolean resume,
        boolean printsQuestions,
        boolean onCi,
        Path out,
        Optional<BaselineSettings> baseline,
        Optional<LatencySettings> latency) {

    private static final int MAX_WORKERS = 1024;
    private static final double TIMEOUT_SECONDS = 120;

    /**
     * Applies the settings.
     *
     * @throws BadInputException if an attribute or setting is wrong, or selects nothing
     */
    public static BenchmarkConfiguration resolve(BenchmarkDeclaration declared, TestSettings overrides) {
        JacksonVersion.requireSupported();
        overrides.misspelling().ifPresent(typo -> {
            throw typo;
        });
        declared.tags().forEach(BenchmarkConfiguration::requireValidTag);
        TestSettings settings = overrides.over(declared.attributes());
        Path out = folderOf(declared, overrides);

        SelectedCases cases = SelectedCases.resolve(declared.attributes(), settings, out);
        Optional<List<String>> question =
                settings.text(SettingKey.QUESTION).map(BenchmarkConfiguration::caseAndQuestion);
        List<AgentChoice> choices = settings.sweep().stream()
                .map(params -> AgentChoice.resolve(declared, settings, params))
                .toList();
        AgentChoice choice = choices.get(0);
        boolean languageModel = choice.agent() instanceof LanguageModelAgent;
        Duration timeout = settings.seconds(
                SettingKey.TIMEOUT,
                languageModel ? (double) AgentTimeouts.PROTOCOL.message().toSeconds() : TIMEOUT_SECONDS);
        CaseOptions options = new CaseOptions(
                settings.wrappers(),
                CaseOptions.requireRepeats(settings.whole(SettingKey.REPEATS, 1)),
                AgentTimeouts.each(timeout));
        options.requireSuits(choice.agent());
        return new BenchmarkConfiguration(
                choice.spec(),
                choice.agent(),
                choices.stream().skip(1).map(AgentChoice::agent).toList(),
                new ReplaySnippet(declared, overrides),
                question.map(ids -> cases.only(ids.get(0))).orElse(cases),
                question.map(ids -> ids.get(1)),
                settings.list(SettingKey.FAMILY).stream()
                        .map(family -> OptionValueParser.pick("family", family, FamilyAbility.names()))
                        .toList(),
                options,
                workers(settings.whole(SettingKey.WORKERS, 1)),
                ClassSpendCap.resolve(settings),
                failOn(settings),
                // No hash tells whether a supplier still builds the same agent.
                settings.flag(SettingKey.RESUME, false) && declared.supplied().isEmpty(),
                printsQuestions(settings),
                settings.flag(SettingKey.CI, meansCi(System.getenv("CI"))),
                out,
                declared.baseline().map(baseline -> BaselineSettings.resolve(baseline, declared, overrides)),
                declared.measuresLatency()
                        ? Optional.of(
                                LatencySettings.resolve(declared.latency(), settings, cases, timeout, !languageModel))
                        : Optional.empty());
    }

    /** The class's folder of results, which is known even if the rest is wrong. */
    public static Path folderOf(BenchmarkDeclaration declared, TestSettings settings) {
        return settings.path(SettingKey.OUT)
                .orElse(BuildTool.CURRENT.output().resolve("stbench"))
                .resolve(declared.name())
                .toAbsolutePath();
    }

    /** Why nothing is judged, if the settings ask for one question. */
    public Optional<String> oneQuestion() {
        return question.map(id -> "not judged, since stbench.question selects one question");
    }

    /** The same, or why a check can be judged in none of its places. */
    public Optional<String> judgedNowhere(GateCaseCoverage coverage) {
        return oneQuestion().or(() -> coverage.isNowhere() ? Optional.of(omission(coverage)) : Optional.empty());
    }

    /** Why some of a check's places are not judged. */
    public String omission(GateCaseCoverage coverage) {
        return cases.oneOfSeveralShards()
                .map(shard -> "not judged on " + shard.text() + ", which lacks cases of "
                        + Text.oneLine(String.join(", ", coverage.layoutsLeftOut()), 120)
                        + "; join the shards with stbench merge and judge them with stbench gate")
                .orElseGet(coverage::omission);
    }

    /** The verdict on a check when settings leave it nothing to judge. On CI nobody would notice that it was skipped. */
    public GateVerdict unjudged(String subject, String reason) {
        return onCi && cases.oneOfSeveralShards().isEmpty()
                ? GateVerdict.failed(
                        subject,
                        reason + "; on CI that fails. Run a whole place of it, or pass -D" + SettingKey.CI
                                + "=false if another build judges it")
                : GateVerdict.skipped(subject, reason);
    }

    /** Why {@code stbench.latency.enabled} is false. */
    public String whyLatencyIsOff() {
        return agent instanceof LanguageModelAgent
                ? "a replay would call the language model again, outside stbench.maxUsd; set stbench.latency.enabled=true to allow that"
                : "stbench.latency.enabled is false";
    }

    public boolean faultsFail() {
        return failOn.contains(FailOn.ERROR);
    }

    public GoldFolders goldFolders() {
        return new GoldFolders(cases.suite().folder(), cases.cache(), out);
    }

    private static boolean meansCi(@Nullable String variable) {
        return variable != null && !variable.strip().matches("(?i)|false|0|no");
    }

    private static List<String> caseAndQuestion(String typed) {
        List<String> ids = List.of(typed.toLowerCase(Locale.ROOT).split("_", 2));
        if (ids.size() < 2) {
            throw new BadInputException(SettingKey.QUESTION
                    + " must be a question's test name, <case>_<question>, not \"" + Text.oneLine(typed, 80) + "\"");
        }
        return ids;
    }

    private static int workers(long workers) {
        if (workers < 1 || workers > MAX_WORKERS) {
            throw new BadInputException("workers must be from 1 to " + MAX_WORKERS + ", not " + workers);
        }
        return (int) workers;
    }

    private static Set<FailOn> failOn(TestSettings settings) {
        return settings.list(SettingKey.FAIL_ON, FailOn.ERROR.name()).stream()
                .filter(word -> !word.equalsIgnoreCase("none"))
                .map(word -> OptionValueParser.pick(
                        SettingKey.FAIL_ON + " value", word, List.of(FailOn.values()), FailOn::name))
                .collect(toSet());
    }

    private static boolean printsQuestions(TestSettings settings) {
        String print = settings.text(SettingKey.PRINT).orElse("table");
        return OptionValueParser.pick(SettingKey.PRINT + " value", print, List.of("table", "questions"))
                .equals("questions");
    }

    private static void requireValidTag(String tag) {
        if (!TestTag.isValid(tag)) {
            throw new BadInputException(
                    "\"" + Text.oneLine(tag, 80) + "\" cannot be a tag; leave out spaces and the characters ,()&|!");
        }
    }
}
