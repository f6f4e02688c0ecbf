package io.github.stbench.junit.config;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.suite.Suites;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.core.testclass.TestClass;
import io.github.stbench.core.testengine.Key;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.Baseline;
import io.github.stbench.junit.FailOn;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * What a class says of its benchmark. Reading it cannot fail, so its gates are tests even when all else is wrong.
 *
 * @param name that of its folders of results and baselines
 * @param attributes of its annotation or builder, under the names of the settings that override them
 * @param supplied the builder's agent; empty for an annotated class
 */
public record Declaration(
        Class<?> testClass, String name, TestSettings attributes, Optional<SystemUnderTest> supplied) {

    public static boolean isBenchmark(Class<?> candidate) {
        return AnnotationSupport.isAnnotated(candidate, SpatiotemporalBench.class);
    }

    /** That of an annotated class, which may lack {@code @SpatiotemporalBench} by mistake. */
    public static Declaration of(Class<?> testClass) {
        return new Declaration(
                testClass,
                testClass.getName(),
                AnnotationSupport.findAnnotation(testClass, SpatiotemporalBench.class)
                        .map(Declaration::attributesOf)
                        .orElse(TestSettings.NONE),
                Optional.empty());
    }

    private static TestSettings attributesOf(SpatiotemporalBench bench) {
        return TestSettings.NONE
                .with(Key.SANDBOX, bench.sandbox())
                .with(Key.SUITE, bench.suite())
                .with(Key.SEED, bench.seed() == Suites.DEFAULT_SEED ? "" : bench.seed())
                .with(Key.REVISION, bench.revision())
                .with(Key.ROBOT, bench.robot())
                .with(Key.DATA, bench.data())
                .with(Key.PLACE, (Object[]) bench.place())
                .with(Key.JOB, (Object[]) bench.job())
                .with(Key.LENGTH, (Object[]) bench.length())
                .with(Key.CASE, (Object[]) bench.cases())
                .with(Key.REPEATS, bench.repeats())
                .with(Key.WORKERS, bench.workers())
                .with(Key.TIMEOUT, Double.isNaN(bench.timeoutSeconds()) ? "" : bench.timeoutSeconds())
                .with(Key.FAIL_ON, failOn(bench.failOn()));
    }

    /** The value of {@code stbench.failOn} that means these. */
    public static String failOn(FailOn... causes) {
        return causes.length == 0
                ? "none"
                : Arrays.stream(causes).map(FailOn::name).collect(joining(","));
    }

    public List<Gate> gates() {
        return AnnotationSupport.findRepeatableAnnotations(testClass, Gate.class);
    }

    public Optional<Baseline> baseline() {
        return AnnotationSupport.findAnnotation(testClass, Baseline.class);
    }

    public Optional<Latency> latency() {
        return AnnotationSupport.findAnnotation(testClass, Latency.class);
    }

    /** The names of those of our annotations on the class that become tests. */
    public List<String> checks() {
        return Stream.of(
                        gates().stream().findAny().map(gate -> "@Gate"),
                        baseline().map(baseline -> "@Baseline"),
                        latency().map(latency -> "@Latency"))
                .flatMap(Optional::stream)
                .toList();
    }

    Optional<SpatiotemporalBench> bench() {
        return AnnotationSupport.findAnnotation(testClass, SpatiotemporalBench.class);
    }

    public List<String> tags() {
        return Stream.of(
                        List.of("stbench"),
                        bench().map(bench -> List.of(bench.tags())).orElse(List.of()),
                        new TestClass(testClass).tags())
                .flatMap(List::stream)
                .toList();
    }

    /** Why the class is not to run. With a builder, that is for Jupiter to say. A condition may throw. */
    public Optional<String> disabled() {
        if (supplied.isPresent()) {
            return Optional.empty();
        }
        return bench().map(SpatiotemporalBench::disabled)
                .flatMap(Declaration::ifSet)
                .or(new TestClass(testClass)::disabled);
    }

    /** An annotation cannot hold null, so a blank attribute is one that is not set. */
    static Optional<String> ifSet(String attribute) {
        return Optional.of(attribute).filter(value -> !value.isBlank());
    }
}
