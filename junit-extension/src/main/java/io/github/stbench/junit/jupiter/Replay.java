package io.github.stbench.junit.jupiter;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.SuppliedAgent;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.stream.CaseStream;
import io.github.stbench.core.stream.OneQuestionOnly;
import io.github.stbench.core.suite.LogLineProgress;
import io.github.stbench.core.testengine.SettingKey;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.SpatiotemporalBench;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.config.BenchmarkDeclaration;
import io.github.stbench.junit.config.SelectedCases;
import io.github.stbench.junit.engine.SideRun;
import java.util.List;

/**
 * One question of a benchmark, for a plain unit test. A failure prints the lines to paste.
 *
 * <pre>
 * var answer = Replay.of(MyAgentTest.class, "23af9172c0de4b18_9aefcd2855a366bf").run();
 * BenchmarkAssertions.assertThat(answer).hasScoreAtLeast(0.5);
 * </pre>
 *
 * <p>The agent gets the case's frames up to the question, and no other question. The robot waits for it, even if the benchmark is in
 * real time. Of the build's {@code stbench.} properties, only those that say where files and programs are, and {@code maxUsd},
 * apply; so the test stays the same under another seed. A replay is immutable.
 */
public final class Replay {
    private static final List<SettingKey> OF_THE_BUILD = List.of(
            SettingKey.CACHE,
            SettingKey.OUT,
            SettingKey.PYTHON,
            SettingKey.IMAGE,
            SettingKey.MOUNT,
            SettingKey.BASE_URL,
            SettingKey.MAX_USD,
            SettingKey.CASE_USD);

    private final BenchmarkDeclaration declared;
    private final String name;
    private final TestSettings settings;

    Replay(BenchmarkDeclaration declared, String name, TestSettings settings) {
        this.declared = declared;
        this.name = name;
        this.settings = settings;
    }

    /**
     * A question with the suite, sensors and agent of a class that has {@link SpatiotemporalBench}.
     *
     * @param name its test's, {@code <case>_<question>}
     */
    public static Replay of(Class<?> benchmark, String name) {
        if (!BenchmarkDeclaration.isBenchmark(benchmark)) {
            throw new BadInputException(
                    benchmark.getName() + " has no @SpatiotemporalBench; for a Benchmark, call its replay(name)");
        }
        return new Replay(BenchmarkDeclaration.of(benchmark), name, TestSettings.NONE);
    }

    /** The same under a setting, named without {@code stbench.}, as in {@code set("seed", "7")}. */
    public Replay set(String setting, String value) {
        return new Replay(declared, name, settings.with(SettingKey.PREFIX + setting, value));
    }

    /** The question, as the agent gets it. */
    public Question question() {
        return stream().questions().get(0).toQuestion();
    }

    /** The right answer. */
    public Answer gold() {
        CaseStream stream = stream();
        return stream.source().goldOf(stream.questions().get(0)).answer();
    }

    /** The frames that the gold rests on, as the agent gets them; none if it is unknown. */
    public List<Frame> evidence() {
        CaseStream stream = stream();
        Case source = stream.source();
        List<Integer> inShift = source.goldOf(stream.questions().get(0)).line().evidenceK();
        return stream.frames().stream()
                .filter(frame -> inShift.contains(source.window().k0() + frame.k()))
                .map(frame -> frame.forAgent(source.rig().spec().depth()))
                .toList();
    }

    /** Plays it to a new agent of the benchmark's. What the agent throws is the cause of what this throws. */
    public QuestionResult run() {
        BenchmarkConfiguration configuration = configuration();
        return run(configuration, configuration.agent());
    }

    /** Plays it to an agent that has seen nothing yet, and that the test can look into afterwards. */
    public QuestionResult run(Agent agent) {
        return run(configuration(), new SuppliedAgent(declared.testClass(), params -> agent, AgentParams.NONE));
    }

    /** One at a time, since two replays of a question share a folder. */
    private static synchronized QuestionResult run(BenchmarkConfiguration configuration, AgentUnderTest agent) {
        String folder = "replay-" + configuration.cases().selected().get(0).id() + "_"
                + configuration.question().orElseThrow();
        SideRun.Played played = SideRun.play(configuration, agent, options(configuration), folder);
        played.soundQuestions();
        return QuestionResult.allOf(played.run()).get(0);
    }

    private CaseStream stream() {
        BenchmarkConfiguration configuration = configuration();
        SelectedCases cases = configuration.cases();
        CaseOptions options = options(configuration);
        options.prepare(cases.suite(), cases.selected(), new LogLineProgress(System.out::println));
        return options.wrappers()
                .streamOf(Case.read(cases.suite().folder(), cases.selected().get(0)));
    }

    private static CaseOptions options(BenchmarkConfiguration configuration) {
        CaseOptions whole = configuration.options();
        return new CaseOptions(
                whole.wrappers()
                        .plus(new OneQuestionOnly(configuration.question().orElseThrow())),
                1,
                whole.timeouts());
    }

    /** Without the class's selection, which the run that failed may have widened. */
    private BenchmarkConfiguration configuration() {
        TestSettings build = TestSettings.fromSystemProperties();
        TestSettings all =
                settings.with(SettingKey.QUESTION, name.isBlank() ? "?" : name).with(SettingKey.REAL_TIME, false);
        for (SettingKey key : OF_THE_BUILD) {
            all = all.with(key, settings.text(key).or(() -> build.text(key)).orElse(""));
        }
        TestSettings anyCase = declared.attributes()
                .with(SettingKey.PLACE)
                .with(SettingKey.JOB)
                .with(SettingKey.LENGTH)
                .with(SettingKey.CASE);
        return BenchmarkConfiguration.resolve(
                new BenchmarkDeclaration(declared.testClass(), declared.name(), anyCase, declared.supplied()), all);
    }
}
