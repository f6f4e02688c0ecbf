package io.github.stbench.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A test that measures the agent with JMH, in a JVM of its own, after the scoring run. Without a limit it only reports.
 *
 * <p>Whole cases of every job are replayed, and no picture twice to one JVM. A frame's time is that of {@code observe}, with the
 * picture already decoded, and its share of the case's calls of {@code task} and {@code finish}. Limit answers too, or the
 * work can move there unseen.
 *
 * <p>A p95 takes 20 samples and a p99 takes 100. The run is extended, to at most ten times {@link #seconds}, until each
 * limit has its samples; one that still has too few fails.
 *
 * <p>The fork gets this JVM's heap size, collector and system properties, but no debugger or coverage agent.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Latency {

    /** The limit on the median frame. */
    double maxP50Millis() default Double.POSITIVE_INFINITY;

    /** The limit on the 95th percentile of frames. */
    double maxP95Millis() default Double.POSITIVE_INFINITY;

    /** The limit on the 99th percentile of frames. */
    double maxP99Millis() default Double.POSITIVE_INFINITY;

    /** The limit on the slowest frame, and on each call of {@code task}. */
    double maxMillis() default Double.POSITIVE_INFINITY;

    /** The limit on the median answer. */
    double maxAnswerP50Millis() default Double.POSITIVE_INFINITY;

    /** The limit on the 95th percentile of answers. */
    double maxAnswerP95Millis() default Double.POSITIVE_INFINITY;

    /** The limit on the 99th percentile of answers. */
    double maxAnswerP99Millis() default Double.POSITIVE_INFINITY;

    /** The limit on the slowest answer. */
    double maxAnswerMillis() default Double.POSITIVE_INFINITY;

    /** The limit on the mean that the agent's own thread allocates in {@code observe}. */
    double maxAllocatedBytesPerFrame() default Double.POSITIVE_INFINITY;

    /** The limit on how fast the live heap grows, over the second half of each case. */
    double maxRetainedBytesPerFrame() default Double.POSITIVE_INFINITY;

    /** The limit on the processor time of the agent's other threads and processes. */
    double maxOtherCpuMillisPerFrame() default Double.POSITIVE_INFINITY;

    /** The limit on how many times slower the last quarter of a long case's frames is than its first. */
    double maxLateToEarly() default Double.POSITIVE_INFINITY;

    /** About how long to measure. The longest case of each job, and the one with the slowest frames, are replayed however long it takes. {@code stbench.latency.seconds} */
    double seconds() default 10;

    /** The id of one case to replay alone, for profiling. {@code stbench.latency.case} */
    String onlyCase() default "";

    /** JMH profilers, such as {@code jfr} or {@code stack:lines=5}. {@code stbench.latency.profilers}, separated by spaces */
    String[] profilers() default {};

    /** More arguments for the fork's JVM. {@code stbench.latency.jvmArgs}, separated by spaces */
    String[] jvmArgs() default {};
}
