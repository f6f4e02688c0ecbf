package io.github.stbench.episodes.llm;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Usage;
import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.TextOnlyFault;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.ModelPrices;
import io.github.stbench.episodes.brain.BrainContext;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.brain.UnscorableException;
import io.github.stbench.episodes.socket.RoboManual;
import io.github.stbench.episodes.trial.TrialFolder;
import io.github.stbench.llm.client.ClientBriefing;
import io.github.stbench.llm.client.ModelClientSession;
import io.github.stbench.llm.client.VendorClient;
import io.github.stbench.llm.journal.ConversationEstimate;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.mcp.Tool;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** A client's model, given the task and the operations as its only tools, for one turn. */
record ModelBrain(String name, VendorClient client) implements BrainUnderTest {
    private static final String PROMPT = "You are the brain of a robot, which you control through your tools alone.";

    /** These say nothing of how well the model drives. */
    private static final Set<ConversationFailureReason> NOT_ITS_FAULT = Set.of(
            ConversationFailureReason.AUTH,
            ConversationFailureReason.LIMIT,
            ConversationFailureReason.MISSING,
            ConversationFailureReason.ERROR);

    @Override
    public String code() {
        return AgentDependencyCollector.ofServer(client.server())
                .foldedInto(Sha256.hex(PROMPT, client.model(), client.effort()));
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
    public int play(BrainContext context) throws Exception {
        JournalRecorder recorder = new JournalRecorder();
        ConversationEstimate estimator = new ConversationEstimate(Long.MAX_VALUE);
        AtomicBoolean billed = new AtomicBoolean();
        Consumer<Usage.Tokens> bill = tokens -> {
            if (!billed.getAndSet(true)) {
                context.robo().report(Usage.of(client.model(), tokens));
            }
        };
        List<Tool> tools = RoboTools.of(request -> {
            recorder.note("call", Json.object().set("request", request));
            JsonNode reply = context.dispatcher().handle(request);
            estimator.add(reply.toString().length(), reply.path("result").has("image") ? 1 : 0);
            if (ModelPrices.of(client.model())
                    .filter(prices -> prices.usdFor(estimator.tokens())
                            > context.dispatcher().spendCapUsd())
                    .isPresent()) {
                bill.accept(estimator.tokens());
            }
            return reply;
        });
        try (ModelClientSession conversation = client.locate().converse(new ClientBriefing(PROMPT, tools), recorder)) {
            turn(conversation, RoboManual.forTools(context.truth().task()));
            bill.accept(conversation.tokens());
            return 0;
        } catch (ModelFailureException e) {
            recorder.failure(e);
            String why = e.getMessage() + ": " + e.detail();
            throw NOT_ITS_FAULT.contains(e.reason()) ? new UnscorableException(why, e) : new TextOnlyFault(why);
        } finally {
            bill.accept(estimator.tokens());
            RedactedOutput.write(context.agentFolder().resolve(TrialFolder.STDOUT), Json.lines(recorder.events()));
        }
    }

    /** A turn does not notice an interrupt, so it gets a thread of its own. */
    private static void turn(ModelClientSession conversation, String message) throws Exception {
        FutureTask<Boolean> turn = new FutureTask<>(() -> {
            conversation.turn(message);
            return true;
        });
        DaemonThreads.start("stbench-turn", turn);
        try {
            turn.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof ModelFailureException failure ? failure : e;
        }
    }
}
