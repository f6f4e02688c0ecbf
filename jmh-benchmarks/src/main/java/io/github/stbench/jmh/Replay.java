package io.github.stbench.jmh;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.run.Watchdog;
import io.github.stbench.core.stream.Message;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.system.JavaSystem;
import io.github.stbench.core.system.Reply;
import io.github.stbench.core.system.Session;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.core.system.Systems;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Walks an agent through the planned legs, stopping before each frame so that JMH can time it. */
final class Replay {
    private final Path dataset;
    private final StreamWrappers wrappers;
    private final Iterator<Leg> legs;
    private final Duration timeout;
    private final Watchdog watchdog;
    private final SystemUnderTest.Launched system;
    private final List<Double> answerMillis = new ArrayList<>();
    private Iterator<Message> messages = Collections.emptyIterator();
    private @Nullable Session session;
    private boolean measured;
    private String caseId = "";

    Replay(ForkMail.Orders orders, Watchdog watchdog) throws Exception {
        this.dataset = Path.of(orders.dataset());
        this.wrappers = StreamWrappers.of(orders.stream());
        this.legs = orders.legs().iterator();
        this.timeout = Duration.ofMillis(orders.timeoutMillis());
        this.watchdog = watchdog;
        watchdog.begin(() -> "building " + orders.system().text(), timeout);
        SystemUnderTest resolved = Systems.resolve(orders.system(), ClassLoader.getSystemClassLoader());
        this.system = (resolved instanceof JavaSystem java ? new JavaSystem(java.name(), java.type(), true) : resolved)
                .launch(orders.surroundings());
    }

    /** Sends everything up to the next frame, and returns that frame decoded and ready; empty after the last leg. */
    Optional<Session.Delivery> advance() throws Exception {
        while (messages.hasNext() || beginNextLeg()) {
            Message message = messages.next();
            Session.Delivery delivery = requireNonNull(session).stage(message, this::note, usage -> {});
            watchdog.begin(() -> message.moment() + " of case " + caseId, timeout);
            if (message instanceof Message.Observe) {
                return Optional.of(delivery);
            }
            delivery.run();
        }
        return Optional.empty();
    }

    /** Asks what follows the last frame, and closes the system. */
    List<Double> finish() throws Exception {
        if (advance().isPresent()) {
            throw new IllegalStateException("JMH ran fewer iterations than there are frames");
        }
        system.close();
        watchdog.begin(() -> "leaving the JVM", timeout);
        return answerMillis;
    }

    /** Whether the present leg counts, or is a warm-up. */
    boolean measured() {
        return measured;
    }

    private boolean beginNextLeg() throws Exception {
        watchdog.begin(() -> "closing or building an agent", timeout);
        if (session != null) {
            session.close();
            session = null;
        }
        if (!legs.hasNext()) {
            return false;
        }
        Leg leg = legs.next();
        caseId = leg.info().id();
        measured = leg.measured();
        Case played = Case.read(dataset, leg.info());
        messages = wrappers.streamOf(played).messages().stream()
                .takeWhile(message -> !(message instanceof Message.Observe observe)
                        || observe.frame().k() < leg.frames())
                .iterator();
        session = system.open(played);
        return true;
    }

    private void note(Reply reply) {
        // Throwing is quick, and must not pass for a quick answer.
        reply.fault().ifPresent(fault -> {
            throw new IllegalStateException("the agent broke on question " + caseId + "_" + reply.qid(), fault);
        });
        if (measured) {
            answerMillis.add(reply.nanos() / 1e6);
        }
    }
}
