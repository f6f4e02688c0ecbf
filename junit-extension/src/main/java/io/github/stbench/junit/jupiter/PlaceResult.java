package io.github.stbench.junit.jupiter;

import io.github.stbench.core.Text;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.statistics.HeadlineScore;
import io.github.stbench.core.statistics.PlaceScoreStatistics;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.junit.Column;
import io.github.stbench.junit.config.GateAnnotationReader;
import java.util.List;

/** One place's figures, as the table prints them. */
public final class PlaceResult {
    private final ScoredRun run;
    private final PlaceScoreStatistics rows;

    PlaceResult(ScoredRun run) {
        this.run = run;
        this.rows = run.rowsOf(run.questions());
    }

    /** The layout's name, such as {@code apartment_gen}. */
    public String name() {
        return run.infos().get(0).layout();
    }

    /** The headline. A perfect agent scores 1. */
    public double score() {
        return score(Column.BOTH);
    }

    /** One column's score; NaN if the place has no question in it. */
    public double score(Column column) {
        HeadlineScore headline = rows.headline(ScoreRow::score);
        return GateAnnotationReader.scope(column)
                .map(scope -> headline.column(scope).map(rows::value).orElse(Double.NaN))
                .orElseGet(() -> rows.value(headline));
    }

    /** The score less that of an agent that always says unknown. */
    public double lead() {
        return rows.value(rows.headline(ScoreRow::lead));
    }

    /** The place's questions, case by case. */
    public List<QuestionResult> questions() {
        return QuestionResult.allOf(run);
    }

    ScoredRun scored() {
        return run;
    }

    @Override
    public String toString() {
        return name() + (Double.isNaN(score()) ? "" : " " + Text.signed(score(), 3));
    }
}
