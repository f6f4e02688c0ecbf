package io.github.stbench.episodes.world;

import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.robots.Routine;
import io.github.stbench.simulator.robots.helper.HelperJob;
import io.github.stbench.simulator.suites.Curriculum;
import io.github.stbench.simulator.suites.Standard;

/** The home helper's measures, as episodes use them. */
public final class Helper {
    public static final Robot SHEET = new HelperJob().robot();

    public static final Routine.KeyframeRule FRAMES = new HelperJob().routine().frames();

    /** What the benchmark asks of it. */
    public static final Syllabus SYLLABUS = Curriculum.of(SHEET.spec(), Standard.PACE);

    public static final double STEP_S = 0.1;

    /** The base touches as a disc, so it can always turn on the spot. */
    public static final double RADIUS = SHEET.body().width() / 2;

    public static final double REACH = 0.75;
    public static final double REACH_DEG = 30;

    /** How far ahead of the base's centre a thing is carried and put down. */
    public static final double ARM = 0.6;

    private Helper() {}

    static boolean isStoppedBy(Placement thing) {
        return thing.reachesInto(SHEET.body().climb(), SHEET.body().height());
    }
}
