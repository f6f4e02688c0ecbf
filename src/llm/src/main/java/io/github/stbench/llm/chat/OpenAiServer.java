package io.github.stbench.llm.chat;

import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import io.github.stbench.core.BadInputException;
import io.github.stbench.llm.journal.BaseUrl;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A server that speaks OpenAI's chat completions: OpenAI's own, Ollama, vLLM or llama.cpp. */
public record OpenAiServer(BaseUrl url) {
    private static final BaseUrl OPENAI = BaseUrl.parse("https://api.openai.com/v1");
    private static final String KEY = "OPENAI_API_KEY";

    /** The one at this address, else at {@code OPENAI_BASE_URL}, else OpenAI's own. */
    public static OpenAiServer at(@Nullable String baseUrl) {
        return new OpenAiServer(Optional.ofNullable(baseUrl)
                .or(() -> variable("OPENAI_BASE_URL"))
                .map(BaseUrl::parse)
                .orElse(OPENAI));
    }

    /** Refuses OpenAI's own server without a key. */
    public void requireKey() {
        if (url.equals(OPENAI) && variable(KEY).isEmpty()) {
            throw new BadInputException("set " + KEY + ", or name another server by its base URL");
        }
    }

    /** A model that tries each call once; the retries are in {@link RetryingChatModel}. */
    public ChatModel model(String name, @Nullable String reasoning) {
        return OpenAiChatModel.builder()
                .baseUrl(url.toString())
                .apiKey(variable(KEY).orElse(null))
                .modelName(name)
                .reasoningEffort(reasoning)
                .httpClientBuilder(new OpenAiHttpClient())
                .maxRetries(0)
                .build();
    }

    /** Empty for OpenAI's own. */
    Optional<String> otherAddress() {
        return Optional.of(url).filter(own -> !own.equals(OPENAI)).map(BaseUrl::toString);
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).map(String::strip).filter(value -> !value.isEmpty());
    }
}
