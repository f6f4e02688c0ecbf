package io.github.stbench.junit.engine;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.testengine.ClassChildNode;
import io.github.stbench.core.testengine.PerClassCache;
import io.github.stbench.core.testengine.TestEventReporter;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.tree.BenchmarkClassNode;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.junit.platform.engine.TestExecutionResult;

/**
 * Every first verdict of a class under some settings, for the life of the JVM.
 *
 *  @param lateFailures failures of the whole run, by the case that carried them
 * @param checks the results of gates, baseline and latency, by test name
 * @param folder where the cases were played
 */
record FirstResultCache(
        Map<CaseInfo, CaseResult> cases,
        Map<CaseInfo, Throwable> lateFailures,
        Map<String, TestExecutionResult> checks,
        AtomicReference<Path> folder) {
    private static final PerClassCache<FirstResultCache> ALL = new PerClassCache<>();

    private FirstResultCache(Path out) {
        this(
                new ConcurrentHashMap<>(),
                new ConcurrentHashMap<>(),
                new ConcurrentHashMap<>(),
                new AtomicReference<>(out));
    }

    static FirstResultCache of(BenchmarkClassNode node) {
        Path out = node.configuration().map(BenchmarkConfiguration::out).orElse(Path.of(""));
        return ALL.get(node.testClass(), node.declaration().name(), node.settings(), () -> new FirstResultCache(out));
    }

    Path runFolder() {
        return requireNonNull(folder.get());
    }

    boolean hasChecked(ClassChildNode test) {
        return checks.containsKey(test.getLegacyReportingName());
    }

    TestExecutionResult check(ClassChildNode test, Supplier<TestExecutionResult> firstTime) {
        return checks.computeIfAbsent(test.getLegacyReportingName(), name -> TestEventReporter.resultOf(firstTime));
    }
}
