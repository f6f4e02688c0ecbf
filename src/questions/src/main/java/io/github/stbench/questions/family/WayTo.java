package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.robot.Body;
import io.github.stbench.core.scoring.Rules;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Grading;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.channel.Log;
import io.github.stbench.questions.channel.LogEntry;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.Corridor;
import io.github.stbench.questions.mapping.Fan;
import io.github.stbench.questions.mapping.SeenMap;
import io.github.stbench.questions.mapping.Walkable;
import io.github.stbench.questions.sight.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Which way should the robot set off to reach a thing it remembers?
 *
 * @param phases those in which it is asked
 */
public record WayTo(Set<String> phases) implements Family {
    /** The field of distances has cells of this size. */
    private static final double RESOLUTION = Rules.WAY_RESOLUTION;

    /** Progress of more than this a metre means that the step has jumped a gap in the field. */
    private static final double MOST_PROGRESS = 1.44;

    private static final int STEPS_BACK = 8;

    @Override
    public String name() {
        return "way_to";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.HEADING;
    }

    @Override
    public boolean usesMap() {
        return true;
    }

    @Override
    public Optional<Question> ask(Moment moment) {
        if (!phases.contains(moment.now().frame().phase())) {
            return Optional.empty();
        }
        Standards standards = moment.standards();
        String wording = "Which way should you set off now to the %s you saw earlier, to get within "
                + Wording.metres(standards.refindRadius())
                + " of where you last saw it by the shortest route over floor you have seen? That way must leave you"
                + " at least " + Wording.metres(standards.threshold()) + " to drive." + Wording.HEADING
                + " If you have not seen one, say unknown.";

        return new UnknownSlice(
                        wording,
                        Map.of("reach_m", standards.refindRadius(), "room_m", standards.threshold()),
                        Grading.route(Optional.empty(), RESOLUTION, standards))
                .mix(moment, oneOfTwoWays(moment), thing -> true);
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        return memory.lastRecognition(slots)
                .flatMap(last -> Steps.of(memory.map(), memory.log(), standards).progressTo(last.middle()))
                .flatMap(fan -> fan.bestTurn(0))
                .<Answer>map(Answer::heading)
                .orElse(Answer.unknown());
    }

    /** Back the way it came. */
    @Override
    public Answer readOwnTrack(Slots slots, Log log, Standards standards) {
        LogEntry earlier = log.entries().get(Math.max(0, log.now().k() - STEPS_BACK));
        return Answer.heading(log.now().base().toLocal(earlier.base().at()).degrees());
    }

    /**
     * What a robot remembers mostly lies behind it. So a moment is used only if two things lie in clearly different
     * directions, and a coin picks one.
     */
    private static Optional<Gold> oneOfTwoWays(Moment moment) {
        List<Sighting> remembered = new Naming(moment).remembered().toList();
        if (remembered.size() < 2) {
            return Optional.empty();
        }
        Steps steps = Steps.of(moment.soFar().map(), moment.log(), moment.standards());
        List<Gold> golds = remembered.stream()
                .flatMap(last -> gold(last, steps, moment).stream())
                .toList();
        return golds.stream()
                .filter(other -> heading(other).dot(heading(golds.get(0))) < 0)
                .findFirst()
                .map(other -> moment.dice().fork("way").chance(0.5) ? other : golds.get(0));
    }

    private static Vec2 heading(Gold gold) {
        return Vec2.heading(((Answer.Heading) gold.answer()).degLeft());
    }

    private static Optional<Gold> gold(Sighting last, Steps steps, Moment moment) {
        Vec2 target = last.thing().middle();
        return steps.progressTo(target)
                .filter(fan -> fan.best()
                        .filter(best -> best > 0 && best <= MOST_PROGRESS * steps.length)
                        .isPresent())
                .filter(fan ->
                        !startsThroughAWall(steps.base.turned(fan.bestTurn(0).orElseThrow()), moment))
                .map(fan -> Gold.seen(
                        Answer.heading(fan.bestTurn(0).orElseThrow()),
                        Grading.route(Optional.of(fan), RESOLUTION, moment.standards()),
                        List.of(last),
                        target.distance(moment.now().foot())));
    }

    private static boolean startsThroughAWall(Pose start, Moment moment) {
        double room = moment.standards().threshold();
        return new CorridorScreens(Corridor.of(start, moment.standards().robot().body(), room), moment)
                .passesThroughAWall(room);
    }

    /**
     * The first steps that the robot could take.
     *
     * @param runs how much of a step each heading has room for, if that is worth driving
     */
    private record Steps(Pose base, double length, Fan runs, Walkable floor) {
        static Steps of(SeenMap map, Log log, Standards standards) {
            Body body = standards.robot().body();
            Corridor ahead = Corridor.of(log.now().base(), body, standards.refindRadius());
            return new Steps(
                    ahead.start(),
                    ahead.cap(),
                    Fan.of(turn -> ahead.turned(turn)
                            .run(map)
                            .map(Corridor.Run::metres)
                            .filter(run -> run >= standards.threshold())),
                    new Walkable(map, log.trail(), body));
        }

        /** How much nearer each would bring it; empty without a route, or within a step of the goal. */
        Optional<Fan> progressTo(Vec2 target) {
            Function<Vec2, Optional<Double>> distance = floor.distancesTo(target, length);
            return distance.apply(base.at())
                    .filter(here -> here >= length)
                    .map(here -> Fan.of(turn -> runs.at(turn)
                            .flatMap(run -> distance.apply(
                                            base.turned(turn).moved(run, 0).at())
                                    .map(there -> Decimals.round(length * (here - there) / run, 3)))));
        }
    }
}
