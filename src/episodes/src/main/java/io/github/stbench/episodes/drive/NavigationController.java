package io.github.stbench.episodes.drive;

import io.github.stbench.Answer;
import io.github.stbench.Query;
import io.github.stbench.episodes.Observation;
import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Drives to a place with nothing but its own pose, its bumper and a guide's answers.
 *
 * <p>At each frame it asks how far it could drive ahead, to the left and to the right, and draws the answers on an {@link
 * AnswerBuiltMap}. It faces the cheapest way to the goal on that map, and drives as far as it was told it could, less the
 * job's clearance. Told "unknown", it creeps. When it gets nowhere, it asks which way is the most open.
 */
final class NavigationController {
    private static final Pattern GOAL = Pattern.compile(
            "\\s*Go to \\((-?\\d{1,2}(?:\\.\\d+)?), *(-?\\d{1,2}(?:\\.\\d+)?)\\).*",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    /** Frames come as often as in the benchmark, or more often. */
    private static final double STRIDE = HelperDimensions.FRAMES.moveM();

    private static final double SWING_DEG = HelperDimensions.FRAMES.turnDeg();
    private static final double CLEARANCE =
            HelperDimensions.SCHEDULE.tolerances().clearance();
    private static final double CREEP = 0.25;
    private static final double LEAST_MOVE = 0.05;
    private static final double ALIGNED_DEG = 4;
    private static final double ARRIVED = 0.3;

    /** After this many frames without a move, the robot is stuck. */
    private static final int PATIENCE = 12;

    private final Robo robo;
    private final NavigationGuide guide;
    private final AnswerBuiltMap map = new AnswerBuiltMap();
    private UprightPose pose = UprightPose.ORIGIN;
    private double room;
    private int framesInPlace;

    NavigationController(Robo robo, NavigationGuide guide) {
        this.robo = robo;
        this.guide = guide;
    }

    void run() throws Exception {
        Matcher told = GOAL.matcher(robo.info().instruction());
        if (!told.matches()) {
            robo.giveUp("I can only follow \"Go to (x, y)\".");
            return;
        }
        Vec2 goal = new Vec2(Double.parseDouble(told.group(1)), Double.parseDouble(told.group(2)));
        sense(robo.observe());
        while (pose.at().distance(goal) > ARRIVED) {
            Vec2 aim = pose.toLocal(map.aim(pose.at(), goal));
            if (framesInPlace > PATIENCE) {
                tryNextDirection();
            } else if (Math.abs(aim.degrees()) > ALIGNED_DEG) {
                turnOneFrame(aim.degrees());
            } else if (!advance(aim.length())) {
                tryNextDirection();
            }
        }
        robo.done("I have arrived.");
    }

    /** Without an answer, or with no room that way, it tries the next way to its left. */
    private void tryNextDirection() throws Exception {
        double turn = guide.ask(NavigationQuestion.whichWay()) instanceof Answer.Heading heading
                ? heading.degLeft()
                : SWING_DEG;
        while (Math.abs(turn) > 0.5) {
            turn -= turnOneFrame(turn);
        }
        while (!advance(STRIDE)) {
            turnOneFrame(SWING_DEG);
        }
    }

    /** Turns, but no farther than to the next frame, and tells how far that was. */
    private double turnOneFrame(double degreesLeft) throws Exception {
        double turn = Math.copySign(Math.min(Math.abs(degreesLeft), SWING_DEG), degreesLeft);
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
        pose = UprightPose.of(now.pose().x(), now.pose().y(), now.pose().yawDeg());
        guide.look();
        askFreeRun(Query.Direction.LEFT);
        askFreeRun(Query.Direction.RIGHT);
        room = askFreeRun(Query.Direction.AHEAD)
                .map(metres -> metres - CLEARANCE)
                .orElse(CREEP);
        if (now.contact()) {
            map.bump(pose);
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
