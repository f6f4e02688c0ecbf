package io.github.stbench.simulator.robots.helper;

import io.github.stbench.core.robot.Body;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Access;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.places.Support;
import io.github.stbench.simulator.robots.Roadmap;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the helper an errand that it can really run in the world as it is. */
final class Dispatcher {
    private static final Range STAND_OFF = new Range(0.47, 0.77);

    /** How far past the edge of a piece the arm reaches. */
    private static final double REACH = 0.55;

    private static final int TRIES = 6;

    private final Site site;
    private final Scene scene;
    private final Body body;
    private final Dice dice;
    private final Roadmap.Routes withDoorsOpen;

    Dispatcher(Site site, Scene scene, Body body, Dice dice) {
        this.site = site;
        this.scene = scene;
        this.body = body;
        this.dice = dice;
        withDoorsOpen =
                roadmap(Access.to(site.regions(), site, scene)).from(site.home().at());
    }

    Optional<Errand> errand() {
        boolean isFetch = dice.chance(0.5);

        Comparator<Support> nearestHome = Comparator.comparingDouble(
                support -> support.area().distance(site.home().at()));
        for (int i = 0; i < TRIES; i++) {
            List<Support> targets =
                    isFetch ? site.supports().stream().sorted(nearestHome).toList() : dice.shuffled(site.supports());
            Optional<Errand> errand = source().flatMap(
                            source -> target(source, targets).flatMap(target -> between(isFetch, source, target)));
            if (errand.isPresent()) {
                return errand;
            }
        }
        return Optional.empty();
    }

    /** Never in the robot's own room, which would make too short a trip. */
    private Optional<Errand.Stop> source() {
        Region parking = site.regionAt(site.home().at());
        for (Placement thing : dice.shuffled(scene.placements())) {
            Optional<Errand.Stop> stop = site.supports().stream()
                    .filter(support -> thing.entity().role() == Role.TRACKED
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

    private Optional<Errand.Stop> target(Errand.Stop source, List<Support> inOrder) {
        return inOrder.stream()
                .filter(support -> !support.region().equals(source.support().region()))
                .map(support ->
                        support.spotFor(source.spot().entity(), scene, dice).flatMap(spot -> stop(support, spot)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The robot stands square to a side of the piece, level with the spot. */
    private Optional<Errand.Stop> stop(Support support, Placement spot) {
        for (Rect.Side side : dice.shuffled(support.piece().footprint().sides())) {
            Vec2 fromEdge = side.middle().toLocal(spot.middle());
            Pose stand = side.middle().moved(-STAND_OFF.draw(dice), fromEdge.y());
            if (fromEdge.x() <= REACH
                    && support.region().area().contains(stand.at())
                    && withDoorsOpen.reach(stand.at())) {
                return Optional.of(new Errand.Stop(support, spot, stand));
            }
        }
        return Optional.empty();
    }

    private Optional<Errand> between(boolean isFetch, Errand.Stop source, Errand.Stop target) {
        Access access =
                Access.to(List.of(source.support().region(), target.support().region()), site, scene);
        Roadmap roadmap = roadmap(access);
        Roadmap.Routes routes = roadmap.from(site.home().at());
        return routes.reach(source.stand().at()) && routes.reach(target.stand().at())
                ? Optional.of(new Errand(isFetch, source, target, access.scene(), roadmap))
                : Optional.empty();
    }

    private Roadmap roadmap(Access access) {
        return new Roadmap(site.regions(), access.obstacles(), body);
    }
}
