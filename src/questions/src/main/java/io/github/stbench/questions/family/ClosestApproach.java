package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.asking.Subject;
import io.github.stbench.questions.channel.LogEntry;
import io.github.stbench.questions.channel.Percept;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.geometry.Hull;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.robot.Situation;
import io.github.stbench.questions.sight.Observation;
import io.github.stbench.questions.sight.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How near will the person in view come in the next five seconds?
 *
 * @param nobodyShare how many of the moments with nobody in view are asked all the same
 * @param standingShare likewise of those with someone who stands, so that walkers are not drowned out
 */
public record ClosestApproach(double nobodyShare, double standingShare) implements PeopleFamily {
    private static final String TEXT = "If you and the person you can see both keep moving as you are now, how close"
            + " will they come to your camera in the next 5 seconds?" + People.MEASURE
            + " If nobody is in view within 10 m, answer 10.";

    /** A sighting older than this says nothing of how someone moves now. */
    private static final double WINDOW_S = 4;

    /** Slower than this, a shift of the hull is put down to the angle of view. */
    private static final double WALKING_SPEED = 0.3;

    @Override
    public String name() {
        return "closest_approach";
    }

    @Override
    public Optional<Question> ask(Moment moment) {
        Subject subject = new Subject.Frames(moment.now().k() - 1, moment.now().k());
        return moment.isFree(subject)
                ? gold(moment).map(gold -> new Question(TEXT, Map.of(), Optional.of(subject), gold))
                : Optional.empty();
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        Percept latest = memory.frames().get(memory.frames().size() - 1);
        if (latest.people().isEmpty()) {
            return Answer.number(People.CAP);
        }
        Hull person = latest.people().get(0);
        Vec2 velocity = memory.frames().stream()
                .filter(frame ->
                        isJustBefore(frame.at(), latest.at()) && !frame.people().isEmpty())
                .reduce((earlier, later) -> later)
                .map(before -> velocity(before.people().get(0).centroid(), before.at(), person.centroid(), latest.at()))
                .orElse(Vec2.ZERO);
        return Answer.number(People.closestApproach(memory.now(), person, velocity));
    }

    private Optional<Gold> gold(Moment moment) {
        Observation frame = moment.soFar().latest();
        Standards standards = moment.standards();
        if (People.noticed(frame).isEmpty()) {
            return Optional.of(People.nobody(moment.now(), standards))
                    .filter(gold -> moment.survivesThinning(nobodyShare));
        }
        LogEntry now = moment.log().now();
        Optional<Observation> before = moment.soFar().frames().stream()
                .filter(earlier -> isJustBefore(moment.logged(earlier.from()), now)
                        && earlier.people().stream().anyMatch(Sighting::recognisable))
                .reduce((earlier, later) -> later);
        return People.alone(frame, standards)
                .filter(person -> !People.someoneWasNearer(List.of(frame), People.trueDistance(person), standards))
                .flatMap(person -> before.isEmpty()
                        ? atFirstSight(person, moment)
                        : People.alone(before.get(), standards)
                                .filter(earlier ->
                                        earlier.entity().id() == person.entity().id())
                                .flatMap(earlier -> afterTwoSightings(earlier, person, moment)));
    }

    /** One sighting shows no motion, so it is fair only of someone who truly stands. */
    private Optional<Gold> atFirstSight(Sighting person, Moment moment) {
        Situation previous = moment.soFar().frame(moment.now().k() - 1).from().frame();
        return previous.things().contains(person.thing()) ? standing(person, moment) : Optional.empty();
    }

    private Optional<Gold> afterTwoSightings(Sighting earlier, Sighting person, Moment moment) {
        LogEntry then = moment.logged(earlier.from());
        LogEntry now = moment.log().now();
        Hull hull = person.hull().orElseThrow();
        Vec2 seen = velocity(earlier.hull().orElseThrow().centroid(), then, hull.centroid(), now);
        Vec2 actual = velocity(earlier.thing().middle(), then, person.thing().middle(), now);
        double gold = People.closestApproach(now, hull, seen);
        double need = Math.max(moment.standards().clearance(), gold / 10);
        // Someone half hidden in one frame seems to move as they do not.
        if (Math.abs(gold - People.closestApproach(now, hull, actual)) > need) {
            return Optional.empty();
        }
        if (seen.equals(Vec2.ZERO)) {
            return standing(person, moment);
        }
        // Between these two, the question would be neither about the present frame nor about memory.
        double owedToMotion = Math.abs(gold - People.closestApproach(now, hull, Vec2.ZERO));
        if (owedToMotion <= person.pixelError(hull.nearestTo(now.foot()))) {
            return Optional.of(People.gold(gold, List.of(person), moment.standards()));
        }
        return owedToMotion > 2 * need
                ? Optional.of(People.gold(gold, List.of(earlier, person), moment.standards()))
                : Optional.empty();
    }

    private Optional<Gold> standing(Sighting person, Moment moment) {
        double distance =
                People.closestApproach(moment.log().now(), person.hull().orElseThrow(), Vec2.ZERO);
        return Optional.of(People.gold(distance, List.of(person), moment.standards()))
                .filter(gold -> moment.survivesThinning(standingShare));
    }

    private static boolean isJustBefore(LogEntry earlier, LogEntry now) {
        return earlier.k() < now.k() && now.clockS() - earlier.clockS() <= WINDOW_S + 1e-6;
    }

    private static Vec2 velocity(Vec2 from, LogEntry then, Vec2 to, LogEntry now) {
        Vec2 velocity = to.minus(from).times(1 / (now.clockS() - then.clockS()));
        return velocity.length() < WALKING_SPEED ? Vec2.ZERO : velocity;
    }
}
