package io.github.stbench.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A test that fails the build when the agent has become worse than it was, and lists the questions that moved.
 *
 * <pre>
 * &#64;SpatiotemporalBench(agent = MyAgent.class)
 * &#64;Baseline
 * class MyAgentTest {}
 * </pre>
 *
 * <p>{@code mvn test -Dstbench.baseline.update=true} records each question's score in {@code src/test/resources/stbench/},
 * in one file per class, suite and seed. Commit it. Nothing else writes it, and without it the test fails.
 *
 * <p>The test, named {@code baseline}, fails when in some place
 *
 * <ul>
 *   <li>the score, or either of its columns, has dropped by more than {@link #maxDrop};
 *   <li>with 10 shifts or more, the 95% interval of the change lies wholly below zero; or
 *   <li>a question has become a catastrophe.
 * </ul>
 *
 * <p>For an agent that is random, set {@link SpatiotemporalBench#repeats} to 5 or more. None of the three then counts
 * unless it exceeds what the spread between the recorded repeats explains.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Baseline {

    /** How far a place's score, and each of its columns, may fall. A drop of exactly this much passes. */
    double maxDrop() default 0.05;

    /** Whether a new catastrophe fails the test even though the score holds. */
    boolean failOnNewCatastrophe() default true;

    /**
     * Adds the test {@code latency_baseline}, which fails when a frame or an answer has become more costly. Cost is processor time
     * against a calibration in the same JVM, waiting, and allocation, so a busy or different machine does not move it. The
     * update records it in a file of its own.
     */
    boolean latency() default false;

    /** How far each of those costs may rise, as a share of the recorded one. */
    double maxLatencyRise() default 0.15;
}
