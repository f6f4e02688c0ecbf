package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Query;
import io.github.stbench.core.robot.Body;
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
import io.github.stbench.questions.mapping.Corridor;
import io.github.stbench.questions.mapping.Swath;
import io.github.stbench.questions.robot.Robot;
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
public record ClearPath(List<Query.Direction> directions, Set<String> phases, int capM, double unknownShare)
        implements StructureFamily {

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

        if (!phases.contains(moment.now().frame().phase())) {
            return Optional.empty();
        }
        Query.Direction direction = moment.dice().fork("direction").pick(directions);
        return gold(direction, moment).map(gold -> question(direction, gold));
    }

    public Question question(Query.Direction direction, Gold gold) {
        Map<String, Object> slots = Map.of("mode", "drive", "direction", Wording.word(direction), "cap", (double) capM);
        return new Question(wording(direction), slots, Optional.empty(), gold);
    }

    public String wording(Query.Direction direction) {
        return "If you " + manoeuvre(direction)
                + ", how far would you get, in metres, before your body touched something?" + " For " + capM
                + " m or more, answer " + capM + ". If you have seen too little of the floor that way, say unknown.";
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        Corridor corridor = corridor(memory.now().base(), slots.direction(), standards.robot());
        return corridor.run(memory.map())
                .<Answer>map(run -> Answer.number(run.metres()))
                .orElse(Answer.unknown());
    }

    @Override
    public Answer readOwnTrack(Slots slots, Log log, Standards standards) {
        return alongOwnTrack(slots, log, standards, capM);
    }

    static Answer alongOwnTrack(Slots slots, Log log, Standards standards, double cap) {
        return Answer.number(Swath.of(log.trail(), standards.robot().body())
                .run(log.now().base().turned(slots.direction().degLeft()), cap));
    }

    private Corridor corridor(Pose base, Query.Direction direction, Robot robot) {
        Body body = robot.body();
        double blind = direction == Query.Direction.AHEAD ? robot.camera().nearestFloor() - body.length() / 2 : 0;
        return new Corridor(base.turned(direction.degLeft()), body, body.width(), blind, capM);
    }

    private Optional<Gold> gold(Query.Direction direction, Moment moment) {
        Corridor corridor = corridor(
                moment.now().frame().base(), direction, moment.standards().robot());

        CorridorScreens screens = new CorridorScreens(corridor, moment);
        if (needsATurn(direction) && !moment.canTurn()) {
            return Optional.empty();
        }
        Optional<Corridor.Run> run = corridor.run(moment.soFar().map());
        if (run.isPresent()) {
            return screens.resolution(run.get()).map(resolution -> answerable(corridor, run.get(), resolution, moment));
        }
        return moment.survivesThinning(unknownShare) && screens.isClearlyUnseen()
                ? Optional.of(unknown(moment.standards()))
                : Optional.empty();
    }

    public static boolean needsATurn(Query.Direction direction) {
        return direction == Query.Direction.LEFT || direction == Query.Direction.RIGHT;
    }

    public static Gold unknown(Standards standards) {
        return Gold.unknown(Grading.distance(Corridor.FINEST, standards));
    }

    /** The gold of a run that has passed its screens. */
    public static Gold answerable(Corridor corridor, Corridor.Run run, double resolution, Moment moment) {
        boolean inView = corridor.run(moment.soFar().last(1).map())
                .filter(alone -> Math.abs(alone.metres() - run.metres()) <= resolution)
                .isPresent();
        Grading grading = Grading.distance(resolution, moment.standards());
        return Gold.of(
                Answer.number(run.metres()),
                run.stop().isPresent()
                        ? grading.withOverrunCatastrophe(Rules.COLLISION_CHARGE, moment.standards())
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
