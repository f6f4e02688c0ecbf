package io.github.stbench.llm.chat;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.openai.OpenAiTokenUsage;
import dev.langchain4j.model.output.TokenUsage;
import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Frame;
import io.github.stbench.MalformedAnswerException;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import io.github.stbench.Task;
import io.github.stbench.Usage;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.robot.JobSpec;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import io.github.stbench.llm.prompt.AnswerSchemas;
import io.github.stbench.llm.prompt.MessageText;
import io.github.stbench.llm.prompt.ModelFrameInputMode;
import io.github.stbench.llm.prompt.SystemPrompt;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts each question of one case to a chat model, in a conversation of its own. */
public final class ChatAnswerer {
    public static final int DEFAULT_MAX_FRAMES = 8;

    private final RetryingChatModel model;
    private final String modelName;
    private final int maxFrames;
    private final ModelFrameInputMode senses;
    private final JournalRecorder recorder;
    private final FrameSelector selector = new FrameSelector();
    private final List<Task> tasks = new ArrayList<>();
    private @Nullable Robot robot;
    private @Nullable JobSpec job;
    private @Nullable ModelFailureException failure;
    private volatile Usage.Tokens tokens = TokenEstimatesAndSums.NONE;
    private boolean counted = true;
    private int asked;

    public ChatAnswerer(ChatModel model, int maxFrames, ModelFrameInputMode senses, JournalRecorder recorder) {
        this.model = new RetryingChatModel(model, recorder);
        this.modelName = requireNonNullElse(
                model.defaultRequestParameters().modelName(), model.getClass().getName());
        this.maxFrames = maxFrames;
        this.senses = senses;
        this.recorder = recorder;
    }

    public void start(Robot robot, JobSpec job) {
        this.robot = robot;
        this.job = job;
    }

    public void task(Task task) {
        tasks.add(task);
    }

    public void observe(Frame frame) throws ModelFailureException {
        requireWorking();
        selector.add(frame);
    }

    public Answer answer(Question question)
            throws ModelFailureException, InterruptedException, MalformedAnswerException {
        requireWorking();
        String label = "Q" + ++asked;
        AnswerType type = question.answerType();
        SystemPrompt prompt = SystemPrompt.of(
                requireNonNull(robot, "call start before answer"), requireNonNull(job), selector.latest(), senses);
        List<ChatMessage> messages =
                new ArrayList<>(List.of(SystemMessage.from(prompt.forOneQuestion()), request(question)));
        for (String outcome : List.of("submitted", "repaired")) {
            String reply = call(messages);
            JsonNode given = ReplyAnswerParser.lastAnswerIn(reply);
            Optional<Answer> answer = AnswerSchemas.read(given, type);
            if (answer.isPresent()) {
                recorder.outcome(label, outcome, given);
                return answer.get();
            }
            messages.add(AiMessage.from(reply.isBlank() ? "(nothing)" : reply));
            messages.add(UserMessage.from("That cannot be scored: " + AnswerSchemas.complaint(given, type)));
        }
        recorder.outcome(label, "failed", AnswerJson.failed(AnswerJson.Slip.MALFORMED.word()));
        throw new MalformedAnswerException(modelName + " twice gave no answer of type " + AnswerJson.word(type));
    }

    public Usage finish() throws ModelFailureException {
        requireWorking();
        return Usage.of(modelName, tokens);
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

    /** A failure ends the case, since every later call would fail or be paid for in vain. */
    private void requireWorking() throws ModelFailureException {
        if (failure != null) {
            throw failure;
        }
    }

    private UserMessage request(Question question) {
        List<Frame> shown = selector.pick(question, maxFrames);
        List<Content> contents = new ArrayList<>();
        ObjectNode served =
                Json.object().put("item", "ask").put("k", selector.latest().k());
        ArrayNode noted = served.putArray("content");
        Consumer<String> say = text -> {
            contents.add(TextContent.from(text));
            noted.add(text);
        };
        tasks.stream().map(MessageText::task).forEach(say);
        say.accept("Here are " + shown.size() + " of the " + Text.count(selector.size(), "frame") + " so far.");
        for (Frame frame : shown) {
            say.accept(frame.header());
            if (senses == ModelFrameInputMode.PICTURES) {
                byte[] jpeg = frame.jpeg();
                contents.add(ImageContent.from(
                        Base64.getEncoder().encodeToString(jpeg), "image/jpeg", ImageContent.DetailLevel.HIGH));
                noted.add(JournalRecorder.picture(jpeg));
            }
        }
        say.accept(MessageText.moment(
                        question.afterJob(),
                        selector.latest().k(),
                        selector.latest().clock()) + "\n"
                + MessageText.question(question.text(), question.answerType()) + "\n" + AnswerSchemas.UNKNOWN_RULE);
        recorder.note("served", served);
        return UserMessage.from(contents);
    }

    private String call(List<ChatMessage> messages) throws ModelFailureException, InterruptedException {
        try {
            ChatResponse response = model.chat(List.copyOf(messages));
            String reply = requireNonNullElse(response.aiMessage().text(), "");
            Usage.Tokens used = tokensOf(response.tokenUsage());
            tokens = TokenEstimatesAndSums.sum(tokens, used);
            counted &= used.in() > 0;
            recorder.note("call", Json.object().put("reply", reply).putPOJO("usage", used));
            return reply;
        } catch (ModelFailureException e) {
            failure = e;
            throw e;
        }
    }

    public static Usage.Tokens tokensOf(@Nullable TokenUsage usage) {
        if (usage == null) {
            return TokenEstimatesAndSums.NONE;
        }
        Integer cached = usage instanceof OpenAiTokenUsage detailed && detailed.inputTokensDetails() != null
                ? detailed.inputTokensDetails().cachedTokens()
                : null;
        return new Usage.Tokens(
                requireNonNullElse(usage.inputTokenCount(), 0),
                requireNonNullElse(cached, 0),
                0,
                requireNonNullElse(usage.outputTokenCount(), 0));
    }
}
