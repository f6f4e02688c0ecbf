package io.github.stbench.junit.jupiter;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseSelection;
import io.github.stbench.core.gate.GateLimit;
import io.github.stbench.core.gate.GateMeasure;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoreGate;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.junit.Column;
import io.github.stbench.junit.config.GateAnnotationReader;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.assertj.core.api.AbstractObjectAssert;

/**
 * Assertions on a run or a place. Each is judged as a {@link io.github.stbench.junit.Gate} with that limit would be: in every
 * place on its own, passing exactly on the limit, and failing if no question falls under it.
 *
 * @param <T> {@link RunResult} or {@link PlaceResult}
 */
public final class ScoreAssert<T> extends AbstractObjectAssert<ScoreAssert<T>, T> {
    private final Function<T, ScoredRun> scored;

    ScoreAssert(T actual, Function<T, ScoredRun> scored) {
        super(actual, ScoreAssert.class);
        this.scored = scored;
    }

    /**
     * Verifies the headline.
     *
     * <pre>
     * // the apartment scores +0.30 and the warehouse +0.10
     * assertThat(run).hasScoreAtLeast(0.10);                     // passes
     * assertThat(run).hasScoreAtLeast(0.20);                     // fails, for the warehouse
     * assertThat(run.place("apartment")).hasScoreAtLeast(0.20);  // passes
     * </pre>
     */
    public ScoreAssert<T> hasScoreAtLeast(double least) {
        return hasScoreAtLeast(Column.BOTH, least);
    }

    /** Verifies one column's score, as in {@code hasScoreAtLeast(Column.MEMORY, 0.10)}. */
    public ScoreAssert<T> hasScoreAtLeast(Column column, double least) {
        return meets(column, new GateLimit(GateMeasure.SCORE, least));
    }

    /** Verifies the lead over an agent that always says unknown. That agent fails {@code hasLeadAtLeast(0.01)}. */
    public ScoreAssert<T> hasLeadAtLeast(double least) {
        return hasLeadAtLeast(Column.BOTH, least);
    }

    /** Verifies that lead in one column. */
    public ScoreAssert<T> hasLeadAtLeast(Column column, double least) {
        return meets(column, new GateLimit(GateMeasure.LEAD, least));
    }

    /** Verifies that no answer would have made the robot do harm. */
    public ScoreAssert<T> hasNoCatastrophes() {
        return hasCatastrophesAtMost(0);
    }

    /** Verifies the number of catastrophes in a place; with repeats, their mean number. */
    public ScoreAssert<T> hasCatastrophesAtMost(int most) {
        return meets(Column.BOTH, new GateLimit(GateMeasure.CATASTROPHES, most));
    }

    private ScoreAssert<T> meets(Column column, GateLimit limit) {
        isNotNull();
        ScoredRun run = scored.apply(actual);
        List<String> layouts =
                run.infos().stream().map(CaseInfo::layout).distinct().toList();
        CaseSelection where = CaseSelection.of(layouts.size() == 1 ? layouts : List.of(), List.of());
        var gate = new ScoreGate(
                where, GateAnnotationReader.scope(column), Optional.empty(), Optional.empty(), List.of(limit), false);
        // A run in which the agent broke gets this far only if failOn allows it.
        GateVerdict verdict = gate.judge(run, false);
        if (verdict.status() != GateVerdict.VerdictStatus.PASSED) {
            failWithMessage("%nExpecting %s", verdict.message());
        }
        return myself;
    }
}
