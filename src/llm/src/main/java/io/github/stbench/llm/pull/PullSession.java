package io.github.stbench.llm.pull;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.stream.Message;
import io.github.stbench.core.system.InvalidCase;
import io.github.stbench.core.system.Journal;
import io.github.stbench.core.system.Reply;
import io.github.stbench.core.system.Session;
import io.github.stbench.llm.prompt.Prompt;
import io.github.stbench.llm.prompt.Senses;
import io.github.stbench.llm.prompt.Wording;
import io.github.stbench.llm.record.Diary;
import io.github.stbench.llm.record.Reason;
import io.github.stbench.llm.record.TransportError;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the runner's messages into the items of a {@link Feed}. */
final class PullSession implements Session {
    private final Feed feed;
    private final Puller puller;
    private final Diary diary;
    private final LeakScan scan;
    private final boolean textOnly;
    private Senses senses = Senses.PICTURES;
    private String prompt = "";
    private int k;

    /** The latest frame waits for the next message, so that questions on it can go with it. */
    private @Nullable Item held;

    PullSession(Feed feed, Puller puller, Diary diary, LeakScan scan, boolean textOnly) {
        this.feed = feed;
        this.puller = puller;
        this.diary = diary;
        this.scan = scan;
        this.textOnly = textOnly;
    }

    @Override
    public void start(Message.Start start) throws InvalidCase {
        senses = Senses.of(start.sensors(), textOnly);
        prompt = Prompt.of(start.rig(), senses).forPulling();
        scan.check(prompt);
        diary.note("run", Json.object().put("prompt", prompt));
    }

    @Override
    public void task(Message.NewTask task) throws Exception {
        serveHeld();
        Item item = Item.text("task", k, Wording.task(task.toTask()));
        if (task.index() == 0) {
            scan.check(item.text());
            puller.begin(prompt, item);
        } else {
            serve(item);
        }
    }

    @Override
    public Delivery stage(Message.Observe observe) {
        Item frame = Item.frame(observe.frame(), senses);
        return () -> {
            serveHeld();
            held = frame;
            k = frame.k();
        };
    }

    @Override
    public void ask(Message.Ask ask, Consumer<Reply> replies) throws Exception {
        long began = System.nanoTime();
        scan.admit(ask);
        Sheet sheet = new Sheet(ask.questions(), diary);
        Item questions = Item.ask(ask, sheet);
        Item item = held == null ? questions : held.with(questions);
        held = null;
        serve(item);
        sheet.replies(System.nanoTime() - began).forEach(replies);
    }

    @Override
    public JsonNode finish() throws Exception {
        serveHeld();
        return puller.finish(Item.text("end", k, Wording.END));
    }

    @Override
    public Duration finishingTime() {
        return ClientPuller.LAST_LINE.plus(closingTime());
    }

    @Override
    public void close() {
        puller.close();
    }

    @Override
    public Duration closingTime() {
        return Duration.ofSeconds(30);
    }

    @Override
    public Throwable blame(Throwable cause) {
        return TransportError.ofOverdue(cause, Reason.TIMEOUT);
    }

    @Override
    public void abort(Throwable cause) {
        if (blame(cause) instanceof TransportError overdue) {
            diary.failure(overdue);
        }
        puller.close();
    }

    @Override
    public Optional<Journal> journal() {
        List<String> served = diary.named("served").stream()
                .map(event -> event.path("item").asText())
                .toList();
        return Optional.of(diary.close(
                puller.name(),
                puller.summary()
                        .put(
                                "frames",
                                served.stream()
                                        .filter(kind -> kind.startsWith("frame"))
                                        .count())
                        .put("frames_asked", Collections.frequency(served, "frame_ask"))
                        .put("pulls", feed.pulls())
                        .put("tool_calls", diary.named("call").size())
                        .put("tool_errors", diary.named("call_refused").size())));
    }

    private void serveHeld() throws Exception {
        Item frame = held;
        held = null;
        if (frame != null) {
            serve(frame);
        }
    }

    private void serve(Item item) throws Exception {
        scan.check(item.text());
        feed.serve(item);
    }
}
