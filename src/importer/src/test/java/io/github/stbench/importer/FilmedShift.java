package io.github.stbench.importer;

import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.importer.source.DepthImage;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.RecordingWriter.Timed;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.geometry.VectorMath;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.rendering.RenderedPicture;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.rendering.model.Triangle;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A generated shift as a camera would have recorded it: pictures, spoilt depth and poses, each stream on its own beat.
 * Between the shift's keyframes the robot moves evenly.
 */
record FilmedShift(SimulatedShift shift, RobotWithCamera robot) {
    private static final double FRAME_S = 0.45;

    static FilmedShift of(long seed) {
        HelperPlanner job = HelperPlanner.brief();
        SimulatedShift shift = Stream.iterate(0, take -> take + 1)
                .flatMap(take ->
                        SimulatedShift.plan(new ApartmentGenerator(), job, 1, SeededRandom.of("filmed", seed, take))
                                .stream())
                .findFirst()
                .orElseThrow();
        return new FilmedShift(shift, job.robot());
    }

    RecordingWriter film() {
        Renderer renderer = new Renderer(shift.site().lighting());
        double end = shift.tasks().get(0).lastFrame().t();
        List<Double> times = DoubleStream.iterate(FRAME_S, t -> t < end - FRAME_S, t -> t + FRAME_S)
                .boxed()
                .toList();
        List<Double> poseTimes =
                DoubleStream.iterate(0.007, t -> t < end, t -> t + 0.04).boxed().toList();
        return new RecordingWriter(
                Lens.of(640, 480, 80),
                times.parallelStream().map(t -> timed(t, picture(renderer, t))).toList(),
                times.parallelStream()
                        .map(t -> t + 0.04 * Math.sin(t))
                        .map(t -> timed(t, depth(renderer, t)))
                        .toList(),
                poseTimes.stream().map(t -> new Timed<>(t, cameraAt(t))).toList(),
                poseTimes.stream().map(t -> new Timed<>(t, baseAt(t))).toList());
    }

    /** How far the body could truly go, by the triangles of everything in the scene, seen or not. */
    double trueRun(double sinceFirstFrame, double turnDeg, double cap) {
        SimulatedFrame now = at(sinceFirstFrame + FRAME_S);
        UprightPose start = now.base().turned(turnDeg);
        RobotBody body = robot.body();
        double nearest = now.scene().placements().stream()
                .filter(thing ->
                        thing.footprint().overlaps(FloorRect.ahead(start, 0, cap + body.length(), body.width())))
                .flatMap(thing -> thing.mesh().stream())
                .map(triangle -> Stream.of(triangle.a(), triangle.b(), triangle.c())
                        .map(Triangle.Corner::at)
                        .map(corner -> start.toLocal(Vec2.under(corner)).atHeight(corner.z()))
                        .toList())
                .map(polygon -> clip(polygon, corner -> corner.z() - body.bandBottom()))
                .map(polygon -> clip(polygon, corner -> body.bandTop() - corner.z()))
                .map(polygon -> clip(polygon, corner -> body.width() / 2 - corner.y()))
                .map(polygon -> clip(polygon, corner -> body.width() / 2 + corner.y()))
                .flatMap(polygon -> clip(polygon, Vector3::x).stream())
                .mapToDouble(Vector3::x)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
        return Math.max(0, Math.min(cap, nearest - body.length() / 2));
    }

    private static List<Vector3> clip(List<Vector3> polygon, ToDoubleFunction<Vector3> inside) {
        List<Vector3> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Vector3 from = polygon.get(i);
            Vector3 to = polygon.get((i + 1) % polygon.size());
            double a = inside.applyAsDouble(from);
            double b = inside.applyAsDouble(to);
            if (a >= 0) {
                kept.add(from);
            }
            if (a * b < 0) {
                kept.add(from.plus(to.minus(from).times(a / (a - b))));
            }
        }
        return kept;
    }

    private BufferedImage picture(Renderer renderer, double time) {
        RenderedPicture picture =
                renderer.render(at(time).scene(), robot.camera().view(at(time)));
        BufferedImage image = new BufferedImage(640, 480, BufferedImage.TYPE_3BYTE_BGR);
        image.setRGB(
                0, 0, 640, 480, IntStream.range(0, 640 * 480).map(picture::rgb).toArray(), 0, 640);
        return image;
    }

    private DepthImage depth(Renderer renderer, double time) {
        DepthMap exact = renderer.depth(at(time).scene(), robot.camera().view(at(time)));
        float[] metres = new float[640 * 480];
        IntStream.range(0, metres.length).forEach(pixel -> metres[pixel] = (float) Math.min(99, exact.depth(pixel)));
        return DepthFaults.spoil(new DepthImage(640, 480, metres), Math.round(1000 * time));
    }

    private RigidTransform cameraAt(double time) {
        CameraView view = robot.camera().view(at(time));
        return RigidTransform.ofAxes(view.eye(), view.right(), view.down(), view.forward());
    }

    private RigidTransform baseAt(double time) {
        UprightPose base = at(time).base();
        return RigidTransform.rotation(VectorMath.UP, Math.toRadians(base.yawDeg()))
                .then(RigidTransform.translation(base.at().atHeight(0)));
    }

    private SimulatedFrame at(double time) {
        List<SimulatedFrame> frames = shift.frames();
        int next = IntStream.range(1, frames.size())
                .filter(k -> frames.get(k).t() >= time)
                .findFirst()
                .orElseThrow();
        SimulatedFrame from = frames.get(next - 1);
        SimulatedFrame to = frames.get(next);
        double share = (time - from.t()) / (to.t() - from.t());
        Vec2 place = from.base().at().towards(to.base().at(), share);
        double yaw = from.base().yawDeg()
                + share * Math.IEEEremainder(to.base().yawDeg() - from.base().yawDeg(), 360);
        return new SimulatedFrame(
                time,
                UprightPose.of(place.x(), place.y(), yaw),
                from.pitchDeg() + share * (to.pitchDeg() - from.pitchDeg()),
                from.phase(),
                "",
                Map.of(),
                from.scene());
    }

    private static <T> Timed<Supplier<T>> timed(double time, T value) {
        return new Timed<>(time, () -> value);
    }
}
