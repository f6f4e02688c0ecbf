package io.github.stbench.simulator.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.Query;
import io.github.stbench.Robot;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.simulator.suites.TrueScene.Shape;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/**
 * Holds one answerable gold against the true scene. Golds come from pixels and the true scene holds bounding boxes, so a
 * distance is bracketed: never nearer than the box, never beyond what is solid.
 */
record Audit(Case source, TrueScene scene, CaseQuestion question, JsonNode slots, JsonNode gold) {
    /** A sub-cell of the map, and a little rounding. */
    private static final double SLACK = 0.03;

    /** The timeline holds a person as the box they stand in, which a stride leaves and a shoulder does not fill. */
    private static final double STRIDE = 0.3;

    static final Set<String> SOLID = Set.of("wall", "building");

    void check() {
        Answer answer = source.goldOf(question).answer();
        switch (gold.get("family").asText()) {
            case "clear_path" -> {
                Query.Direction direction =
                        Query.Direction.valueOf(slots.get("direction").asText().toUpperCase(Locale.ROOT));
                checkRun(direction.degLeft(), ((Answer.Distance) answer).metres());
            }
            case "open_heading" -> {
                int turn = (int) ((Answer.Heading) answer).degLeft();
                checkRun(
                        turn,
                        gold.at("/tolerances/profile_m/" + Math.floorMod(turn, 360))
                                .asDouble());
            }
            case "way_to" -> checkFirstStep(((Answer.Heading) answer).degLeft());
            case "ego_now", "ego_mem" -> checkNearestPoint((Answer.Offset) answer);
            case "area_changes" -> checkChanges((Answer.Positions) answer);
            case "last_seen" ->
                assertThat(3600 * ((Answer.Hours) answer).hours())
                        .isCloseTo(scene.time(now().k()) - scene.time(last()), within(2.0));
            case "object_where", "object_was", "look_first" ->
                assertThat(subject(last()).footprint().getCentroid().distance(at(((Answer.Position) answer).place())))
                        .isLessThan(0.001);
            case "tangle_ahead" -> checkList((Answer.Positions) answer, scene.foot(now().k()), 1);
            case "task_things" ->
                checkList(
                        (Answer.Positions) answer,
                        pathOf(slots.get("task").asInt()),
                        source.info().job().startsWith("amr") ? 2 : 1.2);
            case "closest_person", "closest_approach", "approach_mem" ->
                checkPerson(((Answer.Distance) answer).metres());
            default -> throw new AssertionError("no audit for " + gold.get("family"));
        }
    }

    private void checkRun(double degLeft, double metres) {
        double slack = source.rig().robot().flies() ? 0.2 : SLACK;
        if (metres > slack) {
            assertThat(touched(swept(degLeft, metres - slack, -SLACK), now().k()))
                    .doesNotContainAnyElementsOf(SOLID);
        }
        if (metres < slots.get("cap").asDouble()) {
            assertThat(evidence().flatMap(k -> touched(swept(degLeft, metres + slack, SLACK), k).stream()))
                    .as("what stops it")
                    .isNotEmpty();
        }
    }

    private void checkFirstStep(double degLeft) {
        double room = slots.get("room_m").asDouble();
        assertThat(touched(swept(degLeft, room - SLACK, -SLACK), now().k())).doesNotContainAnyElementsOf(SOLID);
        assertThat(subject(last()).footprint().getCentroid().distance(scene.foot(now().k())))
                .isGreaterThan(slots.get("reach_m").asDouble());
    }

    private void checkNearestPoint(Answer.Offset offset) {
        Geometry point = at(now().camera().pointAt(offset.ahead(), offset.left()));
        Geometry thing = subject(last()).footprint();
        assertThat(thing.distance(point)).isLessThan(SLACK);
        assertThat(Math.hypot(offset.ahead(), offset.left()))
                .isGreaterThan(thing.distance(scene.foot(now().k())) - SLACK);
    }

    private void checkList(Answer.Positions list, Geometry from, double reach) {
        List<Shape> seen = evidence().flatMap(k -> scene.at(k).stream()).toList();
        assertThat(list.places())
                .allSatisfy(place -> assertThat(seen)
                        .anyMatch(shape -> shape.footprint().getCentroid().distance(at(place)) < 0.001
                                && shape.footprint().distance(from) <= reach + SLACK));
    }

