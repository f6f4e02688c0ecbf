package io.github.stbench.report.viewer;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.Pose;
import io.github.stbench.Robot;
import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.CreditBreakdown;
import io.github.stbench.core.scoring.GoldLine;
import io.github.stbench.report.viewer.CaseGroundTruth.StoredQuestion;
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
record MapMark(MarkShape shape, List<MapPoint> points, double radius) {
    private static final Map<String, Double> TURNS_DEG =
            Map.of("ahead", 0.0, "left", 90.0, "back", 180.0, "right", -90.0);

    /** How long the arrow of a heading is, unless it has a free run. */
    private static final double ARROW_M = 1.5;

    enum MarkShape implements LowerCaseEnum {
        PLACE,
        RUN,
        HEADING,
        /** A distance that has no direction, to scale around the camera. */
        RING,
        /** The disc that a question is about. */
        AREA,
        /** Where a listed place counts neither way. */
        EXCUSED,
        /** How far the robot could drive on each heading. */
        ROOM,
        /** From a listed place to the thing that it is paired with. */
        PAIR,
        /** The match radius around a thing to list. */
        MATCH
    }

    static List<MapMark> ofGold(StoredQuestion question) {
        Stream<MapMark> excused = Json.values(question.gold().line().gold().path("dont_care"))
                .map(circle -> new MapMark(
                        MarkShape.EXCUSED,
                        List.of(MapPoint.read(circle.get("xy"))),
                        circle.path("radius").asDouble()));
        return Stream.of(
                        room(question).stream(),
                        area(question.slots()).stream(),
                        whereLastSeen(question).stream(),
                        excused,
                        matchRadii(question),
                        of(question.gold().answer(), question).stream())
                .flatMap(marks -> marks)
                .toList();
    }

    static List<MapMark> of(Answer answer, StoredQuestion question) {
        if (answer instanceof Answer.Offset offset) {
            return List.of(place(question.frame().camera().pointAt(offset.ahead(), offset.left())));
        }
        if (answer instanceof Answer.Position position) {
            return List.of(place(position.place()));
        }
        if (answer instanceof Answer.Positions positions) {
            return Stream.concat(
                            pairs(positions, question),
                            positions.places().stream().map(MapMark::place))
                    .toList();
        }
        if (answer instanceof Answer.Heading heading) {
            return List.of(line(MarkShape.HEADING, question, heading.degLeft(), runOn(heading, question)));
        }
        if (answer instanceof Answer.Distance distance) {
            return List.of(Optional.ofNullable(
                            TURNS_DEG.get(question.slots().path("direction").asText()))
                    .map(turn -> line(MarkShape.RUN, question, turn, distance.metres()))
                    .orElseGet(() -> ring(question, distance.metres())));
        }
        return List.of();
    }

    /** What a free run ends at, if the gold is one that ends. */
    static Optional<String> obstacleOf(StoredQuestion question) {
        Double turn = TURNS_DEG.get(question.slots().path("direction").asText());
        if (turn == null
                || !(question.gold().answer() instanceof Answer.Distance run)
                || run.metres() >= question.slots().path("cap").asDouble(Double.MAX_VALUE)) {
            return Optional.empty();
        }
        Robot.Body body = question.source().rig().robot().body();
        Pose pose = question.frame().pose();
        double heading = Math.toRadians(pose.yawDeg() + turn);
        // The body where it stops, as a disc at its leading edge.
        double ahead = run.metres() + (body.length() - body.width()) / 2;
        Point stopped = new Point(pose.x() + ahead * Math.cos(heading), pose.y() + ahead * Math.sin(heading));
        return question.world()
                .nearest(
                        stopped,
                        body.width(),
                        question.asked().step(),
                        pose.z() + body.climb(),
                        pose.z() + body.height() + body.underMargin() / 2);
    }

    private static MapMark place(Point place) {
        return new MapMark(MarkShape.PLACE, List.of(MapPoint.of(place)), 0);
    }

