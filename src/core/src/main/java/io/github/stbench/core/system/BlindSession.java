package io.github.stbench.core.system;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.stream.Message;
import java.util.function.Consumer;
import java.util.function.Function;

/** A session that ignores the stream and has its replies from elsewhere, by qid. */
public record BlindSession(Function<String, Reply> replyTo) implements Session {

    @Override
    public void start(Message.Start start) {}

    @Override
    public void task(Message.NewTask task) {}

    @Override
    public Delivery stage(Message.Observe observe) {
        return () -> {};
    }

    @Override
    public void ask(Message.Ask ask, Consumer<Reply> replies) {
        ask.questions().forEach(question -> replies.accept(replyTo.apply(question.qid())));
    }

    @Override
    public JsonNode finish() {
        return Json.object().set("models", Json.object());
    }

    @Override
    public void close() {}
}
