package io.github.stbench.core.baseline;

import static io.github.stbench.core.gate.GateVerdict.VerdictStatus.FAILED;
import static io.github.stbench.core.gate.GateVerdict.VerdictStatus.PASSED;
import static io.github.stbench.core.gate.GateVerdict.VerdictStatus.RECORDED;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.CaseResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BaselineFileTest {
    /** As the first release wrote it. Every later one must read this. */
    private static final String FORMAT_1 = """
            {"stbench_baseline":1,"dataset":{"suite":"smoke","seed":1,"fingerprint":"00000000000000aa"},\
            "channel":"rgb_pose","brief":"correct","during":true,"text_only":false,"repeats":2,"questions":2}
            {"question":"0000000000000000_0000000000000000","place":"apartment_gen","column":"now","family":"clear_path",\
            "scores":[0.333,-2.0],"catastrophes":[false,true]}
            {"question":"0000000000000000_0000000000000001","place":"apartment_gen","column":"now","family":"clear_path",\
            "scores":[0.333,0.333]}
            """;

    private static final String LAST = FORMAT_1.substring(FORMAT_1.lastIndexOf('{'));
    private static final String CONFLICTED =
            FORMAT_1.replace(LAST, "<<<<<<< HEAD\n" + LAST + "=======\n" + LAST + ">>>>>>> other\n");

    private Path file;
    private BaselineGate gate;

    @BeforeEach
    void chooseFile(@TempDir Path temp) {
        file = temp.resolve("smoke.jsonl");
        gate = new BaselineGate(new BaselineFile(file), new BaselineTolerance(0, true), "record-it");
    }

    @Test
    void writesOneLineForEachQuestion() {
        gate.record(run(2), Runs.IDENTITY);
        assertThat(file).hasContent(FORMAT_1);
    }

    static Stream<String> savedForms() {
        List<String> lines = FORMAT_1.lines().toList();
        return Stream.of(
                FORMAT_1,
                "\uFEFF" + FORMAT_1.replace("\n", "\r\n"),
                "\n" + FORMAT_1.replace("\n", " \n\n").strip(),
                FORMAT_1.replace(",", ",\n  "),
                String.join("\n", lines.get(0), lines.get(2), lines.get(1)),
                FORMAT_1.replace("\"family\"", "\"added_later\":1,\"family\""));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void readsTheFileAsEditorsSaveIt(String text) throws IOException {
        Files.writeString(file, text);
        assertThat(gate.judge(run(2), Runs.IDENTITY, true).status()).isEqualTo(PASSED);
        assertThat(gate.record(run(2), Runs.IDENTITY).message()).contains("0 of them changed");
    }

    static Stream<Arguments> damage() {
        return Stream.of(
                Arguments.of(CONFLICTED, "line 3 is a merge-conflict marker"),
                Arguments.of("\uFEFF<<<<<<< HEAD\r\n" + FORMAT_1, "line 1 is a merge-conflict marker"),
                Arguments.of("\uFEFF\r\n", "the file is empty"),
                Arguments.of(FORMAT_1.substring(0, FORMAT_1.length() - 9), "damaged: line 3: the JSON is cut short"),
                Arguments.of(FORMAT_1.replace(LAST, ""), "\"questions\" is 2, but 1 follow"),
                Arguments.of(FORMAT_1 + LAST, "line 4: \"question\" is listed twice"),
                Arguments.of(
                        FORMAT_1.replace("[0.333,0.333]", "[0.333]"),
                        "line 3: the entry must have a value for each of 2 repeats"),
                Arguments.of(FORMAT_1.replace("-2.0", "NaN"), "must be a finite number"));
    }

    @ParameterizedTest
    @MethodSource("damage")
    void damageFailsWithItsCauseAndIsCuredByRecording(String text, String cause) throws IOException {
        Files.writeString(file, text);
        GateVerdict verdict = gate.judge(run(2), Runs.IDENTITY, true);
        assertThat(verdict.status()).isEqualTo(FAILED);
        assertThat(verdict.message()).contains(file.toString(), cause).endsWith("record-it");

        assertThat(gate.record(run(2), Runs.IDENTITY).status()).isEqualTo(RECORDED);
        assertThat(file).hasContent(FORMAT_1);
    }

    static Stream<Arguments> notToBeReplaced() {
        return Stream.of(
                Arguments.of(CONFLICTED, "leaves out 1 of the baseline's 2 questions"),
                Arguments.of(FORMAT_1.replace("baseline\":1", "baseline\":2"), "upgrade stbench"),
                Arguments.of("<project/>", "is not a baseline"),
                Arguments.of("{\"rows\": []}", "is not a baseline"));
    }

    @ParameterizedTest
    @MethodSource("notToBeReplaced")
    void anUpdateLosesNothing(String text, String cause) throws IOException {
        Files.writeString(file, text);
        assertThat(gate.judge(run(1), Runs.IDENTITY, true).status()).isEqualTo(FAILED);
        assertThat(gate.record(run(1), Runs.IDENTITY).message()).contains("nothing is written", cause);
        assertThat(file).hasContent(text);
    }

    private static ScoredRun run(int questions) {
        ScoredRun whole = Runs.of(1, 2, (slot, repeat) -> slot.number() == 0 && repeat == 1 ? -2 : 1.0 / 3);
        CaseResult first = whole.cases().get(0);
        return new ScoredRun(
                List.of(new CaseResult.Listed(
                        first.info(), first.status(), first.questions().subList(0, questions))),
                whole.weights(),
                whole.folder());
    }
}
