package io.github.stbench.simulator.helper;

import io.github.stbench.simulator.chance.Dice;
import io.github.stbench.simulator.chance.Range;
import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Rect;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.robot.Body;
import io.github.stbench.simulator.robot.Roadmap;
import io.github.stbench.simulator.world.Door;
import io.github.stbench.simulator.world.Placement;
import io.github.stbench.simulator.world.Region;
import io.github.stbench.simulator.world.Role;
import io.github.stbench.simulator.world.Scene;
import io.github.stbench.simulator.world.Site;
import io.github.stbench.simulator.world.Support;
import java.util.ArrayList;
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

    Dispatcher(Site site, Scene scene, Body body, Dice dice) {
        this.site = site;
        this.scene = scene;
        this.body = body;
        this.dice = dice;
    }

    Optional<Errand> errand() {
        boolean isFetch = dice.chance(0.5);
        Roadmap.Routes withDoorsOpen = roadmap(site.doors()).from(site.home().at());
        Comparator<Support> nearestHome = Comparator.comparingDouble(
                support -> support.area().distance(site.home().at()));
        for (int i = 0; i < TRIES; i++) {
            List<Support> targets =
                    isFetch ? site.supports().stream().sorted(nearestHome).toList() : dice.shuffled(site.supports());
            Optional<Errand> errand = source(withDoorsOpen)
                    .flatMap(source ->
                            target(source, targets, withDoorsOpen).flatMap(target -> between(isFetch, source, target)));
            if (errand.isPresent()) {
                return errand;
            }
        }
        return Optional.empty();
    }

    /** Never in the robot's own room, which would make too short a trip. */
    private Optional<Errand.Stop> source(Roadmap.Routes routes) {
        Region parking = site.regionAt(site.home().at());
        for (Placement thing : dice.shuffled(scene.placements())) {
            Optional<Errand.Stop> stop = site.supports().stream()
                    .filter(support -> thing.entity().role() == Role.TRACKED
                            && support.carries(thing)
                            && !support.region().equals(parking))
                    .findFirst()
                    .flatMap(support -> stop(support, thing, routes));
            if (stop.isPresent()) {
                return stop;
            }
        }
        return Optional.empty();
    }

    private Optional<Errand.Stop> target(Errand.Stop source, List<Support> inOrder, Roadmap.Routes routes) {
        return inOrder.stream()
                .filter(support -> !support.region().equals(source.support().region()))
                .map(support -> support.spotFor(source.spot().entity(), scene, dice)
                        .flatMap(spot -> stop(support, spot, routes)))
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** The robot stands square to a side of the piece, level with the spot. */
    private Optional<Errand.Stop> stop(Support support, Placement spot, Roadmap.Routes routes) {
        for (Rect.Side side : dice.shuffled(support.piece().footprint().sides())) {
            Vec2 fromEdge = side.middle().toLocal(spot.middle());
            Pose stand = side.middle().moved(-STAND_OFF.draw(dice), fromEdge.y());
            if (fromEdge.x() <= REACH && support.region().area().contains(stand.at()) && routes.reach(stand.at())) {
                return Optional.of(new Errand.Stop(support, spot, stand));
            }
        }
        return Optional.empty();
    }

    private Optional<Errand> between(boolean isFetch, Errand.Stop source, Errand.Stop target) {
        List<Door> needed = site.doors().stream()
                .filter(door -> door.into().equals(source.support().region())
                        || door.into().equals(target.support().region()))
                .toList();
        Roadmap roadmap = roadmap(needed);
        Roadmap.Routes routes = roadmap.from(site.home().at());
        if (!routes.reach(source.stand().at()) || !routes.reach(target.stand().at())) {
            return Optional.empty();
        }
        Scene opened = scene;
        for (Door door : needed) {
            opened = opened.with(door.open());
        }
        return Optional.of(new Errand(isFetch, source, target, opened, roadmap));
    }

    /** Any other door is avoided both open and shut, so that the path does not tell which it is. */
    private Roadmap roadmap(List<Door> opened) {
        List<Placement> obstacles = new ArrayList<>(scene.placements());
        for (Door door : site.doors()) {
            obstacles.add(door.open());
            if (opened.contains(door)) {
                obstacles.remove(door.shut());
            } else {
                obstacles.add(door.shut());
            }
        }
        return new Roadmap(site.regions(), obstacles, body);
    }
}
