package io.github.stbench.core.robot;

import io.github.stbench.core.json.Xyz;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The four robots of the official dataset and the generated suites. */
public final class BuiltInRobots {
    private static final String HOME = "a furnished home on one floor";

    public static final RobotSpec VACUUM = new RobotSpec(
            "vacuum",
            "robot vacuum",
            false,
            new RobotBody(RobotBody.BodyShape.DISC, 0.34, 0.34, 0.09, 0.02, 0.02, 0.01),
            Map.of(
                    "cleaning", new MinMax(0.28, 0.31),
                    "transit", new MinMax(0.3, 0.35),
                    "undocking", new MinMax(0.1, 0.15),
                    "docking", new MinMax(0.1, 0.15)),
            45,
            camera(new Xyz(0.13, 0, 0.08), 5),
            DepthSensor.inMillimetres(0.01, 4),
            new RobotErrorMargins(0.1, 1, 0.5),
            new JobSpec(
                    "vacuum/2",
                    HOME,
                    List.of("clear_path", "open_heading", "tangle_ahead", "ego_mem", "object_where", "task_things")));

    public static final RobotSpec HELPER = new RobotSpec(
            "helper",
            "home helper robot",
            false,
            new RobotBody(RobotBody.BodyShape.RECT, 0.34, 0.33, 1.41, 0.01, 0.1, 0.05),
            Map.of(
                    "navigating", new MinMax(0.5, 0.8),
                    "carrying", new MinMax(0.4, 0.6),
                    "grasping", new MinMax(0.1, 0.2),
                    "placing", new MinMax(0.1, 0.2)),
            45,
            camera(new Xyz(0, 0, 1.3), -15).tilting(-60, 20),
            DepthSensor.inMillimetres(0.2, 10),
            new RobotErrorMargins(0.15, 1, 0.5),
            new JobSpec(
                    "helper/1",
                    HOME,
                    List.of(
                            "clear_path",
                            "open_heading",
                            "closest_approach",
                            "approach_mem",
                            "way_to",
                            "ego_now",
                            "ego_mem",
                            "object_where",
                            "task_things")));

    public static final RobotSpec AMR = new RobotSpec(
            "amr",
            "tote robot",
            false,
            new RobotBody(RobotBody.BodyShape.RECT, 0.8, 0.58, 0.65, 0.01, 0.1, 0.05),
            Map.of(
                    "transit",
                    new MinMax(0.8, 1.2),
                    "approach",
                    new MinMax(0.2, 0.2),
                    "undocking",
                    new MinMax(0.2, 0.3)),
            45,
            camera(new Xyz(0.38, 0, 0.5), -10),
            DepthSensor.inMillimetres(0.2, 10),
            new RobotErrorMargins(0.45, 1, 1),
            new JobSpec(
                    "amr/1",
                    "a warehouse with aisles and racks",
                    List.of(
                            "closest_approach",
                            "approach_mem",
                            "ego_now",
                            "ego_mem",
                            "task_things",
                            "closest_person")));

    public static final RobotSpec DRONE = new RobotSpec(
            "drone",
            "delivery drone",
            true,
            new RobotBody(RobotBody.BodyShape.DISC, 1.3, 1.3, 0.3, 0, 3, 0),
            Map.of(
                    "cruise", new MinMax(29, 29),
                    "approach", new MinMax(8, 12),
                    "descend", new MinMax(1, 2),
                    "lower", new MinMax(0.5, 1),
                    "climb", new MinMax(3, 5)),
            30,
            camera(new Xyz(0, 0, -0.1), -35).tilting(-90, -20),
            new DepthSensor(DepthSensor.Unit.CM, 0.5, 600),
            new RobotErrorMargins(2.4, 2, 2),
            new JobSpec("drone/1", "a few streets of a town", List.of("clear_path", "ego_mem")));

    public static final List<RobotSpec> ALL = List.of(VACUUM, HELPER, AMR, DRONE);

    private BuiltInRobots() {}

    public static Optional<RobotSpec> withId(String id) {
        return ALL.stream().filter(robot -> robot.id().equals(id)).findFirst();
    }

    public static Optional<RobotSpec> doing(String jobId) {
        return ALL.stream().filter(robot -> robot.job().id().equals(jobId)).findFirst();
    }

    private static CameraSpec camera(Xyz mount, double pitchDeg) {
        return CameraSpec.fixed(640, 480, 80, mount, pitchDeg);
    }
}
