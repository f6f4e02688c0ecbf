package io.github.stbench.junit.engine;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.junit.config.Configuration;
import io.github.stbench.junit.tree.ClassNode;
import io.github.stbench.junit.tree.Member;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.junit.platform.engine.TestExecutionResult;

/**
 * Every first verdict of a class under some settings, for the life of the JVM.
 *
 * <p>Surefire reruns what failed and calls a pass on the second try a flake, with a green build. A rerun therefore gets
 * the first verdict again.
 *
 * @param lateFailures failures of the whole run, by the case that carried them
 * @param checks the results of gates, baseline and latency, by test name
 * @param folder where the cases were played
 */
record Ledger(
        Map<CaseInfo, CaseResult> cases,
        Map<CaseInfo, Throwable> lateFailures,
        Map<String, TestExecutionResult> checks,
        AtomicReference<Path> folder) {
    private static final PerBenchmark<Ledger> ALL = new PerBenchmark<>();

    static Ledger of(ClassNode node) {
        return ALL.get(
                node.declaration(),
                node.settings(),
                () -> new Ledger(
                        new ConcurrentHashMap<>(),
                        new ConcurrentHashMap<>(),
                        new ConcurrentHashMap<>(),
                        new AtomicReference<>(
                                node.configuration().map(Configuration::out).orElse(Path.of("")))));
    }

    Path runFolder() {
        return requireNonNull(folder.get());
    }

    boolean hasChecked(Member test) {
        return checks.containsKey(test.getLegacyReportingName());
    }

    TestExecutionResult check(Member test, Supplier<TestExecutionResult> firstTime) {
        return checks.computeIfAbsent(test.getLegacyReportingName(), name -> Events.resultOf(firstTime));
    }
}
