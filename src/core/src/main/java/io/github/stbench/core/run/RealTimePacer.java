package io.github.stbench.core.run;

import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.realtime.BetweenCallsMeter;
import io.github.stbench.core.realtime.RealTimeLog;
import io.github.stbench.core.realtime.VirtualClock;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.stream.MessageToAgent;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Drives a case's virtual clock by the times of the agent's calls, or by those that a replayed run has stored. */
final class RealTimePacer implements CallPacer {
    private final VirtualClock clock;
    private final boolean isInThisJvm;
    private @Nullable BetweenCallsMeter betweenCalls;
    private long nanosBeforeCall;

    RealTimePacer(VirtualClock clock, AgentUnderTest.Hosting hosting) {
        this.clock = clock;
        this.isInThisJvm = hosting == AgentUnderTest.Hosting.IN_PROCESS || hosting == AgentUnderTest.Hosting.BUILT_IN;
    }

    @Override
    public boolean drops(MessageToAgent message) {
        return clock.drops(message);
    }

    @Override
    public boolean allowsDrawing() {
        return false;
    }

    @Override
    public void callBegins() {
        nanosBeforeCall = betweenCalls == null ? 0 : betweenCalls.nanosWorked();
    }

    @Override
    public void callEnded(MessageToAgent message, AgentSession session, long nanos) {
        VirtualClock.nameOf(message)
                .ifPresent(call -> clock.took(
                        message,
                        session.storedSeconds(call, clock.slowdown()).orElse((nanosBeforeCall + nanos) / 1e9)));
        if (betweenCalls == null) {
            // By the end of its start, a Java agent has started any program that works for it.
            betweenCalls = new BetweenCallsMeter(
                    !isInThisJvm || ProcessHandle.current().children().findAny().isPresent());
        }
        betweenCalls.callEnded();
    }

    @Override
    public GradedQuestion charge(GradedQuestion graded) {
        return new GradedQuestion(
                clock.charge(graded.row()),
                graded.asked()
                        .map(asked ->
                                asked.answered(clock.lateness(graded.row()).orElse(null))),
                graded.answer(),
                graded.fault());
    }

    @Override
    public Optional<RealTimeLog> log(List<GradedQuestion> graded) {
        return Optional.of(clock.log(GradedQuestion.rows(graded)));
    }
}
