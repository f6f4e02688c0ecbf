package io.github.stbench.core.agent;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.stream.MessageToAgent;
import java.util.function.Consumer;
import java.util.function.Function;

/** A session that ignores the frames and looks up each reply by qid. */
public class CannedReplySession implements AgentSession {
    private final Function<String, AgentReply> replyTo;

    public CannedReplySession(Function<String, AgentReply> replyTo) {
        this.replyTo = replyTo;
    }

    @Override
    public void start(MessageToAgent.Start start) {}

    @Override
    public void task(MessageToAgent.NewTask task) {}

    @Override
    public Delivery stage(MessageToAgent.Observe observe) {
        return () -> {};
    }

    @Override
    public void ask(MessageToAgent.Ask ask, Consumer<AgentReply> replies) {
        ask.questions().forEach(question -> replies.accept(replyTo.apply(question.qid())));
    }

    @Override
    public JsonNode finish() {
        return Json.object().set("models", Json.object());
    }

    @Override
    public void close() {}
}
