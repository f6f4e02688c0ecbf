package io.github.stbench.simulator.robots.helper;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.Lens;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.robot.Body;
import io.github.stbench.questions.robot.Camera;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.questions.things.Description;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.robots.Drive;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.Roadmap;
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

    private static final Robot HELPER = new Robot(
            "helper",
            "home helper robot",
            false,
            new Body(Body.Shape.RECT, 0.34, 0.33, 1.41, 0.01, 0.1, 0.05),
            new Camera(
                    new Lens(640, 480, 80),
                    new Vector3(0, 0, 1.3),
                    -15,
                    new Range(-60, 20),
                    Camera.Depth.inMillimetres(0.2, 10)),
            Map.of(
                    NAVIGATING,
                    new Range(0.5, 0.8),
                    CARRYING,
                    new Range(0.4, 0.6),
                    GRASPING,
                    new Range(0.1, 0.2),
                    PLACING,
                    new Range(0.1, 0.2)),
            45,
            new Robot.KeyframeRule(0.75, 30, 5, 1),
            List.of(NAVIGATING, GRASPING, CARRYING, PLACING, WAITING),
            WAITING,
            new Robot.Battery(80, 100, 0.5),
            Map.of(),
            List.of());

    private final Pace pace;

    /** In seconds. */
    private record Pace(Range grasp, Range place) {}

    public HelperJob() {
        this(new Pace(new Range(10, 30), new Range(8, 20)));
    }

    private HelperJob(Pace pace) {
        this.pace = pace;
    }

    /** With quick hands, for a suite that must render quickly. On shorter trips it would remember too little to be asked the way. */
    public static HelperJob brief() {
        return new HelperJob(new Pace(new Range(4, 10), new Range(3, 5)));
    }

    @Override
    public String id() {
        return "helper/1";
    }

    @Override
    public Robot robot() {
        return HELPER;
    }

    @Override
    public Optional<Task> perform(Site site, Scene scene, double startS, Dice dice) {
        return new Dispatcher(site, scene, HELPER.body(), dice.fork("errand"))
                .errand()
                .map(errand -> run(errand, site, startS, dice.fork("drive")));
    }

    private Task run(Errand errand, Site site, double startS, Dice dice) {
        Errand.Stop source = errand.source();
        Errand.Stop target = errand.target();
        Entity thing = source.spot().entity();
        String name = Description.of(thing).words();
        double speed = HELPER.speed(NAVIGATING).draw(dice);
        Scene whileCarried = errand.scene().without(thing);

        Drive drive = new Drive(HELPER, site.home(), errand.scene(), startS, dice);
        drive.hold(WAIT_S);

        drive.begin(NAVIGATING, "going to the " + source.words());
        arrive(drive, errand.roadmap(), site.home(), source.stand(), speed);
        drive.decide("before_grasp");
        drive.begin(GRASPING, "picking up the " + name);
        reachOut(drive, pace.grasp.draw(dice), whileCarried);

        drive.begin(CARRYING, "taking the " + name + " to the " + target.words());
        drive.tilt(HELPER.camera().pitchDeg());
        arrive(
                drive,
                errand.roadmap(),
                source.stand(),
                target.stand(),
                HELPER.speed(CARRYING).draw(dice));
        drive.decide("before_place");
        drive.begin(PLACING, "putting down the " + name);
        reachOut(drive, pace.place.draw(dice), whileCarried.with(target.spot()));

        drive.begin(NAVIGATING, "returning to its spot");
        drive.tilt(HELPER.camera().pitchDeg());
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

    private static void reachOut(Drive drive, double seconds, Scene after) {
        drive.tilt(WORKING_PITCH_DEG);
        drive.work(seconds, after);
    }
}
