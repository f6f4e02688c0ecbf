package io.github.stbench.llm.chat;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.model.chat.ChatModel;
import io.github.stbench.Frame;
import io.github.stbench.Usage;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.ModelJournal;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.UsageReport;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.memory.CaseMemory;
import io.github.stbench.llm.prompt.MessageText;
import io.github.stbench.llm.prompt.ModelFrameInputMode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

final class ChatSession implements AgentSession {
    private final JournalRecorder recorder;
    private final Optional<CaseMemory> memory;
    private final boolean textOnly;
    private final ChatAnswerer answerer;
    private @Nullable DepthSensor depth;
    private boolean wasCutOff;

    ChatSession(
            ChatModel model, int maxFrames, boolean textOnly, Optional<CaseMemory> memory, JournalRecorder recorder) {
        this.recorder = recorder;
        this.memory = memory;
        this.textOnly = textOnly;
        this.answerer = new ChatAnswerer(
                model,
                maxFrames,
                memory.map(CaseMemory::toolsWithoutPulls).orElse(List.of()),
                memory.map(own -> own.spec().guide()),
                recorder);
    }

    @Override
    public void start(MessageToAgent.Start start) {
        depth = start.rig().spec().depth();
        memory.ifPresent(own -> recorder.note("run", Json.object().set("memory", Json.objectOf(own.spec()))));
        answerer.start(start.rig().robot(), start.rig().job(), ModelFrameInputMode.of(start.sensors(), textOnly));
    }

    @Override
    public void task(MessageToAgent.NewTask task) throws ModelFailureException, InterruptedException {
        remember(task);
        answerer.task(task.toTask());
    }

    @Override
    public Delivery stage(MessageToAgent.Observe observe) {
        Frame frame = observe.frame().forAgent(requireNonNull(depth));
        return () -> {
            remember(observe);
            answerer.observe(frame, observe.frame().sensors().detections().map(MessageText::detections));
        };
    }

    @Override
    public void ask(MessageToAgent.Ask ask, Consumer<AgentReply> replies)
            throws ModelFailureException, InterruptedException {
        for (CaseQuestion row : ask.questions()) {
            long began = System.nanoTime();
            ChatAnswerer.ChatOutcome outcome = answerer.ask(row.toQuestion());
            long nanos = System.nanoTime() - began;
            if (memory.isPresent()) {
                memory.get().requireWorking();
            }
            wasCutOff |= outcome.answer().isEmpty() && outcome.slip() == AnswerJson.Slip.CUT_OFF;
            replies.accept(outcome.answer()
                    .map(answer -> new AgentReply(row.qid(), AnswerJson.write(answer), Optional.empty(), nanos))
                    .orElseGet(() -> AgentReply.slipped(row.qid(), outcome.slip(), nanos)));
        }
    }

    @Override
    public JsonNode finish() throws ModelFailureException {
        Usage usage = answerer.finish();
        // A server that counts nothing must not look free to the spend cap.
        ObjectNode report = answerer.conversation().isCounted() ? AgentSession.report(usage) : Json.object();
        if (wasCutOff) {
            report.putArray(UsageReport.CAVEATS)
                    .add(
                            "an answer ran out of tokens and scored -1; lower the reasoning, or raise the server's context");
        }
        return report;
    }

    @Override
    public void keepFilesIn(Path folder) {
        memory.ifPresent(own -> own.keepIn(folder));
    }

    @Override
    public long stateBytes() {
        return memory.map(CaseMemory::storeBytes).orElse(0L);
    }

    @Override
    public void close() {
        memory.ifPresent(CaseMemory::close);
    }

    @Override
    public Duration closingTime() {
        return Duration.ofSeconds(30);
    }

    @Override
    public void abort(Throwable cause) {
        close();
    }

    @Override
    public Throwable blame(Throwable cause) {
        return ModelFailureException.ofOverdue(
                cause,
                answerer.conversation().isRateLimited()
                        ? ConversationFailureReason.LIMIT
                        : ConversationFailureReason.TIMEOUT);
    }

    @Override
    public Optional<ModelJournal> journal() {
        return Optional.of(recorder.close(
                "openai",
                Json.object().putPOJO("tokens", answerer.conversation().tokens())));
    }

    private void remember(MessageToAgent message) throws ModelFailureException, InterruptedException {
        if (memory.isPresent()) {
            memory.get().feed(message);
        }
    }
}
