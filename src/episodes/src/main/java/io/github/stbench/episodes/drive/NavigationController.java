package io.github.stbench.episodes.drive;

import io.github.stbench.Answer;
import io.github.stbench.Query;
import io.github.stbench.episodes.Observation;
import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Optional;

/**
 * Drives to a place, or back to a thing, with nothing but its own pose, its bumper and a guide's answers.
 *
 * <p>At each frame it asks how far it could drive ahead, to the left and to the right, and draws the answers on an {@link
 * AnswerBuiltMap}. It faces the cheapest way to the goal on that map, and drives as far as it was told it could, less the
 * job's clearance. Told "unknown", it creeps. When it gets nowhere, it asks which way is the most open.
 */
final class NavigationController {
    /** Frames come as often as in the benchmark, or more often. */
    private static final double STRIDE = HelperDimensions.FRAMES.moveM();

    private static final double SWING_DEG = HelperDimensions.FRAMES.turnDeg();
    private static final double CLEARANCE =
            HelperDimensions.SCHEDULE.tolerances().clearance();
    private static final double CREEP = 0.25;
    private static final double LEAST_MOVE = 0.05;
    private static final double ALIGNED_DEG = 4;
    private static final double FACING_DEG = 0.5;
    private static final double ON_THE_CORNER = 0.02;
    private static final double ARRIVED = 0.3;
    /** From the middle of a thing, with room for the thing and the body. */
    private static final double BESIDE = 0.7;
    /** An agent may name any place, and planning a way to a far one would not end. */
    private static final double FARTHEST_GOAL = 30;

    /** After this many frames without a move, the robot is stuck. */
    private static final int PATIENCE = 12;

    private final Robo robo;
    private final NavigationGuide guide;
    private final AnswerBuiltMap map = new AnswerBuiltMap();
    private UprightPose pose = UprightPose.ORIGIN;
    private double room;
    private int framesInPlace;
    private boolean touched;

    NavigationController(Robo robo, NavigationGuide guide) {
        this.robo = robo;
        this.guide = guide;
    }

    void run() throws Exception {
        DrivingInstruction told =
                DrivingInstruction.parse(robo.info().instruction()).orElse(null);
        if (told == null) {
            robo.giveUp("I can only follow " + DrivingInstruction.FORMS);
            return;
        }
        Observation now = robo.observe();
        for (Vec2 corner : told.tour()) {
            now = follow(now, corner);
        }
        sense(now);
        Optional<Vec2> goal = locate(told.destination());
        if (goal.isEmpty()) {
            robo.giveUp("I do not know where it is.");
            return;
        }
        double near = told.destination() instanceof DrivingInstruction.Place ? ARRIVED : BESIDE;
        while (pose.at().distance(goal.get()) > near) {
            if (touched && told.careful()) {
                robo.giveUp("I have touched something.");
                return;
            }
            moveTowards(goal.get());
            Optional<Vec2> before = goal;
            goal = locate(told.destination()).or(() -> before);
        }
        robo.done("I have arrived.");
    }

    /** Drives straight to a corner of the tour. The guide watches, and what it says is drawn but not heeded. */
    private Observation follow(Observation from, Vec2 corner) throws Exception {
        Observation now = from;
        for (Vec2 left = poseOf(now).toLocal(corner);
                left.length() > ON_THE_CORNER;
                left = poseOf(now).toLocal(corner)) {
            sense(now);
            now = (Math.abs(left.degrees()) > FACING_DEG
                            ? robo.turn(withinOneFrame(left.degrees()))
                            : robo.drive(Math.min(left.length(), STRIDE)))
                    .observation();
        }
        return now;
    }

    private Optional<Vec2> locate(DrivingInstruction.Destination destination) throws Exception {
        if (destination instanceof DrivingInstruction.RememberedThing thing) {
            return guide.ask(NavigationQuestion.whereWas(thing.name())) instanceof Answer.Position found
                    ? Optional.of(new Vec2(found.place().x(), found.place().y()))
                            .filter(place -> place.distance(pose.at()) < FARTHEST_GOAL)
                    : Optional.empty();
        }
        return Optional.of(((DrivingInstruction.Place) destination).point());
    }

    private void moveTowards(Vec2 goal) throws Exception {
        Vec2 aim = pose.toLocal(map.aim(pose.at(), goal));
        if (framesInPlace > PATIENCE) {
            tryNextDirection();
        } else if (Math.abs(aim.degrees()) > ALIGNED_DEG) {
            turnOneFrame(aim.degrees());
        } else if (!advance(aim.length())) {
            tryNextDirection();
        }
    }

    private static double withinOneFrame(double degreesLeft) {
        return Math.copySign(Math.min(Math.abs(degreesLeft), SWING_DEG), degreesLeft);
    }

    private static UprightPose poseOf(Observation now) {
        return UprightPose.of(now.pose().x(), now.pose().y(), now.pose().yawDeg());
    }

    /** Without an answer, or with no room that way, it tries the next way to its left. */
    private void tryNextDirection() throws Exception {
        double turn = guide.ask(NavigationQuestion.whichWay()) instanceof Answer.Heading heading
                ? heading.degLeft()
                : SWING_DEG;
        while (Math.abs(turn) > FACING_DEG) {
            turn -= turnOneFrame(turn);
        }
        while (!advance(STRIDE)) {
            turnOneFrame(SWING_DEG);
        }
    }

    /** Turns, but no farther than to the next frame, and tells how far that was. */
    private double turnOneFrame(double degreesLeft) throws Exception {
        double turn = withinOneFrame(degreesLeft);
        framesInPlace++;
        sense(robo.turn(turn).observation());
        return turn;
    }

    /** Drives ahead, and tells whether there was room to try. */
    private boolean advance(double wanted) throws Exception {
        if (room < LEAST_MOVE) {
            return false;
        }
        framesInPlace = 0;
        sense(robo.drive(Math.min(Math.min(wanted, STRIDE), room)).observation());
        return true;
    }

    private void sense(Observation now) throws Exception {
        pose = poseOf(now);
        guide.look();
        askFreeRun(Query.Direction.LEFT);
        askFreeRun(Query.Direction.RIGHT);
        room = askFreeRun(Query.Direction.AHEAD)
                .map(metres -> metres - CLEARANCE)
                .orElse(CREEP);
        if (now.contact()) {
            map.bump(pose);
            touched = true;
            room = 0;
        }
    }

    /** Asks how far it could drive, and draws the answer. */
    private Optional<Double> askFreeRun(Query.Direction direction) throws Exception {
        if (!(guide.ask(NavigationQuestion.howFar(direction)) instanceof Answer.Distance distance)) {
            return Optional.empty();
        }
        double metres = Math.max(0, Math.min(distance.metres(), NavigationQuestion.CAP));
        UprightPose facing = pose.turned(direction.degLeft());
        map.clear(facing, metres);
        if (metres < NavigationQuestion.CAP) {
            map.block(facing.moved(metres, 0));
        }
        return Optional.of(metres);
    }
}
