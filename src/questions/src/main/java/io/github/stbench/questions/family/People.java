package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.scoring.Rules;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Grading;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.channel.LogEntry;
import io.github.stbench.questions.geometry.Hull;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.sight.Observation;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.sight.Viewpoint;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** What the three families about people share. Distances run along the floor from the camera to a person's hull. */
final class People {
    /** The answer when nobody is nearer. */
    static final double CAP = 10;

    static final String MEASURE = " Give metres along the floor to the nearest part of them.";

    private static final int NOTICEABLE_PIXELS = 256;
    private static final double HORIZON_S = 5;
    private static final int STEPS = 50;

    private People() {}

    /** Those whom a reader would notice in a frame, whether or not it could place them. */
    static List<Sighting> noticed(Observation frame) {
        return frame.people().stream()
                .filter(person -> person.pixels() >= NOTICEABLE_PIXELS)
                .toList();
    }

    /** The one person of a frame who can be placed, if anyone else in it is too far off to be meant. */
    static Optional<Sighting> alone(Observation frame, Standards standards) {
        List<Sighting> near = noticed(frame).stream()
                .filter(person -> person.recognisable() || trueDistance(person) < CAP)
                .toList();
        return near.size() == 1 && isPlaced(near.get(0), standards) ? Optional.of(near.get(0)) : Optional.empty();
    }

    /** A reader has no depth, so it must see the feet sharply enough on the floor. */
    static boolean isPlaced(Sighting person, Standards standards) {
        return person.recognisable()
                && person.contacts().stream().anyMatch(foot -> person.contactError(foot) <= standards.doubt());
    }

    /** Whether someone in the frames, who could not be placed, was clearly nearer than the gold says. */
    static boolean someoneWasNearer(List<Observation> frames, double gold, Standards standards) {
        return frames.stream()
                .flatMap(frame -> frame.people().stream())
                .anyMatch(person -> !person.recognisable() && trueDistance(person) < gold - standards.doubt());
    }

    static double trueDistance(Sighting person) {
        return person.thing().footprint().distance(person.from().foot());
    }

    /** The least distance over the next five seconds, with robot and person each keeping their velocity. */
    static double closestApproach(LogEntry now, Hull person, Vec2 velocity) {
        Vec2 closing = now.velocity().minus(velocity);
        return capped(IntStream.rangeClosed(0, STEPS)
                .mapToDouble(step -> person.distance(now.foot().plus(closing.times(HORIZON_S * step / STEPS))))
                .min()
                .orElseThrow());
    }

    static double capped(double distance) {
        return Decimals.round(Math.min(CAP, distance), 3);
    }

    /** The last of the sightings is the one that places the person. */
    static Gold gold(double distance, List<Sighting> sightings, Standards standards) {
        Sighting last = sightings.get(sightings.size() - 1);
        Vec2 nearest = last.hull().orElseThrow().nearestTo(last.from().foot());
        Grading grading = Grading.distance(last.pixelError(nearest), standards);
        return Gold.seen(
                Answer.number(distance),
                distance < CAP ? grading.withOverrunCatastrophe(Rules.PERSON_CHARGE, standards) : grading,
                sightings,
                nearest.distance(last.from().foot()));
    }

    static Gold nobody(Viewpoint from, Standards standards) {
        return Gold.of(
                Answer.number(CAP),
                Grading.distance(from.pixelError(from.camera().moved(CAP, 0).at(), 0), standards),
                List.of(from),
                OptionalDouble.empty());
    }
}
