package io.github.stbench.core.run;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.CaseSummary;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.UsageReport;
import java.util.Optional;

/** Lets cases start while the spend cap allows. */
final class Wallet {
    private static final double ROUNDING = 1e-9;

    private final Optional<SpendCap> cap;
    private double spent;
    private int running;
    private int heldBack;

    /** What the folder's earlier cases cost counts too, whether or not they are selected now. */
    Wallet(Optional<SpendCap> cap, RunFolder folder) {
        this.cap = cap;
        if (cap.isPresent()) {
            folder.caseFolders().forEach(earlier -> earlier.readSummary().ifPresent(this::charge));
        }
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

    synchronized void end(CaseResult result) {
        if (result instanceof CaseResult.Played played) {
            charge(played.summary());
        } else if (result instanceof CaseResult.Invalid) {
            cap.ifPresent(limit -> spent += limit.perCaseUsd());
        }
        running--;
        notifyAll();
    }

    synchronized int heldBack() {
        return heldBack;
    }

    private boolean allowsAnother() {
        return cap.map(limit -> spent + limit.perCaseUsd() * (running + 1) <= limit.totalUsd() + ROUNDING)
                .orElse(true);
    }

    private void charge(CaseSummary summary) {
        cap.ifPresent(limit -> spent +=
                requireNonNullElse(new UsageReport(summary.usage()).cost().usd(), limit.perCaseUsd()));
    }
}
