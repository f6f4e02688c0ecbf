package io.github.stbench.report.viewer;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.Pose;
import io.github.stbench.core.Word;
import io.github.stbench.core.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A gold or an answer, as something to draw on the map.
 *
 * @param radius of a ring or an excused circle
 */
record Mark(Shape shape, List<Xy> points, double radius) {
    private static final Map<String, Double> TURNS_DEG =
            Map.of("ahead", 0.0, "left", 90.0, "back", 180.0, "right", -90.0);

    /** How long a heading's arrow is. */
    private static final double ARROW_M = 1.5;

    enum Shape implements Word {
        PLACE,
        /** A free run, to where it ends. */
        RUN,
        HEADING,
        /** A distance that has no direction, to scale around the camera. */
        RING,
        /** Where a listed place counts neither way. */
        EXCUSED,
        /** How far the robot could drive on each heading. */
        ROOM
    }

    static List<Mark> ofGold(Truth.Question question) {
        Stream<Mark> excused = Json.values(question.gold().line().gold().path("dont_care"))
                .map(circle -> new Mark(
                        Shape.EXCUSED,
                        List.of(Xy.read(circle.get("xy"))),
                        circle.path("radius").asDouble()));
        return Stream.of(room(question).stream(), excused, of(question.gold().answer(), question).stream())
                .flatMap(marks -> marks)
                .toList();
    }

    static List<Mark> of(Answer answer, Truth.Question question) {
        if (answer instanceof Answer.Offset offset) {
            return List.of(place(question.frame().camera().pointAt(offset.ahead(), offset.left())));
        }
        if (answer instanceof Answer.Position position) {
            return List.of(place(position.place()));
        }
        if (answer instanceof Answer.Positions positions) {
            return positions.places().stream().map(Mark::place).toList();
        }
        if (answer instanceof Answer.Heading heading) {
            return List.of(line(Shape.HEADING, question, heading.degLeft(), ARROW_M));
        }
        if (answer instanceof Answer.Distance distance) {
            return List.of(Optional.ofNullable(
                            TURNS_DEG.get(question.slots().path("direction").asText()))
                    .map(turn -> line(Shape.RUN, question, turn, distance.metres()))
                    .orElseGet(() -> ring(question, distance.metres())));
        }
        return List.of();
    }

    private static Mark place(Point place) {
        return new Mark(Shape.PLACE, List.of(Xy.of(place)), 0);
    }

    private static Mark line(Shape shape, Truth.Question question, double degLeft, double metres) {
        return new Mark(shape, List.of(beyondBody(question, degLeft, 0), beyondBody(question, degLeft, metres)), 0);
    }

    private static Mark ring(Truth.Question question, double metres) {
        Point camera = question.frame().camera().position().onFloor();
        return new Mark(Shape.RING, List.of(Xy.of(camera)), Xy.round(Math.max(0, metres)));
    }

    private static Optional<Mark> room(Truth.Question question) {
        if (!(question.gold().answer() instanceof Answer.Heading)
                || !question.gold().line().credit().equals("regret")) {
            return Optional.empty();
        }
        JsonNode runs = question.gold().line().tolerances().path("profile_m");
        List<Xy> ends = IntStream.range(0, runs.size())
                .mapToObj(i -> beyondBody(
                        question, 360.0 * i / runs.size(), runs.path(i).asDouble(0)))
                .toList();
        return Optional.of(new Mark(Shape.ROOM, ends, 0));
    }

    /** Runs count from the body's leading edge, after a turn in place. */
    private static Xy beyondBody(Truth.Question question, double degLeft, double metres) {
        Pose pose = question.frame().pose();
        double reach = question.source().rig().robot().body().length() / 2 + Xy.round(metres);
        double heading = Math.toRadians(pose.yawDeg() + degLeft);
        return Xy.of(pose.x() + reach * Math.cos(heading), pose.y() + reach * Math.sin(heading));
    }
}
