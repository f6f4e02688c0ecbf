package io.github.stbench.llm.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ChatRequestParameters;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatRequestParameters;
import io.github.stbench.Usage;
import io.github.stbench.core.agent.SpendAccount;
import io.github.stbench.core.results.ModelPrices;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import java.util.Optional;
import java.util.stream.Stream;

/** Sets aside the most that each call of a priced chat model can cost, and then records what it did. */
final class ChatSpendGuard {
    /** No vendor counts a picture of ours as more. A token of text is at least a byte. */
    private static final int MOST_TOKENS_A_PICTURE = 5000;

    private static final int MOST_TOKENS_AROUND_A_PART = 20;

    private final SpendAccount account = SpendAccount.CURRENT.get();
    private final ChatRequestParameters defaults;
    private final Optional<ModelPrices> prices;

    ChatSpendGuard(ChatModel model) {
        defaults = model.defaultRequestParameters();
        prices = Optional.ofNullable(defaults.modelName()).flatMap(ModelPrices::of);
    }

    /** Gives a priced model a limit on its output, unless it has one. OpenAI's reasoning models refuse the limit's older name. */
    ChatRequest limit(ChatRequest request) {
        if (prices.isEmpty()
                || limitIn(defaults).or(() -> limitIn(request.parameters())).isPresent()) {
            return request;
        }
        ChatRequestParameters limit = defaults instanceof OpenAiChatRequestParameters
                ? OpenAiChatRequestParameters.builder()
                        .maxCompletionTokens(TokenEstimatesAndSums.MOST_OUT)
                        .build()
                : ChatRequestParameters.builder()
                        .maxOutputTokens(TokenEstimatesAndSums.MOST_OUT)
                        .build();
        return ChatRequest.builder()
                .messages(request.messages())
                .parameters(limit.overrideWith(request.parameters()))
                .build();
    }

    void reserve(ChatRequest request) throws ModelFailureException, InterruptedException {
        if (prices.isPresent()) {
            int mostOut =
                    limitIn(request.parameters()).or(() -> limitIn(defaults)).orElseThrow();
            double most = prices.get().mostUsdFor(mostTokensIn(request), mostOut);
            if (!account.reserve(most)) {
                throw ModelFailureException.overCap(most);
            }
        }
    }

    void settle(ChatResponse response) {
        Usage.Tokens used = ChatConversation.tokensOf(response.tokenUsage());
        if (used.in() > 0) {
            prices.ifPresent(list -> account.settle(list.usdFor(used)));
        } else {
            failed(false);
        }
    }

    /** @param unbilled whether the server is known to have done no work */
    void failed(boolean unbilled) {
        if (prices.isPresent() && unbilled) {
            account.settle(0);
        } else if (prices.isPresent()) {
            account.writeOff(0);
        }
    }

    static long mostTokensIn(ChatRequest request) {
        Stream<Object> parts = request.messages().stream()
                .flatMap(
                        message -> message instanceof UserMessage user ? user.contents().stream() : Stream.of(message));
        return Stream.concat(parts, request.toolSpecifications().stream())
                .mapToLong(part -> MOST_TOKENS_AROUND_A_PART
                        + (part instanceof ImageContent
                                ? MOST_TOKENS_A_PICTURE
                                : part.toString().getBytes(UTF_8).length))
                .sum();
    }

    private static Optional<Integer> limitIn(ChatRequestParameters parameters) {
        return Optional.ofNullable(parameters.maxOutputTokens())
                .or(() -> Optional.ofNullable(
                        parameters instanceof OpenAiChatRequestParameters openAi
                                ? openAi.maxCompletionTokens()
                                : null));
    }
}
