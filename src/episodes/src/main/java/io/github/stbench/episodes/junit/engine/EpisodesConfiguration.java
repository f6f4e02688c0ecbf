package io.github.stbench.episodes.junit.engine;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.json.JacksonVersion;
import io.github.stbench.core.testengine.JupiterOnlyFeatures;
import io.github.stbench.core.testengine.TestClass;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.brain.BrainResolver;
import io.github.stbench.episodes.brain.BrainSpec;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.brain.JavaClassBrainLauncher;
import io.github.stbench.episodes.junit.Episodes;
import io.github.stbench.episodes.run.EpisodeLimits;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.task.TaskResolver;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What an annotation declares, checked and resolved. Nothing is played, rendered or written. */
record EpisodesConfiguration(BrainUnderTest brain, List<EpisodeTask> tasks, EpisodeLimits limits, double minPassRate) {
    private static final double LONGEST_TIMEOUT_S = 1e6;

    /** @throws BadInputException if the declaration is wrong, or selects no task */
    static EpisodesConfiguration of(Episodes declared, Class<?> testClass, TestSettings settings) {
        JacksonVersion.requireSupported();
        settings.misspelling().ifPresent(typo -> {
            throw typo;
        });
        List<String> ignored = JupiterOnlyFeatures.of(new TestClass(testClass), false);
        if (!ignored.isEmpty()) {
            throw new BadInputException("@Episodes on " + testClass.getName()
                    + " is not run by Jupiter, and would ignore " + String.join(", ", ignored)
                    + "; give it a class of its own, and let the brain set itself up");
        }
        if (!(declared.minPassRate() >= 0 && declared.minPassRate() <= 1)) {
            throw new BadInputException("minPassRate is a share from 0 to 1, not " + declared.minPassRate());
        }
        if (!(declared.timeoutSeconds() > 0 && declared.timeoutSeconds() <= LONGEST_TIMEOUT_S)) {
            throw new BadInputException(
                    "timeoutSeconds must be above 0 and at most a million, not " + declared.timeoutSeconds());
        }
        if (declared.named().isBlank() == (declared.brain() == Brain.class)) {
            throw new BadInputException("@Episodes takes one of brain and named");
        }
        Optional<ObservationMode> mode =
                given(declared.mode()).map(word -> OptionValueParser.pick("mode", word, ObservationMode.class));
        return new EpisodesConfiguration(
                given(declared.named())
                        .map(name -> BrainResolver.resolve(BrainSpec.of(name), testClass.getClassLoader()))
                        .orElseGet(() -> new JavaClassBrainLauncher(declared.brain())),
                TaskResolver.select(declared.tasks(), declared.seed(), given(declared.tier()), List.of(declared.only()))
                        .stream()
                        .map(task -> mode.map(task.rules()::withMode)
                                .map(task::withRules)
                                .orElse(task))
                        .toList(),
                EpisodeLimits.DEFAULT
                        .withTimeout(Duration.ofMillis((long) Math.ceil(declared.timeoutSeconds() * 1e3)))
                        .withRecord(declared.record()),
                declared.minPassRate());
    }

    private static Optional<String> given(String attribute) {
        return Optional.of(attribute).filter(text -> !text.isBlank());
    }
}
