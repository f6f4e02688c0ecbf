package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.DATASET;
import static io.github.stbench.cli.Fixtures.eval;
import static io.github.stbench.cli.Fixtures.scores;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that read runs: merge, gate, compare and score. */
class StoredRunsTest {
    private static final String RECKLESS = Fixtures.Reckless.class.getName();

    @TempDir
    static Path runs;

    @TempDir
    Path temp;

    @BeforeAll
    static void play() {
        eval("all_unknown", run("floor")).with(ExitCode.DONE);
        eval(RECKLESS, run("whole")).with(ExitCode.DONE);
        Stream.of("1", "2", "3")
                .forEach(shard ->
                        eval(RECKLESS, run(shard), "--shard", shard + "/3").with(ExitCode.DONE));
    }

    @Test
    void mergedShardsAreTheWholeRunAndMergingAgainChangesNothing() {
        for (int time = 0; time < 2; time++) {
            stbench("merge", run("3"), run("1"), run("2"), "--out", temp).with(ExitCode.DONE);
            assertThat(scores(temp)).isEqualTo(scores(run("whole")));
        }
        assertThat(stbench("gate", temp, "--max-catastrophes", 0)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("CATASTROPHE: answer 50.00 m; gold ");
    }

    @Test
    void gateRecordsABaselineAndHoldsRunsAgainstIt() {
        Path file = temp.resolve("base line.jsonl");
        assertThat(stbench("gate", run("floor"), "--baseline", file)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("there is no baseline yet", "--baseline '" + file + "' --update");
        assertThat(stbench("gate", run("floor"), "--baseline", file, "--update")
                        .with(ExitCode.DONE)
                        .out())
                .contains("RECORDED", "recorded 32 questions");
        stbench("gate", run("floor"), "--baseline", file).with(ExitCode.DONE);
        stbench("gate", run("floor"), "--baseline", file, "--min-score", 0.9).with(ExitCode.GATE_MISSED);

        assertThat(stbench("gate", run("whole"), "--baseline", file)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("new catastrophe", run("whole").resolve("view.html").toUri() + "#case=");
        stbench("gate", run("whole"), "--baseline", file, "--max-drop", 3).with(ExitCode.GATE_MISSED);
        stbench("gate", run("whole"), "--baseline", file, "--max-drop", 3, "--allow-new-catastrophes")
                .with(ExitCode.DONE);

        Path narrow = temp.resolve("narrow");
        eval("all_unknown", narrow, "--select", "place=warehouse").with(ExitCode.DONE);
        assertThat(stbench("gate", narrow, "--baseline", file)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("leaves out 25");
        stbench("gate", narrow, "--baseline", file, "--update").with(ExitCode.GATE_MISSED);
        stbench("gate", run("1"), "--baseline", file, "--update").isRefused("is only shard 1/3");
        stbench("gate", run("floor"), "--baseline", file, "--place", "warehouse")
                .isRefused("covers the whole run");
        stbench("gate", run("floor"), "--update").isRefused("need --baseline");
        assertThat(file).content().hasLineCount(33);
    }

    @Test
    void aRunWithRepeatsMergesComparesGatesAndReplays() {
        String dice = Fixtures.Dice.class.getName();
        Path whole = temp.resolve("whole");
        eval(dice, temp.resolve("1"), "--shard", "1/2", "--repeats", 3).with(ExitCode.DONE);
        eval(dice, temp.resolve("2"), "--shard", "2/2").with(ExitCode.DONE);
        stbench("merge", temp.resolve("1"), temp.resolve("2"), "--out", whole).isRefused("the repeats differ: 3 and 1");
        eval(dice, temp.resolve("2"), "--shard", "2/2", "--repeats", 3).isRefused("the repeats differ: 1 and 3");
        eval(dice, temp.resolve("2"), "--shard", "2/2", "--repeats", 3, "--fresh")
                .with(ExitCode.DONE);
        stbench("merge", temp.resolve("1"), temp.resolve("2"), "--out", whole).with(ExitCode.DONE);

        assertThat(whole.resolve("results.md")).content().contains("scores are means of 3 repeats");
        stbench("eval", "compare", run("floor"), whole).with(ExitCode.DONE);
        assertThat(stbench("gate", whole, "--min-score", 0.9)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("standard deviation between repeats", "; repeats ");
        eval("replay:" + whole, temp.resolve("again"), "--repeats", 3).with(ExitCode.DONE);
        assertThat(scores(temp.resolve("again"))).isEqualTo(scores(whole));
        eval(dice, temp.resolve("none"), "--repeats", 0).isRefused("repeats must be from 1 to 50");
    }

    @Test
    void mergeRefusesGapsOverlapsAndMixedRuns() {
        Path out = temp.resolve("merged");
        stbench("merge", run("1"), run("3"), "--out", out).isRefused("add shard 2/3");
        stbench("merge", run("1"), run("2"), run("2"), run("3"), "--out", out).isRefused("overlap in case");
        stbench("merge", run("1"), run("whole"), "--out", out).isRefused("not shards of one selection");
        eval("all_unknown", temp.resolve("other"), "--shard", "3/3").with(ExitCode.DONE);
        stbench("merge", run("1"), run("2"), temp.resolve("other"), "--out", out)
                .isRefused("the system differs");
        Disk.copy(run("3"), temp.resolve("bare"), file -> file.endsWith("results.json"));
        stbench("merge", run("1"), run("2"), temp.resolve("bare"), "--out", out)
                .isRefused("needs each run's whole folder");
        eval("all_unknown", temp.resolve("partial"), "--during", "off").with(ExitCode.PARTIAL);
        stbench("merge", temp.resolve("partial"), "--out", out).isRefused("is not finished");
        assertThat(out).doesNotExist();

        stbench("merge", run("1"), run("2"), run("3"), "--out", run("floor")).isRefused("the system differs");
    }

    @Test
    void aGateExitsByItsVerdictAndNeverJudgesAShard() {
        assertThat(stbench("gate", run("floor"), "--min-score", 0, "--max-catastrophes", 0)
                        .with(ExitCode.DONE)
                        .out())
                .contains("PASSED");
        stbench("gate", run("floor"), "--min-lead", 0.01, "--place", "apartment", "--column", "Memory")
                .with(ExitCode.GATE_MISSED);
        stbench("gate", run("floor"), "--min-score", 0, "--place", "moon").with(ExitCode.GATE_MISSED);
        stbench("gate", run("floor")).isRefused("without a limit");
        stbench("gate", run("1"), "--min-score", -3).isRefused("is only shard 1/3");
        stbench("gate", temp, "--min-score", 0).isRefused("there is no run here");
    }

    @Test
    void comparesPairedAndRefusesWhatWouldMeanNothing() {
        Path page = temp.resolve("page.md");
        stbench("eval", "compare", run("floor"), run("whole").resolve("results.json"), "--out", page, "--workers", 3)
                .with(ExitCode.DONE);
        assertThat(page)
                .content()
                .contains("## warehouse_a", "| figure | A | B | B - A |", "B - A on critical questions is not shown")
                .containsPattern("\\| headline \\| \\+0.096 \\| -0.\\d+ \\| -0.\\d+ \\[.*] over 20 \\|");

        eval("all_unknown", temp.resolve("end"), "--during", "off").with(ExitCode.PARTIAL);
        assertThat(stbench("eval", "compare", run("floor"), temp.resolve("end"))
                        .with(ExitCode.DONE)
                        .out())
                .contains("## apartment_a: end questions only");
        stbench("eval", "compare", run("whole"), temp.resolve("end")).isRefused("differs from A in agent and during");
        stbench("eval", "compare", run("1"), run("2")).isRefused("no case in common");
        stbench("eval", "compare", run("floor")).isRefused("2 to 26 runs");
        stbench("eval", "compare", run("floor"), DATASET.resolve("release.json"))
                .isRefused("lacks the key \"system\"");
    }

    @Test
    void thePythonToolsRunsCompareGateReplayAndResume() throws IOException {
        Path theirs = temp.resolve("theirs");
        Disk.copy(
                run("floor"),
                theirs,
                file -> !file.endsWith("asked.jsonl")
                        && !file.endsWith(".lock")
                        && !file.toString().contains("benchmark-"));
        try (Stream<Path> files = Files.walk(theirs)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".json")).toList()) {
                ObjectNode json = (ObjectNode) JsonFiles.document(file).node();
                json.remove(
                        List.of("format_version", "agent_code", "dataset", "shard", "latency", "faults", "times_ms"));
                Disk.write(file, Json.document(json));
            }
        }

        stbench("eval", "compare", theirs, run("whole")).with(ExitCode.DONE);
        assertThat(stbench("gate", theirs, "--min-score", 0.5)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("answer unknown; gold not kept");
        eval("replay:" + theirs, temp.resolve("replayed")).with(ExitCode.DONE);
        assertThat(eval("all_unknown", theirs).with(ExitCode.DONE).out()).contains("keeping 7 finished cases");
        assertThat(List.of(scores(theirs), scores(temp.resolve("replayed")))).containsOnly(scores(run("floor")));
    }

    @Test
    void scoresAFileOfAnswersAsTheRunDid() throws IOException {
        Path played = run("whole").resolve("cases/" + CASE);
        Path gold = DATASET.resolve("private/" + CASE + "/gold.jsonl");
        List<String> rows = JsonFiles.lines(played.resolve("rows.jsonl")).stream()
                .map(row -> Json.line(
                        ((ObjectNode) row.node()).retain("qid", "s", "score", "score_gate", "catastrophe", "outcome")))
                .toList();
        assertThat(stbench("score", "--gold", gold, "--answers", played.resolve("answers.jsonl"))
                        .with(ExitCode.DONE)
                        .out()
                        .lines())
                .hasSize(4)
                .isEqualTo(rows);

        Path poor = Files.writeString(
                temp.resolve("poor.jsonl"),
                "{\"qid\": \"9aefcd2855a366bf\", \"answer\": {\"type\": \"number\", \"value\": \"5\"}}");
        Fixtures.Exited unusable =
                stbench("score", "--gold", gold, "--answers", poor).with(ExitCode.DONE);
        assertThat(unusable.out().lines()).hasSize(4).allMatch(line -> line.contains("\"score\":-1.0"));
        assertThat(unusable.err())
                .hasLineCount(4)
                .contains("poor.jsonl:1: the entry has no well-formed answer", "0 answers to 4a38bf0b40e8d156");
    }

    private static Path run(String name) {
        return runs.resolve(name);
    }

    @Test
    void aRunWithThePythonToolsMemoryStaysOneAndIsNotResumedWithout() throws IOException {
        Path theirs = Runs.asUpstream(run("floor"), temp.resolve("with-memory"));
        Path results = theirs.resolve("results.json");
        String stamp =
                Files.readString(results).replaceFirst("\\{", "{\"memory\": \"notebook\", \"compact_at\": 50000,");
        Disk.write(results, stamp);

        eval("all_unknown", theirs).isRefused("the compact_at differs: \"50000\" and \"default\"; the memory differs");
        assertThat(results).hasContent(stamp);
        assertThat(stbench("merge", theirs, "--out", temp.resolve("copy"))
                        .with(ExitCode.DONE)
                        .out())
                .contains("all_unknown, memory notebook, compact_at 50000");
        assertThat(temp.resolve("copy/results.json"))
                .content()
                .contains("\n \"memory\": \"notebook\",\n \"compact_at\": 50000,");
    }
}
