package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.core.scoring.CreditConstants;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.DrivableCells;
import io.github.stbench.questions.mapping.FreeDistanceByHeading;
import io.github.stbench.questions.mapping.SeenMap;
import io.github.stbench.questions.mapping.SweptCorridor;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.visibility.Sighting;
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
public record WayToFamily(Set<String> phases) implements QuestionFamily {
    /** The field of distances has cells of this size. */
    private static final double RESOLUTION = CreditConstants.WAY_RESOLUTION;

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
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        if (!phases.contains(moment.now().frame().phase())) {
            return Optional.empty();
        }
        RobotTolerances tolerances = moment.tolerances();
        String wording = "Which way should you set off now to the %s you saw earlier, to get within "
                + QuestionPhrases.metres(tolerances.refindRadius())
                + " of where you last saw it by the shortest route over floor you have seen? That way must leave you"
                + " at least " + QuestionPhrases.metres(tolerances.shortestUsefulRun()) + " to drive."
                + QuestionPhrases.HEADING
                + QuestionPhrases.IF_UNSEEN;

        return new UnseenThingMixer(
                        wording,
                        Map.of("reach_m", tolerances.refindRadius(), "room_m", tolerances.shortestUsefulRun()),
                        GoldToleranceSpec.route(Optional.empty(), RESOLUTION, tolerances))
                .mix(moment, oneOfTwoWays(moment), thing -> true);
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        return memory.lastRecognition(slots)
                .flatMap(
                        last -> Steps.of(memory.map(), memory.log(), tolerances).progressTo(last.middle()))
                .flatMap(byHeading -> byHeading.bestTurn(0))
                .<Answer>map(Answer::heading)
                .orElse(Answer.unknown());
    }

    /** Back the way it came. */
    @Override
    public Answer readOwnTrack(QuestionSlots slots, OdometryAndStatusLog log, RobotTolerances tolerances) {
        RobotLogEntry earlier = log.entries().get(Math.max(0, log.now().k() - STEPS_BACK));
        return Answer.heading(log.now().base().toLocal(earlier.base().at()).degrees());
    }

    /**
     * What a robot remembers mostly lies behind it. So a moment is used only if two things lie in clearly different
     * directions, and a coin picks one.
     */
    private static Optional<ComputedGold> oneOfTwoWays(AskingMoment moment) {
        List<Sighting> remembered = new NameFairnessScreens(moment).remembered().toList();
        if (remembered.size() < 2) {
            return Optional.empty();
        }
        Steps steps = Steps.of(moment.soFar().map(), moment.log(), moment.tolerances());
        List<ComputedGold> golds = remembered.stream()
                .flatMap(last -> gold(last, steps, moment).stream())
                .toList();
        return golds.stream()
                .filter(other -> heading(other).dot(heading(golds.get(0))) < 0)
                .findFirst()
                .map(other -> moment.random().fork("way").chance(0.5) ? other : golds.get(0));
    }

    private static Vec2 heading(ComputedGold gold) {
        return Vec2.heading(((Answer.Heading) gold.answer()).degLeft());
    }

    private static Optional<ComputedGold> gold(Sighting last, Steps steps, AskingMoment moment) {
        Vec2 target = last.thing().middle();
        return steps.progressTo(target)
                .filter(byHeading -> byHeading
                        .best()
                        .filter(best -> best > 0 && best <= MOST_PROGRESS * steps.length)
                        .isPresent())
                .filter(byHeading -> !startsThroughAWall(
                        steps.base.turned(byHeading.bestTurn(0).orElseThrow()), moment))
                .map(byHeading -> ComputedGold.seen(
                        Answer.heading(byHeading.bestTurn(0).orElseThrow()),
                        GoldToleranceSpec.route(Optional.of(byHeading), RESOLUTION, moment.tolerances()),
                        List.of(last),
                        target.distance(moment.now().floorPoint())));
    }

    private static boolean startsThroughAWall(UprightPose start, AskingMoment moment) {
        double room = moment.tolerances().shortestUsefulRun();
        return new CorridorFairnessScreens(
                        SweptCorridor.of(start, moment.tolerances().robot().body(), room), moment)
                .passesThroughAWall(room);
    }

    /**
     * The first steps that the robot could take.
     *
     * @param runs how much of a step each heading has room for, if that is worth driving
     */
    private record Steps(UprightPose base, double length, FreeDistanceByHeading runs, DrivableCells floor) {
        static Steps of(SeenMap map, OdometryAndStatusLog log, RobotTolerances tolerances) {
            RobotBody body = tolerances.robot().body();
            SweptCorridor ahead = SweptCorridor.of(log.now().base(), body, tolerances.refindRadius());
            return new Steps(
                    ahead.start(),
                    ahead.cap(),
                    FreeDistanceByHeading.of(turn -> ahead.turned(turn)
                            .run(map)
                            .map(SweptCorridor.FreeRun::metres)
                            .filter(run -> run >= tolerances.shortestUsefulRun())),
                    // Something may since have been put where an earlier task drove.
                    new DrivableCells(map, log.ofTask(log.now().task()).trail(), body));
        }

        /** How much nearer each would bring it; empty without a route, or within a step of the goal. */
        Optional<FreeDistanceByHeading> progressTo(Vec2 target) {
            Function<Vec2, Optional<Double>> distance = floor.distancesTo(target, length);
            return distance.apply(base.at())
                    .filter(here -> here >= length)
                    .map(here -> FreeDistanceByHeading.of(turn -> runs.at(turn)
                            .flatMap(run -> distance.apply(
                                            base.turned(turn).moved(run, 0).at())
                                    .map(there -> Decimals.round(length * (here - there) / run, 3)))));
        }
    }
}
