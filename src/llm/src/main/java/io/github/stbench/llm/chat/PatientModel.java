package io.github.stbench.llm.chat;

import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.exception.AuthenticationException;
import dev.langchain4j.exception.RateLimitException;
import dev.langchain4j.exception.RetriableException;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.response.ChatResponse;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.record.Diary;
import io.github.stbench.llm.record.Reason;
import io.github.stbench.llm.record.TransportError;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Calls a chat model, waits out its rate limits and names its other failures. */
public final class PatientModel {
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

    /** About an hour of pauses. A run's time-out usually comes first, and interrupts. */
    private static final int TRIES_WHEN_LIMITED = 64;

    private static final int TRIES_WHEN_TROUBLED = 3;

    /** These come as rate limits too, but no wait ends them. */
    private static final Pattern OUT_OF_CREDIT = Pattern.compile("insufficient_quota|credit balance");

    private final ChatModel model;
    private final Diary diary;
    private volatile boolean limited;

    public PatientModel(ChatModel model, Diary diary) {
        this.model = model;
        this.diary = diary;
    }

    public ChatResponse chat(List<ChatMessage> messages) throws TransportError, InterruptedException {
        Duration pause = FIRST_PAUSE;
        for (int tries = 1; ; tries++) {
            try {
                ChatResponse response = model.chat(messages);
                limited = false;
                return response;
            } catch (RuntimeException e) {
                limited = e instanceof RateLimitException;
                TransportError error = new TransportError(reasonFor(e), Text.describe(e));
                if (!(e instanceof RetriableException)
                        || tries >= (limited ? TRIES_WHEN_LIMITED : TRIES_WHEN_TROUBLED)
                        || OUT_OF_CREDIT.matcher(String.valueOf(e.getMessage())).find()) {
                    throw error;
                }
                diary.note("retry", Json.object().put("message", error.detail()).put("wait_s", pause.toSeconds()));
            }
            Thread.sleep(pause.toMillis());
            pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
        }
    }

    /** Whether the last try met a rate limit. */
    boolean isLimited() {
        return limited;
    }

    private static Reason reasonFor(RuntimeException failure) {
        if (failure instanceof RateLimitException) {
            return Reason.LIMIT;
        }
        return failure instanceof AuthenticationException
                ? Reason.AUTH
                : Reason.in(String.valueOf(failure.getMessage()));
    }
}
