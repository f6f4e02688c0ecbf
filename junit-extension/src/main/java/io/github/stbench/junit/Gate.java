package io.github.stbench.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A test that fails the build unless the agent meets every limit set here, in each place on its own.
 *
 * <pre>
 * &#64;Gate(minScore = 0.20, maxCatastrophes = 0)
 * &#64;Gate(place = "apartment", column = Column.MEMORY, minLead = 0.10)
 * </pre>
 *
 * <p>A gate cannot be passed by omission. It fails if it has no limit, matches no question, or falls on a case that did
 * not finish, and it runs its cases even when a test filter has removed them. When a setting leaves some of them out, it is
 * judged in each place that is still whole; if there is none it is skipped or, on CI, fails. It fails too on a class that has
 * no benchmark. A value exactly on a limit passes. The tests are named {@code gate_1}, {@code gate_2} and so on.
 */
@Documented
@Inherited
@Repeatable(Gate.List.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Gate {

    /** Narrows the gate to one place, such as {@code apartment}. */
    String place() default "";

    /** Narrows the gate to one job, such as {@code helper}. */
    String job() default "";

    /** Narrows the gate to one column. */
    Column column() default Column.BOTH;

    /** Narrows the gate to one family of questions, such as {@code clear_path}. Its score is then their plain mean. */
    String family() default "";

    /** Narrows the gate to the questions whose evidence is this old. Its score is then their plain mean. */
    Age age() default Age.ANY;

    /** The least score that passes. A perfect agent scores 1. */
    double minScore() default Double.NEGATIVE_INFINITY;

    /** The least that the score must exceed that of an agent that always says unknown. */
    double minLead() default Double.NEGATIVE_INFINITY;

    /** The most catastrophes that pass. */
    int maxCatastrophes() default Integer.MAX_VALUE;

    /** The largest share of catastrophes, from 0 to 1, among the answers that risked one. */
    double maxCatastropheRate() default Double.POSITIVE_INFINITY;

    /** Whether scores and rates are judged as measured, or by their interval. */
    Basis on() default Basis.ESTIMATE;

    /** Holds repeated gates; the compiler writes it. */
    @Documented
    @Inherited
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface List {
        /** The gates. */
        Gate[] value();
    }
}
