package io.github.stbench.llm.chat;

import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import io.github.stbench.core.BadInputException;
import io.github.stbench.llm.journal.BaseUrl;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A server that speaks OpenAI's chat completions: OpenAI's own, Ollama, vLLM or llama.cpp. */
public record OpenAiServer(BaseUrl url) {
    private static final BaseUrl OPENAI = BaseUrl.parse("https://api.openai.com/v1");
    private static final String KEY = "OPENAI_API_KEY";

    /** The runner enforces the time-out. */
    private static final Duration NO_TIMEOUT = Duration.ofDays(1);

    /** OpenAI's own, unless an address is given. */
    public static OpenAiServer at(@Nullable String baseUrl) {
        return new OpenAiServer(baseUrl == null ? OPENAI : BaseUrl.parse(baseUrl));
    }

    /** Refuses OpenAI's own server without a key. */
    public void requireKey() {
        if (url.equals(OPENAI) && key().isEmpty()) {
            throw new BadInputException("set " + KEY + ", or name another server by its base URL");
        }
    }

    /** A model that tries each call once; the retries are in {@link RetryingChatModel}. */
    public ChatModel model(String name, @Nullable String reasoning) {
        return OpenAiChatModel.builder()
                .baseUrl(url.toString())
                .apiKey(key().orElse(null))
                .modelName(name)
                .reasoningEffort(reasoning)
                .timeout(NO_TIMEOUT)
                .maxRetries(0)
                .build();
    }

    private static Optional<String> key() {
        return Optional.ofNullable(System.getenv(KEY)).map(String::strip).filter(key -> !key.isEmpty());
    }
}
