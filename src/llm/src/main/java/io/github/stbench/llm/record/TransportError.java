package io.github.stbench.llm.record;

import io.github.stbench.core.Secrets;
import io.github.stbench.core.StoredFault;
import io.github.stbench.core.Text;
import io.github.stbench.core.run.SystemTimeout;
import io.github.stbench.core.system.ReportedFault;

/** Ends a case for a reason that is no answer of the model's.  */
public final class TransportError extends Exception implements StoredFault {
    private final Reason reason;
    private final String detail;

    public TransportError(Reason reason, String detail) {
        super(reason.word(), null, true, false);
        this.reason = reason;
        this.detail = Text.oneLine(Secrets.hide(detail), 1000);
        addSuppressed(new ReportedFault(this.detail));
    }

    public static TransportError from(String errorText) {
        return new TransportError(Reason.in(errorText), errorText);
    }

    /** What a call that the runner gave up on is recorded as. */
    public static Throwable ofOverdue(Throwable cause, Reason reason) {
        return cause instanceof SystemTimeout ? new TransportError(reason, String.valueOf(cause.getMessage())) : cause;
    }

    @Override
    public String storedName() {
        return "TransportError";
    }

    public Reason reason() {
        return reason;
    }

    public String detail() {
        return detail;
    }
}
