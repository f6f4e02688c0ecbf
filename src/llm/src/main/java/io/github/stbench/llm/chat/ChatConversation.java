package io.github.stbench.llm.chat;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiTokenUsage;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import io.github.stbench.Usage;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.mcp.ToolContentBlock;
import io.github.stbench.llm.mcp.ToolReply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The calls of one case to a chat model: it runs the tools that the model asks for, and counts the tokens. */
public final class ChatConversation {
    /** After so many rounds of tools the model must speak, which bounds what one frame or question costs. */
    private static final int MOST_ROUNDS = 8;

    private final RetryingChatModel model;
    private final PromptCutCheck cutCheck;
    private final List<Tool> tools;
    private final JournalRecorder recorder;
    private volatile Usage.Tokens tokens = TokenEstimatesAndSums.NONE;
    private boolean counted = true;

    /** @param slip why the text is not all that the model had to say, if it is not */
    record ModelReply(String text, Optional<AnswerJson.Slip> slip) {}

    ChatConversation(ChatModel model, List<Tool> tools, JournalRecorder recorder) {
        this.model = new RetryingChatModel(model, recorder);
        this.cutCheck = new PromptCutCheck(this.model, model.provider());
        this.tools = tools;
        this.recorder = recorder;
    }

    /** Adds the model's calls of tools, and their results, to the messages. */
    ModelReply replyTo(List<ChatMessage> messages) throws ModelFailureException, InterruptedException {
        ChatResponse response = call(messages, tools);
        for (int round = 1; round <= MOST_ROUNDS && response.aiMessage().hasToolExecutionRequests(); round++) {
            messages.add(response.aiMessage());
            runTools(response.aiMessage().toolExecutionRequests(), messages);
            response = call(messages, round < MOST_ROUNDS ? tools : List.of());
        }
        AnswerJson.Slip slip = response.finishReason() == FinishReason.LENGTH
                ? AnswerJson.Slip.CUT_OFF
                : response.finishReason() == FinishReason.CONTENT_FILTER ? AnswerJson.Slip.REFUSED : null;
        return new ModelReply(textOf(response), Optional.ofNullable(slip));
    }

    Usage.Tokens tokens() {
        return tokens;
    }

    /** Whether every reply came with its tokens. */
    boolean isCounted() {
        return counted;
    }

    boolean isRateLimited() {
        return model.isLimited();
    }

    private ChatResponse call(List<ChatMessage> messages, List<Tool> offered)
            throws ModelFailureException, InterruptedException {
        ChatRequest request = ChatRequest.builder()
                .messages(List.copyOf(messages))
                .toolSpecifications(
                        offered.stream().map(ChatConversation::specification).toList())
                .build();
        ChatResponse response = model.chat(request);
        Usage.Tokens used = tokensOf(response.tokenUsage());
        tokens = TokenEstimatesAndSums.sum(tokens, used);
        counted &= used.in() > 0;
        recorder.note(
                "call",
                Json.object()
                        .put("reply", textOf(response))
                        .putPOJO("finish_reason", response.finishReason())
                        .putPOJO("usage", used));
        cutCheck.requireWhole(request, response);
        return response;
    }

    /** A tool's result can hold only text, so its pictures follow in a message of their own. */
    private void runTools(List<ToolExecutionRequest> calls, List<ChatMessage> messages) throws InterruptedException {
        List<Content> pictures = new ArrayList<>();
        for (ToolExecutionRequest call : calls) {
            StringJoiner text = new StringJoiner("\n").setEmptyValue("done");
            for (ToolContentBlock block : run(call).blocks()) {
                text.add(block instanceof ToolContentBlock.Words words ? words.text() : "(a picture follows)");
                if (block instanceof ToolContentBlock.PictureBlock picture) {
                    pictures.add(contentOf(picture));
                }
            }
            messages.add(ToolExecutionResultMessage.from(call, text.toString()));
        }
        if (!pictures.isEmpty()) {
            messages.add(UserMessage.from(pictures));
        }
    }

    private ToolReply run(ToolExecutionRequest call) throws InterruptedException {
        Optional<Tool> tool =
                tools.stream().filter(own -> own.name().equals(call.name())).findFirst();
        try {
            JsonNode arguments = Json.MAPPER.readTree(requireNonNullElse(call.arguments(), ""));
            return tool.isPresent()
                    ? tool.get().handler().call(arguments.isObject() ? arguments : Json.object())
                    : ToolReply.error("there is no such tool");
        } catch (JsonProcessingException notJson) {
            return ToolReply.error("the arguments are not JSON");
        }
    }

    static Content contentOf(ToolContentBlock.PictureBlock picture) {
        return ImageContent.from(picture.base64(), picture.mimeType(), ImageContent.DetailLevel.HIGH);
    }

    private static ToolSpecification specification(Tool tool) {
        return ToolSpecification.fromJson(Json.object()
                .put("name", tool.name())
                .put("description", tool.description())
                .putRawValue("parameters", new RawValue(tool.schema()))
                .toString());
    }

    private static String textOf(ChatResponse response) {
        return requireNonNullElse(response.aiMessage().text(), "");
    }

    public static Usage.Tokens tokensOf(@Nullable TokenUsage usage) {
        if (usage == null) {
            return TokenEstimatesAndSums.NONE;
        }
        var cache = Optional.ofNullable(usage instanceof OpenAiTokenUsage openAi ? openAi.inputTokensDetails() : null);
        return new Usage.Tokens(
                requireNonNullElse(usage.inputTokenCount(), 0),
                cache.map(OpenAiTokenUsage.InputTokensDetails::cachedTokens).orElse(0),
                cache.map(OpenAiTokenUsage.InputTokensDetails::cacheWriteTokens).orElse(0),
                requireNonNullElse(usage.outputTokenCount(), 0));
    }
}
