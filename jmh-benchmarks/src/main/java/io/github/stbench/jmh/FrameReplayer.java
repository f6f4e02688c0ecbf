package io.github.stbench.jmh;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.run.CallWatchdog;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.core.stream.StreamWrappers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Replays the planned cases to an agent, stopping before each frame so that JMH can time it. */
final class FrameReplayer {
    private final Path dataset;
    private final StreamWrappers wrappers;
    private final Iterator<CaseToReplay> cases;
    private final Duration timeout;
    private final CallWatchdog watchdog;
    private final AgentUnderTest.Launched agent;
    private final BackgroundAgentCpuMeter otherCpu = new BackgroundAgentCpuMeter();
    private final GcTimeApportioner collections = new GcTimeApportioner();
    private final List<ReplayCostMeter> meters = new ArrayList<>();
    private final Optional<CalibrationWork> calibration;
    private Iterator<MessageToAgent> messages = Collections.emptyIterator();
    private @Nullable AgentSession session;

    private String caseId = "";

    FrameReplayer(ForkExchangeFolder.Orders orders, CallWatchdog watchdog) throws Exception {
        this.dataset = Path.of(orders.dataset());
        this.wrappers = StreamWrappers.of(orders.stream());
        this.cases = orders.legs().iterator();
        this.timeout = Duration.ofMillis(orders.timeoutMillis());
        this.watchdog = watchdog;
        this.calibration =
                orders.purpose() == ForkPurpose.CALIBRATED_COST ? Optional.of(new CalibrationWork()) : Optional.empty();
        watchdog.begin(() -> "building " + orders.system().text(), timeout);
        AgentUnderTest resolved = AgentResolver.resolve(orders.system(), ClassLoader.getSystemClassLoader());
        this.agent = (resolved instanceof InProcessAgent java
                        ? new InProcessAgent(java.name(), java.type(), true, java.params())
                        : resolved)
                .launch(orders.goldFolders());
    }

    /** Sends everything up to the next frame, and returns that frame decoded and ready; empty after the last case. */
    Optional<AgentSession.Delivery> advance() throws Exception {
        while (messages.hasNext() || beginNextCase()) {
            MessageToAgent message = messages.next();
            Supplier<AgentSession.Delivery> staging = () -> {
                AgentSession.Delivery staged = requireNonNull(session).stage(message, this::note, usage -> {});
                watchdog.begin(() -> message.moment() + " of case " + caseId, timeout);
                return staged;
            };
            if (message instanceof MessageToAgent.Observe observe) {
                return Optional.of(meter().stage(observe.frame().k(), staging));
            }
            meter().deliver(message, staging.get());
        }
        return Optional.empty();
    }

    /** Asks what follows the last frame, and closes the agent. */
    List<ReplayCosts> finish() throws Exception {
        if (advance().isPresent()) {
            throw new IllegalStateException("JMH ran fewer iterations than there are frames");
        }
        agent.close();
        watchdog.begin(() -> "leaving the JVM", timeout);
        return meters.stream()
                .filter(ReplayCostMeter::isOfAMeasuredCase)
                .map(ReplayCostMeter::costs)
                .toList();
    }

    void afterFrame() {
        meter().afterFrame();
        calibration.ifPresent(meter()::calibrate);
    }

    /** That of the present case. */
    private ReplayCostMeter meter() {
        return meters.get(meters.size() - 1);
    }

    private boolean beginNextCase() throws Exception {
        watchdog.begin(() -> "closing or building an agent", timeout);
        if (session != null) {
            session.close();
            session = null;
        }
        if (!cases.hasNext()) {
            return false;
        }
        CaseToReplay next = cases.next();
        caseId = next.info().id();
        meters.add(new ReplayCostMeter(next, otherCpu, collections));
        Case played = Case.read(dataset, next.info());
        messages = wrappers.streamOf(played).messages().stream()
                .takeWhile(message -> !(message instanceof MessageToAgent.Observe observe)
                        || observe.frame().k() < next.frames())
                .iterator();
        session = agent.open(played);
        return true;
    }

    private void note(AgentReply reply) {
        // Throwing is quick, and must not pass for a quick answer.
        reply.fault().ifPresent(fault -> {
            throw new IllegalStateException("the agent broke on question " + caseId + "_" + reply.qid(), fault);
        });
        meter().answered(reply);
    }
}
