package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Query;
import io.github.stbench.core.scoring.CreditConstants;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.CellObservation;
import io.github.stbench.questions.mapping.SweptCorridor;
import io.github.stbench.questions.mapping.WallCellClassifier;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.visibility.FrameViewpoint;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * The drone's {@code clear_path}: how far could it fly, ahead or back, before it touches a building? Sideways is not
 * asked, since the width of a street would answer.
 *
 * @param unknownShare how many of the ways that end at a building never seen are asked all the same
 */
public record ClearFlightFamily(double unknownShare) implements FreeSpaceFamily {
    private static final List<Query.Direction> DIRECTIONS = List.of(Query.Direction.AHEAD, Query.Direction.BACK);
    private static final double CAP = 60;

    /** A wall's seen points lie a cell apart, so the run to them may exceed the true one by about this much. */
    private static final double GRAIN = 1.5 * CellObservation.SIDE;

    /** A way that passes this near a corner is not asked. */
    private static final double GRAZE = 0.25;

    /** The building that a flight would truly meet. */
    private record Impact(PlacedThing building, double travel) {}

    @Override
    public String name() {
        return "clear_path";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.NUMBER;
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {

        UprightPose base = moment.now().frame().base();
        if (base.z() < WallCellClassifier.BOTTOM) {
            return Optional.empty();
        }
        Query.Direction direction = moment.random().fork("direction").pick(DIRECTIONS);
        String text = "If you flew straight " + QuestionPhrases.word(direction)
                + " from here at this height, how far would you get, in metres, before your body touched a building?"
                + " Every building rises above you. If you have seen no part of that building, say unknown.";
        Map<String, Object> slots = Map.of("mode", "fly", "direction", QuestionPhrases.word(direction), "cap", CAP);
        return gold(corridor(base, direction, moment.tolerances()), moment)
                .map(gold -> new QuestionWithGold(text, slots, Optional.empty(), gold));
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        return corridor(memory.now().base(), slots.direction(), tolerances)
                .stop(memory.map())
                .<Answer>map(stop -> Answer.number(stop.travel()))
                .orElse(Answer.unknown());
    }

    @Override
    public Answer readOwnTrack(QuestionSlots slots, OdometryAndStatusLog log, RobotTolerances tolerances) {
        return FreeDistanceAheadFamily.alongOwnTrack(slots, log, tolerances, CAP);
    }

    private static SweptCorridor corridor(UprightPose base, Query.Direction direction, RobotTolerances tolerances) {
        return SweptCorridor.of(
                base.turned(direction.degLeft()), tolerances.robot().body(), CAP);
    }

    /** The gold is what was seen. The true buildings only rule out the ways on which that would mislead. */
    private Optional<ComputedGold> gold(SweptCorridor corridor, AskingMoment moment) {
        Optional<Impact> truth = impact(corridor, moment).filter(impact -> !grazes(corridor, impact, moment));
        Optional<SweptCorridor.StopCause> seen = corridor.stop(moment.soFar().map());
        if (seen.isPresent()) {
            return truth.filter(impact -> Math.abs(impact.travel - seen.get().travel()) <= GRAIN)
                    .flatMap(impact -> answerable(corridor, seen.get(), moment));
        }
        return truth.filter(impact -> moment.soFar().frames().stream()
                        .allMatch(frame ->
                                frame.sightingOf(impact.building.entity().id()).isEmpty()))
                .filter(impact -> moment.survivesThinning(unknownShare))
                .map(impact -> FreeDistanceAheadFamily.unknown(moment.tolerances()));
    }

    private static Optional<ComputedGold> answerable(
            SweptCorridor corridor, SweptCorridor.StopCause stop, AskingMoment moment) {
        FrameViewpoint seenFrom = moment.soFar().frame(stop.k()).from();
        double resolution = Math.max(
                SweptCorridor.FINEST, seenFrom.pixelError(stop.obstacle().at(), 0));
        if (resolution > moment.tolerances().allowedError()) {
            return Optional.empty();
        }
        boolean inView = corridor.stop(moment.soFar().last(1).map())
                .filter(alone -> Math.abs(alone.travel() - stop.travel()) <= Math.max(resolution, GRAIN))
                .isPresent();
        return Optional.of(ComputedGold.of(
                Answer.number(stop.travel()),
                GoldToleranceSpec.distance(resolution, moment.tolerances())
                        .withOverrunCatastrophe(CreditConstants.COLLISION_CHARGE, moment.tolerances()),
                List.of(inView ? moment.now() : seenFrom),
                OptionalDouble.of(stop.obstacle().at().distance(moment.now().floorPoint()))));
    }

    private static boolean grazes(SweptCorridor corridor, Impact impact, AskingMoment moment) {
        return Stream.of(GRAZE, -GRAZE)
                .map(change -> impact(corridor.widened(change), moment))
                .anyMatch(other -> other.isEmpty()
                        || Math.abs(other.get().travel - impact.travel)
                                > moment.tolerances().allowedError());
    }

    /** Advances by the gap to the nearest building, which can never overshoot, until there is none. */
    private static Optional<Impact> impact(SweptCorridor corridor, AskingMoment moment) {
        List<PlacedThing> buildings = moment.now().frame().things().stream()
                .filter(thing -> thing.reachesInto(WallCellClassifier.BOTTOM, WallCellClassifier.TOP))
                .toList();
        for (double travel = 0; travel < CAP && !buildings.isEmpty(); ) {
            Vec2 centre = corridor.start().moved(travel, 0).at();
            PlacedThing nearest = Collections.min(
                    buildings,
                    Comparator.comparingDouble(building -> building.footprint().distance(centre)));
            double gap = nearest.footprint().distance(centre) - corridor.width() / 2;
            if (gap < 0.005) {
                return Optional.of(new Impact(nearest, travel));
            }
            travel += gap;
        }
        return Optional.empty();
    }
}
