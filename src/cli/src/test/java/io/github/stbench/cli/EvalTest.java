package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.DATASET;
import static io.github.stbench.cli.Fixtures.GUESSER;
import static io.github.stbench.cli.Fixtures.eval;
import static io.github.stbench.cli.Fixtures.needs;
import static io.github.stbench.cli.Fixtures.scores;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.results.StoredRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvalTest {
    @TempDir
    Path temp;

    private Path out;

    @BeforeEach
    void chooseFolder() {
        out = temp.resolve("out");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            all_unkown                                     | did you mean all_unknown?
            claude:sonet                                   | did you mean sonnet?
            claude:opus --max-frames 4 --dry-run           | sees every frame
            openai:m --max-frames 0 --dry-run              | from 1 to 500
            openai:m --sensors depth --dry-run             | cannot read depth
            openai:m --base-url http://[::1] --max-usd 1   | no price is known
            codex:m --channel detections --text-only       | have no pictures
            nowhere/agent.py:Agent --local                 | there is no such file
            all_unknown extra                              | one SYSTEM is expected
            all_unknown --wrokers 2                        | did you mean --workers?
            all_unknown --workers 0                        | 1 or more
            all_unknown --workers two                      | is not an int
            all_unknown --timeout 4                        | 5 seconds or more
            all_unknown --timeout NaN                      | 5 seconds or more
            all_unknown --select lenght=short              | did you mean length?
            all_unknown --select length=shrot              | did you mean short?
            all_unknown --select length                    | KEY=VALUE
            all_unknown --select length=long               | widen the selection
            all_unknown --select robot=amr --select job=drone/1 | no case fits all
            all_unknown --cases 5da627babb95dd0e           | no case with questions
            all_unknown --brief swapped                    | contradict
            all_unknown --during of                        | did you mean
            all_unknown --local                            | is built in
            all_unknown --reasoning low                    | for language models
            all_unknown --text-only                        | for language models
            sample --max-usd 1                             | say with --case-usd
            sample --case-usd 1                            | needs --max-usd
            all_unknown --max-usd 1 --case-usd 1           | costs nothing
            sample --max-usd 0 --case-usd 1                | above 0
            sample --mount HF_HOME=.                       | a process of their own
            all_unknown --arms during=on,off --during on   | keep one
            all_unknown --arms brief=correct,swapped       | swapped
            all_unknown --arms speed=1,2                   | during=on,off
            all_unknown --memory m.json                    | for language models
            claude:sonnet --compact-at 70000               | 66400 tokens at most
            openai:m --compact-at 5000                     | is for claude: and codex:
            all_unknown --seed 3                           | --data names a folder
            all_unknown --shard 9                          | I/N
            exec:true --sandbox bubblewrap                 | cannot run in a sandbox
            distance                                       | takes a run
            """)
    void refusesInOneLineAndLeavesNothingBehind(String words, String why) {
        stbench(Stream.concat(Stream.of("eval", "--data", DATASET, "--out", out), Stream.of(words.split(" ")))
                        .toArray())
                .isRefused(why);
        assertThat(out).doesNotExist();
    }

    @Test
    void refusesToWriteIntoTheDataset() {
        eval("all_unknown", DATASET.resolve("private/run")).isRefused("among the dataset's own files");
    }

    @Test
    void parsesAsArgparseDoes() {
        stbench(
                        "eval",
                        "--work=9",
                        "--workers",
                        2,
                        "--sel",
                        "length=short",
                        "all_unknown",
                        "--select=length=long",
                        "--data=" + DATASET,
                        "--out",
                        out)
                .with(ExitCode.DONE);
        assertThat(StoredRun.open(out).results().cases()).hasSize(3);
    }

    @Test
    void withoutDuringQuestionsDroneCasesAreRefusedAndTheRestRun() {
        assertThat(eval("all_unknown", out, "--during", "off", "--brief", "neutral", "--channel", "detections")
                        .with(ExitCode.PARTIAL)
                        .out())
                .contains(
                        "out c708cb2305fc7e19: refused: ",
                        "partial: 5 of 7",
                        "channel detections, brief neutral, during off");
    }

    @Test
    void aDryRunForecastsWhatAModelCostsWithoutItsClient() {
        assertThat(Stream.of("claude:opus", "openai:gpt-6.1-sol", "openai:gemma3")
                        .map(model -> eval(model, out, "--dry-run", "--cases", "b54c0b1a53c39523", "--repeats", 10)
                                .with(ExitCode.DONE)
                                .out()))
                .satisfiesExactly(
                        opus -> assertThat(opus).contains("1 case, 21 frames", "3.2 million input tokens and $2.01"),
                        chat -> assertThat(chat).contains("0.7 million input tokens and $1.78"),
                        local -> assertThat(local).contains("0.7 million input tokens at no known price"));
        assertThat(out).doesNotExist();
    }

    @Test
    void aDryRunListsAndWritesNothing() {
        assertThat(eval("sample", out, "--dry-run", "--shard", "1/3", "--max-usd", 5, "--case-usd", 0.5)
                        .with(ExitCode.DONE)
                        .out())
                .contains("b54c0b1a53c39523 apartment_a helper/1 medium 21 frames", "2 cases, 27 frames, about $1.00");
        assertThat(out).doesNotExist();
    }

    @Test
    void aSyntaxErrorIsAnErrorWithItsTracebackAndOnceMendedSimplyRuns() throws IOException {
        needs("python3");
        Path agent = temp.resolve("agent/agent.py");
        Disk.write(agent, "class Guesser(:\n");

        assertThat(eval(agent + ":Guesser", out, "--local", "--select", "job=drone")
                        .with(ExitCode.PARTIAL)
                        .err())
                .containsOnlyOnce("class Guesser(:")
                .contains("SyntaxError");
        assertThat(StoredRun.open(out).results().rows()).isEmpty();
        stbench("gate", out, "--min-score", -3).with(ExitCode.GATE_MISSED);

        Disk.write(
                agent,
                "\uFEFF"
                        + Files.readString(Fixtures.AGENTS.resolve("guesser/agent.py"))
                                .replace("\n", "\r\n"));
        eval(agent + ":Guesser", out, "--local", "--select", "job=drone").with(ExitCode.DONE);
    }

    @Test
    void anEditedAgentInheritsNothing() throws IOException {
        needs("python3");
        Disk.copy(Fixtures.AGENTS.resolve("guesser"), temp.resolve("agent"), file -> true);
        Path agent = temp.resolve("agent/agent.py");
        eval(agent + ":Guesser", out, "--local", "--cases", CASE).with(ExitCode.DONE);
        String before = scores(out);

        Files.writeString(agent, Files.readString(agent).replace("abs(self.x)", "-1"));
        eval(agent + ":Guesser", out, "--local", "--cases", CASE).isRefused("the agent's code has changed");
        assertThat(scores(out)).isEqualTo(before);

        eval(agent + ":Guesser", out, "--local", "--cases", CASE, "--fresh").with(ExitCode.DONE);
        assertThat(scores(out)).isNotEqualTo(before);
    }

    @Test
    void theSpendCapCountsEarlierRunsAndHoldsTheRestBack() {
        needs("python3");
        // A case costs $0.103, so after two the third's $0.15 no longer fits in $0.35.
        assertThat(eval(GUESSER, out, "--local", "--workers", 4, "--max-usd", 0.35, "--case-usd", 0.15)
                        .with(ExitCode.PARTIAL)
                        .out())
                .contains("partial: 2 of 7", "the spend cap held 5 cases back", "cost: $0.2060, capped at $0.35");

        assertThat(eval(GUESSER, out, "--local", "--max-usd", 0.5, "--case-usd", 0.15)
                        .with(ExitCode.PARTIAL)
                        .out())
                .contains("keeping 2 finished cases", "partial: 4 of 7", "cost: $0.4120");
    }

    @Test
    void aReplayScoresTheSameForFreeAndOnlyWhatWasAnswered() {
        needs("python3");
        eval(GUESSER, out, "--local", "--select", "job=drone").with(ExitCode.DONE);

        eval("replay:" + out, temp.resolve("again"), "--select", "job=drone").with(ExitCode.DONE);
        assertThat(scores(temp.resolve("again"))).isEqualTo(scores(out));
        assertThat(StoredRun.open(temp.resolve("again")).results().costUsd()).isZero();

        assertThat(eval("replay:" + out, temp.resolve("more"))
                        .with(ExitCode.PARTIAL)
                        .out())
                .contains("holds no finished case " + CASE);
    }

    @Test
    void runsOneCaseAndLeavesOtherFilesAlone() {
        stbench("run", "all_unknown", DATASET.resolve("private/" + CASE), "--out", out)
                .with(ExitCode.DONE);
        Disk.write(out.resolve("mine.txt"), "keep");
        assertThat(stbench("run", "all_unknown", DATASET.resolve("private/" + CASE), "--out", out)
                        .with(ExitCode.DONE)
                        .out())
                .contains("complete: 4 answers in " + out, "headline +0.");
        assertThat(out.toFile().list())
                .containsExactlyInAnyOrder("mine.txt", "answers.jsonl", "asked.jsonl", "rows.jsonl", "summary.json");

        stbench("run", "all_unknown", DATASET.resolve("scripts/" + CASE)).isRefused("is not a case's folder");
        stbench("run", "all_unknown", DATASET.resolve("private/c708cb2305fc7e19"), "--during", "off", "--out", out)
                .isRefused("no question to ask");
    }

    @Test
    void armsAreRunsOfTheirOwnWithOneComparison() {
        assertThat(eval("all_unknown", out, "--arms", "Brief=correct,neutral")
                        .with(ExitCode.DONE)
                        .out())
                .contains("Scorecard");

        assertThat(StoredRun.open(out.resolve("brief-neutral")).results().identity().stream()
                        .changes())
                .containsEntry("brief", "neutral");
        assertThat(out.resolve("brief-correct/results.json")).exists();
    }

    @Test
    void cellsWeighAsInAnotherDataset(@TempDir Path temp) {
        Path other = temp.resolve("other");
        Disk.copy(DATASET, other, file -> true);
        // With enough questions in one cell, the others count as thin.
        Path golds = other.resolve("private/4d3ff510e1759a3c/gold.jsonl");
        ObjectNode first = (ObjectNode) JsonFiles.lines(golds).get(0).node();
        Disk.write(
                golds,
                Json.lines(Stream.concat(
                                JsonFiles.lines(golds).stream().map(LocatedJson::node),
                                IntStream.range(0, 20)
                                        .mapToObj(copy -> first.deepCopy().put("qid", "%016x".formatted(copy))))
                        .toList()));

        eval("all_unknown", out, "--cells-from", other).with(ExitCode.DONE);

        assertThat(StoredRun.open(out).results().weights())
                .isEqualTo(Dataset.open(other).weights())
                .isNotEqualTo(Dataset.open(DATASET).weights());
        eval("all_unknown", out, "--cells-from", temp.resolve("misspelt")).isRefused("misspelt");
    }

    @Test
    void distanceTellsHowFarTheOffsetsErr(@TempDir Path temp) {
        eval(TenthTooFar.class.getName(), out).with(ExitCode.DONE);
        eval("all_unknown", temp.resolve("floor")).with(ExitCode.DONE);

        String report = stbench("eval", "distance", out, temp.resolve("floor"), "--data", DATASET)
                .with(ExitCode.DONE)
                .out();

        assertThat(report.lines().filter(line -> line.startsWith("| all |")))
                .isNotEmpty()
                .allMatch(line -> line.contains("| 0.0 |") && line.contains(" over "));
        assertThat(report.lines().filter(line -> line.matches("\\| \\w+/1 .*")))
                .isNotEmpty()
                .allMatch(line -> line.matches(".*\\| (1.000|n/a) \\| [\\d.]+ \\|"));
    }

    /** Knows each gold that is an offset, and overshoots it by a tenth. */
    public static final class TenthTooFar implements Agent {
        @Override
        public void observe(Frame frame) {}

        @Override
        public Answer answer(Question question) {
            return CaseIndex.read(DATASET).stream()
                    .map(info -> Case.read(DATASET, info))
                    .flatMap(source -> source.questions().stream()
                            .filter(asked -> asked.text().equals(question.text()))
                            .map(source::goldOf))
                    .<Answer>flatMap(gold -> gold.answer() instanceof Answer.Offset right
                            ? Stream.of(Answer.offset(1.1 * right.ahead(), 1.1 * right.left()))
                            : Stream.empty())
                    .findFirst()
                    .orElse(Answer.unknown());
        }
    }
}
