package io.github.stbench.core.sensing;

import io.github.stbench.Camera;
import io.github.stbench.Pose;
import io.github.stbench.Vector3;
import java.util.Random;

/** How wrong a map localiser is at one moment of a shift. It wanders slowly, and never grows without bound. */
public record LocalisationError(double east, double north, double yawDeg) {
    private static final double POSITION_RMS = 0.035;
    private static final double HEADING_RMS_DEG = 1;
    private static final int WAVES = 3;
    private static final double SHORTEST_PERIOD_S = 30;
    private static final double LONGEST_PERIOD_S = 180;

    public static LocalisationError at(String shiftId, double seconds) {
        Random random = SeededSensorRandom.random(shiftId, "localisation");
        double eachAxis = POSITION_RMS / Math.sqrt(2);
        return new LocalisationError(
                eachAxis * wander(seconds, random),
                eachAxis * wander(seconds, random),
                HEADING_RMS_DEG * wander(seconds, random));
    }

    public Pose addTo(Pose base) {
        return new Pose(base.x() + east, base.y() + north, base.z(), base.yawDeg() + yawDeg);
    }

    /** The camera stays where it is on the body. */
    public Camera addTo(Camera camera, Pose base) {
        double cos = StrictMath.cos(Math.toRadians(yawDeg));
        double sin = StrictMath.sin(Math.toRadians(yawDeg));
        double x = camera.position().x() - base.x();
        double y = camera.position().y() - base.y();
        Vector3 position = new Vector3(
                base.x() + east + cos * x - sin * y,
                base.y() + north + sin * x + cos * y,
                camera.position().z());
        return new Camera(camera.lens(), position, camera.yawDeg() + yawDeg, camera.pitchDeg(), camera.rollDeg());
    }

    /** A sum of waves, with a root mean square of 1. */
    private static double wander(double seconds, Random random) {
        double sum = 0;
        for (int i = 0; i < WAVES; i++) {
            double period = SHORTEST_PERIOD_S + (LONGEST_PERIOD_S - SHORTEST_PERIOD_S) * random.nextDouble();
            sum += StrictMath.sin(2 * Math.PI * (seconds / period + random.nextDouble()));
        }
        return sum * Math.sqrt(2.0 / WAVES);
    }
}
