package io.github.stbench.junit.jupiter;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.stbench.Agent;
import io.github.stbench.Params;
import io.github.stbench.Sensor;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.agent.SuppliedAgent;
import io.github.stbench.core.testengine.SettingKey;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.Baseline;
import io.github.stbench.junit.FailOn;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.SpatiotemporalBench;
import io.github.stbench.junit.config.BenchmarkDeclaration;
import io.github.stbench.junit.engine.RecordedExecution;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.BeforeTestExecutionCallback;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * A benchmark of an agent that the test builds itself, from Spring beans, mocks or a loaded model. It is an immutable
 * builder, and the Jupiter extension that runs what was built.
 *
 * <pre>
 * &#64;Gate(minScore = 0.20)
 * &#64;Baseline
 * class MyAgentTest {
 *     &#64;Autowired Model model;
 *
 *     &#64;RegisterExtension
 *     final Benchmark benchmark = Benchmark.of(() -&gt; new MyAgent(model)).place("apartment");
 *
 *     &#64;TestFactory
 *     Stream&lt;DynamicNode&gt; questions() {
 *         return benchmark.tests();
 *     }
 *
 *     &#64;Test
 *     void remembers(RunResult run) {
 *         assertThat(run).hasScoreAtLeast(Column.MEMORY, 0.10).hasNoCatastrophes();
 *     }
 * }
 * </pre>
 *
 * <p>Use {@link #tests()}, {@link RunResult} parameters or both. The agent is run once per class, when the first test needs
 * it and after that test's {@code @BeforeEach} methods. A class has one benchmark; give each agent a {@code @Nested} class.
 *
 * <p>The options, their defaults, the {@code stbench.} settings that override them and the result files are those of
 * {@link SpatiotemporalBench}. The methods of Jupiter's interfaces are for Jupiter alone to call.
 */
public final class Benchmark
        implements BeforeTestExecutionCallback, AfterTestExecutionCallback, ParameterResolver, InvocationInterceptor {
    private final Function<Params, ? extends Agent> agents;
    private final TestSettings attributes;

    private Benchmark(Function<Params, ? extends Agent> agents, TestSettings attributes) {
        this.agents = agents;
        this.attributes = attributes;
    }

    /**
     * The smoke suite for an agent.
     *
     * @param agents builds a new agent on each call: once for each case, on a thread other than the test's
     */
    public static Benchmark of(Supplier<? extends Agent> agents) {
        requireNonNull(agents, "agents");
        return ofParams(params -> agents.get());
    }

    /** The same for an agent that is built from {@link #param}s. */
    public static Benchmark ofParams(Function<Params, ? extends Agent> agents) {
        return new Benchmark(requireNonNull(agents, "agents"), TestSettings.NONE);
    }

    /** A value for the agent's {@link Params}. Several make a sweep, of which the first is gated. */
    public Benchmark param(String key, Object... values) {
        return new Benchmark(
                agents,
                attributes.withParam(
                        key + "=" + Arrays.stream(values).map(String::valueOf).collect(joining(","))));
    }

    /** Several seeds, which make one run. */
    public Benchmark seeds(long... seeds) {
        return with(SettingKey.SEED, LongStream.of(seeds).boxed().toArray());
    }

    /** What each frame carries. With more than the picture, the run is marked as privileged. */
    public Benchmark sensors(Sensor... sensors) {
        return new Benchmark(agents, attributes.withSensors(sensors));
    }

    /** How the detections err, as in {@link io.github.stbench.junit.Detector}. */
    public Benchmark detector(double misses, double falseDetections, double noiseMetres) {
        return new Benchmark(agents, attributes.withDetector(misses, falseDetections, noiseMetres));
    }

    /** One of its questions, by its name, for a test of the class that registers it. */
    public Replay replay(String name) {
        return new Replay(declaration(OwningTestClass.current(this)), name, TestSettings.NONE);
    }

    /** Another suite, such as {@link SpatiotemporalBench#OFFICIAL}. */
    public Benchmark suite(String name) {
        return with(SettingKey.SUITE, name);
    }

    /** What the suite's worlds are drawn from. Another seed is a held-out set. */
    public Benchmark seed(long seed) {
        return with(SettingKey.SEED, seed);
    }

    /** The release of the official suite, such as {@code v0.11.0}. */
    public Benchmark revision(String tag) {
        return with(SettingKey.REVISION, tag);
    }

    /** Generates the suite for one robot: the path of a robot file, or {@code vacuum}, {@code helper} or {@code amr}. */
    public Benchmark robot(String nameOrFile) {
        return with(SettingKey.ROBOT, nameOrFile);
    }

    /** The tasks of each shift of a generated suite. */
    public Benchmark tasks(int count) {
        return with(SettingKey.TASKS, count);
    }

    /** The share of things, from 0 to 1, that move between two tasks of a generated suite. */
    public Benchmark moving(double share) {
        return with(SettingKey.MOVING, share);
    }

    /** Instead of a suite, a dataset folder in the official layout. */
    public Benchmark data(Path folder) {
        return with(SettingKey.DATA, UserPath.of(folder.toString()).toAbsolutePath());
    }

    /** How imperfect the sensors are: {@code clean}, {@code camera}, {@code localisation} or {@code field}. */
    public Benchmark conditions(String conditions) {
        return new Benchmark(agents, attributes.withConditions(conditions));
    }

    /** The robot does not wait for the agent, and its computer is {@code slowdown} times slower than this one. */
    public Benchmark realTime(double slowdown) {
        return new Benchmark(agents, attributes.with(SettingKey.REAL_TIME, true).withSlowdown(slowdown));
    }

    /** Keeps only these places, such as {@code apartment}. */
    public Benchmark place(String... places) {
        return with(SettingKey.PLACE, (Object[]) places);
    }

    /** Keeps only these jobs, such as {@code helper}. */
    public Benchmark job(String... jobs) {
        return with(SettingKey.JOB, (Object[]) jobs);
    }

    /** Keeps only {@code short}, {@code medium} or {@code long} cases. */
    public Benchmark length(String... lengths) {
        return with(SettingKey.LENGTH, (Object[]) lengths);
    }

    /** Keeps only the cases with these ids. */
    public Benchmark cases(String... ids) {
        return with(SettingKey.CASE, (Object[]) ids);
    }

    /** For an agent that is random: plays each case this often, and averages each question. */
    public Benchmark repeats(int times) {
        return with(SettingKey.REPEATS, times);
    }

    /** Runs this many cases at once. The supplier is then called from several threads. */
    public Benchmark workers(int count) {
        return with(SettingKey.WORKERS, count);
    }

    /** The longest that one call may take, the supplier's included. */
    public Benchmark timeout(Duration limit) {
        return with(SettingKey.TIMEOUT, limit.toMillis() / 1e3);
    }

    /** What fails a question's own test; {@link FailOn#ERROR} unless this is called. */
    public Benchmark failOn(FailOn... causes) {
        return with(SettingKey.FAIL_ON, BenchmarkDeclaration.failOn(causes));
    }

    /**
     * For a {@code @TestFactory} to return: a container for each case with a test for each question, then a test for each
     * {@link Gate} and for the {@link Baseline} on the class.
     */
    public Stream<DynamicNode> tests() {
        // Not before Jupiter takes the stream: a factory with a time-out may itself run on another thread.
        return Stream.of(this).flatMap(self -> {
            ExtensionContext factory = OwningTestClass.current(self);
            RecordedExecution recording = recording(factory);
            UnreportedGateCheck.reporting(factory, recording);
            return DynamicTests.of(recording);
        });
    }

    @Override
    public void beforeTestExecution(ExtensionContext context) {
        OwningTestClass.enter(this, context);
        Method test = context.getRequiredTestMethod();
        if (List.of(test.getParameterTypes()).contains(RunResult.class)) {
            // What is thrown here reaches the report as it is, and can skip the test.
            recording(context).soundRun();
        }
    }

    @Override
    public void afterTestExecution(ExtensionContext context) {
        OwningTestClass.leave();
        UnreportedGateCheck.ended(context);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == RunResult.class;
    }

    @Override
    public RunResult resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return new RunResult(recording(context));
    }

    @Override
    public void interceptDynamicTest(
            Invocation<Void> invocation, DynamicTestInvocationContext test, ExtensionContext context) throws Throwable {
        DynamicTests.entriesOf(test.getExecutable()).ifPresent(context::publishReportEntry);
        invocation.proceed();
    }

    private Benchmark with(SettingKey key, Object... values) {
        return new Benchmark(agents, attributes.with(key, values));
    }

    private BenchmarkDeclaration declaration(ExtensionContext context) {
        OwningTestClass owner = OwningTestClass.of(context);
        BenchmarkDeclaration declaration = new BenchmarkDeclaration(
                owner.testClass(),
                owner.name(),
                attributes,
                Optional.of(new SuppliedAgent(owner.testClass(), agents, AgentParams.NONE)));
        OwningTestClass.requireSound(declaration);
        return declaration;
    }

    private RecordedExecution recording(ExtensionContext context) {
        BenchmarkDeclaration declaration = declaration(context);
        return RecordedExecution.of(
                declaration,
                TestSettings.from(
                        ConfiguredParameterNameFinder.of(declaration.testClass()), context::getConfigurationParameter));
    }
}
