package io.github.stbench.junit.config;

import static io.github.stbench.junit.config.Declaration.ifSet;

import io.github.stbench.core.dataset.Selection;
import io.github.stbench.core.gate.Gate;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.gate.LatencyGate.Ceiling;
import io.github.stbench.core.gate.LatencyGate.Subject;
import io.github.stbench.core.gate.Limit;
import io.github.stbench.core.gate.Measure;
import io.github.stbench.core.results.Percentile;
import io.github.stbench.core.scoring.Scope;
import io.github.stbench.junit.Basis;
import io.github.stbench.junit.Column;
import io.github.stbench.junit.Latency;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns annotations into gates. A limit that is left at its default is no limit. */
public final class Gates {
    private Gates() {}

    /**
     * The gate that an annotation declares.
     *
     * @throws BadInputException if it has no limit, or one out of range
     */
    public static Gate of(io.github.stbench.junit.Gate declared) {
        List<Limit> limits = new ArrayList<>();
        if (declared.minScore() != Double.NEGATIVE_INFINITY) {
            limits.add(new Limit(Measure.SCORE, declared.minScore()));
        }
        if (declared.minLead() != Double.NEGATIVE_INFINITY) {
            limits.add(new Limit(Measure.LEAD, declared.minLead()));
        }
        if (declared.maxCatastrophes() != Integer.MAX_VALUE) {
            limits.add(new Limit(Measure.CATASTROPHES, declared.maxCatastrophes()));
        }
        if (declared.maxCatastropheRate() != Double.POSITIVE_INFINITY) {
            limits.add(new Limit(Measure.CATASTROPHE_RATE, declared.maxCatastropheRate()));
        }
        return new Gate(
                new Selection(
                        ifSet(declared.place()).stream().toList(),
                        ifSet(declared.job()).stream().toList(),
                        List.of(),
                        List.of()),
                scope(declared.column()),
                ifSet(declared.family()),
                limits,
                declared.on() == Basis.INTERVAL);
    }

    /** Empty for both. */
    public static Optional<Scope> scope(Column column) {
        return switch (column) {
            case BOTH -> Optional.empty();
            case NOW -> Optional.of(Scope.NOW);
            case MEMORY -> Optional.of(Scope.MEMORY);
        };
    }

    static LatencyGate of(Latency declared) {
        Stream<Ceiling> ceilings = Stream.of(
                new Ceiling(Subject.FRAME, Percentile.P50, declared.maxP50Millis()),
                new Ceiling(Subject.FRAME, Percentile.P95, declared.maxP95Millis()),
                new Ceiling(Subject.FRAME, Percentile.P99, declared.maxP99Millis()),
                new Ceiling(Subject.FRAME, Percentile.MAX, declared.maxMillis()),
                new Ceiling(Subject.ANSWER, Percentile.P50, declared.maxAnswerP50Millis()),
                new Ceiling(Subject.ANSWER, Percentile.P95, declared.maxAnswerP95Millis()),
                new Ceiling(Subject.ANSWER, Percentile.P99, declared.maxAnswerP99Millis()),
                new Ceiling(Subject.ANSWER, Percentile.MAX, declared.maxAnswerMillis()));
        return new LatencyGate(
                ceilings.filter(ceiling -> Double.isFinite(ceiling.millis())).toList());
    }
}
