package io.github.stbench.episodes.world;

import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.robots.FrameAndStatusRules;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import io.github.stbench.simulator.suites.BuiltInQuestionSchedules;
import io.github.stbench.simulator.suites.StandardSuite;

/** The home helper's measures, as episodes use them. */
public final class HelperDimensions {
    public static final RobotWithCamera ROBOT = new HelperPlanner().robot();

    public static final FrameAndStatusRules.KeyframeRule FRAMES =
            new HelperPlanner().routine().frames();

    public static final QuestionSchedule SCHEDULE = BuiltInQuestionSchedules.of(ROBOT.spec(), StandardSuite.PACE);

    public static final double STEP_S = 0.1;

    /** The base touches as a disc, so it can always turn on the spot. */
    public static final double RADIUS = ROBOT.body().width() / 2;

    public static final double REACH = 0.75;
    public static final double REACH_DEG = 30;

    /** How far ahead of the base's centre a thing is carried and put down. */
    public static final double ARM = 0.6;

    private HelperDimensions() {}

    static boolean isStoppedBy(PosedThing thing) {
        return thing.reachesInto(ROBOT.body().climb(), ROBOT.body().height());
    }
}
