package io.github.stbench.llm.pull;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.agent.PossibleLeakException;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.mcp.ToolContentBlock;
import io.github.stbench.llm.mcp.ToolReply;
import io.github.stbench.llm.mcp.ToolServer;
import io.github.stbench.llm.memory.CaseMemory;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the runner, which pushes a case's items, meets the model, which pulls them with two tools. */
final class FrameFeed {
    private static final int MOST_CALLS_FOR_AN_ITEM = 100;
    private static final String SUBMIT_SCHEMA = """
            {"type": "object", "required": ["label", "answer"], "properties": {
              "label": {"type": "string", "description": "The question's label, such as Q1."},
              "answer": {"type": "object", "description": "The answer, in the shape that the question shows."}}}""";

    private static final String CARRYING_SCHEMA = """
            {"type": "object", "properties": {"memory": {"type": "object", "description": "Your record of the frame that you \
            last saw, with keys such as photo, record and request_id. It takes the place of a call of claim, and the reply \
            comes at the end of the next item."}}}""";
    static final ToolReply BROKEN_OFF = ToolReply.error("the case has been broken off; stop here");

    private final JournalRecorder recorder;
    private final Optional<CaseMemory> memory;
    private final PromptLeakScanner scan;
    private @Nullable FeedItem offered;
    private Optional<PendingQuestions> pending = Optional.empty();
    private @Nullable Exception failure;
    private int pulls;

    /** The number of the pull that waits for an item; 0 if none does. */
    private int waitingPull;

    private int calls;
    private boolean ended;

    FrameFeed(JournalRecorder recorder, Optional<CaseMemory> memory, PromptLeakScanner scan) {
        this.recorder = recorder;
        this.memory = memory;
        this.scan = scan;
    }

    Optional<CaseMemory> memory() {
        return memory;
    }

    /** The memory's tools, whose replies are read for leaks as any item is. */
    Optional<ToolServer> memoryServer() {
        return memory.map(CaseMemory::server)
                .map(server -> new ToolServer(
                        server.name(),
                        server.tools().stream().map(this::scanned).toList(),
                        server.instructions()));
    }

    private Tool scanned(Tool tool) {
        return tool.handledBy(arguments -> {
            ToolReply reply = tool.handler().call(arguments);
            try {
                memory.orElseThrow().requireWorking();
                scan.check(String.join("\n", reply.noted()));
                return reply;
            } catch (ModelFailureException | PossibleLeakException e) {
                return brokenOff(e);
            }
        });
    }

    private ToolReply brokenOff(Exception cause) {
        fail(cause);
        return BROKEN_OFF;
    }

    private boolean carries() {
        return memory.filter(own -> own.spec().carry()).isPresent();
    }

    List<Tool> tools() {
        return List.of(
                tool(
                        "next_frame",
                        "Returns what comes next: a task message, a frame, questions, or the end. Call it when you are ready.",
                        carries() ? CARRYING_SCHEMA : "{\"type\": \"object\", \"properties\": {}}",
                        this::pull),
                tool(
                        "submit_answer",
                        "Answers a question. Call it once for each, with its label and an answer in a shape that the question shows.",
                        SUBMIT_SCHEMA,
                        this::submit));
    }

    /** Hands an item over, and waits until the model is done with it and pulls the next. */
    synchronized void serve(FeedItem item) throws Exception {
        offer(item);
        awaitPull();
    }

    /** Hands an item to the pull that waits, or else to the next. */
    synchronized void offer(FeedItem item) {
        offered = item;
        notifyAll();
    }

    synchronized void awaitPull() throws Exception {
        while (offered != null || waitingPull == 0) {
            if (failure != null) {
                throw failure;
            }
            wait();
        }
    }

    /** Ends the case for both sides. The first cause stands. */
    synchronized void fail(Exception cause) {
        failure = requireNonNullElse(failure, cause);
        notifyAll();
    }

