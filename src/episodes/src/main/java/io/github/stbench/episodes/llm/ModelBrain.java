package io.github.stbench.episodes.llm;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Usage;
import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.Output;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.Prices;
import io.github.stbench.core.system.AgentInputs;
import io.github.stbench.core.system.ReportedFault;
import io.github.stbench.episodes.brain.Contestant;
import io.github.stbench.episodes.brain.Seat;
import io.github.stbench.episodes.brain.Unscorable;
import io.github.stbench.episodes.trial.TrialFolder;
import io.github.stbench.episodes.wire.Manual;
import io.github.stbench.llm.client.Client;
import io.github.stbench.llm.client.Conversation;
import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.record.Diary;
import io.github.stbench.llm.record.Reason;
import io.github.stbench.llm.record.TransportError;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** A client's model, given the task and the operations as its only tools, for one turn. */
record ModelBrain(String name, Client client) implements Contestant {
    private static final String PROMPT = "You are the brain of a robot, which you control through your tools alone.";

    /** These say nothing of how well the model drives. */
    private static final Set<Reason> NOT_ITS_FAULT = Set.of(Reason.AUTH, Reason.LIMIT, Reason.MISSING, Reason.ERROR);

    @Override
    public String code() {
        return AgentInputs.ofServer(client.server()).foldedInto(Sha256.hex(PROMPT, client.model(), client.effort()));
    }

    @Override
    public boolean callsModel() {
        return true;
    }

    @Override
    public void preflight() {
        client.locate();
    }

    @Override
    public int play(Seat seat) throws Exception {
        Diary diary = new Diary();
        Meter meter = new Meter();
        AtomicBoolean billed = new AtomicBoolean();
        Consumer<Usage.Tokens> bill = tokens -> {
            if (!billed.getAndSet(true)) {
                seat.robo().report(Usage.of(client.model(), tokens));
            }
        };
        List<Tool> tools = RoboTools.of(request -> {
            diary.note("call", Json.object().set("request", request));
            JsonNode reply = seat.dispatcher().handle(request);
            meter.add(reply);
            if (Prices.of(client.model())
                    .filter(prices ->
                            prices.usdFor(meter.tokens()) > seat.dispatcher().spendCapUsd())
                    .isPresent()) {
                bill.accept(meter.tokens());
            }
            return reply;
        });
        try (Conversation conversation = client.locate().converse(PROMPT, tools, diary)) {
            turn(conversation, Manual.forTools(seat.truth().task()));
            bill.accept(conversation.tokens());
            return 0;
        } catch (TransportError e) {
            diary.failure(e);
            String why = e.getMessage() + ": " + e.detail();
            throw NOT_ITS_FAULT.contains(e.reason()) ? new Unscorable(why, e) : new ReportedFault(why);
        } finally {
            bill.accept(meter.tokens());
            Output.write(seat.agentFolder().resolve(TrialFolder.STDOUT), Json.lines(diary.events()));
        }
    }

    /** A turn does not notice an interrupt, so it gets a thread of its own. */
    private static void turn(Conversation conversation, String message) throws Exception {
        FutureTask<Boolean> turn = new FutureTask<>(() -> {
            conversation.turn(message);
            return true;
        });
        DaemonThreads.start("stbench-turn", turn);
        try {
            turn.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof TransportError failure ? failure : e;
        }
    }
}
