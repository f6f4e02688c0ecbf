package io.github.stbench.llm.chat;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.ChatModel;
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
import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.mcp.ToolContentBlock;
import io.github.stbench.llm.prompt.AnswerSchemas;
import io.github.stbench.llm.prompt.MessageText;
import io.github.stbench.llm.prompt.ModelFrameInputMode;
import io.github.stbench.llm.prompt.SystemPrompt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts each question of one case to a chat model, in a conversation of its own. With a memory, each frame gets one too. */
public final class ChatAnswerer {
    public static final int DEFAULT_MAX_FRAMES = 8;

    /** A memory has been fed the older ones, and the input of a question must not grow with the case. */
    private static final int TASKS_BESIDE_A_MEMORY = 8;

    private final ChatConversation model;
    private final String modelName;
    private final int maxFrames;
    private final Optional<String> guide;
    private final JournalRecorder recorder;
    private final FrameSelector selector = new FrameSelector();
    private final List<Task> tasks = new ArrayList<>();
    private final Map<Integer, String> detections = new HashMap<>();
    private ModelFrameInputMode senses = ModelFrameInputMode.PICTURES;
    private @Nullable Robot robot;
    private @Nullable JobSpec job;
    private @Nullable ModelFailureException failure;
    private int asked;

    /** The model's answer, or else why there is none. */
    record ChatOutcome(Optional<Answer> answer, AnswerJson.Slip slip) {}

    public ChatAnswerer(ChatModel model, int maxFrames, JournalRecorder recorder) {
        this(model, maxFrames, List.of(), Optional.empty(), recorder);
    }

    ChatAnswerer(
            ChatModel model, int maxFrames, List<Tool> memoryTools, Optional<String> guide, JournalRecorder recorder) {
        this.model = new ChatConversation(model, memoryTools, recorder);
        this.modelName = requireNonNullElse(
                model.defaultRequestParameters().modelName(), model.getClass().getName());
        this.maxFrames = maxFrames;
        this.guide = guide;
        this.recorder = recorder;
    }

    public void start(Robot robot, JobSpec job, ModelFrameInputMode senses) {
        this.robot = robot;
        this.job = job;
        this.senses = senses;
    }

    public void task(Task task) {
        tasks.add(task);
    }

    /** Takes a frame, with its detections in words if the run has any. */
    public void observe(Frame frame, Optional<String> found) throws ModelFailureException, InterruptedException {
        requireWorking();
        selector.add(frame);
        found.ifPresent(text -> detections.put(frame.k(), text));
        if (guide.isPresent()) {
            call(opening("frame", prompt().forOneFrame(), 1, List.of(frame), "What is worth remembering?"));
        }
    }

    public Answer answer(Question question)
            throws ModelFailureException, InterruptedException, MalformedAnswerException {
        ChatOutcome outcome = ask(question);
        return outcome.answer.orElseThrow(
                () -> new MalformedAnswerException(modelName + " twice gave no answer of type "
                        + AnswerJson.word(question.answerType()) + ": " + outcome.slip.word()));
    }

    ChatOutcome ask(Question question) throws ModelFailureException, InterruptedException {
        requireWorking();
        String label = "Q" + ++asked;
        AnswerType type = question.answerType();
        String asking = MessageText.moment(
                        question.afterJob(),
                        selector.latest().k(),
                        selector.latest().clock()) + "\n" + MessageText.question(question.text(), type) + "\n"
                + AnswerSchemas.UNKNOWN_RULE;
        List<ChatMessage> messages = opening(
                "ask",
                prompt().forOneQuestion(),
                guide.isPresent() ? TASKS_BESIDE_A_MEMORY : tasks.size(),
                selector.pick(question, maxFrames),
                asking);
        AnswerJson.Slip slip = AnswerJson.Slip.MALFORMED;
        for (String outcome : List.of("submitted", "repaired")) {
            ChatConversation.ModelReply reply = call(messages);
            // What stands in a reply that was cut off is a draft.
            String said = reply.slip().isPresent() ? "" : ReplyAnswerParser.withoutThinking(reply.text());
            JsonNode given = ReplyAnswerParser.lastAnswerIn(said);
            Optional<Answer> answer = AnswerSchemas.read(given, type);
            if (answer.isPresent()) {
                recorder.outcome(label, outcome, given);
                return new ChatOutcome(answer, slip);
            }
            slip = reply.slip().orElse(AnswerJson.Slip.MALFORMED);
            messages.add(AiMessage.from(said.isBlank() ? "(nothing)" : said));
            messages.add(UserMessage.from(
                    slip == AnswerJson.Slip.CUT_OFF
                            ? "That was cut off for its length. Give only the answer now."
                            : "That cannot be scored: " + AnswerSchemas.complaint(given, type)));
        }
        recorder.outcome(label, "failed", AnswerJson.failed(slip.word()));
        return new ChatOutcome(Optional.empty(), slip);
    }

    public Usage finish() throws ModelFailureException {
        requireWorking();
        return Usage.of(modelName, model.tokens());
    }

    ChatConversation conversation() {
        return model;
    }

    /** A failure ends the case, since every later call would fail or be paid for in vain. */
    private void requireWorking() throws ModelFailureException {
        if (failure != null) {
            throw failure;
        }
    }

    private SystemPrompt prompt() {
        return SystemPrompt.of(
                requireNonNull(robot, "call start before answer"), requireNonNull(job), selector.latest(), senses);
    }

    private List<ChatMessage> opening(String item, String prompt, int latestTasks, List<Frame> shown, String closing) {
        List<ToolContentBlock> blocks = new ArrayList<>();
        Consumer<String> say = text -> blocks.add(new ToolContentBlock.Words(text));
        tasks.stream()
                .skip(Math.max(0, tasks.size() - latestTasks))
                .map(MessageText::task)
                .forEach(say);
        say.accept("Here are " + shown.size() + " of the " + Text.count(selector.size(), "frame") + " so far.");
        for (Frame frame : shown) {
            say.accept(frame.header());
            Optional.ofNullable(detections.get(frame.k())).ifPresent(say);
            if (senses.hasPictures()) {
                blocks.add(ToolContentBlock.PictureBlock.ofJpeg(frame.jpeg()));
            }
        }
        say.accept(closing);
        recorder.note(
                "served",
                Json.object()
                        .put("item", item)
                        .put("k", selector.latest().k())
                        .putPOJO(
                                "content",
                                blocks.stream().map(ToolContentBlock::noted).toList()));
        List<Content> contents = blocks.stream()
                .map(block -> block instanceof ToolContentBlock.PictureBlock picture
                        ? ChatConversation.contentOf(picture)
                        : TextContent.from(block.noted()))
                .toList();
        return new ArrayList<>(List.of(
                SystemMessage.from(prompt + guide.map(text -> "\n\n" + text).orElse("")), UserMessage.from(contents)));
    }

    private ChatConversation.ModelReply call(List<ChatMessage> messages)
            throws ModelFailureException, InterruptedException {
        try {
            return model.replyTo(messages);
        } catch (ModelFailureException e) {
            recorder.failure(e);
            failure = e;
            throw e;
        }
    }
}
