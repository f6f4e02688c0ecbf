package io.github.stbench.episodes.play;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.simulator.rendering.Jpeg;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Answers an episode's requests one at a time, whichever door they came through, and keeps the trace. A reply is
 * {@code {"ok":true,"result":{...}}} or {@code {"ok":false,"error":"..."}}.
 */
public final class Dispatcher {
    public static final int MAX_REQUEST_BYTES = 64 << 10;

    /** Looking costs no steps, so this is what keeps a brain in a loop from filling the disk. */
    public static final int MAX_REQUESTS = 10_000;

    private static final String LOOK =
            Json.line(Json.object().put("op", Operation.OBSERVE.op()).put("image", true));

    /** Gets a picture to the brain, and returns what the reply calls it. */
    private interface PictureDelivery {
        String deliver(String name, byte[] jpeg);
    }

    private final Episode episode;
    private final Senses senses;
    private final Controls controls;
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
        controls = new Controls(episode);
    }

    public JsonNode handle(JsonNode request) {
        return handle(Json.line(request));
    }

    public JsonNode handle(String line) {
        return handle(line, (name, jpeg) -> album.show(name, jpeg).toString());
    }

    /**
     * Counts and is traced as {@code observe} with a picture, but hands the picture over in memory.
     *
     * @throws RoboException if that request would be refused
     */
    synchronized Snapshot look() {
        List<byte[]> taken = new ArrayList<>();
        Replies.result(handle(LOOK, (name, jpeg) -> {
            taken.add(jpeg);
            return name;
        }));
        return senses.snapshot(taken.get(0));
    }

    private synchronized JsonNode handle(String line, PictureDelivery delivery) {
        long received = System.nanoTime();
        if (trace.size() >= MAX_REQUESTS) {
            episode.end(Outcome.BUDGET_EXHAUSTED, "");
        }
        boolean traced = !episode.isOver();
        JsonNode asked = TextNode.valueOf(Text.oneLine(line, 300));
        ObjectNode reply = Json.object();
        try {
            Request request = Request.parse(line);
            ObjectNode result = perform(request, delivery);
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

    private ObjectNode perform(Request request, PictureDelivery delivery) {
        // A model's last tokens are known only after its last request.
        if (episode.isOver() && request.operation() != Operation.USAGE) {
            throw new RoboException("the episode is over: " + outcome());
        }
        return switch (request.operation()) {
            case INFO -> senses.info();
            case OBSERVE -> observe(request, delivery);
            case ACT -> controls.act(request);
            case MOVE_TO -> controls.moveTo(request);
            case GRIP -> controls.grip(request);
            case DONE -> end(Outcome.DONE, request);
            case GIVE_UP -> end(Outcome.GAVE_UP, request);
            case USAGE -> charge(Spend.of(request));
        };
    }

    private ObjectNode observe(Request request, PictureDelivery delivery) {
        request.require("camera", request.text("camera", "front").equals("front"), "front");
        ObjectNode result = senses.observation();
        if (request.fields().path("image").booleanValue()) {
            byte[] jpeg = Jpeg.encode(episode.optics().picture(episode.state()));
            result.put("image", delivery.deliver(album.keep(++pictures, jpeg), jpeg));
        }
        return result;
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
