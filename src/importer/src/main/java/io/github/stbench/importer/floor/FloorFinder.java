package io.github.stbench.importer.floor;

import io.github.stbench.Vector3;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.importer.depth.DepthView;
import io.github.stbench.importer.depth.Quantile;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.questions.geometry.VectorMath;
import io.github.stbench.questions.random.SamplingRange;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Finds the floor: the lowest level that a fair share of all surfaces lie on, with next to nothing beneath it. */
public final class FloorFinder {
    private static final double LEVEL_DEG = 20;
    private static final double LEAST_SHARE = 0.01;

    /** The points of one level lie within this of it, errors of the poses included. */
    private static final double THICKNESS_M = 0.05;

    private static final double BENEATH_M = 0.15;

    /** Reflections in a shiny floor lie beneath it. */
    private static final double MOST_BENEATH = 0.03;

    /** A base's origin is on the floor, or on its axle. */
    private static final double HIGHEST_BASE_M = 0.35;

    /** Of a camera's height as the user states it. */
    private static final double HEIGHT_TOLERANCE = 0.3;

    private static final SamplingRange TABLE_TOPS = new SamplingRange(0.35, 1.2);
    private static final String FIX = "; record with the camera tilted down far enough to show the floor";

    private final List<Surfel> surfels;
    private final List<RigidTransform> cameras;
    private final List<RigidTransform> bases;

    public FloorFinder(List<RecordedFrame> frames, List<DepthView> views) {
        surfels = views.parallelStream().map(Surfel::of).flatMap(List::stream).toList();
        cameras = frames.stream().map(RecordedFrame::depthPose).toList();
        bases = frames.stream().flatMap(frame -> frame.base().stream()).toList();
    }

    /**
     * Finds the floor.
     *
     * @param cameraHeight roughly, if the user has said
     * @throws BadInputException if no floor is in view
     */
    public FoundFloor find(Optional<Double> cameraHeight) {
        Optional<Vector3> baseUp = bases.isEmpty()
                ? Optional.empty()
                : Optional.of(VectorMath.unit(VectorMath.mean(bases.stream().map(base -> base.turn(VectorMath.UP)))));
        Vector3 up = new UpDirectionFinder(surfels, cameras)
                .find(baseUp)
                .orElseThrow(() -> noFloor("no level surface shows" + FIX));
        List<Vector3> level = surfels.stream()
                .filter(surfel -> surfel.faces(up, LEVEL_DEG))
                .map(Surfel::point)
                .toList();
        double eye = Quantile.median(
                cameras.stream().mapToDouble(camera -> camera.position().dot(up)));
        double[] heights = level.stream()
                .mapToDouble(up::dot)
                .filter(height -> height < eye
                        && cameraHeight
                                .map(stated -> Math.abs(eye - height - stated) <= HEIGHT_TOLERANCE * stated)
                                .orElse(true))
                .sorted()
                .toArray();
        FoundFloor floor = new FoundFloor(
                up,
                lowestLevel(heights)
                        .orElseThrow(() -> noFloor("no level surface shows "
                                + cameraHeight
                                        .map(stated -> "about " + metres(stated) + " ")
                                        .orElse("") + "below the camera" + FIX)));
        for (int round = 0; round < 3; round++) {
            floor = refitted(floor, level);
        }
        if (cameraHeight.isEmpty()) {
            requireNoTable(floor);
        }
        return floor;
    }

    private OptionalDouble lowestLevel(double[] sorted) {
        int needed = (int) Math.ceil(LEAST_SHARE * surfels.size());
        return IntStream.range(0, sorted.length - needed)
                .filter(i -> sorted[i + needed] - sorted[i] <= THICKNESS_M)
                .limit(1)
                .mapToDouble(i -> Quantile.median(Arrays.stream(sorted, i, sorted.length)
                        .takeWhile(height -> height <= sorted[i] + 3 * THICKNESS_M)))
                .findFirst();
    }

    private static FoundFloor refitted(FoundFloor floor, List<Vector3> level) {
        RigidTransform upright = FoundFloor.upright(floor.up());
        Plane plane = Plane.fit(level.stream()
                .filter(point -> Math.abs(floor.heightOf(point)) <= THICKNESS_M)
                .map(upright::apply)
                .toList());
        return new FoundFloor(
                upright.inverse().turn(plane.normal()), plane.through().dot(plane.normal()));
    }

    private void requireNoTable(FoundFloor floor) {
        String found = "the lowest level surface, " + metres(heightOver(floor, cameras)) + " below the camera, ";
        String fix = FIX + ", or if this is the floor, confirm it with --camera-height "
                + Text.fixed(heightOver(floor, cameras), 2);
        if (surfels.stream()
                        .filter(surfel -> floor.heightOf(surfel.point()) < -BENEATH_M)
                        .count()
                > MOST_BENEATH * surfels.size()) {
            throw noFloor(found + "has other things beneath it, as a table top does" + fix);
        }
        if (!bases.isEmpty()) {
            double base = heightOver(floor, bases);
            if (base < -THICKNESS_M || base > HIGHEST_BASE_M) {
                throw noFloor(found + "is not what the robot's base stands on" + fix);
            }
            return;
        }
        Vector3 eye = cameras.get(0).position();
        double z = eye.z() - floor.heightOf(eye);
        if (floor.isZUp() && z >= TABLE_TOPS.min() && z <= TABLE_TOPS.max()) {
            throw noFloor(found + "lies at z = " + metres(z) + ", as a table top does" + fix);
        }
    }

    private static double heightOver(FoundFloor floor, List<RigidTransform> poses) {
        return Quantile.median(poses.stream().mapToDouble(pose -> floor.heightOf(pose.position())));
    }

    private static String metres(double length) {
        return Text.fixed(length, 2) + " m";
    }

    private static BadInputException noFloor(String why) {
        return new BadInputException("no floor is in view: " + why);
    }
}
