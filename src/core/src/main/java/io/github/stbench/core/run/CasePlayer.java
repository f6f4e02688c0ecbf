package io.github.stbench.core.run;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.ModelJournal;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.stream.CaseStream;
import io.github.stbench.core.stream.MessageToAgent;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Sends one case's messages to a fresh instance of an agent. */
public final class CasePlayer {
    private final CaseStream stream;
    private final AgentUnderTest.Launched agent;
    private final AgentTimeouts timeouts;
    private final RunListener listener;
    private final CallPacer pacer;
    private final CaseTranscript transcript = new CaseTranscript();
    private volatile @Nullable AgentSession opened;
    private volatile @Nullable BadInputException badFrame;

    public CasePlayer(CaseStream stream, AgentUnderTest.Launched agent, AgentTimeouts timeouts, RunListener listener) {
        this(stream, agent, timeouts, listener, CallPacer.WAITING);
    }

    CasePlayer(
            CaseStream stream,
            AgentUnderTest.Launched agent,
            AgentTimeouts timeouts,
            RunListener listener,
            CallPacer pacer) {
        this.pacer = pacer;
        this.stream = stream;
        this.agent = agent;
        this.timeouts = timeouts;
        this.listener = listener;
    }

    /**
     * Plays the case, however the agent behaves.
     *
     * @throws BadInputException if the dataset is at fault
     */
    public CaseTranscript play() throws InterruptedException {
        try {
            CallWatchdog.supervise("stbench-case-" + stream.source().info().id(), this::playWatched, this::abandon);
        } catch (ExecutionException e) {
            transcript.end(requireNonNull(e.getCause()));
        }
        if (badFrame != null) {
            throw badFrame;
        }
        return transcript;
    }

    String printed() {
        AgentSession session = opened;
        return session == null ? "" : session.printed();
    }

    Optional<ModelJournal> journal() {
        return Optional.ofNullable(opened).flatMap(AgentSession::journal);
    }

    private void abandon(Throwable cause) {
        AgentSession session = opened;
        transcript.end(session == null ? cause : session.blame(cause));
        if (session != null) {
            session.abort(cause);
        }
    }

    private CaseTranscript playWatched(CallWatchdog watchdog) throws Exception {
        listener.playBegins(stream.source().info());
        watchdog.begin(() -> "building the agent", timeouts.start());
        long caseBegan = System.nanoTime();
        AgentSession session = HeapReserve.guard(() -> agent.open(stream.source()));
        opened = session;
        try {
            HeapReserve.guard(() -> {
                sendAll(session, watchdog, caseBegan);
                return session;
            });
        } catch (Throwable thrown) {
            transcript.end(thrown);
        }
        transcript.enter("close");
        watchdog.begin(() -> "close", timeouts.message().plus(session.closingTime()));
        session.close();
        watchdog.end();
        return transcript;
    }

    private void sendAll(AgentSession session, CallWatchdog watchdog, long caseBegan) throws Exception {
        for (MessageToAgent message : stream.messages()) {
            if (System.nanoTime() - caseBegan > timeouts.wholeCase().toNanos()) {
                var cap = new AgentTimeoutException("the case", timeouts.wholeCase(), Thread.currentThread());
                transcript.end(new CaseTranscript.EarlyEnd("ended: case cap", "case cap", cap));
            }
            if (transcript.ending().isPresent()) {
                return;
            }
            if (pacer.drops(message)) {
                listener.frameShown();
                continue;
            }
            HeapReserve.requireRoom();
            if (endsATask(message)) {
                transcript.stateAfterTask(session.stateBytes());
            }
            transcript.enter(message.op());
            AgentSession.Delivery delivery = stage(session, message);
            Duration extra = message instanceof MessageToAgent.Finish ? session.finishingTime() : Duration.ZERO;
            watchdog.begin(message::moment, timeouts.of(message).plus(extra));
            pacer.callBegins();
            // Building the agent counts as part of its start.
            long began = message instanceof MessageToAgent.Start ? caseBegan : System.nanoTime();
            delivery.run();
            long nanos = System.nanoTime() - began;
            watchdog.end();
            pacer.callEnded(message, session, nanos);
            String call = message instanceof MessageToAgent.Ask ask
                    ? "ask_" + ask.when().word()
                    : message.op();
            transcript.took(call, nanos);
            if (message instanceof MessageToAgent.Observe) {
                listener.frameShown();
            } else if (message instanceof MessageToAgent.Ask ask && pacer.allowsDrawing()) {
                draw(ask, session, watchdog);
            }
        }
        transcript.stateAfterFinish(session.stateBytes());
    }

    private void draw(MessageToAgent.Ask ask, AgentSession session, CallWatchdog watchdog) throws Exception {
        transcript.enter("draw");
        for (CaseQuestion question : ask.questions()) {
            watchdog.begin(() -> "draw at step " + ask.k(), timeouts.message());
            transcript.drew(question.qid(), session.draw(question));
        }
        watchdog.end();
    }

    /** One allocation that was too large costs one question; a heap that stays full ends the case. */
    private void take(AgentReply reply) {
        if (reply.fault().orElse(null) instanceof OutOfMemoryError full && HeapReserve.isLasting(full)) {
            throw full;
        }
        transcript.add(reply);
    }

    private static boolean endsATask(MessageToAgent next) {
        return next instanceof MessageToAgent.NewTask
                || next instanceof MessageToAgent.Finish
                || (next instanceof MessageToAgent.Ask ask && ask.when() == QuestionTiming.END);
    }

    private AgentSession.Delivery stage(AgentSession session, MessageToAgent message) {
        try {
            return session.stage(message, this::take, transcript::report);
        } catch (BadInputException e) {
            badFrame = e;
            throw e;
        }
    }
}
