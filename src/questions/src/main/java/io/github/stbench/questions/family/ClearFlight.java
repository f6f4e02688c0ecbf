package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Query;
import io.github.stbench.core.scoring.Rules;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Grading;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.channel.Log;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.Corridor;
import io.github.stbench.questions.mapping.Patch;
import io.github.stbench.questions.mapping.WallSurvey;
import io.github.stbench.questions.sight.Viewpoint;
import io.github.stbench.questions.things.PlacedThing;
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
public record ClearFlight(double unknownShare) implements StructureFamily {
    private static final List<Query.Direction> DIRECTIONS = List.of(Query.Direction.AHEAD, Query.Direction.BACK);
    private static final double CAP = 60;

    /** A wall's seen points lie a cell apart, so the run to them may exceed the true one by about this much. */
    private static final double GRAIN = 1.5 * Patch.SIDE;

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
    public Optional<Question> ask(Moment moment) {

        Pose base = moment.now().frame().base();
        if (base.z() < WallSurvey.BOTTOM) {
            return Optional.empty();
        }
        Query.Direction direction = moment.dice().fork("direction").pick(DIRECTIONS);
        String text = "If you flew straight " + Wording.word(direction)
                + " from here at this height, how far would you get, in metres, before your body touched a building?"
                + " If you have not seen that building, say unknown.";
        Map<String, Object> slots = Map.of("mode", "fly", "direction", Wording.word(direction), "cap", CAP);
        return gold(corridor(base, direction, moment.standards()), moment)
                .map(gold -> new Question(text, slots, Optional.empty(), gold));
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        return corridor(memory.now().base(), slots.direction(), standards)
                .stop(memory.map())
                .<Answer>map(stop -> Answer.number(stop.travel()))
                .orElse(Answer.unknown());
    }

    @Override
    public Answer readOwnTrack(Slots slots, Log log, Standards standards) {
        return ClearPath.alongOwnTrack(slots, log, standards, CAP);
    }

    private static Corridor corridor(Pose base, Query.Direction direction, Standards standards) {
        return Corridor.of(base.turned(direction.degLeft()), standards.robot().body(), CAP);
    }

    /** The gold is what was seen. The true buildings only rule out the ways on which that would mislead. */
    private Optional<Gold> gold(Corridor corridor, Moment moment) {
        Optional<Impact> truth = impact(corridor, moment).filter(impact -> !grazes(corridor, impact, moment));
        Optional<Corridor.Stop> seen = corridor.stop(moment.soFar().map());
        if (seen.isPresent()) {
            return truth.filter(impact -> Math.abs(impact.travel - seen.get().travel()) <= GRAIN)
                    .flatMap(impact -> answerable(corridor, seen.get(), moment));
        }
        return truth.filter(impact -> moment.soFar().frames().stream()
                        .allMatch(frame ->
                                frame.sightingOf(impact.building.entity().id()).isEmpty()))
                .filter(impact -> moment.survivesThinning(unknownShare))
                .map(impact -> ClearPath.unknown(moment.standards()));
    }

    private static Optional<Gold> answerable(Corridor corridor, Corridor.Stop stop, Moment moment) {
        Viewpoint seenFrom = moment.soFar().frame(stop.k()).from();
        double resolution =
                Math.max(Corridor.FINEST, seenFrom.pixelError(stop.obstacle().at(), 0));
        if (resolution > moment.standards().doubt()) {
            return Optional.empty();
        }
        boolean inView = corridor.stop(moment.soFar().last(1).map())
                .filter(alone -> Math.abs(alone.travel() - stop.travel()) <= Math.max(resolution, GRAIN))
                .isPresent();
        return Optional.of(Gold.of(
                Answer.number(stop.travel()),
                Grading.distance(resolution, moment.standards())
                        .withOverrunCatastrophe(Rules.COLLISION_CHARGE, moment.standards()),
                List.of(inView ? moment.now() : seenFrom),
                OptionalDouble.of(stop.obstacle().at().distance(moment.now().foot()))));
    }

    private static boolean grazes(Corridor corridor, Impact impact, Moment moment) {
        return Stream.of(GRAZE, -GRAZE)
                .map(change -> impact(corridor.widened(change), moment))
                .anyMatch(other -> other.isEmpty()
                        || Math.abs(other.get().travel - impact.travel)
                                > moment.standards().doubt());
    }

    /** Advances by the gap to the nearest building, which can never overshoot, until there is none. */
    private static Optional<Impact> impact(Corridor corridor, Moment moment) {
        List<PlacedThing> buildings = moment.now().frame().things().stream()
                .filter(thing -> thing.reachesInto(WallSurvey.BOTTOM, WallSurvey.TOP))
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
