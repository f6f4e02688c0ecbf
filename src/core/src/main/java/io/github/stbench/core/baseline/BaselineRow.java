package io.github.stbench.core.baseline;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * One question's line in a baseline. Place, column and family are there for whoever reads a diff.
 *
 * @param scores one for each repeat
 * @param catastrophes likewise; empty if there was none
 */
record BaselineRow(
        String question,
        String place,
        NowOrMemory column,
        String family,
        List<Double> scores,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Boolean> catastrophes) {

    /** Runs are rounded like the file before they are compared, so an unchanged agent differs by exactly nothing. */
    private static final int DECIMALS = 3;

    static BaselineRow of(GradedQuestion graded) {
        ScoreRow row = graded.row();

        List<Boolean> harm = row.plays().stream()
                .map(play -> graded.failedWhereHarmWasPossible() || play.catastrophe())
                .toList();
        List<Double> scores = row.plays().stream()
                .map(play -> Text.round(play.score(), DECIMALS))
                .toList();
        return new BaselineRow(
                row.key(), row.layout(), row.scope(), row.family(), scores, harm.contains(true) ? harm : List.of());
    }

    static BaselineRow read(LocatedJson line, int repeats) {
        List<Double> scores = line.get("scores").list(LocatedJson::number);
        List<Boolean> harm = line.listOrEmpty("catastrophes", LocatedJson::bool);
        line.require(
                scores.size() == repeats && (harm.isEmpty() || harm.size() == repeats),
                "must have a value for each of " + Text.count(repeats, "repeat"));
        return new BaselineRow(
                line.get("question").text(),
                line.get("place").text(),
                line.get("column").oneOf(NowOrMemory.class),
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
