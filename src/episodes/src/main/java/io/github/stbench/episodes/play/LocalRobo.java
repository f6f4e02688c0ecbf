package io.github.stbench.episodes.play;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Frame;
import io.github.stbench.Point;
import io.github.stbench.Status;
import io.github.stbench.Usage;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.Action;
import io.github.stbench.episodes.Briefing;
import io.github.stbench.episodes.Motion;
import io.github.stbench.episodes.Observation;
import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Implements {@link Robo} for a brain in this JVM. It sends the requests that the {@code robo} command sends, so a Java
 * brain knows no more.
 */
public final class LocalRobo implements Robo {
    private static final LocalDateTime MORNING = LocalDateTime.of(2026, 1, 1, 8, 0);

    private final RequestDispatcher dispatcher;
    private @Nullable Observation lastLook;
    private int looks;

    public LocalRobo(RequestDispatcher dispatcher) {
        this.dispatcher = dispatcher;
    }

    @Override
    public Briefing info() {
        return Json.MAPPER
                .convertValue(send(request(RoboOperation.INFO)), TaskInfoReply.class)
                .toBriefing();
    }

    @Override
    public Observation observe() {
        return ObserveReply.read(send(request(RoboOperation.OBSERVE)));
    }

    @Override
    public synchronized Frame look() {
        CameraSnapshot snapshot = dispatcher.look();
        Observation now = snapshot.seen();
        Observation before = requireNonNullElse(lastLook, now);
        double seconds = Math.max(1, now.stepsUsed() - before.stepsUsed()) * HelperDimensions.STEP_S;
        lastLook = now;
        return Frame.builder()
                .k(looks++)
                .clock(MORNING.plus(Duration.ofMillis(Math.round(1000 * HelperDimensions.STEP_S * now.stepsUsed()))))
                .pose(now.pose())
                .camera(now.camera())
                .velocity(
                        (now.pose().x() - before.pose().x()) / seconds,
                        (now.pose().y() - before.pose().y()) / seconds)
                .status(new Status(now.holding() ? HelperPlanner.CARRYING : HelperPlanner.NAVIGATING, 0, Map.of()))
                .jpeg(snapshot.picture().bytes())
                .build();
    }

    @Override
    public Motion act(Action action, int repeat) {
        return motion(request(RoboOperation.ACT)
                .put("repeat", repeat)
                .set("action", Json.array(action.forward(), action.turn(), action.tilt(), action.grip())));
    }

    @Override
    public Motion moveTo(Point target, double tolerance, int maxSteps) {
        return motion(request(RoboOperation.MOVE_TO)
                .put("tol", tolerance)
                .put("max_steps", maxSteps)
                .set("pos", Json.array(target.x(), target.y())));
    }

    @Override
    public Motion grip(double value) {
        return motion(request(RoboOperation.GRIP).put("value", value));
    }

    @Override
    public void done(String reply) {
        send(request(RoboOperation.DONE).put("text", reply));
    }

    @Override
    public void giveUp(String reason) {
        send(request(RoboOperation.GIVE_UP).put("text", reason));
    }

    @Override
    public void report(Usage usage) {
        new TreeMap<>(usage.models()).forEach((model, tokens) -> send(usage(model, tokens)));
    }

    @Override
    public void report(String model, Usage.Tokens tokens, double usd) {
        send(usage(model, tokens).put("usd", usd));
    }

    private JsonNode send(JsonNode request) {
        return RequestDispatcher.resultOf(dispatcher.handle(request));
    }

    private Motion motion(JsonNode request) {
        JsonNode result = send(request);
        return new Motion(
                result.get("executed_steps").intValue(),
                result.get("reached").booleanValue(),
                result.has("episode"),
                ObserveReply.read(result));
    }

    private static ObjectNode request(RoboOperation operation) {
        return Json.object().put("op", operation.op());
    }

    private static ObjectNode usage(String model, Usage.Tokens tokens) {
        return request(RoboOperation.USAGE)
                .put("model", model)
                .put("tokens_in", tokens.in())
                .put("tokens_cached_in", tokens.cachedIn())
                .put("tokens_cache_write_in", tokens.cacheWriteIn())
                .put("tokens_out", tokens.out());
    }
}
