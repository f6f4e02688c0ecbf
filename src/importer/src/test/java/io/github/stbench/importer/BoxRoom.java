package io.github.stbench.importer;

import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.importer.source.DepthImage;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.RecordingWriter.Timed;
import io.github.stbench.importer.source.RigidTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Boxes on a floor, filmed by casting rays, so from any pose and independently of the product's own geometry. */
record BoxRoom(DoubleFunction<List<Box>> boxesAt) {
    static final Lens LENS = Lens.of(320, 240, 70);

    /** Its near face is at x = 3. */
    static final Box CUPBOARD = new Box(3, 3.5, -0.9, 0.9, 0, 0.9, 0x2040a0);

    static final Box FLOOR = new Box(-4, 6, -4, 4, -0.1, 0, 0xc0b090);

    /** @param rgb black returns no depth */
    record Box(double x0, double x1, double y0, double y1, double z0, double z1, int rgb) {

        double hit(Vector3 from, Vector3 along) {
            double[] ends = {
                (x0 - from.x()) / along.x(), (x1 - from.x()) / along.x(),
                (y0 - from.y()) / along.y(), (y1 - from.y()) / along.y(),
                (z0 - from.z()) / along.z(), (z1 - from.z()) / along.z()
            };
            double enters = 0;
            double leaves = Double.POSITIVE_INFINITY;
            for (int axis = 0; axis < 6; axis += 2) {
                enters = Math.max(enters, Math.min(ends[axis], ends[axis + 1]));
                leaves = Math.min(leaves, Math.max(ends[axis], ends[axis + 1]));
            }
            return enters < leaves ? enters : Double.POSITIVE_INFINITY;
        }
    }

    private record Shot(BufferedImage picture, DepthImage depth) {}

    /** The floor, the cupboard, two crates to the sides, and whatever else is given. */
    static BoxRoom with(DoubleFunction<List<Box>> more) {
        List<Box> furniture = List.of(
                FLOOR,
                CUPBOARD,
                new Box(2.2, 2.7, 1.5, 2, 0, 0.7, 0x30a040),
                new Box(2.4, 2.9, -2, -1.5, 0, 0.5, 0xa08030));
        return new BoxRoom(time ->
                Stream.concat(furniture.stream(), more.apply(time).stream()).toList());
    }

    static BoxRoom with(Box... more) {
        return with(time -> List.of(more));
    }

    /** In optical axes. */
    static RigidTransform camera(double x, double y, double z, double yawDeg, double pitchDeg, double rollDeg) {
        return RigidTransform.OPTICAL_TO_BODY
                .then(RigidTransform.rotation(new Vector3(1, 0, 0), Math.toRadians(rollDeg)))
                .then(RigidTransform.rotation(new Vector3(0, 1, 0), Math.toRadians(-pitchDeg)))
                .then(RigidTransform.rotation(new Vector3(0, 0, 1), Math.toRadians(yawDeg)))
                .then(RigidTransform.translation(new Vector3(x, y, z)));
    }

    /** A hand-held camera that nears the cupboard in ten seconds, swaying and rolling. */
    static RigidTransform walk(double time) {
        return camera(
                0.3 + 0.16 * time, 0.15 * Math.sin(time), 1.1, 14 * Math.sin(1.3 * time), -35, 6 * Math.cos(time));
    }

    /** Films ten seconds, and records the poses as {@code stated} changes them. */
    RecordingWriter film(DoubleFunction<RigidTransform> path, UnaryOperator<RigidTransform> stated) {
        List<Double> times = IntStream.range(0, 25).mapToObj(i -> 0.1 + 0.4 * i).toList();
        return new RecordingWriter(
                LENS,
                times.stream()
                        .map(t -> new Timed<Supplier<BufferedImage>>(t, () -> shoot(t, path.apply(t)).picture))
                        .toList(),
                times.stream()
                        .map(t -> t + 0.02)
                        .map(t -> new Timed<Supplier<DepthImage>>(
                                t, () -> DepthFaults.spoil(shoot(t, path.apply(t)).depth, Math.round(100 * t))))
                        .toList(),
                IntStream.range(0, 300)
                        .mapToObj(i -> new Timed<>(i / 30.0, stated.apply(path.apply(i / 30.0))))
                        .toList(),
                List.of());
    }

    RecordingWriter film() {
        return film(BoxRoom::walk, pose -> pose);
    }

    private Shot shoot(double time, RigidTransform pose) {
        List<Box> boxes = boxesAt.apply(time);
        BufferedImage picture = new BufferedImage(LENS.width(), LENS.height(), BufferedImage.TYPE_3BYTE_BGR);
        float[] metres = new float[LENS.width() * LENS.height()];
        for (int i = 0; i < metres.length; i++) {
            int column = i % LENS.width();
            int row = i / LENS.width();
            Vector3 along = pose.turn(
                    new Vector3((column + 0.5 - LENS.cx()) / LENS.fx(), (row + 0.5 - LENS.cy()) / LENS.fy(), 1));
            double nearest = Double.POSITIVE_INFINITY;
            int rgb = 0;
            for (Box box : boxes) {
                double depth = box.hit(pose.position(), along);
                if (depth < nearest) {
                    nearest = depth;
                    rgb = box.rgb;
                }
            }
            picture.setRGB(column, row, rgb);
            metres[i] = rgb == 0 ? 0 : (float) nearest;
        }
        return new Shot(picture, new DepthImage(LENS.width(), LENS.height(), metres));
    }
}
