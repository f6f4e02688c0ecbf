package io.github.stbench.simulator.robots.amr;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.Lens;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.robot.Body;
import io.github.stbench.questions.robot.Camera;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.robots.Drive;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.Task;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries totes between a warehouse's shelves and its packing tables, and picks from its racks. */
public final class AmrJob implements Job {
    public static final String TRANSIT = "transit";
    public static final String APPROACH = "approach";
    public static final String AT_STATION = "at_station";
    public static final String UNDOCKING = "undocking";
    public static final String WAITING = "waiting";

    static final String LOADED = "loaded";

    private static final Robot AMR = new Robot(
            "amr",
            "tote robot",
            false,
            new Body(Body.Shape.RECT, 0.8, 0.58, 0.65, 0.01, 0.1, 0.05),
            new Camera(
                    new Lens(640, 480, 80),
                    new Vector3(0.38, 0, 0.5),
                    -10,
                    new Range(-10, -10),
                    Camera.Depth.inMillimetres(0.2, 10)),
            Map.of(TRANSIT, new Range(0.8, 1.2), APPROACH, new Range(0.2, 0.2), UNDOCKING, new Range(0.2, 0.3)),
            45,
            new Robot.KeyframeRule(1, 30, 5, 1),
            List.of(TRANSIT, APPROACH, AT_STATION, UNDOCKING, WAITING),
            WAITING,
            new Robot.Battery(60, 100, 0.15),
            Map.of(LOADED, false),
            List.of());

    private final Pace pace;

    /** With two or three stations a task. */
    public AmrJob() {
        this(Pace.USUAL);
    }

    private AmrJob(Pace pace) {
        this.pace = pace;
    }

    /** For small suites: two stations a task, not far apart, and short holds. */
    public static AmrJob brief() {
        return new AmrJob(Pace.BRIEF);
    }

    @Override
    public String id() {
        return "amr/1";
    }

    @Override
    public Robot robot() {
        return AMR;
    }

    @Override
    public Optional<Task> perform(Site site, Scene scene, double startS, Dice dice) {
        return Order.draw(site, pace, dice.fork("order")).map(order -> {
            Drive drive = new Drive(AMR, site.home(), scene, startS, dice.fork("battery"));
            new Round(AMR, drive, new Navigator(site, scene, AMR.body()), pace, dice.fork("round"))
                    .run(order, site.home());
            return drive.finish(order.kind(), order.params(site), order.regions(site), List.of());
        });
    }
}
