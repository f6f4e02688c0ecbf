package io.github.stbench.simulator.robots.helper;

import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.CameraSpec;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.FrameAndStatusRules;
import io.github.stbench.simulator.robots.FrameTakingRobotMover;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.Roadmap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Carries one thing a task: to another room (tidy), or to a surface beside the robot's own spot (fetch).
 *
 * @param graspS the seconds that picking a thing up takes; {@code placeS} likewise for putting it down
 */
public record HelperPlanner(RobotWithCamera robot, SamplingRange graspS, SamplingRange placeS) implements JobPlanner {
    public static final String NAVIGATING = "navigating";
    public static final String CARRYING = "carrying";
    private static final String GRASPING = "grasping";
    public static final String PLACING = "placing";
    private static final String WAITING = "waiting";
    private static final double WORKING_PITCH_DEG = -45;
    private static final double WAIT_S = 2;

    static final FrameAndStatusRules ROUTINE = new FrameAndStatusRules(
            new FrameAndStatusRules.KeyframeRule(0.75, 30, 5, 1),
            List.of(NAVIGATING, GRASPING, CARRYING, PLACING, WAITING),
            WAITING,
            new FrameAndStatusRules.Battery(80, 100, 0.5),
            Map.of(),
            List.of());

    public HelperPlanner() {
        this(RobotWithCamera.of(BuiltInRobots.HELPER), new SamplingRange(10, 30), new SamplingRange(8, 20));
    }

    /** With quick hands, for a suite that must render quickly. On shorter trips it would remember too little to be asked the way. */
    public static HelperPlanner brief() {
        return new HelperPlanner(
                RobotWithCamera.of(BuiltInRobots.HELPER), new SamplingRange(4, 10), new SamplingRange(3, 5));
    }

    @Override
    public FrameAndStatusRules routine() {
        return ROUTINE;
    }

    @Override
    public JobPlanner doneBy(RobotSpec other) {
        return new HelperPlanner(RobotWithCamera.of(other), graspS, placeS);
    }

    @Override
    public Optional<CompletedTask> perform(
            GeneratedPlace place, SceneSnapshot scene, double startS, SeededRandom random) {
        return new ErrandChooser(place, scene, robot.body(), random.fork("errand"))
                .errand()
                .map(errand -> run(errand, place, startS, random.fork("drive")));
    }

    private CompletedTask run(Errand errand, GeneratedPlace place, double startS, SeededRandom random) {
        Errand.ErrandStop source = errand.source();
        Errand.ErrandStop target = errand.target();
        SimulatedThing thing = source.spot().entity();
        String name = ThingDescription.of(thing).words();
        double speed = robot.speed(NAVIGATING).draw(random);
        SceneSnapshot whileCarried = errand.scene().without(thing);

        FrameTakingRobotMover drive =
                new FrameTakingRobotMover(robot, ROUTINE, place.home(), errand.scene(), startS, random);
        drive.hold(WAIT_S);

        drive.begin(NAVIGATING, "going to the " + source.words());
        arrive(drive, errand.roadmap(), place.home(), source.stand(), speed);
        drive.decide("before_grasp");
        drive.begin(GRASPING, "picking up the " + name);
        reachOut(drive, graspS.draw(random), whileCarried);

        drive.begin(CARRYING, "taking the " + name + " to the " + target.words());
        drive.tilt(robot.camera().pitchDeg());
        arrive(
                drive,
                errand.roadmap(),
                source.stand(),
                target.stand(),
                robot.speed(CARRYING).draw(random));
        drive.decide("before_place");
        drive.begin(PLACING, "putting down the " + name);
        reachOut(drive, placeS.draw(random), whileCarried.with(target.spot()));

        drive.begin(NAVIGATING, "returning to its spot");
        drive.tilt(robot.camera().pitchDeg());
        arrive(drive, errand.roadmap(), target.stand(), place.home(), speed);
        drive.begin(WAITING, "standing by");
        drive.hold(WAIT_S);

        return drive.finish(
                errand.kind(), errand.params(place.regionAt(place.home().at())), errand.regions(), List.of(thing));
    }

    private static void arrive(
            FrameTakingRobotMover drive, Roadmap roadmap, UprightPose from, UprightPose to, double speed) {
        drive.follow(roadmap.between(from.at(), to.at()), speed);
        drive.face(to.forward());
    }

    private void reachOut(FrameTakingRobotMover drive, double seconds, SceneSnapshot after) {
        CameraSpec camera = robot.spec().camera();
        drive.tilt(Math.min(Math.max(WORKING_PITCH_DEG, camera.pitchMinDeg()), camera.pitchMaxDeg()));
        drive.work(seconds, after);
    }
}
