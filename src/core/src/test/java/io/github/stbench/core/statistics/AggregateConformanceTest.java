package io.github.stbench.core.statistics;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.scoring.JobAbilityScopeKey;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class AggregateConformanceTest {
    @TestFactory
    Stream<DynamicTest> everyVectorGetsItsFigures() {
        List<LocatedJson> vectors = JsonFiles.lines(Conformance.FOLDER.resolve("aggregate.jsonl"));
        assertThat(vectors).hasSize(14);
        return vectors.stream().map(vector -> dynamicTest(vector.get("id").text(), () -> check(vector)));
    }

    @Test
    void theDrawsAreNumPys() {
        Pcg64 random = new Pcg64();
        int[] draws = IntStream.range(0, 32_000).map(i -> random.nextIndex(16)).toArray();
        assertThat(draws).startsWith(13, 10, 8, 4, 4, 0, 1, 0, 2, 13, 10, 14);
        assertThat(Arrays.stream(draws).sum()).isEqualTo(239_489);
    }

    @Test
    void aRepeatedQuestionIsRefused() {
        ScoreRow row = rows(JsonFiles.lines(Conformance.FOLDER.resolve("aggregate.jsonl"))
                        .get(0)
                        .get("rows"))
                .get(0);
        assertThatThrownBy(() -> PlaceStatistics.of(List.of(row, row), CellWeights.UNIFORM))
                .hasMessageContaining("two result rows");
    }

    @Test
    void noRowsGiveNoFigures() {
        PlaceStatistics empty = PlaceStatistics.of(List.of(), CellWeights.UNIFORM);
        assertThat(empty.headline()).isEqualTo(new Estimate(null, null));
        assertThat(Json.MAPPER.valueToTree(empty.by()).size()).isEqualTo(15);
    }

    private static void check(LocatedJson vector) {
        CellWeights weights = CellWeights.of(vector.get("counts").list().stream()
                .collect(toMap(count -> count.as(JobAbilityScopeKey.class), count ->
                        (long) count.get("n").integer())));
        Map<String, List<ScoreRow>> byLayout = rows(vector.get("rows")).stream().collect(groupingBy(ScoreRow::layout));
        JsonNode expect = vector.get("expect").node();
        assertThat(byLayout.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        vector.get("expect").get("layouts").keys());
        byLayout.forEach((layout, rows) -> {
            Conformance.assertAgrees(
                    PlaceStatistics.of(rows, weights), expect.get("layouts").get(layout));
            Conformance.assertAgrees(
                    PlaceDiagnostics.of(new PlaceScoreStatistics(rows, weights)),
                    expect.get("reports").get(layout));
            if (expect.has("compare")) {
                boolean endOnly = vector.get("end_only").bool();
                Predicate<ScoreRow> kept =
                        row -> row.layout().equals(layout) && (!endOnly || row.when() == QuestionTiming.END);
                List<ScoreRow> base =
                        rows(vector.get("base_rows")).stream().filter(kept).toList();
                Conformance.assertAgrees(
                        compare(base, rows.stream().filter(kept).toList(), weights),
                        expect.get("compare").get(layout));
            }
        });
    }

    private record Line(Map<String, String> where, PairedScoreDifference.Mode mode, PairedScoreDifference difference) {}

    private record Comparison(List<Line> lines, boolean criticalShown) {}

    private static Comparison compare(List<ScoreRow> base, List<ScoreRow> later, CellWeights weights) {
        List<Line> lines = ComparisonSlice.covering(
                        Stream.concat(base.stream(), later.stream()).toList())
                .stream()
                .map(line -> new Line(
                        line.where(),
                        line.mode(),
                        line.difference(base, later, weights).orElse(null)))
                .toList();
        return new Comparison(
                lines,
                ComparisonSlice.CRITICAL
                        .difference(base, later, weights)
                        .filter(PairedScoreDifference::showsGain)
                        .isPresent());
    }

    private static List<ScoreRow> rows(LocatedJson list) {
        return list.list().stream().map(row -> row.as(ScoreRow.class)).toList();
    }
}
