package io.github.stbench.simulator.robots.helper;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.questions.visibility.SightLine;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SceneWithOpenDoors;
import io.github.stbench.simulator.places.SupportSurface;
import io.github.stbench.simulator.robots.Roadmap;
import io.github.stbench.simulator.robots.helper.Errand.ErrandStop;
import java.util.List;
import java.util.Optional;

/** Chooses an errand that the helper can complete in the present world. */
final class ErrandChooser {
    private static final SamplingRange STAND_OFF = new SamplingRange(0.47, 0.77);

    /** How far past the edge of a piece the arm reaches. */
    private static final double REACH = 0.55;

    /** A surface this near the robot's own spot counts as part of it. */
    private static final double BESIDE_HOME = 2;

    /** Where the arm and, on the built-in robot, the camera are. */
    private static final double SHOULDER = 1.3;

    private static final int TRIES = 6;

    private final GeneratedPlace place;
    private final SceneSnapshot scene;
    private final RobotBody body;
    private final SeededRandom random;
    private final Roadmap.Routes withDoorsOpen;

    ErrandChooser(GeneratedPlace place, SceneSnapshot scene, RobotBody body, SeededRandom random) {
        this.place = place;
        this.scene = scene;
        this.body = body;
        this.random = random;
        withDoorsOpen = roadmap(SceneWithOpenDoors.to(place.regions(), place, scene))
                .from(place.home().at());
    }

    Optional<Errand> errand() {
        Vec2 home = place.home().at();
        List<SupportSurface> besideHome = place.supports().stream()
                .filter(support -> support.region().equals(place.regionAt(home))
                        && support.area().distance(home) <= BESIDE_HOME)
                .toList();
        for (int i = 0; i < TRIES; i++) {
            boolean isFetch = !besideHome.isEmpty() && random.chance(0.5);
            List<SupportSurface> targets = random.shuffled(isFetch ? besideHome : place.supports());
            Optional<Errand> errand = source().flatMap(
                            source -> target(source, targets).flatMap(target -> between(isFetch, source, target)));
            if (errand.isPresent()) {
                return errand;
            }
        }
        return Optional.empty();
    }

    /** Never in the robot's own room, which would make too short a trip. */
    private Optional<ErrandStop> source() {
        NamedRegion parking = place.regionAt(place.home().at());
        for (PosedThing thing : random.shuffled(scene.placements())) {
            Optional<ErrandStop> stop = place.supports().stream()
                    .filter(support -> thing.entity().role() == ThingMobility.TRACKED
                            && support.carries(thing)
                            && !support.region().equals(parking))
                    .findFirst()
                    .flatMap(support -> stop(support, thing));
            if (stop.isPresent()) {
                return stop;
            }
        }
        return Optional.empty();
    }

    private Optional<ErrandStop> target(ErrandStop source, List<SupportSurface> inOrder) {
        return inOrder.stream()
                .filter(support -> !support.region().equals(source.support().region()))
                .map(support ->
                        support.spotFor(source.spot().entity(), scene, random).flatMap(spot -> stop(support, spot)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The robot stands square to a side of the piece, level with the spot. */
    private Optional<ErrandStop> stop(SupportSurface support, PosedThing spot) {
        for (FloorRect.Side side : random.shuffled(support.piece().footprint().sides())) {
            Vec2 fromEdge = side.middle().toLocal(spot.middle());
            UprightPose stand = side.middle().moved(-STAND_OFF.draw(random), fromEdge.y());
            if (fromEdge.x() <= REACH
                    && support.region().area().contains(stand.at())
                    && withDoorsOpen.reach(stand.at())
                    && isInPlainSight(spot, support, stand)) {
                return Optional.of(new ErrandStop(support, spot, stand));
            }
        }
        return Optional.empty();
    }

    /** With no door, open or shut, and no other thing in the way. A sofa's box holds what lies on its seat, so the piece itself is left out. */
    private boolean isInPlainSight(PosedThing spot, SupportSurface support, UprightPose stand) {
        List<PosedThing> others = SceneWithOpenDoors.to(List.of(), place, scene).obstacles().stream()
                .filter(other -> !other.entity().equals(spot.entity()) && !other.equals(support.piece()))
                .toList();
        return spot.footprint().corners().stream()
                .allMatch(corner ->
                        new SightLine(stand.at().atHeight(SHOULDER), corner.atHeight(spot.top())).isClearOf(others));
    }

    private Optional<Errand> between(boolean isFetch, ErrandStop source, ErrandStop target) {
        SceneWithOpenDoors access = SceneWithOpenDoors.to(
                List.of(source.support().region(), target.support().region()), place, scene);
        Roadmap roadmap = roadmap(access);
        Roadmap.Routes routes = roadmap.from(place.home().at());
        return routes.reach(source.stand().at()) && routes.reach(target.stand().at())
                ? Optional.of(new Errand(isFetch, source, target, access.scene(), roadmap))
                : Optional.empty();
    }

    private Roadmap roadmap(SceneWithOpenDoors access) {
        return new Roadmap(place.regions(), access.obstacles(), body);
    }
}
