package io.github.stbench.simulator.robots.helper;

import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.CameraSpec;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.questions.things.Description;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.robots.Drive;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.Roadmap;
import io.github.stbench.simulator.robots.Routine;
import io.github.stbench.simulator.robots.Task;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries one thing a task: to another room (tidy), or to the surface nearest the robot's own spot (fetch). */
public final class HelperJob implements Job {
    public static final String NAVIGATING = "navigating";
    public static final String CARRYING = "carrying";
    private static final String GRASPING = "grasping";
    public static final String PLACING = "placing";
    private static final String WAITING = "waiting";
    private static final double WORKING_PITCH_DEG = -45;
    private static final double WAIT_S = 2;

    static final Routine ROUTINE = new Routine(
            new Routine.KeyframeRule(0.75, 30, 5, 1),
            List.of(NAVIGATING, GRASPING, CARRYING, PLACING, WAITING),
            WAITING,
            new Routine.Battery(80, 100, 0.5),
            Map.of(),
            List.of());

    private final Robot robot;
    private final Pace pace;

    /** In seconds. */
    private record Pace(Range grasp, Range place) {}

    public HelperJob() {
        this(BuiltInRobots.HELPER, new Pace(new Range(10, 30), new Range(8, 20)));
    }

    private HelperJob(RobotSpec robot, Pace pace) {
        this.robot = Robot.of(robot);
        this.pace = pace;
    }

    /** With quick hands, for a suite that must render quickly. On shorter trips it would remember too little to be asked the way. */
    public static HelperJob brief() {
        return new HelperJob(BuiltInRobots.HELPER, new Pace(new Range(4, 10), new Range(3, 5)));
    }

    @Override
    public Routine routine() {
        return ROUTINE;
    }

    @Override
    public Robot robot() {
        return robot;
    }

    @Override
    public Job doneBy(RobotSpec other) {
        return new HelperJob(other, pace);
    }

    @Override
    public Optional<Task> perform(Site site, Scene scene, double startS, Dice dice) {
        return new Dispatcher(site, scene, robot.body(), dice.fork("errand"))
                .errand()
                .map(errand -> run(errand, site, startS, dice.fork("drive")));
    }

    private Task run(Errand errand, Site site, double startS, Dice dice) {
        Errand.Stop source = errand.source();
        Errand.Stop target = errand.target();
        Entity thing = source.spot().entity();
        String name = Description.of(thing).words();
        double speed = robot.speed(NAVIGATING).draw(dice);
        Scene whileCarried = errand.scene().without(thing);

        Drive drive = new Drive(robot, ROUTINE, site.home(), errand.scene(), startS, dice);
        drive.hold(WAIT_S);

        drive.begin(NAVIGATING, "going to the " + source.words());
        arrive(drive, errand.roadmap(), site.home(), source.stand(), speed);
        drive.decide("before_grasp");
        drive.begin(GRASPING, "picking up the " + name);
        reachOut(drive, pace.grasp.draw(dice), whileCarried);

        drive.begin(CARRYING, "taking the " + name + " to the " + target.words());
        drive.tilt(robot.camera().pitchDeg());
        arrive(
                drive,
                errand.roadmap(),
                source.stand(),
                target.stand(),
                robot.speed(CARRYING).draw(dice));
        drive.decide("before_place");
        drive.begin(PLACING, "putting down the " + name);
        reachOut(drive, pace.place.draw(dice), whileCarried.with(target.spot()));

        drive.begin(NAVIGATING, "returning to its spot");
        drive.tilt(robot.camera().pitchDeg());
        arrive(drive, errand.roadmap(), target.stand(), site.home(), speed);
        drive.begin(WAITING, "standing by");
        drive.hold(WAIT_S);

        return drive.finish(
                errand.kind(), errand.params(site.regionAt(site.home().at())), errand.regions(), List.of(thing));
    }

    private static void arrive(Drive drive, Roadmap roadmap, Pose from, Pose to, double speed) {
        drive.follow(roadmap.between(from.at(), to.at()), speed);
        drive.face(to.forward());
    }

    private void reachOut(Drive drive, double seconds, Scene after) {
        CameraSpec camera = robot.spec().camera();
        drive.tilt(Math.min(Math.max(WORKING_PITCH_DEG, camera.pitchMinDeg()), camera.pitchMaxDeg()));
        drive.work(seconds, after);
    }
}
