package io.github.stbench.simulator.robots.helper;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingRole;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.SupportSurface;
import io.github.stbench.simulator.places.TaskStartWorld;
import io.github.stbench.simulator.places.ThingPlacement;
import io.github.stbench.simulator.robots.Roadmap;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses an errand that the helper can complete in the present world. */
final class ErrandChooser {
    private static final SamplingRange STAND_OFF = new SamplingRange(0.47, 0.77);

    /** How far past the edge of a piece the arm reaches. */
    private static final double REACH = 0.55;

    private static final int TRIES = 6;

    private final GeneratedPlace site;
    private final Scene scene;
    private final RobotBody body;
    private final SeededRandom random;
    private final Roadmap.Routes withDoorsOpen;

    ErrandChooser(GeneratedPlace site, Scene scene, RobotBody body, SeededRandom random) {
        this.site = site;
        this.scene = scene;
        this.body = body;
        this.random = random;
        withDoorsOpen = roadmap(TaskStartWorld.to(site.regions(), site, scene))
                .from(site.home().at());
    }

    Optional<Errand> errand() {
        boolean isFetch = random.chance(0.5);

        Comparator<SupportSurface> nearestHome = Comparator.comparingDouble(
                support -> support.area().distance(site.home().at()));
        for (int i = 0; i < TRIES; i++) {
            List<SupportSurface> targets =
                    isFetch ? site.supports().stream().sorted(nearestHome).toList() : random.shuffled(site.supports());
            Optional<Errand> errand = source().flatMap(
                            source -> target(source, targets).flatMap(target -> between(isFetch, source, target)));
            if (errand.isPresent()) {
                return errand;
            }
        }
        return Optional.empty();
    }

    /** Never in the robot's own room, which would make too short a trip. */
    private Optional<Errand.ErrandStop> source() {
        NamedRegion parking = site.regionAt(site.home().at());
        for (ThingPlacement thing : random.shuffled(scene.placements())) {
            Optional<Errand.ErrandStop> stop = site.supports().stream()
                    .filter(support -> thing.entity().role() == ThingRole.TRACKED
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

    private Optional<Errand.ErrandStop> target(Errand.ErrandStop source, List<SupportSurface> inOrder) {
        return inOrder.stream()
                .filter(support -> !support.region().equals(source.support().region()))
                .map(support ->
                        support.spotFor(source.spot().entity(), scene, random).flatMap(spot -> stop(support, spot)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The robot stands square to a side of the piece, level with the spot. */
    private Optional<Errand.ErrandStop> stop(SupportSurface support, ThingPlacement spot) {
        for (FloorRect.Side side : random.shuffled(support.piece().footprint().sides())) {
            Vec2 fromEdge = side.middle().toLocal(spot.middle());
            UprightPose stand = side.middle().moved(-STAND_OFF.draw(random), fromEdge.y());
            if (fromEdge.x() <= REACH
                    && support.region().area().contains(stand.at())
                    && withDoorsOpen.reach(stand.at())) {
                return Optional.of(new Errand.ErrandStop(support, spot, stand));
            }
        }
        return Optional.empty();
    }

    private Optional<Errand> between(boolean isFetch, Errand.ErrandStop source, Errand.ErrandStop target) {
        TaskStartWorld access = TaskStartWorld.to(
                List.of(source.support().region(), target.support().region()), site, scene);
        Roadmap roadmap = roadmap(access);
        Roadmap.Routes routes = roadmap.from(site.home().at());
        return routes.reach(source.stand().at()) && routes.reach(target.stand().at())
                ? Optional.of(new Errand(isFetch, source, target, access.scene(), roadmap))
                : Optional.empty();
    }

    private Roadmap roadmap(TaskStartWorld access) {
        return new Roadmap(site.regions(), access.obstacles(), body);
    }
}
