package io.github.stbench.episodes.drive;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Usage;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.ModelPrices;
import io.github.stbench.core.results.UsageReport;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.episodes.brain.BrainContext;
import io.github.stbench.episodes.play.RoboOperation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Any agent that can be benchmarked, which gets the camera's pictures and the questions as it would in a case. */
final class AgentAsNavigationGuide implements NavigationGuide {
    private final BrainContext context;
    private final EpisodeAsCase asCase;
    private final AgentUnderTest agent;
    private final AgentSession session;
    private @Nullable Frame latest;
    private int asked;

    AgentAsNavigationGuide(BrainContext context, EpisodeAsCase asCase, AgentUnderTest agent, AgentSession session) {
        this.context = context;
        this.asCase = asCase;
        this.agent = agent;
        this.session = session;
    }

    @Override
    public void look() throws Exception {
        Frame frame = context.robo().look();
        if (latest == null) {
            session.start(asCase.start());
            session.task(asCase.task(context.robo().info().instruction(), frame));
        }
        latest = frame;
        session.stage(asCase.observe(frame)).run();
    }

    /** An agent that breaks ends the episode. A language model's reply that holds no answer counts as unknown. */
    @Override
    public Answer ask(NavigationQuestion question) throws Exception {
        Frame frame = requireNonNull(latest);
        asked++;
        if (forecastUsd(frame.k() + 1) > context.dispatcher().spendCapUsd()) {
            String reason = "One more question would probably take me past the spend cap.";
            context.robo().giveUp(reason);
            throw new RoboException(reason);
        }
        List<AgentReply> replies = new ArrayList<>();
        session.ask(asCase.ask("q" + asked, question, frame), replies::add);
        AgentReply reply = replies.get(0);
        if (reply.fault().isPresent()) {
            Throwable fault = reply.fault().get();
            throw fault instanceof Exception exception ? exception : new ExecutionException(fault);
        }
        return AnswerJson.read(reply.answer()).orElse(Answer.unknown());
    }

    /** Has the agent finish, and puts what it says it used on the episode's bill. */
    void finish() throws Exception {
        if (latest != null) {
            session.finish().path("models").properties().forEach(model -> bill(model.getKey(), model.getValue()));
        }
    }

    /** Counts that are refused leave the cost unknown, rather than too low. */
    private void bill(String model, JsonNode counts) {
        ObjectNode request = Json.object().put("op", RoboOperation.USAGE.op()).put("model", model);
        UsageReport.COUNTS.forEach(
                count -> request.put(count, counts.path(count).asLong()));
        if (!context.dispatcher().handle(request).get("ok").booleanValue()) {
            context.robo().report(Usage.of("unknown", new Usage.Tokens(0, 0, 0, 0)));
        }
    }

    /** An agent tells what it used only when it finishes, too late for the cap to stop it. */
    private double forecastUsd(int frames) {
        return agent instanceof LanguageModelAgent model
                ? ModelPrices.of(model.model())
                        .map(prices -> prices.usdFor(model.forecast(frames, asked)))
                        .orElse(0.0)
                : 0;
    }
}
