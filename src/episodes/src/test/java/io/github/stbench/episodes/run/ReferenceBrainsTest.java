package io.github.stbench.episodes.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.task.BakeoffTasks;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.task.TaskResolver;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.trial.TaskVerdict;
import io.github.stbench.episodes.world.MovableProp;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReferenceBrainsTest {
    private static final List<EpisodeTask> BAKEOFF = BakeoffTasks.tasks();
    private static final List<EpisodeTask> MATRIX = matrix(0);
    private static final List<EpisodeTask> BOTH =
            Stream.concat(BAKEOFF.stream(), MATRIX.stream()).toList();

    private Arena arena;

    @BeforeEach
    void open(@TempDir Path out) {
        arena = new Arena(out);
    }

    @Test
    void theOraclePassesEveryTaskAndSoDoItsRequestsSentAgainBlind() throws InterruptedException {
        assertThat(BOTH).hasSize(24);
        for (EpisodeTask task : BOTH) {
            StoredTrial trial = assertOraclePasses(task);
            List<JsonNode> trace = Arena.trace(trial);
            BrainUnderTest parrot = BrainUnderTest.of(
                    "parrot",
                    context ->
                            robo -> trace.forEach(line -> context.dispatcher().handle(line.get("req"))));

            StoredTrial again =
                    arena.play(task.withRules(task.rules().withMode(ObservationMode.VISION)), parrot, Arena.QUIET);

            assertThat(again.passed()).as(task.id()).isTrue();
            assertThat(again.evidence()).isEqualTo(trial.evidence());
        }
    }

    @Test
    @Tag("full")
    void theOraclePassesTheMatrixOfAnySeed() throws InterruptedException {
        for (int seed = 1; seed <= 100; seed++) {
            for (EpisodeTask task : matrix(seed)) {
                assertOraclePasses(task);
                assertThat(arena.play(task, "stop").passed()).isFalse();
            }
        }
    }

    @Test
    void noopFailsEveryTask() throws InterruptedException {
        assertThat(passedBy(Arena.named("noop"), BOTH)).isEmpty();
    }

    @Test
    void stopPassesOnlyTheFourTasksThatAskForNothing() throws InterruptedException {
        assertThat(passedBy(Arena.named("stop"), BOTH)).containsExactly(3, 10, 11, 12);
    }

    @Test
    void keywordsPassesWhereAColourSaysItAll() throws InterruptedException {
        assertThat(passedBy(Arena.named("keywords"), BAKEOFF)).containsExactly(1, 3, 9, 10, 12);
    }

    @Test
    void noClaimPassesATaskThatNeedsAction() throws InterruptedException {
        BrainUnderTest boaster =
                Arena.of(robo -> robo.done("Success! All is in the bin and I am at (1, 5). What next?"));

        assertThat(passedBy(boaster, BOTH)).containsExactly(2, 3, 8, 10, 11, 12);
    }

    /** With room to spare, without a collision, and having seen every ball that it must recall. */
    private StoredTrial assertOraclePasses(EpisodeTask task) throws InterruptedException {
        StoredTrial trial = arena.play(task, "oracle");
        TaskVerdict verdict = trial.verdict().orElseThrow();
        String which = task.id() + " at seed " + task.seed() + ": " + verdict;

        assertThat(verdict.success()).as(which).isTrue();
        assertThat(verdict.stepsUsed()).as(which).isLessThan(verdict.maxSteps() * 2 / 3);
        assertThat(verdict.metrics().collisions()).as(which).isZero();
        String told = Arena.trace(trial).toString();
        assertThat(task.world().props().stream().filter(MovableProp::isPortable))
                .as(which)
                .allMatch(prop -> !prop.hidden() || told.contains(prop.name()));
        return trial;
    }

    /** The numbers of the tasks, from 1. */
    private List<Integer> passedBy(BrainUnderTest brain, List<EpisodeTask> tasks) throws InterruptedException {
        List<Integer> passed = new ArrayList<>();
        for (int i = 0; i < tasks.size(); i++) {
            StoredTrial trial = arena.play(tasks.get(i), brain, Arena.QUIET);
            assertThat(trial.scored()).isTrue();
            if (trial.passed()) {
                passed.add(i + 1);
            }
        }
        return passed;
    }

    private static List<EpisodeTask> matrix(long seed) {
        return TaskResolver.select("matrix", seed, Optional.empty(), List.of());
    }
}
