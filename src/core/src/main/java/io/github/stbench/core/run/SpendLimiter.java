package io.github.stbench.core.run;

import io.github.stbench.core.agent.SpendAccount;
import io.github.stbench.core.results.SpendLedger.LedgerLine;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lets cases or episodes start, and their calls be made, while the spend cap allows. */
public final class SpendLimiter {
    private static final double ROUNDING = 1e-9;

    private final Optional<SpendCap> cap;
    private final Consumer<LedgerLine> ledger;
    private final Map<String, LedgerLine> tries = new LinkedHashMap<>();
    private final Set<CaseAccount> running = new HashSet<>();

    /** What the cap counts of the tries that have ended. */
    private double spent;

    private OptionalDouble dearest = OptionalDouble.empty();
    private int waiting;
    private int heldBack;

    public SpendLimiter(Optional<SpendCap> cap) {
        this(cap, List.of(), line -> {});
    }

    SpendLimiter(Optional<SpendCap> cap, List<LedgerLine> earlier, Consumer<LedgerLine> ledger) {
        this.cap = cap;
        this.ledger = ledger;
        earlier.forEach(line -> tries.put(line.tryId(), line));
        earlier.forEach(this::count);
    }

    /** Counts a case that was played before there was a ledger, or whose cost was of no account then. */
    synchronized void adopt(String caseId, Optional<Double> usd) {
        if (tries.values().stream().noneMatch(line -> line.caseId().equals(caseId))) {
            new CaseAccount(caseId, perCase()).end(usd);
        }
    }

    /** Waits until a case may start; empty if none ever may. */
    synchronized Optional<CaseAccount> begin(String caseId) throws InterruptedException {
        while (!hasRoomForAnother() && !running.isEmpty()) {
            wait();
        }
        if (!hasRoomForAnother()) {
            heldBack++;
            return Optional.empty();
        }
        CaseAccount account = new CaseAccount(caseId, perCase());
        account.record(null, account.held);
        running.add(account);
        return Optional.of(account);
    }

    synchronized int heldBack() {
        return heldBack;
    }

    synchronized List<LedgerLine> tries() {
        return List.copyOf(tries.values());
    }

    /** What the next of several may spend: an equal share of what is left, or what is set aside for it if that is more. */
    public synchronized Optional<Double> allowance(int toCome) {
        return cap.map(limit -> Math.max(perCase(), (limit.totalUsd() - spent) / toCome));
    }

    /** With no amount given, the first case runs alone, and each later one is taken to be as dear as the dearest. */
    private double perCase() {
        return cap.map(limit -> limit.perCaseUsd().orElse(dearest.orElse(limit.totalUsd() - spent)))
                .orElse(0.0);
    }

    private boolean hasRoomForAnother() {
        return fits(perCase()) && cap.filter(limit -> spent >= limit.totalUsd()).isEmpty();
    }

    private boolean fits(double more) {
        double held = running.stream().mapToDouble(account -> account.held).sum();
        return cap.map(limit -> spent + held + more <= limit.totalUsd() + ROUNDING)
                .orElse(true);
    }

    private void count(LedgerLine ended) {
        spent += ended.atMostUsd();
        dearest = OptionalDouble.of(Math.max(dearest.orElse(0), ended.atMostUsd()));
    }

    /** One try at a case. The limiter's lock guards it. */
    final class CaseAccount implements SpendAccount {
        private final String id = UUID.randomUUID().toString();
        private final String caseId;
        private double held;
        private double known;
        private double writtenOff;
        private double reserved;
        private boolean metered;

        private CaseAccount(String caseId, double held) {
            this.caseId = caseId;
            this.held = held;
        }

        /** Waits while another case may yet leave some of its share. */
        @Override
        public boolean reserve(double mostUsd) throws InterruptedException {
            synchronized (SpendLimiter.this) {
                double more = Math.max(0, known + writtenOff + mostUsd - held);
                waiting++;
                try {
                    while (!fits(more) && waiting < running.size()) {
                        SpendLimiter.this.wait();
                    }
                } finally {
                    waiting--;
                }
                if (!running.contains(this)) {
                    return false;
                }
                boolean granted = fits(more);
                metered = true;
                if (granted) {
                    held += more;
                    reserved = mostUsd;
                }
                record(known, known + writtenOff + reserved);
                return granted;
            }
        }

        @Override
        public void settle(double usd) {
            synchronized (SpendLimiter.this) {
                if (running.contains(this)) {
                    metered = true;
                    known += usd;
                    reserved = 0;
                    held = Math.max(held, known + writtenOff);
                    record(known, known + writtenOff);
                }
            }
        }

        @Override
        public void writeOff(double knownUsd) {
            synchronized (SpendLimiter.this) {
                writtenOff += Math.max(0, reserved - knownUsd);
                if (metered) {
                    settle(knownUsd);
                }
            }
        }

        /** @param reported what the agent says that the case cost; with none, it counts as what was set aside for it */
        void end(Optional<Double> reported) {
            synchronized (SpendLimiter.this) {
                running.remove(this);
                SpendLimiter.this.notifyAll();
                // A case's own report is rounded, and may hold more than the calls that asked first.
                double usd =
                        reported.filter(own -> own > known + 1e-6 || !metered).orElse(known);
                count(metered || reported.isPresent() ? record(usd, usd + writtenOff + reserved) : record(null, held));
            }
        }

        /** A run with no cap and no cost gets no ledger. */
        private LedgerLine record(@Nullable Double usd, double atMostUsd) {
            LedgerLine line = new LedgerLine(id, caseId, Instant.now().toString(), usd, atMostUsd);
            if (atMostUsd > 0 || tries.containsKey(id)) {
                tries.put(id, line);
                ledger.accept(line);
            }
            return line;
        }
    }
}
