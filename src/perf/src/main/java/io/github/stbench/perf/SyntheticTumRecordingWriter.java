package io.github.stbench.perf;

import static java.util.stream.Collectors.joining;

import io.github.stbench.Lens;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.DepthPng;
import io.github.stbench.core.robot.CameraSpec;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.rendering.JpegEncoder;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a long recording in the TUM layout: one generated shift, driven again and again, each lap in a place of its own. */
final class SyntheticTumRecordingWriter {
    private static final int FRAMES_A_LAP = 150;
    private static final double FRAME_S = 0.5;
    private static final double LAPS_APART_M = 100;

    private final Path folder;
    private final RobotWithCamera robot;
    private final Lens lens;
    private final List<CameraView> views = new ArrayList<>();

    /** Renders the lap's pictures and depth images into a folder. */
    SyntheticTumRecordingWriter(Path folder) {
        this.folder = folder;
        HelperPlanner job = HelperPlanner.brief();
        robot = job.robot();
        CameraSpec camera = robot.spec().camera();
        lens = Lens.of(camera.width(), camera.height(), camera.hfovDeg());
        SimulatedShift shift = Stream.iterate(0, seed -> seed + 1)
                .flatMap(seed ->
                        SimulatedShift.plan(new ApartmentGenerator(), job, 8, SeededRandom.of("laps", seed)).stream())
                .filter(planned -> planned.frames().size() >= FRAMES_A_LAP)
                .findFirst()
                .orElseThrow();
        Renderer renderer = new Renderer(shift.site().lighting());
        for (SimulatedFrame frame : shift.frames().subList(0, FRAMES_A_LAP)) {
            CameraView view = robot.camera().view(frame);
            Disk.write(folder.resolve(views.size() + ".jpg"), JpegEncoder.encode(renderer.render(frame.scene(), view)));
            Disk.write(
                    folder.resolve(views.size() + ".png"),
                    DepthPng.encode(
                            renderer.depth(frame.scene(), view)::depth,
                            lens,
                            robot.spec().depth()));
            views.add(view);
        }
    }

    /** Lists so many laps, and gives the options with which to import them. */
    List<String> list(int laps) {
        write("rgb.txt", laps, k -> k % FRAMES_A_LAP + ".jpg");
        write("depth.txt", laps, k -> k % FRAMES_A_LAP + ".png");
        write("groundtruth.txt", laps, this::pose);

        return List.of(
                "--robot",
                "helper",
                "--intrinsics",
                lens.fx() + "," + lens.fy() + "," + (lens.cx() - 0.5) + "," + (lens.cy() - 0.5),
                "--depth-scale",
                String.valueOf(robot.spec().depth().stepsPerMetre()));
    }

    private void write(String list, int laps, IntFunction<String> row) {
        Disk.write(
                folder.resolve(list),
                IntStream.range(0, laps * FRAMES_A_LAP)
                        .mapToObj(k -> timeOf(k) + " " + row.apply(k) + "\n")
                        .collect(joining()));
    }

    /** A minute passes between laps, so that no two frames of different places are compared. */
    private static double timeOf(int k) {
        int lap = k / FRAMES_A_LAP;
        return k * FRAME_S + 60 * lap;
    }

    private String pose(int k) {
        CameraView view = views.get(k % FRAMES_A_LAP);
        int lap = k / FRAMES_A_LAP;
        RigidTransform pose = RigidTransform.ofAxes(view.eye(), view.right(), view.down(), view.forward());
        return DoubleStream.concat(
                        DoubleStream.of(pose.x() + lap * LAPS_APART_M, pose.y(), pose.z()),
                        DoubleStream.of(pose.quaternion()))
                .mapToObj(value -> Text.fixed(value, 6))
                .collect(joining(" "));
    }
}
