package io.github.stbench.llm.chat;

import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.exception.AuthenticationException;
import dev.langchain4j.exception.RateLimitException;
import dev.langchain4j.exception.RetriableException;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.response.ChatResponse;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Calls a chat model, waits out its rate limits and names its other failures. */
public final class RetryingChatModel {
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

    /** About an hour of pauses. A run's time-out usually comes first, and interrupts. */
    private static final int TRIES_WHEN_LIMITED = 64;

    private static final int TRIES_WHEN_TROUBLED = 3;

    /** These come as rate limits too, but no wait ends them. */
    private static final Pattern OUT_OF_CREDIT = Pattern.compile("insufficient_quota|credit balance");

    private final ChatModel model;
    private final JournalRecorder recorder;
    private volatile boolean limited;

    public RetryingChatModel(ChatModel model, JournalRecorder recorder) {
        this.model = model;
        this.recorder = recorder;
    }

    public ChatResponse chat(List<ChatMessage> messages) throws ModelFailureException, InterruptedException {
        Duration pause = FIRST_PAUSE;
        for (int tries = 1; ; tries++) {
            try {
                ChatResponse response = model.chat(messages);
                limited = false;
                return response;
            } catch (RuntimeException e) {
                limited = e instanceof RateLimitException;
                ModelFailureException error = new ModelFailureException(reasonFor(e), Text.describe(e));
                if (!(e instanceof RetriableException)
                        || tries >= (limited ? TRIES_WHEN_LIMITED : TRIES_WHEN_TROUBLED)
                        || OUT_OF_CREDIT.matcher(String.valueOf(e.getMessage())).find()) {
                    throw error;
                }
                recorder.note(
                        "retry", Json.object().put("message", error.detail()).put("wait_s", pause.toSeconds()));
            }
            Thread.sleep(pause.toMillis());
            pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
        }
    }

    /** Whether the last try met a rate limit. */
    boolean isLimited() {
        return limited;
    }

    private static ConversationFailureReason reasonFor(RuntimeException failure) {
        if (failure instanceof RateLimitException) {
            return ConversationFailureReason.LIMIT;
        }
        return failure instanceof AuthenticationException
                ? ConversationFailureReason.AUTH
                : ConversationFailureReason.in(String.valueOf(failure.getMessage()));
    }
}