    /** Gives up on a pull that a finished turn left open, so that no item is lost to it. */
    synchronized void dropPull() {
        waitingPull = 0;
        notifyAll();
    }

    synchronized int pulls() {
        return pulls;
    }

    /** Whether the model has been told that the job is over. */
    synchronized boolean ended() {
        return ended;
    }

    private synchronized ToolReply pull(JsonNode arguments) throws InterruptedException {
        try {
            return pullCarrying(arguments.path("memory"));
        } catch (ModelFailureException | PossibleLeakException e) {
            return brokenOff(e);
        }
    }

    private ToolReply pullCarrying(JsonNode record)
            throws InterruptedException, ModelFailureException, PossibleLeakException {
        if (waitingPull != 0) {
            return ToolReply.error("another call of next_frame is still waiting");
        }
        Optional<ToolReply> objection = pending.flatMap(PendingQuestions::objectionToPull);
        if (objection.isPresent()) {
            return objection.get();
        }
        pending = Optional.empty();
        Optional<String> carried = carry(record);
        int own = ++pulls;
        waitingPull = own;
        notifyAll();
        try {
            while (waitingPull == own && offered == null && failure == null) {
                wait();
            }
            return waitingPull == own && offered != null && failure == null ? take(offered, carried) : BROKEN_OFF;
        } finally {
            waitingPull = waitingPull == own ? 0 : waitingPull;
        }
    }

    /** The memory's reply to the record that a pull carries. */
    private Optional<String> carry(JsonNode record)
            throws InterruptedException, ModelFailureException, PossibleLeakException {
        if (!carries() || record.isMissingNode() || record.isNull()) {
            return Optional.empty();
        }
        if (ended) {
            recorder.note("memory_dropped", Json.object().put("reason", "end"));
            return Optional.empty();
        }
        String reply = memory.orElseThrow().record(record);
        scan.check(reply);
        return Optional.of(reply);
    }

    /** The end stays on offer for any further pull. */
    private ToolReply take(FeedItem item, Optional<String> carried) throws InterruptedException, ModelFailureException {
        deliver(item, carried);
        ended = item.kind().equals("end");
        offered = ended ? item : null;
        pending = item.pending();
        calls = 0;
        return new ToolReply(
                Stream.concat(item.blocks().stream(), carried.map(ToolContentBlock.Words::new).stream())
                        .toList(),
                false);
    }

    /** Notes that the model gets an item now. Only now does its memory, which so is never ahead of it. */
    void deliver(FeedItem item, Optional<String> carried) throws InterruptedException, ModelFailureException {
        if (memory.isPresent() && item.sensed().isPresent()) {
            memory.get().feed(item.sensed().get());
        }
        List<String> content =
                item.blocks().stream().map(ToolContentBlock::noted).toList();
        ObjectNode served =
                Json.object().put("item", item.kind()).put("k", item.k()).putPOJO("content", content);
        carried.ifPresent(reply -> served.put("memory_reply", reply));
        recorder.note("served", served);
    }

    private synchronized ToolReply submit(JsonNode arguments) {
        if (++calls > MOST_CALLS_FOR_AN_ITEM) {
            return ToolReply.error("that is too many calls for one item; call next_frame");
        }
        return pending.map(open -> open.submit(arguments))
                .orElseGet(() -> ToolReply.error("no question is open; call next_frame"));
    }

    private Tool tool(String name, String description, String schema, Tool.Handler handler) {
        return new Tool(
                name,
                description,
                schema,
                arguments -> {
                    recorder.note("call", Json.object().put("tool", name).set("arguments", arguments));
                    ToolReply reply = handler.call(arguments);
                    if (reply.isError()) {
                        String why = reply.noted().get(0);
                        recorder.note(
                                "call_refused", Json.object().put("tool", name).put("message", why));
                    }
                    return reply;
                },
                name.equals("next_frame"));
    }
}