    private static MapMark line(MarkShape shape, StoredQuestion question, double degLeft, double metres) {
        return new MapMark(shape, List.of(beyondBody(question, degLeft, 0), beyondBody(question, degLeft, metres)), 0);
    }

    /** The free run that earned or lost the credit, so that two headings a degree apart can look as different as they are. */
    private static double runOn(Answer.Heading heading, StoredQuestion question) {
        if (!question.gold().line().credit().equals("regret")) {
            return ARROW_M;
        }
        JsonNode runs = question.gold().line().tolerances().path("profile_m");
        return runs.isEmpty()
                ? ARROW_M
                : runs.path(Math.floorMod((int) Math.floor(heading.degLeft() * runs.size() / 360 + 0.5), runs.size()))
                        .asDouble(0);
    }

    private static Stream<MapMark> pairs(Answer.Positions answer, StoredQuestion question) {
        return question.gold().explain(answer).stream()
                .flatMap(parts -> ((CreditBreakdown.Listing) parts).pairs().stream())
                .filter(pair -> pair.error() > 0)
                .map(pair ->
                        new MapMark(MarkShape.PAIR, List.of(MapPoint.of(pair.said()), MapPoint.of(pair.thing())), 0));
    }

    private static Stream<MapMark> matchRadii(StoredQuestion question) {
        double radius = question.gold().line().tolerances().path("match_m").asDouble();
        return question.gold().answer() instanceof Answer.Positions things
                ? things.places().stream()
                        .map(thing -> new MapMark(MarkShape.MATCH, List.of(MapPoint.of(thing)), radius))
                : Stream.empty();
    }

    /** After the job, a distance is from where the camera was in the frame that the gold rests on. */
    private static MapMark ring(StoredQuestion question, double metres) {
        List<Integer> evidence = question.evidenceSteps();
        StoredFrame frame = question.asked().when() == QuestionTiming.END && !evidence.isEmpty()
                ? question.source().frames().get(evidence.get(evidence.size() - 1))
                : question.frame();
        Point camera = frame.camera().position().onFloor();
        return new MapMark(MarkShape.RING, List.of(MapPoint.of(camera)), MapPoint.round(Math.max(0, metres)));
    }

    private static Optional<MapMark> area(JsonNode slots) {
        return Optional.ofNullable(slots.get("centre"))
                .map(centre -> new MapMark(
                        MarkShape.AREA,
                        List.of(MapPoint.read(centre)),
                        slots.path("radius_m").asDouble()));
    }

    /** A time has no place, so the map shows that of its sighting. */
    private static Optional<MapMark> whereLastSeen(StoredQuestion question) {
        GoldLine gold = question.gold().line();
        if (!(question.gold().answer() instanceof Answer.Hours)
                || gold.entities().isEmpty()
                || gold.evidenceK().isEmpty()) {
            return Optional.empty();
        }
        int step = gold.evidenceK().get(0) - question.source().window().k0();
        return question.world()
                .thing(gold.entities().get(0))
                .flatMap(thing -> thing.middleAt(step))
                .map(middle -> place(middle.onFloor()));
    }

    private static Optional<MapMark> room(StoredQuestion question) {
        if (!(question.gold().answer() instanceof Answer.Heading)
                || !question.gold().line().credit().equals("regret")) {
            return Optional.empty();
        }
        JsonNode runs = question.gold().line().tolerances().path("profile_m");
        List<MapPoint> ends = IntStream.range(0, runs.size())
                .mapToObj(i -> beyondBody(
                        question, 360.0 * i / runs.size(), runs.path(i).asDouble(0)))
                .toList();
        return Optional.of(new MapMark(MarkShape.ROOM, ends, 0));
    }

    /** Runs count from the body's leading edge, after a turn in place. */
    private static MapPoint beyondBody(StoredQuestion question, double degLeft, double metres) {
        Pose pose = question.frame().pose();
        double reach = question.source().rig().robot().body().length() / 2 + MapPoint.round(metres);
        double heading = Math.toRadians(pose.yawDeg() + degLeft);
        return MapPoint.of(pose.x() + reach * Math.cos(heading), pose.y() + reach * Math.sin(heading));
    }
}
