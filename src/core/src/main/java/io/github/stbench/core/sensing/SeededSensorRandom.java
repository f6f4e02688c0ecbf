package io.github.stbench.core.sensing;

import io.github.stbench.core.Sha256;
import java.util.HexFormat;
import java.util.Random;

public final class SeededSensorRandom {
    private SeededSensorRandom() {}

    /** {@code Random}'s draws are the same on every JDK. */
    public static Random random(Object... labels) {
        return new Random(HexFormat.fromHexDigitsToLong(Sha256.id(labels)));
    }
}
