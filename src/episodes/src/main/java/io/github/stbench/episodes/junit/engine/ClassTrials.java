package io.github.stbench.episodes.junit.engine;

import io.github.stbench.core.run.SpendCap;
import io.github.stbench.core.run.Wallet;
import io.github.stbench.core.testclass.BuildTool;
import io.github.stbench.core.testengine.Key;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.episodes.run.Contest;
import io.github.stbench.episodes.run.Settings;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.Trial;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A class's trials. Each is played once, when a test first needs it. */
final class ClassTrials {
    private final Lineup lineup;
    private final Path out;
    private final TestSettings settings;
    private final Map<String, Attempt<Trial>> trials = new LinkedHashMap<>();
    private final Wallet wallet;

    ClassTrials(Class<?> testClass, Lineup lineup, TestSettings settings) {
        this.lineup = lineup;
        this.settings = settings;
        out = BuildTool.CURRENT
                .output()
                .resolve(Path.of("stbench", testClass.getName(), "episodes"))
                .toAbsolutePath();
        wallet = new Wallet(settings.dollars(Key.MAX_USD)
                .filter(total -> lineup.brain().callsModel())
                .map(total -> new SpendCap(
                        total,
                        settings.dollars(Key.CASE_USD)
                                .orElse(total / lineup.tasks().size()))));
    }

    Lineup lineup() {
        return lineup;
    }

    Path out() {
        return out;
    }

    synchronized Trial of(EpisodeTask task) throws Throwable {
        return trials.computeIfAbsent(task.id(), id -> Attempt.at(() -> play(task)))
                .get();
    }

    synchronized List<Trial> played() {
        return trials.values().stream().flatMap(trial -> trial.value().stream()).toList();
    }

    private Trial play(EpisodeTask task) throws InterruptedException {
        if (lineup.brain().callsModel()) {
            settings.requireSpendCap(lineup.brain().name());
        }
        Settings limits = wallet.allowance(lineup.tasks().size() - trials.size())
                .map(lineup.settings()::withSpendCap)
                .orElse(lineup.settings());
        return new Contest(limits, out, false, wallet)
                .run(List.of(lineup.brain()), List.of(task), trial -> {})
                .get(0);
    }
}
