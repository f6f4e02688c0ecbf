package io.github.stbench.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.gate.LatencyGate.Ceiling;
import io.github.stbench.core.gate.LatencyGate.Subject;
import io.github.stbench.core.results.LatencyPercentile;
import io.github.stbench.jmh.ReplayPlanner.CaseCost;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplayPlannerTest {
    private static final LatencyGate NO_LIMIT = new LatencyGate(List.of());

    private final List<CaseCost> cases = List.of(
            candidate("h1", "helper", 2000),
            candidate("h2", "helper", 1000),
            candidate("h3", "helper", 1000),
            candidate("d1", "drone", 1000));

    @Test
    void jobsTakeTurnsUntilTheBudgetIsSpent() {
        assertThat(plan(10, NO_LIMIT))
                .extracting(leg -> leg.info().id(), ReplayedCase::measured)
                .containsExactly(
                        tuple("d1", false),
                        tuple("d1", true),
                        tuple("h2", true),
                        tuple("h1", true),
                        tuple("h3", true),
                        tuple("d1", true),
                        tuple("h2", true));
    }

    @Test
    void aSlowAgentStillGetsAWholeCaseOfEachJob() {
        assertThat(plan(1, NO_LIMIT))
                .extracting(leg -> leg.info().id(), ReplayedCase::frames, ReplayedCase::measured)
                .containsExactly(tuple("d1", 4, false), tuple("d1", 30, true), tuple("h2", 30, true));
    }

    @Test
    void aLimitExtendsTheRunUntilItHasItsSamples() {
        assertThat(plan(1, gate(Subject.FRAME)))
                .filteredOn(ReplayedCase::measured)
                .hasSize(4);
    }

    @Test
    void theExtensionEndsAtTenBudgets() {
        assertThat(plan(1, gate(Subject.ANSWER)))
                .filteredOn(ReplayedCase::measured)
                .hasSize(8);
    }

    private List<ReplayedCase> plan(int seconds, LatencyGate gate) {
        return new ReplayPlanner(cases, Duration.ofSeconds(seconds)).plan(gate);
    }

    private static LatencyGate gate(Subject subject) {
        return new LatencyGate(List.of(new Ceiling(subject, LatencyPercentile.P99, 50)));
    }

    private static CaseCost candidate(String id, String job, double millis) {
        return new CaseCost(new CaseInfo(id, "shift", "place", job, job, "short"), 30, 2, millis);
    }
}
