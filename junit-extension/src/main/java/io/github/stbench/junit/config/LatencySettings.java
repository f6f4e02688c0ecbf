package io.github.stbench.junit.config;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.testengine.SettingKey;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.jmh.LatencyOptions;
import io.github.stbench.junit.Latency;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What {@code @Latency} and its settings ask for.
 *
 * @param cases the selected ones among these may be replayed
 */
public record LatencySettings(boolean enabled, LatencyGate gate, LatencyOptions options, SelectedCases cases) {
    private static final double LOCK_WAIT_SECONDS = 300;

    /** Stands for a class whose only measure of latency is its baseline. */
    @Latency
    private static final class WithoutLimits {}

    static LatencySettings resolve(
            Optional<Latency> annotation,
            TestSettings settings,
            SelectedCases all,
            Duration timeout,
            boolean byDefault) {
        Latency latency = annotation.orElseGet(() -> WithoutLimits.class.getAnnotation(Latency.class));
        Optional<String> declaredCase = BenchmarkDeclaration.ifSet(latency.onlyCase());
        List<CaseInfo> declared = all.declared().stream()
                .filter(info -> declaredCase.map(info.id()::equalsIgnoreCase).orElse(true))
                .toList();
        SelectedCases replayed = settings.text(SettingKey.LATENCY_CASE)
                .or(() -> declaredCase)
                .map(all::only)
                .orElse(all);
        return new LatencySettings(
                settings.flag(SettingKey.LATENCY_ENABLED, byDefault),
                GateAnnotationReader.of(latency),
                new LatencyOptions(
                        settings.seconds(SettingKey.LATENCY_SECONDS, latency.seconds()),
                        settings.words(SettingKey.LATENCY_PROFILERS, latency.profilers()),
                        settings.words(SettingKey.LATENCY_JVM_ARGS, latency.jvmArgs()),
                        timeout,
                        settings.seconds(SettingKey.LATENCY_LOCK_WAIT, LOCK_WAIT_SECONDS)),
                new SelectedCases(all.suite(), all.cache(), declared, declared, replayed.selected(), all.shard()));
    }
}
