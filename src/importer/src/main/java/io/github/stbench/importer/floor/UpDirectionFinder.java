package io.github.stbench.importer.floor;

import io.github.stbench.Vector3;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.questions.geometry.VectorMath;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds which way is up: the direction that many surfaces face, and that stays the same as the camera sees it. */
record UpDirectionFinder(List<Surfel> surfels, List<RigidTransform> cameras) {
    /** Each round averages the normals within so many degrees of the last round's result. */
    private static final List<Double> NARROWING_DEG = List.of(20.0, 15.0, 10.0, 10.0);

    /** The most that a camera's top may tilt from up. A surface that needs more is a wall. */
    private static final double UPRIGHT_DEG = 55;

    /** A hand-held camera's height varies by less than this. A larger range means that the surface is a wall. */
    private static final double MOST_RISE_M = 1.2;

    private static final int STARTS = 60;
    private static final double LEAST_SHARE = 0.01;

    /** The mean of the up direction in the camera's own axes is at least this long, unless it is a wall's normal. */
    private static final double STEADY = 0.85;

    /** A camera that looks down more steeply than this sine may be facing a wall in a world whose z is not up. */
    private static final double STEEP = 0.7;

    private static final Vector3 CAMERA_TOP = new Vector3(0, -1, 0);

    /** Starts from the mean of the base's own z axis, if the recording has a base. */
    Optional<Vector3> find(Optional<Vector3> ofTheBase) {
        if (ofTheBase.isPresent()) {
            return settle(ofTheBase.get());
        }
        Optional<Vector3> alongZ = settle(VectorMath.UP).filter(this::isSteady);
        return alongZ.filter(up -> asSeen(up).z() > -STEEP)
                .or(this::overTheCamerasTop)
                .or(() -> alongZ);
    }

    private Optional<Vector3> overTheCamerasTop() {
        Vector3 top = VectorMath.unit(VectorMath.mean(cameras.stream().map(camera -> camera.turn(CAMERA_TOP))));
        List<Surfel> starts = surfels.stream()
                .filter(surfel -> surfel.faces(top, UPRIGHT_DEG))
                .toList();
        return IntStream.range(0, Math.min(STARTS, starts.size()))
                .mapToObj(i -> starts.get((int) ((long) i * starts.size() / Math.min(STARTS, starts.size())))
                        .normal())
                .map(normal -> Map.entry(normal, support(normal)))
                .max(Map.Entry.comparingByValue())
                .flatMap(best -> settle(best.getKey()))
                .filter(up -> up.dot(top) >= Math.cos(Math.toRadians(UPRIGHT_DEG)))
                .filter(this::isSteady)
                .filter(this::keepsItsHeight);
    }

    private boolean keepsItsHeight(Vector3 up) {
        double[] heights = cameras.stream()
                .mapToDouble(camera -> camera.position().dot(up))
                .sorted()
                .toArray();
        return heights[heights.length - 1] - heights[0] <= MOST_RISE_M;
    }

    private Optional<Vector3> settle(Vector3 start) {
        Vector3 up = start;
        for (double degrees : NARROWING_DEG) {
            Vector3 last = up;
            up = VectorMath.unit(VectorMath.mean(surfels.stream()
                    .filter(surfel -> surfel.faces(last, degrees))
                    .map(Surfel::normal)));
        }
        return support(up) > LEAST_SHARE * surfels.size() ? Optional.of(up) : Optional.empty();
    }

    private long support(Vector3 up) {
        return surfels.stream().filter(surfel -> surfel.faces(up, 10)).count();
    }

    private boolean isSteady(Vector3 up) {
        return asSeen(up).length() >= STEADY;
    }

    private Vector3 asSeen(Vector3 up) {
        return VectorMath.mean(cameras.stream().map(camera -> camera.inverse().turn(up)));
    }
}
