package io.github.stbench.junit.config;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.testengine.Key;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.jmh.LatencyOptions;
import io.github.stbench.junit.Latency;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What {@code @Latency} and its settings ask for.
 *
 * @param cases whose selected ones may be replayed
 */
public record LatencySetup(boolean enabled, LatencyGate gate, LatencyOptions options, Cases cases) {
    private static final double LOCK_WAIT_SECONDS = 300;

    static LatencySetup resolve(
            Latency latency, TestSettings settings, Cases all, Duration timeout, boolean byDefault) {
        Optional<String> declaredCase = Declaration.ifSet(latency.onlyCase());
        List<CaseInfo> declared = all.declared().stream()
                .filter(info -> declaredCase.map(info.id()::equalsIgnoreCase).orElse(true))
                .toList();
        Cases replayed = settings.text(Key.LATENCY_CASE)
                .or(() -> declaredCase)
                .map(all::only)
                .orElse(all);
        return new LatencySetup(
                settings.flag(Key.LATENCY_ENABLED, byDefault),
                Gates.of(latency),
                new LatencyOptions(
                        settings.seconds(Key.LATENCY_SECONDS, latency.seconds()),
                        settings.words(Key.LATENCY_PROFILERS, latency.profilers()),
                        settings.words(Key.LATENCY_JVM_ARGS, latency.jvmArgs()),
                        timeout,
                        settings.seconds(Key.LATENCY_LOCK_WAIT, LOCK_WAIT_SECONDS)),
                new Cases(all.suite(), all.cache(), declared, declared, replayed.selected(), all.shard()));
    }
}
