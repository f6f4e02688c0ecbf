package io.github.stbench.junit.config;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.Agent;
import io.github.stbench.AgentFactory;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.Text;
import io.github.stbench.core.scoring.Family;
import io.github.stbench.core.system.Sandbox;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.core.system.Systems;
import io.github.stbench.junit.FailOn;
import io.github.stbench.junit.SpatiotemporalBench;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.platform.engine.TestTag;

/**
 * A benchmark class with its settings applied. Resolving one reads ids only: it builds no agent and writes nothing.
 *
 * @param question the id of the one question to report, in the one selected case
 * @param families those whose questions become tests; empty for all
 * @param out this class's folder of results
 */
public record Configuration(
        SystemSpec spec,
        SystemUnderTest system,
        Cases cases,
        Optional<String> question,
        List<String> families,
        int workers,
        Duration timeout,
        Set<FailOn> failOn,
        boolean resume,
        boolean printsQuestions,
        Path out,
        Optional<LatencySetup> latency) {

    private static final int MAX_WORKERS = 1024;

    /**
     * Applies the settings.
     *
     * @throws BadInputException if an attribute or setting is wrong, or selects nothing
     */
    public static Configuration resolve(Declaration declared, Settings settings) {
        SpatiotemporalBench bench = declared.bench();
        declared.tags().forEach(Configuration::requireValidTag);
        Path out = settings.path(Key.OUT)
                .orElse(Path.of("target", "stbench"))
                .resolve(declared.testClass().getName())
                .toAbsolutePath();
        Duration timeout = settings.seconds(Key.TIMEOUT, bench.timeoutSeconds());
        Cases cases = Cases.resolve(bench, settings, out);
        Optional<List<String>> question = settings.text(Key.QUESTION).map(Configuration::caseAndQuestion);
        SystemSpec spec = spec(declared, settings);
        return new Configuration(
                spec,
                Systems.resolve(spec, declared.testClass().getClassLoader()),
                question.map(ids -> cases.only(ids.get(0))).orElse(cases),
                question.map(ids -> ids.get(1)),
                settings.list(Key.FAMILY).stream()
                        .map(family -> Choices.pick("family", family, Family.names(), name -> name))
                        .toList(),
                workers(settings.whole(Key.WORKERS, bench.workers())),
                timeout,
                failOn(bench, settings),
                settings.flag(Key.RESUME, false),
                settings.text(Key.PRINT).map(Configuration::meansQuestions).orElse(false),
                out,
                declared.latency().map(latency -> LatencySetup.resolve(latency, settings, cases, timeout)));
    }

    public Surroundings surroundings() {
        return new Surroundings(cases.suite().folder(), cases.cache(), out);
    }

    private static SystemSpec spec(Declaration declared, Settings settings) {
        Sandbox sandbox = Choices.pick(
                "sandbox",
                settings.text(Key.SANDBOX).orElse(declared.bench().sandbox()),
                List.of(Sandbox.values()),
                Sandbox::word);
        // In a sandbox a Java agent has only the class path that it is given.
        List<String> classPath = sandbox == Sandbox.NONE
                ? List.of()
                : Arrays.stream(System.getProperty("java.class.path", "").split(File.pathSeparator, -1))
                        .filter(entry -> !entry.isEmpty() && Files.exists(Path.of(entry)))
                        .toList();
        return new SystemSpec(
                settings.text(Key.SYSTEM).orElseGet(() -> declaredSystem(declared)),
                sandbox,
                settings.text(Key.PYTHON).orElse(null),
                settings.text(Key.IMAGE).orElse(null),
                classPath,
                SystemSpec.parseMounts(settings.list(Key.MOUNT)));
    }

    private static String declaredSystem(Declaration declared) {
        SpatiotemporalBench bench = declared.bench();
        List<String> named = Stream.concat(
                        Stream.of(bench.agent(), bench.factory())
                                .filter(type -> type != Agent.class && type != AgentFactory.class)
                                .map(Class::getName),
                        Gates.ifSet(bench.system()).stream())
                .toList();
        if (named.size() != 1) {
            throw new BadInputException(
                    "@SpatiotemporalBench on " + declared.testClass().getName()
                            + " needs exactly one of agent = MyAgent.class, factory and system");
        }
        return named.get(0);
    }

    private static List<String> caseAndQuestion(String typed) {
        List<String> ids = List.of(typed.toLowerCase(Locale.ROOT).split("_", 2));
        if (ids.size() < 2) {
            throw new BadInputException(Key.QUESTION + " must be a question's test name, <case>_<question>, not \""
                    + Text.oneLine(typed, 80) + "\"");
        }
        return ids;
    }

    private static int workers(long workers) {
        if (workers < 1 || workers > MAX_WORKERS) {
            throw new BadInputException("workers must be from 1 to " + MAX_WORKERS + ", not " + workers);
        }
        return (int) workers;
    }

    private static Set<FailOn> failOn(SpatiotemporalBench bench, Settings settings) {
        return settings
                .list(
                        Key.FAIL_ON,
                        Arrays.stream(bench.failOn()).map(FailOn::name).toArray(String[]::new))
                .stream()
                .filter(word -> !word.equalsIgnoreCase("none"))
                .map(word -> Choices.pick(Key.FAIL_ON + " value", word, List.of(FailOn.values()), FailOn::name))
                .collect(toSet());
    }

    private static boolean meansQuestions(String print) {
        return Choices.pick(Key.PRINT + " value", print, List.of("table", "questions"), word -> word)
                .equals("questions");
    }

    private static void requireValidTag(String tag) {
        if (!TestTag.isValid(tag)) {
            throw new BadInputException(
                    "\"" + Text.oneLine(tag, 80) + "\" cannot be a tag; leave out spaces and the characters ,()&|!");
        }
    }
}
