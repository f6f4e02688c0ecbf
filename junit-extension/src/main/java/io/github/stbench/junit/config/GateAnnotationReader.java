package io.github.stbench.junit.config;

import static io.github.stbench.junit.config.BenchmarkDeclaration.ifSet;

import io.github.stbench.core.dataset.CaseSelection;
import io.github.stbench.core.gate.GateLimit;
import io.github.stbench.core.gate.GateMeasure;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.gate.LatencyGate.Ceiling;
import io.github.stbench.core.gate.LatencyGate.Subject;
import io.github.stbench.core.gate.ResourceLimit;
import io.github.stbench.core.gate.ScoreGate;
import io.github.stbench.core.results.LatencyPercentile;
import io.github.stbench.core.scoring.AgeBand;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.junit.Age;
import io.github.stbench.junit.Basis;
import io.github.stbench.junit.Column;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.Latency;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns annotations into gates. A limit that is left at its default is no limit. */
public final class GateAnnotationReader {
    private GateAnnotationReader() {}

    /**
     * The gate that an annotation declares.
     *
     * @throws BadInputException if it has no limit, or one out of range
     */
    public static ScoreGate of(Gate declared) {
        List<GateLimit> limits = new ArrayList<>();
        if (declared.minScore() != Double.NEGATIVE_INFINITY) {
            limits.add(new GateLimit(GateMeasure.SCORE, declared.minScore()));
        }
        if (declared.minLead() != Double.NEGATIVE_INFINITY) {
            limits.add(new GateLimit(GateMeasure.LEAD, declared.minLead()));
        }
        if (declared.maxCatastrophes() != Integer.MAX_VALUE) {
            limits.add(new GateLimit(GateMeasure.CATASTROPHES, declared.maxCatastrophes()));
        }
        if (declared.maxCatastropheRate() != Double.POSITIVE_INFINITY) {
            limits.add(new GateLimit(GateMeasure.CATASTROPHE_RATE, declared.maxCatastropheRate()));
        }
        CaseSelection cases = CaseSelection.of(
                ifSet(declared.place()).stream().toList(),
                ifSet(declared.job()).stream().toList());
        Optional<AgeBand> age = Optional.of(declared.age())
                .filter(named -> named != Age.ANY)
                .map(named -> AgeBand.valueOf(named.name()));
        boolean onInterval = declared.on() == Basis.INTERVAL;
        return new ScoreGate(cases, scope(declared.column()), ifSet(declared.family()), age, limits, onInterval);
    }

    /** Empty for both. */
    public static Optional<NowOrMemory> scope(Column column) {
        return switch (column) {
            case BOTH -> Optional.empty();
            case NOW -> Optional.of(NowOrMemory.NOW);
            case MEMORY -> Optional.of(NowOrMemory.MEMORY);
        };
    }

    static LatencyGate of(Latency declared) {
        Stream<Ceiling> ceilings = Stream.of(
                new Ceiling(Subject.FRAME, LatencyPercentile.P50, declared.maxP50Millis()),
                new Ceiling(Subject.FRAME, LatencyPercentile.P95, declared.maxP95Millis()),
                new Ceiling(Subject.FRAME, LatencyPercentile.P99, declared.maxP99Millis()),
                new Ceiling(Subject.FRAME, LatencyPercentile.MAX, declared.maxMillis()),
                new Ceiling(Subject.ANSWER, LatencyPercentile.P50, declared.maxAnswerP50Millis()),
                new Ceiling(Subject.ANSWER, LatencyPercentile.P95, declared.maxAnswerP95Millis()),
                new Ceiling(Subject.ANSWER, LatencyPercentile.P99, declared.maxAnswerP99Millis()),
                new Ceiling(Subject.ANSWER, LatencyPercentile.MAX, declared.maxAnswerMillis()));
        Stream<ResourceLimit> resources = Stream.of(
                new ResourceLimit(ResourceLimit.Resource.ALLOCATION, declared.maxAllocatedBytesPerFrame()),
                new ResourceLimit(ResourceLimit.Resource.RETAINED_HEAP, declared.maxRetainedBytesPerFrame()),
                new ResourceLimit(ResourceLimit.Resource.OTHER_CPU, declared.maxOtherCpuMillisPerFrame()),
                new ResourceLimit(ResourceLimit.Resource.SLOWING, declared.maxLateToEarly()));
        return new LatencyGate(
                ceilings.filter(ceiling -> Double.isFinite(ceiling.millis())).toList(),
                resources.filter(limit -> Double.isFinite(limit.most())).toList());
    }
}
