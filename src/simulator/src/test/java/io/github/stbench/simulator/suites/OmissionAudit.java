package io.github.stbench.simulator.suites;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.Query;
import io.github.stbench.Robot;
import io.github.stbench.Vector3;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.simulator.suites.TrueScene.Shape;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * The other side of {@link Audit}: whatever the camera plainly showed, a gold must not have missed. So a gold is not unknown
 * where the answer was in sight, "nobody" leaves nobody out, a list is complete and no heading is clearly better.
 */
record OmissionAudit(Audit truth, Answer answer) {
    /** The box of a ladder or a cord is mostly air. */
    private static final double SURELY_RECOGNISED = 12_000;

    private static final double SURELY_GLIMPSED = 1000;
    private static final double STRIDE = 0.3;
    private static final double SAME_SPOT = 0.15;
    private static final Set<String> TANGLES = Set.of("extension_cord", "power_strip", "cable_bundle", "towel");

    void check() {
        String family = truth.gold().get("family").asText();
        if (answer.equals(Answer.unknown())) {
            checkUnknown(family);
            return;
        }
        switch (family) {
            case "closest_person" -> checkNobodyNearer(ofTask(task()));
            case "closest_approach" -> {
                if (truth.gold().get("answer_class").asText().equals("no_one")) {
                    checkNobodyNearer(List.of(truth.now()));
                }
            }
            case "task_things" -> checkTaskThings();
            case "tangle_ahead" -> checkListed(soFar(), shape -> TANGLES.contains(shape.kind()) && isJustAhead(shape));
            case "area_changes" -> checkChanges();
            case "open_heading" -> checkNoLongerRun();
            case "way_to" -> checkStraightWayIsTaken();
            case "ego_mem", "object_where", "last_seen" ->
                assertThat(sightings(
                                soFar().stream()
                                        .filter(frame -> frame.k() > truth.last())
                                        .toList(),
                                this::isNamed,
                                SURELY_RECOGNISED))
                        .as("later sightings")
                        .allMatch(
                                shape -> truth.subject(truth.last()).footprint().equalsExact(shape.footprint()));
            default -> {}
        }
    }

    private void checkUnknown(String family) {
        switch (family) {
            case "clear_path" -> checkWayUnseen();
            case "area_changes" ->
                assertThat(truth.pathOf(task()).distance(truth.centre()))
                        .isGreaterThan(truth.slots().get("radius_m").asDouble());
            default ->
                assertThat(sightings(
                                family.equals("object_was") ? ofTask(task()) : soFar(), this::isNamed, SURELY_GLIMPSED))
                        .as("sightings")
                        .isEmpty();
        }
    }

    private void checkWayUnseen() {
        double turn = Query.Direction.valueOf(
                        truth.slots().get("direction").asText().toUpperCase(Locale.ROOT))
                .degLeft();
        double cap = truth.slots().get("cap").asDouble();
        double run = 0;
        while (run < cap
                && Collections.disjoint(
                        truth.touched(
                                truth.swept(turn, run + 0.1, 0), truth.now().k()),
                        Audit.SOLID)) {
            run += 0.1;
        }
        boolean flies = truth.source().rig().robot().flies();
        Coordinate end = along(turn, run + truth.source().rig().robot().body().length() / 2 - 0.05);
        Vector3 wall = new Vector3(end.x, end.y, flies ? 8.85 : 0.05);
        boolean endWasSeen =
                run >= cap || soFar().stream().anyMatch(frame -> new PlainSight(truth.scene(), frame).shows(wall, ""));
        assertThat(endWasSeen && (flies || wasFloorSeen(turn, run)))
                .as("the way was in plain sight")
                .isFalse();
    }

    private void checkNobodyNearer(List<StoredFrame> frames) {
        double metres = ((Answer.Distance) answer).metres();
        frames.forEach(frame -> assertThat(
                        sightings(List.of(frame), shape -> shape.kind().equals("person"), 4 * SURELY_GLIMPSED))
                .allMatch(person -> person.footprint().distance(truth.scene().foot(frame.k())) > metres - STRIDE));
    }

    private void checkTaskThings() {
        String job = truth.source().info().job();
        List<StoredFrame> frames = ofTask(task());
        List<Geometry> path = frames.stream()
                .filter(frame -> job.startsWith("amr")
                        || Set.of("cleaning", "carrying")
                                .contains(frame.status().phase()))
                .map(Audit::base)
                .toList();
        checkListed(
                frames,
                shape -> shape.isNamed()
                        && (job.startsWith("amr") || shape.bottom() < 0.001)
                        && (!job.startsWith("vacuum") || TANGLES.contains(shape.kind()))
                        && path.stream()
                                .anyMatch(point ->
                                        point.isWithinDistance(shape.footprint(), job.startsWith("amr") ? 2 : 1)));
    }

    private void checkChanges() {
        boolean isGone = truth.slots().get("change").asText().equals("gone");
        List<StoredFrame> now =
                ofTask(truth.now().status().task() - truth.source().window().firstTask());
        List<StoredFrame> other = isGone ? now : ofTask(task());
        // All of the visit, since the robot puts things down as it works.
        List<Shape> otherVisit = truth.scene()
                .between(other.get(0).k(), other.get(other.size() - 1).k());
        checkListed(
                isGone ? ofTask(task()) : now,
                shape -> shape.isNamed()
                        && otherVisit.stream().noneMatch(then -> isAtTheSameSpot(then, shape))
                        && shape.footprint().getCentroid().distance(truth.centre())
                                < truth.slots().get("radius_m").asDouble());
    }