    private void checkPerson(double metres) {
        if (metres == 10) {
            return;
        }
        Geometry person = subject(last()).footprint();
        if (question.when() == QuestionTiming.END) {
            assertThat(metres - person.distance(scene.foot(last()))).isBetween(-STRIDE, STRIDE);
            return;
        }
        int first = evidence().findFirst().orElseThrow();
        Coordinate walk =
                first == last() ? new Coordinate() : velocity(subject(first).footprint(), first, person, last());
        StoredFrame before = source.frames().get(question.step() - 1);
        Coordinate drive = velocity(base(before), before.k(), base(now()), now().k());
        Coordinate foot = scene.foot(now().k()).getCoordinate();
        Geometry path = TrueScene.JTS.createLineString(new Coordinate[] {
            foot, new Coordinate(foot.x + 5 * (drive.x - walk.x), foot.y + 5 * (drive.y - walk.y))
        });
        // The gold's velocity is the one that the pictures show, which may be off by what the job can tolerate.
        double need = Math.max(gold.at("/tolerances/need_m").asDouble(), metres / 10) + SLACK;
        assertThat(metres - person.distance(path)).isBetween(-STRIDE - need, STRIDE + need);
    }

    private Coordinate velocity(Geometry from, int then, Geometry to, int k) {
        double seconds = scene.time(k) - scene.time(then);
        return new Coordinate(
                (to.getCentroid().getX() - from.getCentroid().getX()) / seconds,
                (to.getCentroid().getY() - from.getCentroid().getY()) / seconds);
    }

    /** The body's outline over a straight run, grown by a margin at each side. */
    Geometry swept(double degLeft, double metres, double margin) {
        Robot.Body body = source.rig().robot().body();
        double x = now().pose().x();
        double y = now().pose().y();
        double yaw = Math.toRadians(now().pose().yawDeg() + degLeft);
        return body.shape() == Robot.Shape.DISC
                ? TrueScene.box(x, y, yaw, 0, metres, 1e-6).buffer(body.width() / 2 + margin, 32)
                : TrueScene.box(x, y, yaw, 0, body.length() / 2 + metres, body.width() + 2 * margin);
    }

    /** The kinds of all that the body would touch in an area, as things stood in a frame. */
    List<String> touched(Geometry area, int k) {
        return scene.at(k).stream()
                .filter(this::isAtBodyHeight)
                .filter(shape ->
                        shape.footprint().isWithinDistance(area, shape.kind().equals("person") ? STRIDE : 0))
                .map(Shape::kind)
                .toList();
    }

    boolean isAtBodyHeight(Shape shape) {
        Robot.Body body = source.rig().robot().body();
        double z = now().pose().z();
        return shape.top() > z + body.climb() && shape.bottom() < z + body.height() + body.underMargin();
    }

    Geometry centre() {
        return TrueScene.point(
                slots.at("/centre/0").asDouble(), slots.at("/centre/1").asDouble());
    }

    /** Each listed place held a thing on the one visit and not on the other. */
    private void checkChanges(Answer.Positions list) {
        List<Shape> then = scene.at(source.timeline()
                .tasks()
                .get(source.window().firstTask() + slots.get("task").asInt())
                .k0());
        List<Shape> since = scene.at(now().k());
        boolean isGone = slots.get("change").asText().equals("gone");
        assertThat(list.places()).allSatisfy(place -> {
            assertThat(at(place).distance(centre()))
                    .isLessThan(slots.get("radius_m").asDouble());
            assertThat(isGone ? then : since)
                    .anyMatch(shape -> shape.footprint().getCentroid().distance(at(place)) < 0.001
                            && !(isGone ? since : then).contains(shape));
        });
    }

    Geometry pathOf(int task) {
        return TrueScene.JTS.createLineString(source.frames().stream()
                .filter(frame -> frame.status().task() == source.window().firstTask() + task)
                .map(frame -> base(frame).getCoordinate())
                .toArray(Coordinate[]::new));
    }

    Shape subject(int k) {
        return scene.find(gold.at("/entities/0").asText(), k);
    }

    private Stream<Integer> evidence() {
        return gold.get("evidence_k").valueStream().map(JsonNode::asInt);
    }

    int last() {
        return evidence().max(Comparator.naturalOrder()).orElseThrow();
    }

    StoredFrame now() {
        return source.frames().get(question.step());
    }

    static Geometry base(StoredFrame frame) {
        return TrueScene.point(frame.pose().x(), frame.pose().y());
    }

    private static Geometry at(Point place) {
        return TrueScene.point(place.x(), place.y());
    }
}
