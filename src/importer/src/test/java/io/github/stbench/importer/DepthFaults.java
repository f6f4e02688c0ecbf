package io.github.stbench.importer;

import io.github.stbench.importer.source.DepthImage;
import java.util.Random;
import java.util.stream.IntStream;

/** Spoils exact depth as a structured-light camera does. */
final class DepthFaults {

    private DepthFaults() {}

    /** Noise that grows with the square of the range, small holes, and pixels that hang between the sides of an edge. */
    static DepthImage spoil(DepthImage exact, long seed) {
        Random random = new Random(seed);
        float[] metres = new float[exact.metres().length];
        for (int i = 1; i < metres.length; i++) {
            double depth = exact.metres()[i];
            double left = exact.metres()[i - 1];
            if (depth > 0 && left > 0 && Math.abs(depth - left) > 0.2 && random.nextBoolean()) {
                depth += (left - depth) * random.nextDouble();
            }
            double noisy = depth + random.nextGaussian() * (0.001 + 0.002 * depth * depth);
            metres[i] = depth > 0.3 && depth < 6 && random.nextInt(100) >= 3 ? (float) noisy : 0;
        }
        for (int hole = 0; hole < 8; hole++) {
            int corner = random.nextInt(metres.length - 10 * exact.width() - 10);
            IntStream.range(0, 100).forEach(i -> metres[corner + i / 10 * exact.width() + i % 10] = 0);
        }
        return new DepthImage(exact.width(), exact.height(), metres);
    }
}
