package io.github.stbench.episodes.junit;

import io.github.stbench.episodes.Brain;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.platform.commons.annotation.Testable;

/**
 * Makes a class a trial of a brain: each task becomes a test, and a last one, {@code gate}, holds the pass rate.
 *
 * <pre>
 * &#64;Episodes(brain = MyBrain.class, tasks = "bakeoff", minPassRate = 0.75)
 * class MyBrainTest {}
 * </pre>
 *
 * <p>A task that the brain fails is a result, and its test passes. If the brain crashes or runs past the time-out, that
 * test fails, and so does the gate. The gate always plays every declared task, whichever tests were selected. Trials go
 * to {@code target/stbench/<class>/episodes/}, or under {@code build} with Gradle.
 */
@Documented
@Inherited
@Testable
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Episodes {
    /** The brain; each task gets a new one from its constructor without parameters. */
    Class<? extends Brain> brain() default Brain.class;

    /** Instead of {@link #brain}, any other that the command takes, such as {@code exec:COMMAND} or {@code drive:SYSTEM}. */
    String named() default "";

    /** The least share of the tasks, from 0 to 1, that must be passed. A rate exactly on it passes. */
    double minPassRate();

    /** {@code bakeoff}, {@code matrix}, or a task file or a folder of them, from the project's folder. */
    String tasks() default "bakeoff";

    /** What the matrix is drawn from. */
    long seed() default 0;

    /** Keeps only the {@code easy}, {@code medium} or {@code hard} tasks. */
    String tier() default "";

    /** Keeps only these tasks, by id or its first word, such as {@code 4} or {@code fetch}. */
    String[] only() default {};

    /** {@code state} or {@code vision}, in place of each task's own. */
    String mode() default "";

    /** The brain's time for each task. */
    double timeoutSeconds() default 120;

    /** Whether the camera is filmed for the replay, which takes longer than a quick brain does. */
    boolean record() default false;

    /** Tags for every test, beside {@code stbench}. */
    String[] tags() default {};

    /** If not empty, the reason to skip every test. */
    String disabled() default "";
}
