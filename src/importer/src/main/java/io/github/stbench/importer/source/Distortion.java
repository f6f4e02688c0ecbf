package io.github.stbench.importer.source;

import java.util.Arrays;
import java.util.Set;

/** How a real lens bends rays, in OpenCV's models. */
public sealed interface Distortion {
    Distortion NONE = new RadialTangential(0, 0, 0, 0, 0, 0, 0, 0);

    /** A place on the plane one metre in front of the camera. */
    record PlanePoint(double x, double y) {}

    /** Where the lens shows what a pinhole would show at (x, y). */
    PlanePoint distort(double x, double y);

    static Distortion parse(String text) {
        return radialTangential(
                NumberListParser.parse("--distortion", text, "K1,K2,P1,P2[,K3[,K4,K5,K6]]", Set.of(4, 5, 8)));
    }

    /** From up to eight coefficients in OpenCV's order; those left out are 0. */
    static Distortion radialTangential(double... coefficients) {
        // Adding 0 turns -0.0 into 0.0, so that the result can equal NONE.
        double[] c = Arrays.stream(Arrays.copyOf(coefficients, 8))
                .map(value -> value + 0.0)
                .toArray();
        return new RadialTangential(c[0], c[1], c[2], c[3], c[4], c[5], c[6], c[7]);
    }

    /** ROS's {@code rational_polynomial}, and its {@code plumb_bob} where k4 to k6 are 0. */
    record RadialTangential(double k1, double k2, double p1, double p2, double k3, double k4, double k5, double k6)
            implements Distortion {
        @Override
        public PlanePoint distort(double x, double y) {
            double r2 = x * x + y * y;
            double scale = (1 + r2 * (k1 + r2 * (k2 + r2 * k3))) / (1 + r2 * (k4 + r2 * (k5 + r2 * k6)));
            return new PlanePoint(
                    x * scale + 2 * p1 * x * y + p2 * (r2 + 2 * x * x),
                    y * scale + p1 * (r2 + 2 * y * y) + 2 * p2 * x * y);
        }
    }

    /** ROS's {@code equidistant}: a fisheye, even when every coefficient is 0. */
    record Equidistant(double k1, double k2, double k3, double k4) implements Distortion {
        @Override
        public PlanePoint distort(double x, double y) {
            double radius = Math.sqrt(x * x + y * y);
            double angle = Math.atan(radius);
            double a2 = angle * angle;
            double scale = radius == 0 ? 1 : angle * (1 + a2 * (k1 + a2 * (k2 + a2 * (k3 + a2 * k4)))) / radius;
            return new PlanePoint(x * scale, y * scale);
        }
    }
}
