package io.github.stbench.junit.config;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.agent.SuppliedAgent;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.core.testengine.SettingKey;
import io.github.stbench.core.testengine.TestClass;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.Baseline;
import io.github.stbench.junit.FailOn;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * What a class says of its benchmark. Reading it cannot fail, so its gates are tests even when all else is wrong.
 *
 * @param name the name of its folders of results and baselines
 * @param attributes of its annotation or builder, under the names of the settings that override them
 * @param supplied the builder's agent; empty for an annotated class
 */
public record BenchmarkDeclaration(
        Class<?> testClass, String name, TestSettings attributes, Optional<SuppliedAgent> supplied) {

    public static boolean isBenchmark(Class<?> candidate) {
        return AnnotationSupport.isAnnotated(candidate, SpatiotemporalBench.class);
    }

    /** The declaration of an annotated class, which may lack {@code @SpatiotemporalBench} by mistake. */
    public static BenchmarkDeclaration of(Class<?> testClass) {
        TestSettings attributes = AnnotationSupport.findAnnotation(testClass, SpatiotemporalBench.class)
                .map(BenchmarkDeclaration::attributesOf)
                .orElse(TestSettings.NONE);
        return new BenchmarkDeclaration(testClass, testClass.getName(), attributes, Optional.empty());
    }

    private static TestSettings attributesOf(SpatiotemporalBench bench) {
        TestSettings params = TestSettings.NONE;
        for (String param : bench.params()) {
            params = params.withParam(param);
        }
        LongStream seeds = LongStream.concat(
                LongStream.of(bench.seed()).filter(seed -> seed != SuiteResolver.DEFAULT_SEED),
                LongStream.of(bench.seeds()));
        return params.with(SettingKey.SANDBOX, bench.sandbox())
                .withSensors(bench.sensors())
                .withDetector(
                        bench.detector().misses(),
                        bench.detector().falseDetections(),
                        bench.detector().noiseMetres())
                .with(SettingKey.SUITE, bench.suite())
                .with(SettingKey.SEED, seeds.boxed().toArray())
                .withConditions(bench.conditions())
                .with(SettingKey.REAL_TIME, bench.realTime() ? "true" : "")
                .withSlowdown(bench.slowdown())
                .with(SettingKey.REVISION, bench.revision())
                .with(SettingKey.ROBOT, bench.robot())
                .with(SettingKey.TASKS, bench.tasks() == 0 ? "" : bench.tasks())
                .with(SettingKey.MOVING, Double.isNaN(bench.moving()) ? "" : bench.moving())
                .with(SettingKey.DATA, bench.data())
                .with(SettingKey.PLACE, (Object[]) bench.place())
                .with(SettingKey.JOB, (Object[]) bench.job())
                .with(SettingKey.LENGTH, (Object[]) bench.length())
                .with(SettingKey.CASE, (Object[]) bench.cases())
                .with(SettingKey.REPEATS, bench.repeats())
                .with(SettingKey.WORKERS, bench.workers())
                .with(SettingKey.TIMEOUT, Double.isNaN(bench.timeoutSeconds()) ? "" : bench.timeoutSeconds())
                .with(SettingKey.FAIL_ON, failOn(bench.failOn()));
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

    public boolean hasLatencyBaseline() {
        return baseline().filter(Baseline::latency).isPresent();
    }

    /** Whether the agent is also run in JMH's fork. */
    boolean measuresLatency() {
        return latency().isPresent() || hasLatencyBaseline();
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
        List<String> tags = new ArrayList<>(List.of("stbench"));
        bench().ifPresent(bench -> tags.addAll(List.of(bench.tags())));
        tags.addAll(new TestClass(testClass).tags());
        return tags;
    }

    /** Why the class is not to run. With a builder, that is for Jupiter to say. A condition may throw. */
    public Optional<String> disabled() {
        if (supplied.isPresent()) {
            return Optional.empty();
        }
        return bench().map(SpatiotemporalBench::disabled)
                .flatMap(BenchmarkDeclaration::ifSet)
                .or(new TestClass(testClass)::disabled);
    }

    /** An annotation cannot hold null, so a blank attribute is one that is not set. */
    static Optional<String> ifSet(String attribute) {
        return Optional.of(attribute).filter(value -> !value.isBlank());
    }
}
