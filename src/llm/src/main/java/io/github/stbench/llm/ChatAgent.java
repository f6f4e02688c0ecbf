package io.github.stbench.llm;

import dev.langchain4j.model.chat.ChatModel;
import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import io.github.stbench.Task;
import io.github.stbench.Usage;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.JobSpec;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.llm.chat.ChatAnswerer;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.prompt.ModelFrameInputMode;
import java.util.Optional;

/**
 * An agent whose brain is a vision model behind LangChain4j.
 *
 * <pre>{@code
 * public final class Gemma implements AgentFactory {
 *     private final ChatModel model = OllamaChatModel.builder().baseUrl(url).modelName("gemma3").build();
 *
 *     @Override public Agent create() {
 *         return new ChatAgent(model);
 *     }
 * }
 * }</pre>
 *
 * <p>It calls the model only when a question arrives, with the few frames that bear most on that question, so its cost
 * grows with the questions and not with the frames. A reply that is no answer is sent back once for repair, and then
 * scores -1. Rate limits are waited out until the benchmark's time-out. Any other failure ends the case, and the model is
 * not called again in it.
 */
public final class ChatAgent implements Agent {
    private final ChatAnswerer answerer;

    /** Sends at most 8 frames with a question. */
    public ChatAgent(ChatModel model) {
        this(model, ChatAnswerer.DEFAULT_MAX_FRAMES);
    }

    /**
     * Sends at most {@code maxFrames} frames with a question.
     *
     * @throws IllegalArgumentException if that is less than 1
     */
    public ChatAgent(ChatModel model, int maxFrames) {
        if (maxFrames < 1) {
            throw new IllegalArgumentException("maxFrames must be 1 or more, not " + maxFrames);
        }
        this.answerer = new ChatAnswerer(model, maxFrames, new JournalRecorder());
    }

    @Override
    public void start(Robot robot) {
        // An agent is not told the job, so for a dataset's own robot the model gets the rules of every family.
        answerer.start(
                robot,
                BuiltInRobots.withId(robot.id()).map(RobotSpec::job).orElse(JobSpec.ANY),
                ModelFrameInputMode.PICTURES);
    }

    @Override
    public void task(Task task) {
        answerer.task(task);
    }

    @Override
    public void observe(Frame frame) throws Exception {
        answerer.observe(frame, Optional.empty());
    }

    @Override
    public Answer answer(Question question) throws Exception {
        return answerer.answer(question);
    }

    /** The tokens that the model reported, under the name in its request parameters. */
    @Override
    public Usage finish() throws Exception {
        return answerer.finish();
    }
}
