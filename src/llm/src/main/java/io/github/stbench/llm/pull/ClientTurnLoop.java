package io.github.stbench.llm.pull;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Usage;
import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.PossibleLeakException;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.ModelPrices;
import io.github.stbench.core.results.UsageReport;
import io.github.stbench.llm.client.ClientBriefing;
import io.github.stbench.llm.client.ModelClientSession;
import io.github.stbench.llm.client.VendorClient;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.mcp.ToolReply;
import io.github.stbench.llm.mcp.ToolServer;
import io.github.stbench.llm.prompt.MessageText;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a client's model at work: a turn that ends before the job does is followed by another. */
final class ClientTurnLoop implements ToolCallingModelDriver {
    /** How long the model may take over its last line, after which its usage is known. */
    static final Duration LAST_LINE = Duration.ofMinutes(1);

    private static final int MOST_RESUMES_IN_A_ROW = 3;
    private static final Duration STOPPING = Duration.ofSeconds(5);

    private final VendorClient client;
    private final VendorClient.Installed installed;
    private final FrameFeed feed;
    private final JournalRecorder recorder;
    private final ClientSpendGuard guard;
    private volatile @Nullable ModelClientSession conversation;
    private @Nullable Thread driver;
    private volatile boolean closed;
    private volatile boolean endedWell;
    private volatile @Nullable PossibleLeakException escape;

    ClientTurnLoop(VendorClient client, VendorClient.Installed installed, FrameFeed feed, JournalRecorder recorder) {
        this.client = client;
        this.guard = new ClientSpendGuard(client);
        this.installed = installed;
        this.feed = feed;
        this.recorder = recorder;
    }

    @Override
    public String name() {
        return client.program();
    }

    @Override
    public void begin(String prompt, FeedItem firstTask) throws Exception {
        feed.deliver(firstTask, Optional.empty());
        guard.admit(firstTask.blocks(), OptionalDouble.empty());
        synchronized (this) {
            if (!closed) {
                ModelClientSession opened = installed.converse(
                        new ClientBriefing(
                                prompt,
                                feed.memory().map(memory -> memory.spec().guide()),
                                Stream.concat(
                                                Stream.of(new ToolServer(feed.tools(), Optional.empty())),
                                                feed.memoryServer().stream())
                                        .map(this::guarded)
                                        .toList()),
                        recorder);
                conversation = opened;
                driver = DaemonThreads.start("stbench-" + name(), () -> drive(opened, firstTask.text()));
            }
        }
        feed.awaitPull();
    }

    /** A failure now costs only the usage, unless it is a foreign tool. */
    @Override
    public JsonNode finish(FeedItem end) throws InterruptedException, PossibleLeakException {
        feed.offer(end);
        requireNonNull(driver).join(LAST_LINE.toMillis());
        close();
        if (escape != null) {
            throw escape;
        }
        // Without its last turn, which is nearly all of it, a count would pass for a cheap case.
        ModelClientSession model = requireNonNull(conversation);
        ObjectNode usage = endedWell ? AgentSession.report(Usage.of(client.model(), model.tokens())) : Json.object();
        model.statedUsd().filter(usd -> endedWell).ifPresent(usd -> usage.put(UsageReport.STATED_USD, usd));
        caveats(model)
                .forEach(caveat -> usage.withArrayProperty(UsageReport.CAVEATS).add(caveat));
        return usage;
    }

    /** With a memory or a size to compact at, losing the early frames is the point. */
    private Stream<String> caveats(ModelClientSession model) {
        if (feed.memory().isPresent() || client.compactAt().isPresent()) {
            return Stream.empty();
        }
        return model.lossOfFrames().map(loss -> loss + "; select shorter cases, or give the model a memory").stream();
    }

    private ToolServer guarded(ToolServer server) {
        return new ToolServer(
                server.name(), server.tools().stream().map(this::guarded).toList(), server.instructions());
    }

    /** Any reply would set off another call, so past the cap the client is stopped first. */
    private Tool guarded(Tool tool) {
        return tool.handledBy(arguments -> {
            ToolReply reply = tool.handler().call(arguments);
            try {
                guard.admit(reply.blocks(), billed());
                return reply;
            } catch (ModelFailureException e) {
                recorder.failure(e);
                feed.fail(e);
                close();
                return FrameFeed.BROKEN_OFF;
            }
        });
    }

    /** What the client has counted: all of it once it has ended well. */
    private OptionalDouble billed() {
        ModelClientSession model = conversation;
        if (model == null) {
            return OptionalDouble.empty();
        }
        Optional<Double> usd = endedWell
                ? model.statedUsd()
                        .filter(stated -> stated > 0)
                        .or(() -> ModelPrices.of(client.model()).map(prices -> prices.usdFor(model.tokens())))
                : model.usdSoFar();
        return usd.map(OptionalDouble::of).orElse(OptionalDouble.empty());
    }

    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        if (conversation != null && driver != null) {
            conversation.close();
            driver.interrupt();
            try {
                driver.join(STOPPING.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
        guard.close(billed(), endedWell);
    }

    @Override
    public synchronized ObjectNode summary() {
        Optional<ModelClientSession> held = Optional.ofNullable(conversation);
        return Json.object()
                .put("model", client.model())
                .put(name(), installed.version())
                .put("execs", recorder.named("exec_started").size())
                .put("resumes", recorder.named("resumed").size())
                .putPOJO("tokens", held.map(ModelClientSession::tokens).orElse(TokenEstimatesAndSums.NONE))
                .put("tokens_lower_bound", !endedWell)
                .put("cost_usd", held.flatMap(ModelClientSession::statedUsd).orElse(null));
    }

    private void drive(ModelClientSession model, String firstTask) {
        try {
            model.turn(firstTask);
            int resumes = 0;
            int pullsThen = 0;
            while (!feed.ended()) {
                feed.dropPull();
                resumes = feed.pulls() > pullsThen ? 1 : resumes + 1;
                pullsThen = feed.pulls();
                if (resumes > MOST_RESUMES_IN_A_ROW) {
                    throw new ModelFailureException(
                            ConversationFailureReason.STALLED,
                            "the model ended " + resumes + " turns in a row without calling next_frame");
                }
                recorder.note("resumed", Json.object().put("message", MessageText.RESUME));
                model.turn(MessageText.RESUME);
            }
            endedWell = true;
        } catch (ModelFailureException e) {
            // A client that we killed has not failed.
            if (!closed) {
                recorder.failure(e);
            }
            if (e.reason() == ConversationFailureReason.ESCAPED) {
                escape = new PossibleLeakException(e.getMessage() + ": " + e.detail());
            }
            feed.fail(requireNonNullElse(escape, e));
        } catch (InterruptedException | RuntimeException e) {
            feed.fail(e);
        }
    }
}
