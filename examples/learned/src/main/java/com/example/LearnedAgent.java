package com.example;

import ai.onnxruntime.OrtException;
import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Pixel;
import io.github.stbench.Point;
import io.github.stbench.Query;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Says how far a ground robot can drive, by sliding its body over the floor that its recent frames showed. */
final class LearnedAgent implements Agent {
    private static final int VIEWS_KEPT = 60;
    private static final double STEP = 0.02;
    private static final int POINTS_ACROSS = 9;

    /** With more of the way unseen than this, it does not know. */
    private static final double MOST_UNSEEN = 0.3;

    private final FloorModel model;
    private final Deque<FloorView> views = new ArrayDeque<>();
    private Robot robot;
    private Frame latest;

    LearnedAgent(FloorModel model) {
        this.model = model;
    }

    @Override
    public void start(Robot robot) {
        this.robot = robot;
    }

    @Override
    public void observe(Frame frame) throws OrtException {
        latest = frame;
        if (!robot.flies()) {
            views.add(model.look(frame));
        }
        if (views.size() > VIEWS_KEPT) {
            views.remove();
        }
    }

    @Override
    public Answer answer(Question question) {
        return question.query().orElse(null) instanceof Query.ClearPath path && !robot.flies()
                ? freeRun(path)
                : Answer.unknown();
    }

    private Answer freeRun(Query.ClearPath path) {
        double heading =
                Math.toRadians(latest.pose().yawDeg() + path.direction().degLeft());
        double blind = path.direction() == Query.Direction.AHEAD ? blindAhead() : 0;
        double cap = path.cap().orElse(6);
        double unseen = 0;
        double run = 0;
        for (; run < cap; run += STEP) {
            List<Double> votes = frontOfBody(heading, run).stream()
                    .map(place ->
                            views.stream().mapToDouble(view -> view.vote(place)).sum())
                    .toList();
            if (votes.stream().anyMatch(vote -> vote < 0)) {
                break;
            }
            unseen += run < blind
                    ? 0
                    : STEP * votes.stream().filter(vote -> vote == 0).count() / POINTS_ACROSS;
        }
        return unseen > MOST_UNSEEN ? Answer.unknown() : Answer.number(Math.min(run, cap));
    }

    private List<Point> frontOfBody(double heading, double run) {
        Robot.Body body = robot.body();
        double half = body.length() / 2;
        return IntStream.range(0, POINTS_ACROSS)
                .mapToObj(i -> {
                    double left = body.width() * ((i + 0.5) / POINTS_ACROSS - 0.5);
                    double ahead =
                            run + (body.shape() == Robot.Shape.DISC ? Math.sqrt(half * half - left * left) : half);
                    return new Point(
                            latest.pose().x() + ahead * Math.cos(heading) - left * Math.sin(heading),
                            latest.pose().y() + ahead * Math.sin(heading) + left * Math.cos(heading));
                })
                .toList();
    }

    /** The floor just ahead is below the picture, and the questions allow for that. */
    private double blindAhead() {
        var lens = latest.camera().lens();
        return latest.camera()
                        .floorPoint(new Pixel(lens.cx(), lens.height()))
                        .map(latest.pose().position()::distanceTo)
                        .orElse(0.0)
                - robot.body().length() / 2;
    }
}
