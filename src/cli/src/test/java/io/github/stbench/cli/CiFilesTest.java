package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.eval;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Answer;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.results.AnswerBias;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.statistics.LostPoints;
import io.github.stbench.core.statistics.ScoreRow;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.xml.sax.InputSource;

class CiFilesTest {
    @TempDir
    Path temp;

    @Test
    void eachQuestionIsATestWithANameAndItsScore() throws Exception {
        RunResults run = StoredRun.open(Runs.reckless(temp)).results();
        ScoreRow harm =
                run.rows().stream().filter(ScoreRow::catastrophe).findFirst().orElseThrow();
        String test = "//testcase[contains(@name, '" + harm.key() + "')]";

        assertThat(find("count(//testcase/properties)")).isEqualTo("32");
        assertThat(find(test + "/@name")).startsWith(harm.family() + ": ").hasSizeGreaterThan(80);
        assertThat(find(test + "//property[@name='score']/@value")).isEqualTo(Text.fixed(harm.score(), 3));
        assertThat(find(test + "//property[@name='catastrophe']/@value")).isEqualTo("true");
        String score = Text.fixed(run.layouts().get("apartment_a").headline().mean(), 3);
        assertThat(temp.resolve("metrics.txt"))
                .content()
                .contains("stbench_apartment_a_score " + score + "\n")
                .endsWith("# EOF\n");
        assertThat(Json.MAPPER
                        .readTree(temp.resolve("benchmark-scores.json").toFile())
                        .at("/0/value")
                        .asDouble())
                .isEqualTo(Double.parseDouble(score));
    }

    @Test
    void anAgentsWordsStayTextAndAnUnfinishedPlaceHasNoMetric() throws Exception {
        eval(Runs.Unruly.class.getName(), temp).with(ExitCode.PARTIAL);

        assertThat(find("//testcase[starts-with(@classname, 'downtown')]/error"))
                .contains(Runs.MARKUP);
        assertThat(temp.resolve("metrics.txt")).content().contains("apartment").doesNotContain("downtown");
    }

    @Test
    void aUsersFileOfTheSameNameIsKept() {
        Runs.reckless(temp);
        Disk.write(temp.resolve("metrics.txt"), "mine");

        eval("all_unknown", temp, "--fresh").isRefused("metrics.txt is not a run's metrics");
        assertThat(temp.resolve("metrics.txt")).hasContent("mine");
    }

    @Test
    void everyRankingOfLostPointsAddsUpToWhatTheHeadlineLacks() {
        String table = eval(Fixtures.Dice.class.getName(), temp, "--repeats", 2)
                .with(ExitCode.DONE)
                .out();
        RunResults run = StoredRun.open(temp).results();

        run.layouts()
                .forEach((layout, place) -> assertThat(LostPoints.of(run.rowsOf(layout), run.weights())
                                .rankings()
                                .values())
                        .hasSize(4)
                        .allSatisfy(losses -> assertThat(losses.stream()
                                        .mapToDouble(LostPoints.Loss::points)
                                        .sum())
                                .isCloseTo(1 - place.headline().mean(), within(1e-9))));
        assertThat(table).containsPattern("apartment_a lost \\d.*\\s+family .*\\s+cause .*said unknown");
    }

    @ParameterizedTest
    @CsvSource({"0.5, 1", "0.99, 0", "2, 0"})
    void onlyFreeRunsThatFallShortByMoreThanTheMarginAreTooShort(double factor, int share) {
        assertThat(biasOf(gold -> gold instanceof Answer.Distance run ? Answer.number(factor * run.metres()) : gold))
                .filteredOn(bias ->
                        bias.layout().equals("apartment_a") && bias.family().equals("clear_path"))
                .isNotEmpty()
                .allSatisfy(runs -> assertThat(runs.tooShort()).isEqualTo((long) share * runs.n()));
    }

    @Test
    void aBiasInRangeAndBearingIsFoundWithItsSign() {
        assertThat(biasOf(CiFilesTest::skewed))
                .extracting(AnswerBias::text)
                .contains("ego_now 0.10 m short and 5.0 deg left", "clear_path 0.10 m short")
                .allMatch(text -> text.matches("\\w+ 0.10 m short( and 5.0 deg left)?"));
    }

    private List<AnswerBias> biasOf(UnaryOperator<Answer> change) {
        Path perfect = Runs.perfect(temp.resolve("perfect"));
        for (Path played : Disk.list(perfect.resolve("cases"))) {
            Disk.write(
                    played.resolve("answers.jsonl"),
                    Json.lines(JsonFiles.lines(played.resolve("answers.jsonl")).stream()
                            .map(line -> Map.of(
                                    "qid",
                                    line.get("qid").text(),
                                    "answer",
                                    AnswerJson.write(change.apply(
                                            AnswerJson.read(line.get("answer").node())
                                                    .orElseThrow()))))
                            .toList()));
        }
        eval("replay:" + perfect, temp.resolve("changed")).with(ExitCode.DONE);
        // A bias takes three answers of a family.
        return AnswerBias.of(StoredRun.open(temp.resolve("changed")).cases().stream()
                .flatMap(result -> result.questions().stream())
                .flatMap(question -> Stream.of(question, question, question))
                .toList());
    }

    private static Answer skewed(Answer gold) {
        if (gold instanceof Answer.Offset offset) {
            double bearing = Math.atan2(offset.left(), offset.ahead()) + Math.toRadians(5);
            return Answer.offset(
                    (offset.length() - 0.1) * Math.cos(bearing), (offset.length() - 0.1) * Math.sin(bearing));
        }
        return gold instanceof Answer.Distance distance ? Answer.number(distance.metres() - 0.1) : gold;
    }

    private String find(String path) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        path, new InputSource(temp.resolve("junit.xml").toUri().toString()));
    }
}
