package io.github.stbench.episodes.junit.engine;

import io.github.stbench.core.run.SpendCap;
import io.github.stbench.core.run.SpendLimiter;
import io.github.stbench.core.testengine.BuildTool;
import io.github.stbench.core.testengine.SettingKey;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.episodes.run.EpisodeLimits;
import io.github.stbench.episodes.run.EpisodesRunner;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.StoredTrial;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A class's trials. Each is played once, when a test first needs it. */
final class ClassTrials {
    private final EpisodesConfiguration configuration;
    private final Path out;
    private final TestSettings settings;
    private final Map<String, ValueOrFailure<StoredTrial>> trials = new LinkedHashMap<>();
    private final SpendLimiter limiter;

    ClassTrials(Class<?> testClass, EpisodesConfiguration configuration, TestSettings settings) {
        this.configuration = configuration;
        this.settings = settings;
        out = BuildTool.CURRENT
                .output()
                .resolve(Path.of("stbench", testClass.getName(), "episodes"))
                .toAbsolutePath();
        limiter = new SpendLimiter(settings.dollars(SettingKey.MAX_USD)
                .filter(total -> configuration.brain().callsModel())
                .map(total -> new SpendCap(
                        total,
                        settings.dollars(SettingKey.CASE_USD)
                                .orElse(total / configuration.tasks().size()))));
    }

    EpisodesConfiguration configuration() {
        return configuration;
    }

    Path out() {
        return out;
    }

    synchronized StoredTrial of(EpisodeTask task) throws Throwable {
        return trials.computeIfAbsent(task.id(), id -> ValueOrFailure.at(() -> play(task)))
                .get();
    }

    synchronized List<StoredTrial> played() {
        return trials.values().stream().flatMap(trial -> trial.value().stream()).toList();
    }

    private StoredTrial play(EpisodeTask task) throws InterruptedException {
        if (configuration.brain().callsModel()) {
            settings.requireSpendCap(configuration.brain().name());
        }
        EpisodeLimits limits = limiter.allowance(configuration.tasks().size() - trials.size())
                .map(configuration.limits()::withSpendCap)
                .orElse(configuration.limits());
        return new EpisodesRunner(limits, out, false, limiter, 1)
                .run(List.of(configuration.brain()), List.of(task), trial -> {})
                .get(0);
    }
}
