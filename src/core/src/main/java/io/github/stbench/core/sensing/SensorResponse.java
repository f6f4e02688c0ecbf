package io.github.stbench.core.sensing;

import java.util.Random;

/** Gives a picture a frame's exposure and noise, and its shift's white balance. */
public record SensorResponse(String shiftId, int frameInShift, Exposure exposure) {
    private static final double MOST_TINT = 0.12;

    /** The variance of shot noise, for each unit of light and of gain. */
    private static final double SHOT_NOISE = 0.0005;

    /** Levels and deviations are in 256ths. */
    private static final int FRACTION_BITS = 8;

    private static final int NOISE_SAMPLES = 1 << 16;
    private static final short[] UNIT_NOISE = unitNoise();

    /** In place. */
    public void applyTo(BgrPicture picture) {
        Random tint = Seeds.random(shiftId, "white balance");
        int[] blue = table(1 + MOST_TINT * (2 * tint.nextDouble() - 1));
        int[] green = table(1);
        int[] red = table(1 + MOST_TINT * (2 * tint.nextDouble() - 1));
        Random rows = Seeds.random(shiftId, "noise", frameInShift);
        byte[] bytes = picture.bytes;
        for (int row = 0, at = 0; row < picture.height; row++) {
            int draw = rows.nextInt(NOISE_SAMPLES);
            for (int column = 0; column < picture.width; column++, at += 3, draw += 3) {
                bytes[at] = noisy(blue[bytes[at] & 0xff], draw);
                bytes[at + 1] = noisy(green[bytes[at + 1] & 0xff], draw + 1);
                bytes[at + 2] = noisy(red[bytes[at + 2] & 0xff], draw + 2);
            }
        }
    }

    private static byte noisy(int entry, int draw) {
        int noise = ((entry & 0x3fff) * UNIT_NOISE[draw & (NOISE_SAMPLES - 1)]) >> FRACTION_BITS;
        return (byte) Math.max(0, Math.min(255, ((entry >>> 14) + noise) >> FRACTION_BITS));
    }

    /** For each stored level, the new one in the high bits and its deviation in the low 14. */
    private int[] table(double tint) {
        double shot = SHOT_NOISE * exposure.gain();
        double read = StrictMath.exp(2.18 * StrictMath.log(shot) + 1.20);
        int[] table = new int[256];
        for (int stored = 0; stored < table.length; stored++) {
            double light = Math.min(2, Gamma.linear(stored) * exposure.lift() * tint);
            double level = Gamma.level(light);
            double deviation = Gamma.level(light + Math.sqrt(shot * light + read)) - level;
            table[stored] = (fixed(level + 0.5) << 14) | fixed(deviation);
        }
        return table;
    }

    private static int fixed(double value) {
        return (int) (value * (1 << FRACTION_BITS));
    }

    private static short[] unitNoise() {
        Random random = Seeds.random("noise");
        short[] noise = new short[NOISE_SAMPLES];
        for (int i = 0; i < noise.length; i++) {
            noise[i] = (short) fixed(random.nextGaussian());
        }
        return noise;
    }
}
