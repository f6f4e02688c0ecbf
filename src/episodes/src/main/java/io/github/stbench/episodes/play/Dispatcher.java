package io.github.stbench.episodes.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.Action;
import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.simulator.geometry.Decimals;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.render.Jpeg;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Answers an episode's requests one at a time, whichever door they came through, and keeps the trace. A reply is
 * {@code {"ok":true,"result":{...}}} or {@code {"ok":false,"error":"..."}}.
 */
public final class Dispatcher {
    public static final int MAX_REQUEST_BYTES = 64 << 10;

    /** Looking costs no steps, so this is what keeps a brain in a loop from filling the disk. */
    public static final int MAX_REQUESTS = 10_000;

    private static final int GRIP_STEPS = 15;
    private static final int MOST_STEPS = 100_000;
    private static final int FARTHEST = 1000;

    private final Episode episode;
    private final Senses senses;
    private final Motions motions;
    private final Album album;
    private final double spendCapUsd;
    private final long began = System.nanoTime();
    private final List<Exchange> trace = new ArrayList<>();
    private Spend spend = Spend.NONE;
    private double pricedUsd;
    private long busyNanos;
    private int pictures;

    public Dispatcher(Episode episode, Album album, double spendCapUsd) {
        this.episode = episode;
        this.album = album;
        this.spendCapUsd = spendCapUsd;
        senses = new Senses(episode);
        motions = new Motions(episode);
    }

    public JsonNode handle(JsonNode request) {
        return handle(Json.line(request));
    }

    public synchronized JsonNode handle(String line) {
        long received = System.nanoTime();
        if (trace.size() >= MAX_REQUESTS) {
            episode.end(Outcome.BUDGET_EXHAUSTED, "");
        }
        boolean traced = !episode.isOver();
        JsonNode asked = TextNode.valueOf(Text.oneLine(line, 300));
        ObjectNode reply = Json.object();
        try {
            Request request = Request.of(parse(line));
            ObjectNode result = perform(request);
            if (episode.isOver()) {
                result.putObject("episode").put("outcome", outcome());
            }
            reply.put("ok", true).set("result", result);
            asked = request.fields();
        } catch (RoboException refusal) {
            reply.put("ok", false).put("error", refusal.getMessage());
        } catch (RuntimeException | Error fault) {
            episode.abandon(fault);
            reply.put("ok", false).put("error", "stbench broke, so this trial is unscored: " + Text.describe(fault));
        }
        if (traced) {
            trace.add(new Exchange(Text.round((received - began) / 1e9, 3), episode.steps(), asked, reply.deepCopy()));
            busyNanos += System.nanoTime() - received;
        }
        return reply;
    }

    public synchronized List<Exchange> trace() {
        return List.copyOf(trace);
    }

    public synchronized Spend spend() {
        return spend;
    }

    public double spendCapUsd() {
        return spendCapUsd;
    }

    /** The time spent answering, which is not the brain's own. */
    public synchronized Duration busy() {
        return Duration.ofNanos(busyNanos);
    }

    private static JsonNode parse(String line) {
        if (line.getBytes(UTF_8).length > MAX_REQUEST_BYTES) {
            throw new RoboException("a request may have " + (MAX_REQUEST_BYTES >> 10) + " KiB at most");
        }
        try {
            return Json.MAPPER
                    .reader()
                    .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(line);
        } catch (JsonProcessingException e) {
            throw new RoboException(
                    "the request is not valid JSON (" + Text.oneLine(e.getOriginalMessage(), 120) + ")");
        }
    }

    private ObjectNode perform(Request request) {
        // A model's last tokens are known only after its last request.
        if (episode.isOver() && request.operation() != Operation.USAGE) {
            throw new RoboException("the episode is over: " + outcome());
        }
        return switch (request.operation()) {
            case INFO -> senses.info();
            case OBSERVE -> observe(request);
            case ACT -> act(request);
            case MOVE_TO -> moveTo(request);
            case GRIP -> grip(request);
            case DONE -> end(Outcome.DONE, request);
            case GIVE_UP -> end(Outcome.GAVE_UP, request);
            case USAGE -> charge(Spend.of(request));
        };
    }

    private ObjectNode observe(Request request) {
        request.require("camera", request.text("camera", "front").equals("front"), "front");
        ObjectNode result = senses.observation();
        if (request.fields().path("image").booleanValue()) {
            byte[] jpeg = Jpeg.encode(episode.optics().picture(episode.state()));
            result.put("image", album.add(++pictures, jpeg).toString());
        }
        return result;
    }

    private ObjectNode act(Request request) {
        int size = Senses.ACTION_NAMES.size();
        double[] values = Arrays.copyOf(request.numbers("action", 1, size, 1), size);
        int repeat = request.integer("repeat", 1, 1, Robo.MAX_REPEAT);
        return motion(() -> motions.repeat(new Action(values[0], values[1], values[2], values[3]), repeat));
    }

    /** A third coordinate is taken and ignored: the base stays on the floor. */
    private ObjectNode moveTo(Request request) {
        double[] pos = request.numbers("pos", 2, 3, FARTHEST);
        Vec2 target = new Vec2(pos[0], pos[1]);
        double tolerance = request.number("tol", 0.01, 0, FARTHEST);
        int maxSteps = request.integer("max_steps", 100, 1, MOST_STEPS);
        double grip = request.number("grip", 0, -1, 1);
        return motion(() ->
                        motions.moveTo(target, tolerance, maxSteps) && (grip == 0 || motions.grip(grip, GRIP_STEPS)))
                .put("distance", Decimals.round(episode.state().base().at().distance(target), 3));
    }

    private ObjectNode grip(Request request) {
        double value = request.number("value", 0, -1, 1);
        request.require("value", value != 0, "above 0 to close or below 0 to open");
        int steps = request.integer("steps", GRIP_STEPS, 1, MOST_STEPS);
        return motion(() -> motions.grip(value, steps));
    }

    private ObjectNode motion(BooleanSupplier motion) {
        int before = episode.steps();
        boolean reached = motion.getAsBoolean();
        return senses.observation()
                .put("executed_steps", episode.steps() - before)
                .put("reached", reached);
    }

    private ObjectNode end(Outcome outcome, Request request) {
        episode.end(outcome, request.text("text", ""));
        return Json.object();
    }

    private ObjectNode charge(Spend more) {
        spend = spend.plus(more);
        pricedUsd += requireNonNullElse(more.usd(), 0.0);
        if (pricedUsd > spendCapUsd) {
            episode.end(Outcome.BUDGET_STOP, "");
        }
        return Json.object().put("usd", spend.usd());
    }

    private String outcome() {
        return episode.ended().map(ending -> ending.outcome().word()).orElse("unscored");
    }
}
