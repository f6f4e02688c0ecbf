package io.github.stbench.llm.journal;

import io.github.stbench.core.LowerCaseEnum;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Why a conversation with a model broke off. */
public enum ConversationFailureReason implements LowerCaseEnum {
    TIMEOUT,
    /** It kept ending its turn before the job did. */
    STALLED,
    /** It used a tool that is not ours. */
    ESCAPED,
    /** Its client could not be started. */
    MISSING,
    /** The next call could have passed the spend cap. */
    SPEND,
    /** Its memory broke. */
    MEMORY,
    CONTEXT,
    LIMIT,
    AUTH,
    ERROR;

    private static final List<Map.Entry<ConversationFailureReason, Pattern>> SIGNS = List.of(
            signs(
                    CONTEXT,
                    "context[ _](window|length)",
                    "exceeds the (available )?context",
                    "prompt is too long",
                    "too many images",
                    "request too large",
                    "request_too_large"),
            signs(
                    LIMIT,
                    "(usage|rate)[ _]limit",
                    "quota",
                    "usage not included",
                    "\\b[45]29\\b",
                    "hit your.{0,24}limit",
                    "limit reached",
                    "resets?( at)? \\d",
                    "overloaded",
                    "credit balance",
                    "billing"),
            signs(
                    AUTH,
                    "not (logged|signed) in",
                    "log in again",
                    "login",
                    "sign in",
                    "unauthori[sz]ed",
                    "\\b401\\b",
                    "credentials",
                    "refresh token",
                    "(invalid|incorrect) api key",
                    "authentication",
                    "\\boauth\\b",
                    "token has expired"));

    /** Finds the cause in an error's text, since clients and servers give no code for it. */
    public static ConversationFailureReason in(String errorText) {
        return SIGNS.stream()
                .filter(signs -> signs.getValue().matcher(errorText).find())
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(ERROR);
    }

    private static Map.Entry<ConversationFailureReason, Pattern> signs(
            ConversationFailureReason reason, String... phrases) {
        return Map.entry(reason, Pattern.compile(String.join("|", phrases), Pattern.CASE_INSENSITIVE));
    }
}
