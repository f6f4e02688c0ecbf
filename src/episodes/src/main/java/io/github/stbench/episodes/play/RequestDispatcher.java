package io.github.stbench.episodes.play;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.simulator.rendering.JpegEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Answers an episode's requests one at a time, from the socket or from this JVM, and keeps the trace. A reply is
 * {@code {"ok":true,"result":{...}}} or {@code {"ok":false,"error":"..."}}.
 */
public final class RequestDispatcher {
    public static final int MAX_REQUEST_BYTES = 64 << 10;

    /** Looking costs no steps, so this is what keeps a brain in a loop from filling the disk. */
    public static final int MAX_REQUESTS = 10_000;

    private static final String LOOK =
            Json.line(Json.object().put("op", RoboOperation.OBSERVE.op()).put("image", true));

    /** Gets a picture to the brain, and returns what the reply calls it. */
    private interface PictureDelivery {
        String deliver(String name, byte[] jpeg);
    }

    private final Episode episode;

    private final MotionHandler controls;
    private final SnapshotStore snapshots;
    private final double spendCapUsd;
    private final long began = System.nanoTime();
    private final List<TraceLine> trace = new ArrayList<>();
    private ReportedSpend spend = ReportedSpend.NONE;
    private double pricedUsd;
    private long busyNanos;
    private int pictures;

    public RequestDispatcher(Episode episode, SnapshotStore snapshots, double spendCapUsd) {
        this.episode = episode;
        this.snapshots = snapshots;
        this.spendCapUsd = spendCapUsd;

        controls = new MotionHandler(episode, new MotionPrimitives(episode));
    }

    public JsonNode handle(JsonNode request) {
        return handle(Json.line(request));
    }

    public JsonNode handle(String line) {
        return handle(line, (name, jpeg) -> snapshots.show(name, jpeg).toString());
    }

    /**
     * Is counted and traced as {@code observe} with a picture, but hands the picture over in memory.
     *
     * @throws RoboException if that request would be refused
     */
    synchronized CameraSnapshot look() {
        List<byte[]> taken = new ArrayList<>();
        JsonNode result = resultOf(handle(LOOK, (name, jpeg) -> {
            taken.add(jpeg);
            return name;
        }));
        return new CameraSnapshot(ObserveReply.read(result), () -> taken.get(0));
    }

    /** @throws RoboException if the reply is a refusal */
    static JsonNode resultOf(JsonNode reply) {
        if (!reply.get("ok").booleanValue()) {
            throw new RoboException(reply.get("error").textValue());
        }
        return reply.get("result");
    }

    private synchronized JsonNode handle(String line, PictureDelivery delivery) {
        long received = System.nanoTime();
        if (trace.size() >= MAX_REQUESTS) {
            episode.end(EpisodeEnding.BUDGET_EXHAUSTED, "");
        }
        boolean traced = !episode.isOver();
        JsonNode asked = TextNode.valueOf(Text.oneLine(line, 300));
        ObjectNode reply = Json.object();
        try {
            RoboRequest request = RoboRequest.parse(line);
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
            trace.add(new TraceLine(Text.round((received - began) / 1e9, 3), episode.steps(), asked, reply.deepCopy()));
            busyNanos += System.nanoTime() - received;
        }
        return reply;
    }

    public synchronized List<TraceLine> trace() {
        return List.copyOf(trace);
    }

    public synchronized ReportedSpend spend() {
        return spend;
    }

    public double spendCapUsd() {
        return spendCapUsd;
    }

    /** The time spent answering, which is not the brain's own. */
    public synchronized Duration busy() {
        return Duration.ofNanos(busyNanos);
    }

    private ObjectNode perform(RoboRequest request, PictureDelivery delivery) {
        // A model's last tokens are known only after its last request.
        if (episode.isOver() && request.operation() != RoboOperation.USAGE) {
            throw new RoboException("the episode is over: " + outcome());
        }
        return switch (request.operation()) {
            case INFO -> Json.objectOf(TaskInfoReply.of(episode));
            case OBSERVE -> observe(request, delivery);
            case ACT -> controls.act(request);
            case MOVE_TO -> controls.moveTo(request);
            case GRIP -> controls.grip(request);
            case DONE -> end(EpisodeEnding.DONE, request);
            case GIVE_UP -> end(EpisodeEnding.GAVE_UP, request);
            case USAGE -> charge(ReportedSpend.of(request));
        };
    }

    private ObjectNode observe(RoboRequest request, PictureDelivery delivery) {
        request.require("camera", request.text("camera", "front").equals("front"), "front");
        ObjectNode result = Json.objectOf(ObserveReply.of(episode));
        if (request.fields().path("image").booleanValue()) {
            byte[] jpeg = JpegEncoder.encode(episode.camera().picture(episode.state()));
            result.put("image", delivery.deliver(snapshots.keep(++pictures, jpeg), jpeg));
        }
        return result;
    }

    private ObjectNode end(EpisodeEnding outcome, RoboRequest request) {
        episode.end(outcome, request.text("text", ""));
        return Json.object();
    }

    private ObjectNode charge(ReportedSpend more) {
        spend = spend.plus(more);
        pricedUsd += requireNonNullElse(more.usd(), 0.0);
        if (pricedUsd > spendCapUsd) {
            episode.end(EpisodeEnding.BUDGET_STOP, "");
        }
        return Json.object().put("usd", spend.usd());
    }

    private String outcome() {
        return episode.ended().map(ending -> ending.outcome().word()).orElse("unscored");
    }
}
