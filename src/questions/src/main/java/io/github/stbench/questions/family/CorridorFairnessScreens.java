package io.github.stbench.questions.family;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.SweptCorridor;
import io.github.stbench.questions.mapping.SweptCorridor.FreeRun;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.ThingMobility;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Rules out corridors whose gold a careful reader could not arrive at, with the help of the true scene. */
record CorridorFairnessScreens(SweptCorridor corridor, AskingMoment moment) {
    private static final double GRAZE = 0.01;
    private static final double BAND_DOUBT = 0.005;
    private static final double CLEARLY_TOO_LITTLE = 0.6;

    /** The resolution of the run, if it passes every screen. */
    Optional<Double> resolution(FreeRun run) {
        if (grazesSomething(run)
                || hasDoubtfulHeight(run)
                || forgetsAnObstacle(run)
                || passesThroughAWall(run.metres())) {
            return Optional.empty();
        }
        return run.stop().isPresent() ? stopperResolution(run.stop().get()) : Optional.of(SweptCorridor.FINEST);
    }

    /** An unknown gold must hang neither on a centimetre nor on a close estimate of the share seen. */
    boolean isClearlyUnseen() {
        return slightlyOtherWidths().allMatch(Optional::isEmpty)
                && corridor.run(moment.soFar().map(), CLEARLY_TOO_LITTLE).isEmpty();
    }

    private boolean grazesSomething(FreeRun run) {
        return slightlyOtherWidths()
                .anyMatch(other -> other.isEmpty() || Math.abs(other.get().metres() - run.metres()) > doubt());
    }

    private Stream<Optional<FreeRun>> slightlyOtherWidths() {
        return Stream.of(GRAZE, -GRAZE)
                .map(change -> corridor.widened(change).run(moment.soFar().map()));
    }

    /** Something on the way is so near a limit of the obstacle band that a reader cannot tell whether it counts. */
    private boolean hasDoubtfulHeight(FreeRun run) {
        RobotBody body = corridor.body();
        FloorRect swept = corridor.area(run.metres() + SweptCorridor.FINEST);
        return moment.now().frame().things().stream()
                .filter(thing -> thing.entity().role().isLoose() || thing.top() > body.climb())
                .filter(thing -> thing.footprint().overlaps(swept))
                .flatMap(thing -> Stream.of(thing.bottom(), thing.top()))
                .anyMatch(height -> Math.abs(height - body.bandBottom()) <= BAND_DOUBT
                        || Math.abs(height - body.bandTop()) <= BAND_DOUBT);
    }

    /** A later look at the floor under a table marks its cells free, but a reader remembers the table. */
    private boolean forgetsAnObstacle(FreeRun run) {

        return corridor.stopEverSeen(moment.soFar().thisTask().map())
                .filter(stop -> run.metres() - stop.travel() > doubt())
                .isPresent();
    }

    /** A fifth of a corridor may be unseen, and the side of a doorway can hide in it. */
    boolean passesThroughAWall(double metres) {
        RobotBody body = corridor.body();
        double travel = Math.max(0, metres - SweptCorridor.FINEST);
        double halfWidth = body.width() / 2 - SweptCorridor.FINEST;
        FloorRect sides = FloorRect.ahead(corridor.start(), 0, travel + body.frontAt(body.width() / 2), 2 * halfWidth);
        Vec2 end = corridor.start().moved(travel, 0).at();
        return moment.now().frame().things().stream()
                .filter(thing -> thing.entity().role() == ThingMobility.STRUCTURE
                        && thing.reachesInto(body.bandBottom(), body.bandTop()))
                .map(PlacedThing::footprint)
                .anyMatch(wall -> wall.overlaps(sides) || wall.distance(end) < halfWidth);
    }

    /** A reader has no depth, so the thing in the way must be seen to meet the floor, close behind the stop. */
    private Optional<Double> stopperResolution(SweptCorridor.StopCause stop) {
        RobotBody body = corridor.body();
        return moment.soFar()
                .frame(stop.k())
                .sightingOf(stop.obstacle().entity())
                .filter(stopper -> (!stopper.entity().role().isLoose() || stopper.recognisable())
                        && stopper.thing().bottom() <= body.climb())
                .filter(stopper -> !hasWalkedOn(stopper.thing()))
                .flatMap(stopper -> stopper.contacts().stream()
                        .map(contact -> Math.max(
                                stopper.contactError(contact),
                                Math.abs(corridor.widened(GRAZE).travelTo(contact) - stop.travel())))
                        .min(Comparator.naturalOrder()))
                .filter(error -> error <= doubt())
                .map(error -> Math.max(SweptCorridor.FINEST, error));
    }

    /** Nobody would expect a passer-by to be still in the way. */
    private boolean hasWalkedOn(PlacedThing stopper) {
        return stopper.entity().role() == ThingMobility.PERSON
                && !moment.now().frame().things().contains(stopper);
    }

    private double doubt() {
        return moment.tolerances().allowedError();
    }
}
