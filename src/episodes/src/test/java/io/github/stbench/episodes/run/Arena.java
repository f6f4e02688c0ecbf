package io.github.stbench.episodes.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.bridges.process.Programs;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.brain.BrainSpec;
import io.github.stbench.episodes.brain.Brains;
import io.github.stbench.episodes.brain.Contestant;
import io.github.stbench.episodes.task.Bakeoff;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.Moment;
import io.github.stbench.episodes.trial.Trial;
import io.github.stbench.episodes.trial.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Plays trials into a test's folder, without recording. */
public record Arena(Path out) {
    public static final Settings QUIET = Settings.DEFAULT.withRecord(false);
    public static final Path EXAMPLES = Path.of("../../examples/episodes").toAbsolutePath();

    public static EpisodeTask bakeoff(int number) {
        return Bakeoff.tasks().get(number - 1);
    }

    public static Contestant named(String name) {
        return Brains.resolve(BrainSpec.of(name), Arena.class.getClassLoader());
    }

    public static Contestant of(Brain brain) {
        return Contestant.of("test", seat -> brain);
    }

    /** Outside CI, skips the test where a program is missing. */
    public static void needs(String program) {
        assumeTrue(
                System.getenv("CI") != null
                        || (!Programs.WINDOWS && Programs.find(program).isPresent()),
                "needs " + program + " on Unix");
    }

    public static void await(String what, Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).as("waiting until " + what).isLessThan(3000);
            Thread.sleep(20);
        }
    }

    public Trial play(EpisodeTask task, Brain brain) throws InterruptedException {
        return play(task, of(brain), QUIET);
    }

    public Trial play(EpisodeTask task, String brain) throws InterruptedException {
        return play(task, named(brain), QUIET);
    }

    /** Whatever happens in it, a trial must leave a whole folder that reads back as it was returned. */
    public Trial play(EpisodeTask task, Contestant brain, Settings settings) throws InterruptedException {
        Trial trial = TrialRunner.run(task, brain, settings, out);
        assertWhole(trial);
        return trial;
    }

    static void assertWhole(Trial trial) {
        Path folder = trial.folder();
        assertThat(Trial.read(folder)).isEqualTo(trial);
        assertThat(Stream.of("agent/stdout.jsonl", "agent/stderr.txt", "agent/trajectory.json", "episode/trace.jsonl"))
                .allMatch(name -> Files.isRegularFile(folder.resolve(name)));
        assertThat(trial.plan().rooms()).isNotEmpty();
        assertThat(trial.frames())
                .last()
                .extracting(Moment::robot)
                .isEqualTo(trial.evidence().end());
        if (trial.scored()) {
            assertThat(folder.resolve("verifier/reward.txt")).hasContent(trial.passed() ? "1" : "0");
            assertThat(JsonFiles.document(folder.resolve("episode/result.json")).as(Verdict.class))
                    .isEqualTo(trial.result().episode());
        } else {
            assertThat(folder.resolve("verifier")).doesNotExist();
            assertThat(folder.resolve("episode/result.json")).doesNotExist();
        }
    }

    static List<JsonNode> trace(Trial trial) {
        return JsonFiles.lines(trial.folder().resolve("episode/trace.jsonl")).stream()
                .map(Fields::node)
                .toList();
    }
}
