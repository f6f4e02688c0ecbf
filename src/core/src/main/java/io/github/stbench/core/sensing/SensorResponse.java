package io.github.stbench.core.sensing;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Gives a picture a frame's exposure and noise, and its shift's white balance. */
public record SensorResponse(String shiftId, int frameInShift, Exposure exposure) {
    private static final double MOST_TINT = 0.12;

    /** The variance of shot noise, for each unit of light and of gain. */
    private static final double SHOT_NOISE = 0.0005;

    /** Noise takes one of this many equally likely values, so that a pixel's new level can be looked up. */
    private static final int NOISE_VALUES = 64;

    private static final int DRAWS = 1 << 16;
    private static final double[] DEVIATIONS = normalQuantiles();
    private static final byte[] DRAWN = draws();

    /** In place. */
    public void applyTo(BgrPicture picture) {
        Random tint = SeededSensorRandom.random(shiftId, "white balance");
        byte[] blue = table(1 + MOST_TINT * (2 * tint.nextDouble() - 1));
        byte[] green = table(1);
        byte[] red = table(1 + MOST_TINT * (2 * tint.nextDouble() - 1));
        Random rows = SeededSensorRandom.random(shiftId, "noise", frameInShift);
        byte[] bytes = picture.bytes;
        for (int row = 0, at = 0; row < picture.height; row++) {
            int draw = rows.nextInt(DRAWS);
            for (int column = 0; column < picture.width; column++, at += 3, draw += 3) {
                bytes[at] = noisy(blue, bytes[at], draw);
                bytes[at + 1] = noisy(green, bytes[at + 1], draw + 1);
                bytes[at + 2] = noisy(red, bytes[at + 2], draw + 2);
            }
        }
    }

    private static byte noisy(byte[] table, byte stored, int draw) {
        return table[(stored & 0xff) * NOISE_VALUES + DRAWN[draw & (DRAWS - 1)]];
    }

    /** The new level, for each stored one and each value of the noise. */
    private byte[] table(double tint) {
        double shot = SHOT_NOISE * exposure.gain();
        double read = StrictMath.exp(2.18 * StrictMath.log(shot) + 1.20);
        byte[] table = new byte[256 * NOISE_VALUES];
        for (int stored = 0; stored < 256; stored++) {
            double light = Math.min(2, Gamma.linear(stored) * exposure.lift() * tint);
            double level = Gamma.level(light);
            double deviation = Gamma.level(light + Math.sqrt(shot * light + read)) - level;
            for (int noise = 0; noise < NOISE_VALUES; noise++) {
                table[stored * NOISE_VALUES + noise] =
                        (byte) Math.max(0, Math.min(255, (int) (level + deviation * DEVIATIONS[noise] + 0.5)));
            }
        }
        return table;
    }

    private static double[] normalQuantiles() {
        double[] sample = DoubleStream.generate(SeededSensorRandom.random("noise")::nextGaussian)
                .limit(DRAWS)
                .sorted()
                .toArray();
        return IntStream.range(0, NOISE_VALUES)
                .mapToDouble(i -> sample[(2 * i + 1) * DRAWS / (2 * NOISE_VALUES)])
                .toArray();
    }

    private static byte[] draws() {
        byte[] draws = new byte[DRAWS];
        Random random = SeededSensorRandom.random("draws");
        for (int i = 0; i < DRAWS; i++) {
            draws[i] = (byte) random.nextInt(NOISE_VALUES);
        }
        return draws;
    }
}
