package io.github.stbench.episodes.junit.engine;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.testclass.JupiterOnlyFeatures;
import io.github.stbench.core.testclass.TestClass;
import io.github.stbench.episodes.junit.Episodes;
import io.github.stbench.episodes.run.Contest;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.Trial;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.AnnotationSupport;

/**
 * A class's tasks and their first results, for the life of the JVM.
 *
 * <p>Surefire reruns what failed and calls a pass on the second try a flake, with a green build. A rerun therefore gets
 * the first result again.
 */
final class Ledger {
    private static final ClassValue<Ledger> ALL = new ClassValue<>() {
        @Override
        protected Ledger computeValue(Class<?> testClass) {
            return new Ledger(testClass);
        }
    };

    private final TestClass testClass;
    private final Episodes declared;
    private final Path out;
    private final Attempt<Lineup> lineup;
    private final Map<String, Attempt<Trial>> trials = new LinkedHashMap<>();
    private @Nullable Attempt<Optional<String>> disabled;

    /** A value, or what was thrown in its place. */
    private record Attempt<T>(Optional<T> value, @Nullable Throwable thrown) {
        static <T> Attempt<T> at(Callable<T> work) {
            try {
                return new Attempt<>(Optional.of(work.call()), null);
            } catch (Exception | LinkageError | ServiceConfigurationError e) {
                if (e instanceof InterruptedException) {
                    Thread.currentThread().interrupt();
                }
                return new Attempt<>(Optional.empty(), e);
            }
        }

        T get() throws Throwable {
            return value.orElseThrow(() -> requireNonNull(thrown));
        }
    }

    private Ledger(Class<?> testClass) {
        declared = AnnotationSupport.findAnnotation(testClass, Episodes.class).orElseThrow();
        String build = System.getProperty("org.gradle.test.worker") == null ? "target" : "build";
        out = Path.of(build, "stbench", testClass.getName(), "episodes").toAbsolutePath();
        this.testClass = new TestClass(testClass);
        lineup = Attempt.at(() -> {
            List<String> ignored = JupiterOnlyFeatures.of(this.testClass, false);
            if (!ignored.isEmpty()) {
                throw new BadInputException("@Episodes on " + testClass.getName()
                        + " is not run by Jupiter, and would ignore " + String.join(", ", ignored)
                        + "; give it a class of its own, and let the brain set itself up");
            }
            return Lineup.of(declared, testClass.getClassLoader());
        });
    }

    static Ledger of(Class<?> testClass) {
        return ALL.get(testClass);
    }

    /** The annotation's and Jupiter's. */
    Stream<String> tags() {
        return Stream.concat(Stream.of(declared.tags()), testClass.tags().stream());
    }

    /** Why the class is not to run. If a condition throws, its tests fail with that. */
    synchronized Optional<String> disabled() {
        if (disabled == null) {
            disabled = Attempt.at(
                    () -> declared.disabled().isBlank() ? testClass.disabled() : Optional.of(declared.disabled()));
        }
        return disabled.value().flatMap(reason -> reason);
    }

    Path out() {
        return out;
    }

    /** None if the declaration is wrong; the gate then says why. */
    List<EpisodeTask> tasks() {
        return lineup.value().map(Lineup::tasks).orElse(List.of());
    }

    boolean callsModel() {
        return lineup.value().filter(known -> known.brain().callsModel()).isPresent();
    }

    synchronized Lineup lineup() throws Throwable {
        if (disabled != null && disabled.thrown() != null) {
            throw disabled.thrown();
        }
        return lineup.get();
    }

    /** Plays the task, unless it has been played. */
    synchronized Trial trial(EpisodeTask task, Allowance allowance) throws Throwable {
        Lineup known = lineup();
        return trials.computeIfAbsent(
                        task.id(),
                        id -> Attempt.at(() -> Contest.run(
                                        List.of(known.brain()),
                                        List.of(task),
                                        allowance.settingsFor(known),
                                        out,
                                        false,
                                        trial -> {})
                                .get(0)))
                .get();
    }

    synchronized List<Trial> played() {
        return trials.values().stream().flatMap(trial -> trial.value().stream()).toList();
    }
}
