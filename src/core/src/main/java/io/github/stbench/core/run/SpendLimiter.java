package io.github.stbench.core.run;

import java.util.Optional;

/** Lets cases or episodes start while the spend cap allows. */
public final class SpendLimiter {
    private static final double ROUNDING = 1e-9;

    private final Optional<SpendCap> cap;
    private double spent;
    private int running;
    private int heldBack;

    public SpendLimiter(Optional<SpendCap> cap) {
        this.cap = cap;
    }

    /** Waits until a case may start; false if none ever may. */
    synchronized boolean begin() throws InterruptedException {
        while (!allowsAnother() && running > 0) {
            wait();
        }
        if (!allowsAnother()) {
            heldBack++;
            return false;
        }
        running++;
        return true;
    }

    synchronized void end() {
        running--;
        notifyAll();
    }

    synchronized int heldBack() {
        return heldBack;
    }

    /** What the next of several may spend: an equal share of what is left, or what is set aside for it if that is more. */
    public synchronized Optional<Double> allowance(int toCome) {
        return cap.map(limit -> Math.max(limit.perCaseUsd(), (limit.totalUsd() - spent) / toCome));
    }

    private boolean allowsAnother() {
        return cap.map(limit -> spent + limit.perCaseUsd() * (running + 1) <= limit.totalUsd() + ROUNDING)
                .orElse(true);
    }

    /** What cannot be priced counts as what was set aside for it. */
    synchronized void charge(Optional<Double> usd) {
        cap.ifPresent(limit -> spent += usd.orElse(limit.perCaseUsd()));
    }
}
