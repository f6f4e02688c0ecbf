package io.github.stbench.episodes.run;

import static io.github.stbench.episodes.run.Arena.bakeoff;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.brain.BrainContext;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.brain.UnscorableException;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.trial.TrialResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EpisodesRunnerTest {
    private static final List<EpisodeTask> TASKS = List.of(bakeoff(3), bakeoff(10));

    @TempDir
    Path out;

    private final List<String> played = new CopyOnWriteArrayList<>();

    @Test
    void aSecondRunKeepsScoredTrialsAndPlaysTheUnscoredAgain() throws InterruptedException {
        List<StoredTrial> first = run(brain("v1", robo -> {
            if (robo.info().instruction().equals("stop")) {
                throw new UnscorableException("every call to the model failed", null);
            }
            robo.done("");
        }));

        assertThat(first).extracting(StoredTrial::reason).containsExactly("done", "unscored");
        assertThat(first.get(1).result().status()).isEqualTo(TrialResult.TrialStatus.ERROR);
        assertThat(first.get(1).detail()).contains("every call to the model failed");
        Arena.assertWhole(first.get(1));

        List<StoredTrial> second = run(brain("v1", robo -> robo.done("")));

        assertThat(played).containsExactly("03-sandwich", "10-stop", "10-stop");
        assertThat(second).allMatch(StoredTrial::passed).isEqualTo(StoredTrial.readAll(Disk.real(out)));
    }

    @Test
    void anInterruptCancelsTheTrialAndStopsTheBrain() throws Exception {
        CountDownLatch stopped = new CountDownLatch(1);
        Thread runner = Thread.currentThread();

        assertThatThrownBy(() -> run(brain("v1", robo -> {
                    try {
                        runner.interrupt();
                        new CountDownLatch(1).await();
                    } finally {
                        stopped.countDown();
                    }
                })))
                .isInstanceOf(InterruptedException.class);

        assertThat(stopped.getCount()).isZero();
        assertThat(StoredTrial.readAll(out))
                .singleElement()
                .satisfies(Arena::assertWhole)
                .satisfies(trial -> assertThat(trial.result().status()).isEqualTo(TrialResult.TrialStatus.CANCELLED));
        assertThat(run(brain("v1", robo -> robo.done("")))).allMatch(StoredTrial::passed);
    }

    @Test
    void aTrialCutOffBeforeItsLastFileIsPlayedAgain() throws InterruptedException {
        BrainUnderTest brain = brain("v1", robo -> robo.done(""));
        Disk.delete(run(brain).get(0).folder().resolve("result.json"));

        assertThat(run(brain)).allMatch(StoredTrial::passed);
        assertThat(played).containsExactly("03-sandwich", "10-stop", "03-sandwich");
    }

    @Test
    void otherCodeRulesOrLimitsInheritNoTrial() throws InterruptedException {
        List<BrainUnderTest> same = List.of(brain("v1", robo -> robo.done("")));
        List<BrainUnderTest> edited = List.of(brain("v2", robo -> {}));
        List<EpisodeTask> blind =
                List.of(bakeoff(3).withRules(bakeoff(3).rules().withMode(ObservationMode.VISION)));
        EpisodeLimits hurried = Arena.QUIET.withTimeout(Duration.ofSeconds(100));
        run(same.get(0));

        assertThatThrownBy(() -> run(edited.get(0))).hasMessageContainingAll("the brain's code has changed", "--fresh");
        assertThatThrownBy(() -> new EpisodesRunner(Arena.QUIET, out, true).run(same, blind, trial -> {}))
                .hasMessageContaining("the task or its mode has changed");
        assertThatThrownBy(() -> new EpisodesRunner(hurried, out, true).run(same, TASKS, trial -> {}))
                .hasMessageContaining("the time-out or the spend cap has changed");
        assertThat(played).hasSize(2);

        new EpisodesRunner(Arena.QUIET, out, false).run(edited, TASKS, trial -> {});
        assertThat(StoredTrial.readAll(out)).hasSize(2).noneMatch(StoredTrial::passed);
    }

    @Test
    void aTrialOfALaterFormatIsRefused() throws Exception {
        Path result = run(Arena.named("stop")).get(0).folder().resolve("result.json");
        Disk.write(result, Files.readString(result).replace("\"format\": 1", "\"format\": 2"));

        assertThatThrownBy(() -> StoredTrial.readAll(out))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("result.json:2: \"format\" must be 1");
    }

    private List<StoredTrial> run(BrainUnderTest brain) throws InterruptedException {
        return new EpisodesRunner(Arena.QUIET, out, true).run(List.of(brain), TASKS, trial -> {});
    }

    private BrainUnderTest brain(String code, Brain brain) {
        return new BrainUnderTest() {
            @Override
            public String name() {
                return "mine";
            }

            @Override
            public String code() {
                return code;
            }

            @Override
            public int play(BrainContext context) throws Exception {
                played.add(context.truth().task().id());
                brain.run(context.robo());
                return 0;
            }
        };
    }
}
