package io.github.stbench.core.baseline;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.scoring.Scope;
import io.github.stbench.core.statistics.Row;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * One question's line in a baseline. Place, column and family are there for whoever reads a diff.
 *
 * @param scores one for each repeat
 * @param catastrophes likewise; empty if there was none
 */
record Scores(
        String question,
        String place,
        Scope column,
        String family,
        List<Double> scores,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Boolean> catastrophes) {

    /** Runs are rounded like the file before they are compared, so an unchanged agent differs by exactly nothing. */
    private static final int DECIMALS = 3;

    static Scores of(GradedQuestion graded) {
        Row row = graded.row();

        List<Boolean> harm = row.plays().stream()
                .map(play -> graded.brokeAtRisk() || play.catastrophe())
                .toList();
        return new Scores(
                row.key(),
                row.layout(),
                row.scope(),
                row.family(),
                row.plays().stream()
                        .map(play -> Text.round(play.score(), DECIMALS))
                        .toList(),
                harm.contains(true) ? harm : List.of());
    }

    static Scores read(Fields line, int repeats) {
        List<Double> scores =
                line.get("scores").list().stream().map(Fields::number).toList();
        List<Boolean> harm = line.find("catastrophes").map(Fields::list).orElse(List.of()).stream()
                .map(Fields::bool)
                .toList();
        line.require(
                scores.size() == repeats && (harm.isEmpty() || harm.size() == repeats),
                "must have a value for each of " + Text.count(repeats, "repeat"));
        return new Scores(
                line.get("question").text(),
                line.get("place").text(),
                line.get("column").oneOf(Scope.class),
                line.get("family").text(),
                scores,
                harm);
    }

    double mean() {
        return scores.stream().mapToDouble(score -> score).average().orElseThrow();
    }

    boolean harmedIn(int repeat) {
        return !catastrophes.isEmpty() && catastrophes.get(repeat);
    }

    /** The share of repeats with a catastrophe. */
    double harm() {
        return (double) Collections.frequency(catastrophes, true) / scores.size();
    }

    boolean vary() {
        return Set.copyOf(scores).size() > 1 || Set.copyOf(catastrophes).size() > 1;
    }
}
