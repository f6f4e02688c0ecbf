package io.github.stbench.episodes.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.brain.BrainResolver;
import io.github.stbench.episodes.brain.BrainSpec;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.task.BakeoffTasks;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.ReplayFrameLine;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.trial.TaskVerdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Plays trials into a test's folder, without recording. */
public record Arena(Path out) {
    public static final EpisodeLimits QUIET = EpisodeLimits.DEFAULT.withRecord(false);
    public static final Path EXAMPLES = Path.of("../../examples/episodes").toAbsolutePath();

    public static EpisodeTask bakeoff(int number) {
        return BakeoffTasks.tasks().get(number - 1);
    }

    public static BrainUnderTest named(String name) {
        return BrainResolver.resolve(BrainSpec.of(name), Arena.class.getClassLoader());
    }

    public static BrainUnderTest of(Brain brain) {
        return BrainUnderTest.of("test", context -> brain);
    }

    /** Outside CI, skips the test where a program is missing. */
    public static void needs(String program) {
        assumeTrue(
                System.getenv("CI") != null
                        || (!ExternalPrograms.WINDOWS
                                && ExternalPrograms.find(program).isPresent()),
                "needs " + program + " on Unix");
    }

    public static void await(String what, Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).as("waiting until " + what).isLessThan(3000);
            Thread.sleep(20);
        }
    }

    public StoredTrial play(EpisodeTask task, Brain brain) throws InterruptedException {
        return play(task, of(brain), QUIET);
    }

    public StoredTrial play(EpisodeTask task, String brain) throws InterruptedException {
        return play(task, named(brain), QUIET);
    }

    /** Whatever happens in it, a trial must leave a whole folder that reads back as it was returned. */
    public StoredTrial play(EpisodeTask task, BrainUnderTest brain, EpisodeLimits settings)
            throws InterruptedException {
        StoredTrial trial = TrialRunner.run(task, brain, settings, out);
        assertWhole(trial);
        return trial;
    }

    static void assertWhole(StoredTrial trial) {
        Path folder = trial.folder();
        assertThat(StoredTrial.read(folder)).isEqualTo(trial);
        assertThat(Stream.of("agent/stdout.jsonl", "agent/stderr.txt", "agent/trajectory.json", "episode/trace.jsonl"))
                .allMatch(name -> Files.isRegularFile(folder.resolve(name)));
        assertThat(trial.plan().rooms()).isNotEmpty();
        assertThat(trial.frames())
                .last()
                .extracting(ReplayFrameLine::robot)
                .isEqualTo(trial.evidence().end());
        if (trial.scored()) {
            assertThat(folder.resolve("verifier/reward.txt")).hasContent(trial.passed() ? "1" : "0");
            assertThat(JsonFiles.document(folder.resolve("episode/result.json")).as(TaskVerdict.class))
                    .isEqualTo(trial.result().episode());
        } else {
            assertThat(folder.resolve("verifier")).doesNotExist();
            assertThat(folder.resolve("episode/result.json")).doesNotExist();
        }
    }

    static List<JsonNode> trace(StoredTrial trial) {
        return JsonFiles.lines(trial.folder().resolve("episode/trace.jsonl")).stream()
                .map(LocatedJson::node)
                .toList();
    }
}
