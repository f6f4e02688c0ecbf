package io.github.stbench.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.gate.LatencyGate.Subject;
import io.github.stbench.core.results.LatencyPercentile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplayPlannerTest {
    private final List<ScoredCaseTimes> cases = new ArrayList<>(List.of(
            scored("h1", "a", "helper", 60, 10),
            scored("h2", "a", "helper", 30, 10),
            scored("h3", "b", "helper", 50, 10),
            scored("h4", "c", "helper", 40, 10),
            scored("d1", "d", "drone", 20, 11)));

    @Test
    void noShiftComesTwiceHoweverLongTheBudget() {
        assertThat(plan(1000, LatencyGate.NO_LIMIT))
                .singleElement()
                .satisfies(fork -> assertThat(fork)
                        .extracting(leg -> leg.info().id(), CaseToReplay::measured)
                        .containsExactly(tuple("h3", false), tuple("d1", true), tuple("h1", true), tuple("h4", true)));
    }

    @Test
    void aSlowAgentStillGetsTheLongestCaseOfEachJobAndTheSlowestOfAll() {
        cases.add(scored("h5", "e", "helper", 10, 100));

        assertThat(plan(0.1, LatencyGate.NO_LIMIT).get(0))
                .extracting(leg -> leg.info().id(), CaseToReplay::frames, CaseToReplay::measured)
                .containsExactly(
                        tuple("h3", 3, false), tuple("d1", 20, true), tuple("h1", 60, true), tuple("h5", 10, true));
    }

    @Test
    void aSlowestCaseThatSharesPicturesWithTheLongestGetsAForkOfItsOwn() {
        cases.add(scored("h5", "a", "helper", 10, 100));

        assertThat(plan(0.1, LatencyGate.NO_LIMIT))
                .map(fork -> fork.stream()
                        .filter(CaseToReplay::measured)
                        .map(leg -> leg.info().id())
                        .toList())
                .containsExactly(List.of("h5"), List.of("d1", "h1"));
    }

    @Test
    void aLimitTakesMoreCasesAndThenMoreForksUpToTenBudgets() {
        assertThat(plan(1, gate(Subject.FRAME)))
                .singleElement()
                .satisfies(fork ->
                        assertThat(fork).filteredOn(CaseToReplay::measured).hasSize(3));
        assertThat(plan(100, gate(Subject.ANSWER))).hasSize(17);
        assertThat(plan(1, gate(Subject.ANSWER))).hasSize(5);
    }

    private List<List<CaseToReplay>> plan(double seconds, LatencyGate gate) {
        return new ReplayPlanner(cases, Duration.ofMillis((long) (1000 * seconds))).plan(gate);
    }

    private static LatencyGate gate(Subject subject) {
        return new LatencyGate(List.of(new LatencyGate.Ceiling(subject, LatencyPercentile.P99, 50)), List.of());
    }

    static ScoredCaseTimes scored(String id, String shift, String job, int frames, double millis) {
        return new ScoredCaseTimes(
                new CaseInfo(id, shift, "place", job, job, "short"),
                Collections.nCopies(frames, millis),
                2,
                frames * millis);
    }
}
