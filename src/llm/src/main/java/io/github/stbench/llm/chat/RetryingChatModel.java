package io.github.stbench.llm.chat;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.exception.AuthenticationException;
import dev.langchain4j.exception.ContentFilteredException;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.exception.RateLimitException;
import dev.langchain4j.exception.RetriableException;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.FinishReason;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import java.net.ConnectException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Calls a chat model within the case's spend cap, waits while its server is busy, and names its other failures. */
public final class RetryingChatModel {
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

    /** About an hour of pauses. A run's time-out usually comes first, and interrupts. */
    private static final int TRIES_WHEN_BUSY = 64;

    private static final int TRIES_WHEN_TROUBLED = 3;

    /** These come as rate limits too, but no wait ends them. */
    private static final Pattern LASTING = Pattern.compile("(?i)insufficient_quota|credit balance|request too large");

    private final ChatModel model;
    private final JournalRecorder recorder;
    private final ChatSpendGuard guard;
    private volatile boolean limited;

    public RetryingChatModel(ChatModel model, JournalRecorder recorder) {
        this.model = model;
        this.recorder = recorder;
        this.guard = new ChatSpendGuard(model);
    }

    /** A reply that the model refused to give has the finish reason {@code CONTENT_FILTER}. */
    public ChatResponse chat(ChatRequest unlimited) throws ModelFailureException, InterruptedException {
        ChatRequest request = guard.limit(unlimited);
        Duration pause = FIRST_PAUSE;
        for (int tries = 1; ; tries++) {
            guard.reserve(request);
            try {
                ChatResponse response = model.chat(request);
                limited = false;
                guard.settle(response);
                return response;
            } catch (ContentFilteredException refusal) {
                guard.failed(false);
                recorder.said(String.valueOf(refusal.getMessage()));
                return ChatResponse.builder()
                        .aiMessage(AiMessage.from(""))
                        .finishReason(FinishReason.CONTENT_FILTER)
                        .build();
            } catch (RuntimeException e) {
                Optional<HttpException> refused = cause(e, HttpException.class);
                guard.failed(refused.isPresent()
                        || e instanceof RateLimitException
                        || cause(e, ConnectException.class).isPresent());
                limited = e instanceof RateLimitException;
                boolean busy = limited
                        || refused.filter(http -> http.statusCode() == 503).isPresent();
                ModelFailureException error = new ModelFailureException(reasonFor(e), Text.describe(e));
                if (!(e instanceof RetriableException)
                        || tries >= (busy ? TRIES_WHEN_BUSY : TRIES_WHEN_TROUBLED)
                        || LASTING.matcher(String.valueOf(e.getMessage())).find()) {
                    throw error;
                }
                Duration asked = cause(e, OpenAiHttpClient.RefusedRequestException.class)
                        .flatMap(OpenAiHttpClient.RefusedRequestException::retryAfter)
                        .orElse(pause);
                pause = Collections.max(List.of(pause, asked));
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

    private static <T> Optional<T> cause(Throwable failure, Class<T> type) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }

    private static ConversationFailureReason reasonFor(RuntimeException failure) {
        ConversationFailureReason said = ConversationFailureReason.in(String.valueOf(failure.getMessage()));
        if (failure instanceof RateLimitException && said != ConversationFailureReason.CONTEXT) {
            return ConversationFailureReason.LIMIT;
        }
        return failure instanceof AuthenticationException ? ConversationFailureReason.AUTH : said;
    }
}
