package io.github.stbench.llm.pull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.ModelJournal;
import io.github.stbench.core.agent.PossibleLeakException;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.memory.CaseMemory;
import io.github.stbench.llm.prompt.ModelFrameInputMode;
import io.github.stbench.llm.prompt.SystemPrompt;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the runner's messages into the items of a {@link FrameFeed}. */
final class PullSession implements AgentSession {
    private final FrameFeed feed;
    private final ToolCallingModelDriver consumer;
    private final JournalRecorder recorder;
    private final PromptLeakScanner scan;
    private final boolean textOnly;
    private ModelFrameInputMode senses = ModelFrameInputMode.PICTURES;
    private String prompt = "";
    private int k;

    /** The latest frame waits for the next message, so that questions on it can go with it. */
    private @Nullable FeedItem held;

    PullSession(
            FrameFeed feed,
            ToolCallingModelDriver consumer,
            JournalRecorder recorder,
            PromptLeakScanner scan,
            boolean textOnly) {
        this.feed = feed;
        this.consumer = consumer;
        this.recorder = recorder;
        this.scan = scan;
        this.textOnly = textOnly;
    }

    @Override
    public void start(MessageToAgent.Start start) throws PossibleLeakException {
        senses = ModelFrameInputMode.of(start.sensors(), textOnly);
        prompt = SystemPrompt.of(start.rig(), senses).forPulling();
        scan.check(prompt);
        ObjectNode run = Json.object().put("prompt", prompt);
        feed.memory().ifPresent(memory -> run.set("memory", Json.objectOf(memory.spec())));
        recorder.note("run", run);
    }

    @Override
    public void task(MessageToAgent.NewTask task) throws Exception {
        serveHeld();
        FeedItem item = FeedItem.task(k, task);
        if (task.index() == 0) {
            scan.check(item.text());
            consumer.begin(prompt, item);
        } else {
            serve(item);
        }
    }

    @Override
    public Delivery stage(MessageToAgent.Observe observe) {
        FeedItem frame = FeedItem.frame(observe, senses);
        return () -> {
            serveHeld();
            held = frame;
            k = frame.k();
        };
    }

    @Override
    public void ask(MessageToAgent.Ask ask, Consumer<AgentReply> replies) throws Exception {
        long began = System.nanoTime();
        scan.admit(ask);
        PendingQuestions pending = new PendingQuestions(ask.questions(), recorder);
        FeedItem questions = FeedItem.ask(ask, pending);
        FeedItem item = held == null ? questions : held.with(questions);
        held = null;
        serve(item);
        pending.replies(System.nanoTime() - began).forEach(replies);
    }

    @Override
    public JsonNode finish() throws Exception {
        serveHeld();
        return consumer.finish(FeedItem.end(k));
    }

    @Override
    public Duration finishingTime() {
        return ClientTurnLoop.LAST_LINE.plus(closingTime());
    }

    @Override
    public void close() {
        consumer.close();
        feed.memory().ifPresent(CaseMemory::close);
    }

    @Override
    public void keepFilesIn(Path folder) {
        feed.memory().ifPresent(memory -> memory.keepIn(folder));
    }

    @Override
    public long stateBytes() {
        return feed.memory().map(CaseMemory::storeBytes).orElse(0L);
    }

    @Override
    public Duration closingTime() {
        return Duration.ofSeconds(30);
    }

    @Override
    public Throwable blame(Throwable cause) {
        return ModelFailureException.ofOverdue(cause, ConversationFailureReason.TIMEOUT);
    }

    @Override
    public void abort(Throwable cause) {
        if (blame(cause) instanceof ModelFailureException overdue) {
            recorder.failure(overdue);
        }
        close();
    }

    @Override
    public Optional<ModelJournal> journal() {
        List<String> served = recorder.named("served").stream()
                .map(event -> event.path("item").asText())
                .toList();
        int framesAsked = Collections.frequency(served, "frame_ask");
        ObjectNode summary = consumer.summary()
                .put("frames", (long) Collections.frequency(served, "frame") + framesAsked)
                .put("frames_asked", framesAsked)
                .put("pulls", feed.pulls())
                .put(
                        "tool_calls",
                        recorder.named("call").size()
                                + recorder.named("memory_call").size())
                .put("tool_errors", recorder.named("call_refused").size());
        return Optional.of(recorder.close(consumer.name(), summary));
    }

    private void serveHeld() throws Exception {
        FeedItem frame = held;
        held = null;
        if (frame != null) {
            serve(frame);
        }
    }

    private void serve(FeedItem item) throws Exception {
        scan.check(item.text());
        feed.serve(item);
    }
}
