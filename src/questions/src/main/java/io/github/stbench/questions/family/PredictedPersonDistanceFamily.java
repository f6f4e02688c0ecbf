package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.reader.DepthAndDetections;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.robot.FrameSituation;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How near will the person in view come in the next five seconds?
 *
 * @param nobodyShare how many of the moments with nobody in view are asked all the same
 * @param standingShare likewise of those with someone who stands, so that walkers are not drowned out
 */
public record PredictedPersonDistanceFamily(double nobodyShare, double standingShare) implements PersonDistanceFamily {
    private static final String TEXT =
            "If you and the person you can see both keep your present velocities, without turning, how close will they come to your camera in the next 5 seconds?"
                    + PersonDistances.MEASURE + " If nobody is in view within 10 m, answer 10.";

    /** A sighting older than this says nothing of how someone moves now. */
    private static final double WINDOW_S = 4;

    /** Slower than this, a shift of the hull is put down to the angle of view. */
    private static final double WALKING_SPEED = 0.3;

    @Override
    public String name() {
        return "closest_approach";
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        QuestionSubject subject =
                new QuestionSubject.Frames(moment.now().k() - 1, moment.now().k());
        return moment.isFree(subject)
                ? gold(moment).map(gold -> new QuestionWithGold(TEXT, Map.of(), Optional.of(subject), gold))
                : Optional.empty();
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        DepthAndDetections latest = memory.frames().get(memory.frames().size() - 1);
        if (latest.people().isEmpty()) {
            return Answer.number(PersonDistances.CAP);
        }
        ConvexPolygon person = latest.people().get(0);
        Vec2 velocity = memory.frames().stream()
                .filter(frame ->
                        isJustBefore(frame.at(), latest.at()) && !frame.people().isEmpty())
                .reduce((earlier, later) -> later)
                .map(before -> velocity(before.people().get(0).centroid(), before.at(), person.centroid(), latest.at()))
                .orElse(Vec2.ZERO);
        return Answer.number(PersonDistances.closestApproach(memory.now(), person, velocity));
    }

    private Optional<ComputedGold> gold(AskingMoment moment) {
        FrameObservation frame = moment.soFar().latest();
        RobotTolerances tolerances = moment.tolerances();
        if (PersonDistances.noticed(frame).isEmpty()) {
            return Optional.of(PersonDistances.nobody(moment.now(), tolerances))
                    .filter(gold -> moment.survivesThinning(nobodyShare));
        }
        RobotLogEntry now = moment.log().now();
        Optional<FrameObservation> before = moment.soFar().frames().stream()
                .filter(earlier -> isJustBefore(moment.logged(earlier.from()), now)
                        && earlier.people().stream().anyMatch(Sighting::recognisable))
                .reduce((earlier, later) -> later);
        return PersonDistances.alone(frame, tolerances)
                .filter(person -> !PersonDistances.someoneWasNearer(
                        List.of(frame), PersonDistances.trueDistance(person), tolerances))
                .flatMap(person -> before.isEmpty()
                        ? atFirstSight(person, moment)
                        : PersonDistances.alone(before.get(), tolerances)
                                .filter(earlier ->
                                        earlier.entity().id() == person.entity().id())
                                .flatMap(earlier -> afterTwoSightings(earlier, person, moment)));
    }

    /** One sighting shows no motion, so it is fair only of someone who truly stands. */
    private Optional<ComputedGold> atFirstSight(Sighting person, AskingMoment moment) {
        FrameSituation previous =
                moment.soFar().frame(moment.now().k() - 1).from().frame();
        return previous.things().contains(person.thing()) ? standing(person, moment) : Optional.empty();
    }

    private Optional<ComputedGold> afterTwoSightings(Sighting earlier, Sighting person, AskingMoment moment) {
        RobotLogEntry then = moment.logged(earlier.from());
        RobotLogEntry now = moment.log().now();
        ConvexPolygon hull = person.hull().orElseThrow();
        Vec2 seen = velocity(earlier.hull().orElseThrow().centroid(), then, hull.centroid(), now);
        Vec2 actual = velocity(earlier.thing().middle(), then, person.thing().middle(), now);
        double gold = PersonDistances.closestApproach(now, hull, seen);
        double need = Math.max(moment.tolerances().clearance(), gold / 10);
        // Someone half hidden in one frame seems to move as they do not.
        if (Math.abs(gold - PersonDistances.closestApproach(now, hull, actual)) > need
                || !PersonDistances.looksToMoveAt(seen, person)) {
            return Optional.empty();
        }
        if (seen.equals(Vec2.ZERO)) {
            return standing(person, moment);
        }
        // Between these two, the question would be neither about the present frame nor about memory.
        double owedToMotion = Math.abs(gold - PersonDistances.closestApproach(now, hull, Vec2.ZERO));
        if (owedToMotion <= person.pixelError(hull.nearestTo(now.floorPoint()))) {
            return Optional.of(PersonDistances.gold(gold, List.of(person), moment.tolerances()));
        }
        return owedToMotion > 2 * need
                ? Optional.of(PersonDistances.gold(gold, List.of(earlier, person), moment.tolerances()))
                : Optional.empty();
    }

    private Optional<ComputedGold> standing(Sighting person, AskingMoment moment) {
        double distance = PersonDistances.closestApproach(
                moment.log().now(), person.hull().orElseThrow(), Vec2.ZERO);
        return Optional.of(PersonDistances.gold(distance, List.of(person), moment.tolerances()))
                .filter(gold -> moment.survivesThinning(standingShare));
    }

    private static boolean isJustBefore(RobotLogEntry earlier, RobotLogEntry now) {
        return earlier.k() < now.k() && now.clockS() - earlier.clockS() <= WINDOW_S + 1e-6;
    }

    private static Vec2 velocity(Vec2 from, RobotLogEntry then, Vec2 to, RobotLogEntry now) {
        Vec2 velocity = to.minus(from).times(1 / (now.clockS() - then.clockS()));
        return velocity.length() < WALKING_SPEED ? Vec2.ZERO : velocity;
    }
}
