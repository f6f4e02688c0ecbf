package io.github.stbench.episodes.drive;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Usage;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.Prices;
import io.github.stbench.core.results.UsageReport;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.core.system.Reply;
import io.github.stbench.core.system.Session;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.episodes.brain.Seat;
import io.github.stbench.episodes.play.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** Any system that can be benchmarked, which gets the camera's pictures and the questions as it would in a case. */
final class SessionGuide implements Guide {
    private final Seat seat;
    private final LiveCase live;
    private final SystemUnderTest system;
    private final Session session;
    private @Nullable Frame latest;
    private int asked;

    SessionGuide(Seat seat, LiveCase live, SystemUnderTest system, Session session) {
        this.seat = seat;
        this.live = live;
        this.system = system;
        this.session = session;
    }

    @Override
    public void look() throws Exception {
        Frame frame = seat.robo().look();
        if (latest == null) {
            session.start(live.start());
            session.task(live.task(seat.robo().info().instruction(), frame));
        }
        latest = frame;
        session.stage(live.observe(frame)).run();
    }

    /** A system that breaks ends the episode. A language model's reply that holds no answer counts as unknown. */
    @Override
    public Answer ask(Enquiry enquiry) throws Exception {
        Frame frame = requireNonNull(latest);
        asked++;
        if (forecastUsd(frame.k() + 1) > seat.dispatcher().spendCapUsd()) {
            String reason = "One more question would probably take me past the spend cap.";
            seat.robo().giveUp(reason);
            throw new RoboException(reason);
        }
        List<Reply> replies = new ArrayList<>();
        session.ask(live.ask("q" + asked, enquiry, frame), replies::add);
        Reply reply = replies.get(0);
        if (reply.fault().isPresent()) {
            Throwable fault = reply.fault().get();
            throw fault instanceof Exception exception ? exception : new ExecutionException(fault);
        }
        return AnswerJson.read(reply.answer()).orElse(Answer.unknown());
    }

    /** Has the system finish, and puts what it says it used on the episode's bill. */
    void finish() throws Exception {
        if (latest != null) {
            session.finish().path("models").properties().forEach(model -> bill(model.getKey(), model.getValue()));
        }
    }

    /** Counts that are refused leave the cost unknown, rather than too low. */
    private void bill(String model, JsonNode counts) {
        ObjectNode request = Json.object().put("op", Operation.USAGE.op()).put("model", model);
        UsageReport.COUNTS.forEach(
                count -> request.put(count, counts.path(count).asLong()));
        if (!seat.dispatcher().handle(request).get("ok").booleanValue()) {
            seat.robo().report(Usage.of("unknown", new Usage.Tokens(0, 0, 0, 0)));
        }
    }

    /** A system tells what it used only when it finishes, too late for the cap to stop it. */
    private double forecastUsd(int frames) {
        return system instanceof LanguageModel model
                ? Prices.of(model.model())
                        .map(prices -> prices.usdFor(model.forecast(frames, asked)))
                        .orElse(0.0)
                : 0;
    }
}
