package io.github.stbench.junit.engine;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.junit.engine.StandardStreamTap.Piece;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Files what an agent prints under its own case.
 *
 * <p>Build tools give all output to the next test that ends, whichever thread wrote it. So the case that is next to be
 * reported prints as it goes, and the others' output is held back until their turn.
 */
final class CaseOutputSorter implements RunListener, StandardStreamTap.Holder {
    /** Beyond this, output is passed on under whichever test is next, rather than fill the heap. */
    private static final long MOST_BYTES = 32 << 20;

    private static final int BYTES_FOR_A_PIECE = 48;

    /** Reporting takes milliseconds; this only keeps a runner that waits for a later case from waiting for ever. */
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

    enum Reporting {
        AS_CASES_END,
        AFTER_THE_RUN,
        /** All output belongs to the one test that needs the run. */
        NEVER
    }

    private final Reporting reporting;
    private final Thread reporter = Thread.currentThread();

    /** The empty key holds what a shared thread printed while several cases were running. */
    private final Map<Optional<CaseInfo>, List<Piece>> held = new LinkedHashMap<>();

    /** Even one println comes in pieces, and a line keeps its owner though other cases begin or end meanwhile. */
    private final Map<Thread, Optional<CaseInfo>> ownersOfOpenLines = new WeakHashMap<>();

    private final Set<CaseInfo> running = new HashSet<>();
    private final Set<CaseInfo> ended = new HashSet<>();
    private long bytes;
    private boolean listening;
    private boolean takesTurns;
    private boolean begun;
    private @Nullable CaseInfo awaited;

    CaseOutputSorter(Reporting reporting) {
        this.reporting = reporting;
    }

    /**
     * Begins to hold output back.
     *
     * @param inTurn whether cases run one at a time. None then begins while another is reported, which keeps even a
     *     logger right that took {@code System.err} before we could.
     */
    synchronized void start(boolean inTurn) {
        listening = reporting != Reporting.NEVER;
        takesTurns = inTurn && reporting == Reporting.AS_CASES_END;
        if (listening) {
            StandardStreamTap.add(this);
        }
    }

    /** The next test to be reported is this case's. */
    void await(CaseInfo info) {
        if (reporting != Reporting.AS_CASES_END) {
            return;
        }
        do {
            print(info);
        } while (!turnTo(info));
    }

    /** The remaining cases have no tests to wait for. */
    synchronized void stopTakingTurns() {
        takesTurns = false;
        notifyAll();
    }

    /** No case has a test to come in this execution. */
    void stop() {
        synchronized (this) {
            listening = false;
            stopTakingTurns();
        }
        StandardStreamTap.remove(this);
        if (reporting == Reporting.AS_CASES_END) {
            printAll();
        }
    }

    void print(CaseInfo info) {
        take(Optional.of(info)).forEach(Piece::print);
    }

    void printAll() {
        List<Piece> rest = new ArrayList<>();
        synchronized (this) {
            List.copyOf(held.keySet()).forEach(owner -> rest.addAll(take(owner)));
        }
        rest.forEach(Piece::print);
    }

    @Override
    public synchronized void resumed(List<CaseResult> finished) {
        finished.forEach(result -> ended.add(result.info()));
    }

    @Override
    public synchronized void playBegins(CaseInfo info) throws InterruptedException {
        StandardStreamTap.assignThisThread(piece -> hold(Optional.of(info), piece));
        long deadline = System.nanoTime() + LONGEST_PAUSE.toNanos();
        while (takesTurns && (awaited == null || ended.contains(awaited)) && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        running.add(info);
        begun = true;
    }

    @Override
    public synchronized void caseEnded(CaseResult result) {
        running.remove(result.info());
        ended.add(result.info());
        ownersOfOpenLines.values().removeIf(Optional.of(result.info())::equals);
    }

    /** For a thread that is no case's own, such as one of a pool. */
    @Override
    public synchronized boolean holds(Piece piece) {
        Thread thread = Thread.currentThread();
        if (!begun || thread.equals(reporter)) {
            return false;
        }
        Optional<CaseInfo> owner = ownersOfOpenLines.computeIfAbsent(
                thread, unused -> running.size() == 1 ? running.stream().findAny() : Optional.empty());
        if (piece.endsLine()) {
            ownersOfOpenLines.remove(thread);
        }
        return hold(owner, piece);
    }

    private synchronized boolean hold(Optional<CaseInfo> owner, Piece piece) {
        if (!listening || owner.filter(info -> info.equals(awaited)).isPresent() || bytes > MOST_BYTES) {
            return false;
        }
        held.computeIfAbsent(owner, unused -> new ArrayList<>()).add(piece);
        bytes += piece.size() + BYTES_FOR_A_PIECE;
        return true;
    }

    /** Only once nothing of the case is held, so that its lines stay in order. */
    private synchronized boolean turnTo(CaseInfo info) {
        if (held.containsKey(Optional.of(info))) {
            return false;
        }
        awaited = info;
        notifyAll();
        return true;
    }

    private synchronized List<Piece> take(Optional<CaseInfo> owner) {
        List<Piece> pieces = Optional.ofNullable(held.remove(owner)).orElse(List.of());
        pieces.forEach(piece -> bytes -= piece.size() + BYTES_FOR_A_PIECE);
        return pieces;
    }
}
