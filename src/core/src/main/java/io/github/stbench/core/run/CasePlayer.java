package io.github.stbench.core.run;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.When;
import io.github.stbench.core.stream.CaseStream;
import io.github.stbench.core.stream.Message;
import io.github.stbench.core.system.Journal;
import io.github.stbench.core.system.Reply;
import io.github.stbench.core.system.Session;
import io.github.stbench.core.system.SystemUnderTest;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Sends one case's messages to a fresh instance of a system. */
public final class CasePlayer {
    private final CaseStream stream;
    private final SystemUnderTest.Launched system;
    private final Timeouts timeouts;
    private final RunListener listener;
    private final Transcript transcript = new Transcript();
    private volatile @Nullable Session opened;
    private volatile @Nullable BadInputException badFrame;

    public CasePlayer(CaseStream stream, SystemUnderTest.Launched system, Timeouts timeouts, RunListener listener) {
        this.stream = stream;
        this.system = system;
        this.timeouts = timeouts;
        this.listener = listener;
    }

    /**
     * Plays the case, however the system behaves.
     *
     * @throws BadInputException if the dataset is at fault
     */
    public Transcript play() throws InterruptedException {
        try {
            Watchdog.supervise("stbench-case-" + stream.source().info().id(), this::playWatched, this::abandon);
        } catch (ExecutionException e) {
            transcript.end(requireNonNull(e.getCause()));
        }
        if (badFrame != null) {
            throw badFrame;
        }
        return transcript;
    }

    /** The end of what the system printed. */
    String printed() {
        Session session = opened;
        return session == null ? "" : session.printed();
    }

    Optional<Journal> journal() {
        return Optional.ofNullable(opened).flatMap(Session::journal);
    }

    private void abandon(Throwable cause) {
        Session session = opened;
        transcript.end(session == null ? cause : session.blame(cause));
        if (session != null) {
            session.abort(cause);
        }
    }

    private Transcript playWatched(Watchdog watchdog) throws Exception {
        listener.playBegins(stream.source().info());
        watchdog.begin(() -> "building the agent", timeouts.start());
        long caseBegan = System.nanoTime();
        Session session = HeapReserve.guard(() -> system.open(stream.source()));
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

    private void sendAll(Session session, Watchdog watchdog, long caseBegan) throws Exception {
        for (Message message : stream.messages()) {
            if (System.nanoTime() - caseBegan > timeouts.wholeCase().toNanos()) {
                SystemTimeout cap = new SystemTimeout("the case", timeouts.wholeCase(), Thread.currentThread());
                transcript.end(new Transcript.Ending("ended: case cap", "case cap", cap));
            }
            if (transcript.ending().isPresent()) {
                return;
            }
            HeapReserve.requireRoom();
            if (endsATask(message)) {
                transcript.stateAfterTask(session.stateBytes());
            }
            transcript.enter(message.op());
            Session.Delivery delivery = stage(session, message);
            watchdog.begin(
                    message::moment,
                    timeouts.of(message)
                            .plus(message instanceof Message.Finish ? session.finishingTime() : Duration.ZERO));
            // Building the agent counts as part of its start.
            long began = message instanceof Message.Start ? caseBegan : System.nanoTime();
            delivery.run();
            long nanos = System.nanoTime() - began;
            watchdog.end();
            transcript.took(
                    message instanceof Message.Ask ask ? "ask_" + ask.when().word() : message.op(), nanos);
            if (message instanceof Message.Observe) {
                listener.frameShown();
            }
        }
        transcript.stateAfterFinish(session.stateBytes());
    }

    /** One allocation that was too large costs one question; a heap that stays full ends the case. */
    private void take(Reply reply) {
        if (reply.fault().orElse(null) instanceof OutOfMemoryError full && HeapReserve.isLasting(full)) {
            throw full;
        }
        transcript.add(reply);
    }

    private static boolean endsATask(Message next) {
        return next instanceof Message.NewTask
                || next instanceof Message.Finish
                || (next instanceof Message.Ask ask && ask.when() == When.END);
    }

    private Session.Delivery stage(Session session, Message message) {
        try {
            return session.stage(message, this::take, transcript::report);
        } catch (BadInputException e) {
            badFrame = e;
            throw e;
        }
    }
}
