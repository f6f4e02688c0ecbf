package io.github.stbench.llm.chat;

import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.ModelProvider;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiChatResponseMetadata;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.ModelFailureException;
import java.util.ArrayList;
import java.util.List;

/** Ollama shortens a prompt that outgrows its context, and says nothing. A prompt that fits counts more tokens when words are added to it. */
final class PromptCutCheck {
    private static final int PADDING_WORDS = 64;

    private final RetryingChatModel model;
    private final boolean isOllama;
    private long largestThatFits;

    PromptCutCheck(RetryingChatModel model, ModelProvider provider) {
        this.model = model;
        this.isOllama = provider == ModelProvider.OLLAMA;
    }

    /** Calls the model once more, for one token, if it may be Ollama and has had no prompt as large. */
    void requireWhole(ChatRequest request, ChatResponse response) throws ModelFailureException, InterruptedException {
        long counted = ChatConversation.tokensOf(response.tokenUsage()).in();
        long size = ChatSpendGuard.mostTokensIn(request);
        if (counted == 0 || size <= largestThatFits || !(isOllama || saysOllama(response))) {
            return;
        }
        List<ChatMessage> padded = new ArrayList<>(request.messages());
        padded.add(UserMessage.from("and ".repeat(PADDING_WORDS)));
        ChatResponse probe = model.chat(ChatRequest.builder()
                .messages(padded)
                .toolSpecifications(request.toolSpecifications())
                .maxOutputTokens(1)
                .build());
        if (ChatConversation.tokensOf(probe.tokenUsage()).in() < counted + PADDING_WORDS / 2) {
            throw new ModelFailureException(
                    ConversationFailureReason.CONTEXT,
                    "the server cut the prompt to " + counted
                            + " tokens, so the model did not get every frame; start Ollama with OLLAMA_CONTEXT_LENGTH=32768, or send fewer frames");
        }
        largestThatFits = size;
    }

    private static boolean saysOllama(ChatResponse response) {
        return response.metadata() instanceof OpenAiChatResponseMetadata openAi
                && "fp_ollama".equals(openAi.systemFingerprint());
    }
}
