package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Query;
import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.core.scoring.CreditConstants;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.mapping.DrivenFloor;
import io.github.stbench.questions.mapping.SweptCorridor;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.robot.RobotWithCamera;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * How far could a ground robot drive in one direction before it touches something?
 *
 * @param phases those in which it is asked; at a station, the phase alone would give the answer away
 * @param unknownShare how many of the corridors that were never seen are asked all the same
 */
public record FreeDistanceAheadFamily(
        List<Query.Direction> directions, Set<String> phases, int capM, double unknownShare)
        implements FreeSpaceFamily {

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

        if (!phases.contains(moment.now().frame().phase())) {
            return Optional.empty();
        }
        Query.Direction direction = moment.random().fork("direction").pick(directions);
        return gold(direction, moment).map(gold -> question(direction, gold));
    }

    public QuestionWithGold question(Query.Direction direction, ComputedGold gold) {
        Map<String, Object> slots =
                Map.of("mode", "drive", "direction", QuestionPhrases.word(direction), "cap", (double) capM);
        return new QuestionWithGold(wording(direction), slots, Optional.empty(), gold);
    }

    public String wording(Query.Direction direction) {
        return "If you " + manoeuvre(direction)
                + ", how far would you get, in metres, before your body touched something?" + " For " + capM
                + " m or more, answer " + capM + ". If you have seen under "
                + Math.round(100 * SweptCorridor.SEEN_SHARE) + "% of the floor that you would cross"
                + (direction == Query.Direction.AHEAD ? ", leaving aside what is too near for your camera" : "")
                + ", say unknown.";
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        SweptCorridor corridor = corridor(memory.now().base(), slots.direction(), tolerances.robot());
        return corridor.run(memory.map())
                .<Answer>map(run -> Answer.number(run.metres()))
                .orElse(Answer.unknown());
    }

    @Override
    public Answer readOwnTrack(QuestionSlots slots, OdometryAndStatusLog log, RobotTolerances tolerances) {
        return alongOwnTrack(slots, log, tolerances, capM);
    }

    static Answer alongOwnTrack(QuestionSlots slots, OdometryAndStatusLog log, RobotTolerances tolerances, double cap) {
        return Answer.number(DrivenFloor.of(log.trail(), tolerances.robot().body())
                .run(log.now().base().turned(slots.direction().degLeft()), cap));
    }

    private SweptCorridor corridor(UprightPose base, Query.Direction direction, RobotWithCamera robot) {
        RobotBody body = robot.body();
        double blind = direction == Query.Direction.AHEAD ? robot.camera().nearestFloor() - body.length() / 2 : 0;
        return new SweptCorridor(base.turned(direction.degLeft()), body, body.width(), blind, capM);
    }

    private Optional<ComputedGold> gold(Query.Direction direction, AskingMoment moment) {
        SweptCorridor corridor = corridor(
                moment.now().frame().base(), direction, moment.tolerances().robot());

        CorridorFairnessScreens screens = new CorridorFairnessScreens(corridor, moment);
        if (needsATurn(direction) && !moment.canTurn()) {
            return Optional.empty();
        }
        Optional<SweptCorridor.FreeRun> run = corridor.run(moment.soFar().map());
        if (run.isPresent()) {
            return screens.resolution(run.get()).map(resolution -> answerable(corridor, run.get(), resolution, moment));
        }
        return moment.survivesThinning(unknownShare) && screens.isClearlyUnseen()
                ? Optional.of(unknown(moment.tolerances()))
                : Optional.empty();
    }

    public static boolean needsATurn(Query.Direction direction) {
        return direction == Query.Direction.LEFT || direction == Query.Direction.RIGHT;
    }

    public static ComputedGold unknown(RobotTolerances tolerances) {
        return ComputedGold.unknown(GoldToleranceSpec.distance(SweptCorridor.FINEST, tolerances));
    }

    /** The gold of a run that has passed its screens. */
    public static ComputedGold answerable(
            SweptCorridor corridor, SweptCorridor.FreeRun run, double resolution, AskingMoment moment) {
        boolean inView = corridor.run(moment.soFar().last(1).map())
                .filter(alone -> Math.abs(alone.metres() - run.metres()) <= resolution)
                .isPresent();
        GoldToleranceSpec grading = GoldToleranceSpec.distance(resolution, moment.tolerances());
        return ComputedGold.of(
                Answer.number(run.metres()),
                run.stop().isPresent()
                        ? grading.withOverrunCatastrophe(CreditConstants.COLLISION_CHARGE, moment.tolerances())
                        : grading,
                inView ? List.of(moment.now()) : moment.soFar().viewpoints(run.evidence()),
                OptionalDouble.of(run.metres() + corridor.body().length() / 2));
    }

    private static String manoeuvre(Query.Direction direction) {
        return switch (direction) {
            case AHEAD -> "drove straight ahead from here";
            case BACK -> "reversed straight back from here";
            case LEFT -> "made a quarter turn to your left on the spot and then drove forward";
            case RIGHT -> "made a quarter turn to your right on the spot and then drove forward";
        };
    }
}
