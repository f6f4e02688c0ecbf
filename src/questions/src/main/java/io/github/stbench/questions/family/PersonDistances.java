package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.scoring.CreditConstants;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.Sighting;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** What the three families about people share. Distances run along the floor from the camera to a person's hull. */
final class PersonDistances {
    /** The answer when nobody is nearer. */
    static final double CAP = 10;

    static final String MEASURE = " Give metres along the floor to the nearest part of them.";

    private static final int NOTICEABLE_PIXELS = 256;
    private static final double HORIZON_S = 5;
    private static final int STEPS = 50;
    private static final double SHIN = 0.2;
    private static final double MOST_OFF_STRIDE_DEG = 20;

    private PersonDistances() {}

    /** Those whom a reader would notice in a frame, whether or not it could place them. */
    static List<Sighting> noticed(FrameObservation frame) {
        return frame.people().stream()
                .filter(person -> person.pixels() >= NOTICEABLE_PIXELS)
                .toList();
    }

    /** The one person of a frame who can be placed, if anyone else in it is too far off to be meant. */
    static Optional<Sighting> alone(FrameObservation frame, RobotTolerances tolerances) {
        List<Sighting> near = noticed(frame).stream()
                .filter(person -> person.recognisable() || trueDistance(person) < CAP)
                .toList();
        return near.size() == 1 && isPlaced(near.get(0), tolerances) && isMostlyInThePicture(near.get(0), tolerances)
                ? Optional.of(near.get(0))
                : Optional.empty();
    }

    /** A sliver at the edge is neither someone in view nor nobody. */
    private static boolean isMostlyInThePicture(Sighting person, RobotTolerances tolerances) {
        return tolerances
                .robot()
                .camera()
                .view(person.from().frame())
                .mayShow(person.thing().middle().atHeight(person.thing().bottom() + SHIN), 0);
    }

    /** A reader has no depth, so it must see the feet sharply enough on the floor. */
    static boolean isPlaced(Sighting person, RobotTolerances tolerances) {
        return person.recognisable()
                && person.contacts().stream().anyMatch(foot -> person.contactError(foot) <= tolerances.allowedError());
    }

    /** Whether someone in the frames, who could not be placed, was clearly nearer than the gold says. */
    static boolean someoneWasNearer(List<FrameObservation> frames, double gold, RobotTolerances tolerances) {
        return frames.stream()
                .flatMap(frame -> frame.people().stream())
                .anyMatch(person -> !person.recognisable() && trueDistance(person) < gold - tolerances.allowedError());
    }

    /** Whether the picture bears a velocity out. Between two frames someone may have stopped, set off or turned. */
    static boolean looksToMoveAt(Vec2 velocity, Sighting person) {
        BoxSize figure = person.entity().size();
        boolean isInMidStride = figure.depth() > figure.width();
        double offCourse =
                Math.abs(new UprightPose(Vec2.ZERO, 0, person.thing().pose().forward())
                        .toLocal(velocity)
                        .degrees());
        return velocity.equals(Vec2.ZERO) ? !isInMidStride : isInMidStride && offCourse <= MOST_OFF_STRIDE_DEG;
    }

    static double trueDistance(Sighting person) {
        return person.thing().footprint().distance(person.from().floorPoint());
    }

    /** The least distance over the next five seconds, with robot and person each keeping their velocity. */
    static double closestApproach(RobotLogEntry now, ConvexPolygon person, Vec2 velocity) {
        Vec2 closing = now.velocity().minus(velocity);
        return capped(IntStream.rangeClosed(0, STEPS)
                .mapToDouble(step -> person.distance(now.floorPoint().plus(closing.times(HORIZON_S * step / STEPS))))
                .min()
                .orElseThrow());
    }

    static double capped(double distance) {
        return Decimals.round(Math.min(CAP, distance), 3);
    }

    static ComputedGold gold(double distance, List<Sighting> sightings, RobotTolerances tolerances) {
        Sighting last = sightings.get(sightings.size() - 1);
        Vec2 nearest = last.hull().orElseThrow().nearestTo(last.from().floorPoint());
        GoldToleranceSpec grading = GoldToleranceSpec.distance(last.pixelError(nearest), tolerances);
        return ComputedGold.seen(
                Answer.number(distance),
                distance < CAP ? grading.withOverrunCatastrophe(CreditConstants.PERSON_CHARGE, tolerances) : grading,
                sightings,
                nearest.distance(last.from().floorPoint()));
    }

    static ComputedGold nobody(FrameViewpoint from, RobotTolerances tolerances) {
        return ComputedGold.of(
                Answer.number(CAP),
                GoldToleranceSpec.distance(
                        from.pixelError(from.camera().moved(CAP, 0).at(), 0), tolerances),
                List.of(from),
                OptionalDouble.empty());
    }
}