    private static boolean isAtTheSameSpot(Shape one, Shape other) {
        return one.id().equals(other.id())
                && one.footprint().getCentroid().distance(other.footprint().getCentroid()) < SAME_SPOT;
    }

    /** Each that counts is listed, or at least excused. */
    private void checkListed(List<StoredFrame> frames, Predicate<Shape> counts) {
        List<Geometry> allowed = Stream.concat(
                        ((Answer.Positions) answer)
                                .places().stream().map(place -> TrueScene.point(place.x(), place.y())),
                        truth.gold()
                                .at("/gold/dont_care")
                                .valueStream()
                                .map(circle -> TrueScene.point(
                                        circle.at("/xy/0").asDouble(),
                                        circle.at("/xy/1").asDouble())))
                .toList();
        assertThat(sightings(frames, counts, SURELY_RECOGNISED))
                .allMatch(shape -> allowed.stream()
                        .anyMatch(place -> place.distance(shape.footprint().getCentroid()) < 0.01));
    }

    private void checkNoLongerRun() {
        int turn = Math.floorMod((int) ((Answer.Heading) answer).degLeft(), 360);
        double longer = truth.gold().at("/tolerances/profile_m/" + turn).asDouble() + 0.2;
        assertThat(IntStream.range(0, 72)
                        .map(step -> 5 * step)
                        .filter(other -> longer < truth.slots().get("cap").asDouble() && isPlainlyOpen(other, longer)))
                .as("better turns")
                .isEmpty();
    }

    private void checkStraightWayIsTaken() {
        Coordinate target =
                truth.subject(truth.last()).footprint().getCentroid().getCoordinate();
        Point place = new Point(target.x, target.y);
        double bearing = truth.now().pose().turnTo(place);
        if (isPlainlyOpen(
                bearing,
                place.distanceTo(truth.now().pose().position())
                        - truth.slots().get("reach_m").asDouble()
                        + 0.2)) {
            assertThat(Math.abs(Math.IEEEremainder(((Answer.Heading) answer).degLeft() - bearing, 360)))
                    .isLessThan(45);
        }
    }

    /** Nothing has stood on or near the way since the case began, and its floor has been in sight. */
    private boolean isPlainlyOpen(double turn, double run) {
        Geometry way = truth.swept(turn, run, 0.15);
        return truth.scene().between(soFar().get(0).k(), truth.now().k()).stream()
                        .noneMatch(shape -> truth.isAtBodyHeight(shape)
                                && shape.footprint()
                                        .isWithinDistance(way, shape.kind().equals("person") ? STRIDE : 0))
                && wasFloorSeen(turn, run);
    }

    private boolean wasFloorSeen(double turn, double run) {
        Robot.Body body = truth.source().rig().robot().body();
        return DoubleStream.iterate(
                        body.length() / 2, ahead -> ahead < body.length() / 2 + run + 0.1, ahead -> ahead + 0.1)
                .mapToObj(ahead -> along(turn, ahead))
                .flatMap(middle -> Stream.of(-1, 0, 1).map(side -> beside(middle, turn, side * body.width() / 2)))
                .allMatch(point ->
                        soFar().stream().anyMatch(frame -> new PlainSight(truth.scene(), frame).showsFloorAt(point)));
    }

    private Coordinate along(double turn, double metres) {
        return beside(Audit.base(truth.now()).getCoordinate(), turn - 90, metres);
    }

    private Coordinate beside(Coordinate point, double turn, double left) {
        double yaw = Math.toRadians(truth.now().pose().yawDeg() + turn);
        return new Coordinate(point.x - left * Math.sin(yaw), point.y + left * Math.cos(yaw));
    }

    private boolean isJustAhead(Shape shape) {
        Coordinate middle = shape.footprint().getCentroid().getCoordinate();
        Answer.Offset offset = truth.now().camera().offsetTo(new Point(middle.x, middle.y));
        return shape.bottom() < 0.001
                && offset.ahead() > 0.2
                && offset.length() < 1
                && truth.scene().at(truth.now().k()).contains(shape);
    }

    private boolean isNamed(Shape shape) {
        return shape.kind().equals(truth.slots().get("kind").asText())
                && shape.colour().equals(truth.slots().at("/attributes/color").asText());
    }

    private List<Shape> sightings(List<StoredFrame> frames, Predicate<Shape> wanted, double leastPixels) {
        return frames.stream()
                .flatMap(frame -> truth.scene().at(frame.k()).stream()
                        .filter(shape -> wanted.test(shape)
                                && new PlainSight(truth.scene(), frame).showsWhole(shape, leastPixels)))
                .distinct()
                .toList();
    }

    private int task() {
        return truth.slots().get("task").asInt();
    }

    private List<StoredFrame> ofTask(int task) {
        return soFar().stream()
                .filter(frame ->
                        frame.status().task() == truth.source().window().firstTask() + task)
                .toList();
    }

    private List<StoredFrame> soFar() {
        return truth.source().frames().subList(0, truth.question().step() + 1);
    }
}
