package io.github.stbench.llm.chat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.model.chat.ChatModel;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.MalformedAnswerException;
import io.github.stbench.Usage;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.ModelJournal;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.prompt.ModelFrameInputMode;
import java.util.Optional;
import java.util.function.Consumer;

final class ChatSession implements AgentSession {
    private final JournalRecorder recorder = new JournalRecorder();
    private final ChatAnswerer answerer;

    ChatSession(ChatModel model, int maxFrames, ModelFrameInputMode senses) {
        this.answerer = new ChatAnswerer(model, maxFrames, senses, recorder);
    }

    @Override
    public void start(MessageToAgent.Start start) {
        answerer.start(start.rig().robot(), start.rig().job());
    }

    @Override
    public void task(MessageToAgent.NewTask task) {
        answerer.task(task.toTask());
    }

    @Override
    public Delivery stage(MessageToAgent.Observe observe) {
        Frame frame = observe.frame().forAgent(DepthSensor.inMillimetres(0, 10));
        return () -> answerer.observe(frame);
    }

    @Override
    public void ask(MessageToAgent.Ask ask, Consumer<AgentReply> replies)
            throws ModelFailureException, InterruptedException {
        for (CaseQuestion row : ask.questions()) {
            long began = System.nanoTime();
            try {
                Answer answer = answerer.answer(row.toQuestion());
                replies.accept(new AgentReply(
                        row.qid(), AnswerJson.write(answer), Optional.empty(), System.nanoTime() - began));
            } catch (MalformedAnswerException e) {
                replies.accept(AgentReply.slipped(row.qid(), AnswerJson.Slip.MALFORMED, System.nanoTime() - began));
            } catch (ModelFailureException e) {
                recorder.failure(e);
                throw e;
            }
        }
    }

    @Override
    public JsonNode finish() throws ModelFailureException {
        Usage usage = answerer.finish();
        // A server that counts nothing must not look free to the spend cap.
        return answerer.isCounted() ? AgentSession.report(usage) : Json.object();
    }

    @Override
    public void close() {}

    @Override
    public Throwable blame(Throwable cause) {
        return ModelFailureException.ofOverdue(
                cause, answerer.isRateLimited() ? ConversationFailureReason.LIMIT : ConversationFailureReason.TIMEOUT);
    }

    @Override
    public Optional<ModelJournal> journal() {
        return Optional.of(recorder.close("openai", Json.object().putPOJO("tokens", answerer.tokens())));
    }
}
