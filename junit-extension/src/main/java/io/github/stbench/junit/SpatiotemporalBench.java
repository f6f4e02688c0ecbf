package io.github.stbench.junit;

import io.github.stbench.Agent;
import io.github.stbench.AgentFactory;
import io.github.stbench.Sensor;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.platform.commons.annotation.Testable;

/**
 * Makes a class a benchmark of an agent: each case becomes a container and each question a test that carries its score.
 *
 * <pre>
 * &#64;SpatiotemporalBench(agent = MyAgent.class)
 * &#64;Gate(minScore = 0.20, maxCatastrophes = 0)
 * &#64;Latency(maxP95Millis = 50)
 * class MyAgentTest {}
 * </pre>
 *
 * <p>A poor answer is a low score, not a failure; {@link Gate gates} decide whether the build is red. Results go to
 * {@code target/stbench/<class>/}, or under {@code build} with Gradle. Surefire only looks at classes whose
 * name ends in {@code Test}, and the benchmarks nested in those run with them.
 *
 * <p>Jupiter's tags, conditions, {@code @BeforeAll} and {@code @AfterAll} work on the class. What cannot, such as
 * {@code @BeforeEach} or an extension, fails it.
 *
 * <p>Each attribute names the JUnit configuration parameter that overrides it, as in {@code mvn test -Dstbench.seed=7}.
 * Lists are separated by commas there.
 */
@Documented
@Inherited
@Testable
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface SpatiotemporalBench {

    /** The small generated suite, for every commit. */
    String SMOKE = "smoke";

    /** The large generated suite, for nightly builds and published figures. */
    String STANDARD = "standard";

    /** The generated suite for memory: seven days in places that change. */
    String WEEK = "week";

    /** The photoreal release of the original benchmark. What the selection needs is downloaded once. */
    String OFFICIAL = "official";

    /** The agent; each case gets a new one from its constructor without parameters. {@code stbench.system} */
    Class<? extends Agent> agent() default Agent.class;

    /** Instead of {@link #agent}, a factory that is built once. {@code stbench.system} */
    Class<? extends AgentFactory> factory() default AgentFactory.class;

    /**
     * Instead of {@link #agent}, any other system: {@code agent.py:MyAgent}, {@code exec:COMMAND}, {@code replay:RUN},
     * {@code all_unknown} or, with {@code stbench-llm}, {@code claude:MODEL}, {@code codex:MODEL} or {@code openai:MODEL}.
     * A language model's tests are tagged {@code llm}, and one that may bill needs {@code stbench.maxUsd}.
     * Paths count from the project's folder. {@code stbench.system}, which takes a class name too
     */
    String system() default "";

    /** What a Python or Java agent runs in: {@code none}, {@code bubblewrap} or {@code docker}. {@code stbench.sandbox} */
    String sandbox() default "none";

    /** The suite; {@value #SMOKE} unless {@link #data} is set. {@code stbench.suite} */
    String suite() default "";

    /** What the suite's worlds are drawn from. Another seed is a held-out set; {@link #data} takes none. {@code stbench.seed} */
    long seed() default 1;

    /** Several seeds, with any that {@link #seed} names. They make one run, whose places have the shifts of them all. {@code stbench.seed=1,2,3} */
    long[] seeds() default {};

    /** The release of the {@value #OFFICIAL} suite, such as {@code v0.11.0}; blank for the default. {@code stbench.revision} */
    String revision() default "";

    /**
     * Generates the suite for one robot: your own, in a robot file whose path counts from the project's folder, or
     * {@code vacuum}, {@code helper} or {@code amr}. {@code stbench.robot}
     */
    String robot() default "";

    /** The tasks of each shift, if not the suite's own: up to 100 in {@value #WEEK}, at four a day, and up to 6 elsewhere. {@code stbench.tasks} */
    int tasks() default 0;

    /** The share of things, from 0 to 1, that move between two tasks, if not the suite's own. {@code stbench.moving} */
    double moving() default Double.NaN;

    /** Instead of a suite, a dataset folder in the official layout, from the project's folder. {@code stbench.data} */
    String data() default "";

    /**
     * How imperfect the sensors are: {@code clean}, {@code camera}, {@code localisation}, or {@code field} for both. No question
     * or gold changes. {@code stbench.conditions}
     */
    String conditions() default "clean";

    /**
     * Whether the robot does not wait for the agent. A slow one then misses frames, and its late answers lose credit. Cases run one at a time. {@code stbench.realTime}
     */
    boolean realTime() default false;

    /** What each frame carries. With more than the picture, the run is marked as privileged. {@code stbench.sensors} */
    Sensor[] sensors() default Sensor.PICTURE;

    /** How the detections err. {@code stbench.detector=misses=0.2,false=0.1,noise=0.05} */
    Detector detector() default @Detector;

    /**
     * Values for the agent's {@link io.github.stbench.Params}, each as {@code KEY=VALUE}. With {@code KEY=A,B} the first value is
     * gated, and the test {@code sweep} compares the others with it. {@code stbench.param.KEY}
     */
    String[] params() default {};

    /** How many times slower the robot's computer is than this one. Any value but 1 implies {@link #realTime}. {@code stbench.slowdown} */
    double slowdown() default 1;

    /** Keeps only these places, such as {@code apartment}, or layouts, such as {@code apartment_a}. {@code stbench.place} */
    String[] place() default {};

    /** Keeps only the jobs of these robots, such as {@code vacuum}, {@code helper}, {@code amr} or {@code drone}. {@code stbench.job} */
    String[] job() default {};

    /** Keeps only {@code short}, {@code medium} or {@code long} cases. {@code stbench.length} */
    String[] length() default {};

    /** Keeps only the cases with these ids. {@code stbench.case} */
    String[] cases() default {};

    /**
     * For an agent that is random: how often each case is played, from 1 to 50. A question scores the mean, and a
     * {@link Baseline} allows for the spread. {@code stbench.repeats}
     */
    int repeats() default 1;

    /** How many cases run at once, each with its own agent and thread. {@code stbench.workers} */
    int workers() default 1;

    /**
     * The longest that one call may take, building the agent or its factory included. Unless set, it is 120, or 600 for a
     * language model. {@code stbench.timeout}
     */
    double timeoutSeconds() default Double.NaN;

    /** What fails a question's own test. {@code stbench.failOn}, where {@code none} is the empty list */
    FailOn[] failOn() default FailOn.ERROR;

    /** Tags for every case and gate, beside {@code stbench}. Jupiter's {@code @Tag} on the class works too. */
    String[] tags() default {};

    /** If not empty, the reason to skip every case and gate. Jupiter's {@code @Disabled} and conditions work too. */
    String disabled() default "";
}
