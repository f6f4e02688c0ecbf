package io.github.stbench.llm.journal;

import io.github.stbench.core.FaultWithStoredName;
import io.github.stbench.core.SecretRedactor;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.TextOnlyFault;
import io.github.stbench.core.run.AgentTimeoutException;

/** Ends a case because the model could not be reached or kept at work. */
public final class ModelFailureException extends Exception implements FaultWithStoredName {
    private final ConversationFailureReason reason;
    private final String detail;

    public ModelFailureException(ConversationFailureReason reason, String detail) {
        super(reason.word(), null, true, false);
        this.reason = reason;
        this.detail = Text.oneLine(SecretRedactor.hide(detail), 1000);
        addSuppressed(new TextOnlyFault(this.detail));
    }

    public static ModelFailureException from(String errorText) {
        return new ModelFailureException(ConversationFailureReason.in(errorText), errorText);
    }

    /** What a call that the runner gave up on is recorded as. */
    public static Throwable ofOverdue(Throwable cause, ConversationFailureReason reason) {
        return cause instanceof AgentTimeoutException
                ? new ModelFailureException(reason, String.valueOf(cause.getMessage()))
                : cause;
    }

    @Override
    public String storedName() {
        return "TransportError";
    }

    public ConversationFailureReason reason() {
        return reason;
    }

    public String detail() {
        return detail;
    }

    public static ModelFailureException overCap(double mostUsd) {
        return new ModelFailureException(
                ConversationFailureReason.SPEND,
                "going on could cost up to $" + Text.fixed(mostUsd, 2)
                        + ", for which the spend cap has no room; raise it");
    }
}
