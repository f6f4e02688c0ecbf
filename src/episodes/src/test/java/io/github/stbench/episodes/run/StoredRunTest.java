package io.github.stbench.episodes.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Point;
import io.github.stbench.Usage;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.judge.Judge;
import io.github.stbench.episodes.judge.JudgeAccuracyEvaluation;
import io.github.stbench.episodes.scorecard.EpisodesConsoleSummary;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.viewer.ReplayPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The files are written from records, so a renamed component would change a format unnoticed. The stored run stands for
 * those that users keep, and its trace for the replies that their brains read: never edit it.
 */
class StoredRunTest {
    private static final Path STORED = Path.of("src/test/resources/format-1");

    /** Times, paths and prose, of which only the key counts. */
    private static final Pattern VARIES =
            Pattern.compile(".*/(t|timestamp|\\w+_at|wall_time_s|thinking\\w+|image|content|doc|error|detail)");

    private static final BrainUnderTest TOUR = BrainUnderTest.of("tour", context -> robo -> {
        robo.info();
        robo.look();
        assertThatThrownBy(() -> robo.grip(0)).isInstanceOf(RoboException.class);
        robo.moveTo(new Point(2, 1));
        robo.grip(1);
        robo.turn(4);
        robo.report("mine", new Usage.Tokens(5, 2, 1, 7), 0.25);
        robo.done("I have it.");
    });

    @TempDir
    Path out;

    @Test
    void aStoredRunIsResumedJudgedAndShown() throws Exception {
        Disk.copy(STORED, out, file -> true);
        List<StoredTrial> stored = StoredTrial.readAll(Disk.real(out));

        assertThat(play(out)).hasSize(2).hasSameElementsAs(stored);
        assertThat(out.resolve("view.html")).content().contains("I have it.", "ran into red block");
    }

    @Test
    void aNewRunHoldsAllThatTheStoredOneDoes() throws Exception {
        play(out);

        assertThat(values(out)).containsAllEntriesOf(values(STORED));
    }

    static List<StoredTrial> play(Path out) throws Exception {
        List<StoredTrial> trials = new EpisodesRunner(Arena.QUIET, out, true)
                .run(List.of(TOUR, Arena.named("stop")), List.of(Arena.bakeoff(1)), trial -> {});
        EpisodesConsoleSummary summary = EpisodesConsoleSummary.of(trials);
        summary.save(out);
        JudgeAccuracyEvaluation.of(Judge.named("rules", null), summary.grid()).save(out);
        ReplayPage.write(summary, out.resolve("view.html"));
        return trials;
    }

    /** Every value of every JSON file, by its file, line and keys. */
    private static Map<String, String> values(Path run) throws IOException {
        Map<String, String> values = new TreeMap<>();
        try (Stream<Path> tree = Files.walk(run)) {
            tree.filter(file -> file.toString().matches(".*\\.jsonl?")).forEach(file -> {
                List<LocatedJson> lines = JsonFiles.lines(file);
                IntStream.range(0, lines.size())
                        .forEach(i -> collect(
                                run.relativize(file) + ":" + i, lines.get(i).node(), values));
            });
        }
        assertThat(values).isNotEmpty();
        return values;
    }

    private static void collect(String path, JsonNode value, Map<String, String> values) {
        if (value.isValueNode()) {
            values.put(path, VARIES.matcher(path).matches() ? "any" : value.toString());
        } else if (value.isArray()) {
            IntStream.range(0, value.size()).forEach(i -> collect(path + "/" + i, value.get(i), values));
        } else {
            value.forEachEntry((key, inner) -> collect(path + "/" + key, inner, values));
        }
    }
}
