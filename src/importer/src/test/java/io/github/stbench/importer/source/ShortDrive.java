package io.github.stbench.importer.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.importer.source.RecordingWriter.Timed;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** Two seconds of a robot on a curve, whose pictures, depth images and poses are all taken at different times. */
public final class ShortDrive {
    public static final Lens LENS = new Lens(64, 48, 50, 52, 31.25, 24.75);
    public static final double START = 1_700_000_000;
    public static final int PICTURES = 20;
    public static final double DEPTH_DELAY_S = 0.03;

    /** The camera on the base: ahead, up and tilted down. */
    public static final RigidTransform MOUNT = RigidTransform.OPTICAL_TO_BODY
            .then(RigidTransform.rotation(new Vector3(0, 1, 0), 0.3))
            .then(RigidTransform.translation(new Vector3(0.1, 0, 0.8)));

    private ShortDrive() {}

    public static RecordingWriter writer() {
        return new RecordingWriter(
                LENS,
                timed(PICTURES, 0.1, 0, time -> () -> picture(number(time))),
                timed(PICTURES, 0.1, DEPTH_DELAY_S, time -> () -> depth(number(time))),
                timed(60, 0.04, -0.11, ShortDrive::camera),
                timed(60, 0.04, -0.11, ShortDrive::base));
    }

    public static RigidTransform base(double time) {
        return RigidTransform.translation(new Vector3(0, -2, 0))
                .then(RigidTransform.rotation(new Vector3(0, 0, 1), 0.25 * (time - START)));
    }

    public static RigidTransform camera(double time) {
        return MOUNT.then(base(time));
    }

    /** Red tells the picture's number. */
    public static BufferedImage picture(int number) {
        BufferedImage picture = new BufferedImage(LENS.width(), LENS.height(), BufferedImage.TYPE_INT_RGB);
        Arrays.fill(((DataBufferInt) picture.getRaster().getDataBuffer()).getData(), ((10 * number) << 16) | 0x60F0);
        return picture;
    }

    /** The distance tells the image's number. The top left pixel has no reading. */
    public static DepthImage depth(int number) {
        float[] metres = new float[LENS.width() * LENS.height()];
        Arrays.fill(metres, 1, metres.length, 1 + number / 10f);
        return new DepthImage(LENS.width(), LENS.height(), metres);
    }

    public static void assertSamePose(RigidTransform actual, RigidTransform expected) {
        assertThat(actual.distanceTo(expected)).as("metres apart").isLessThan(0.001);
        assertThat(actual.degreesTo(expected)).as("degrees apart").isLessThan(0.02);
    }

    /** Allows for JPEG. */
    public static void assertSameColour(int actual, int expected) {
        for (int shift = 0; shift <= 16; shift += 8) {
            assertThat((actual >> shift) & 0xFF)
                    .as("%06x against %06x", actual & 0xFFFFFF, expected & 0xFFFFFF)
                    .isCloseTo((expected >> shift) & 0xFF, within(4));
        }
    }

    private static int number(double time) {
        return (int) Math.round((time - START) * 10);
    }

    private static <T> List<Timed<T>> timed(int count, double interval, double delay, DoubleFunction<T> value) {
        return IntStream.range(0, count)
                .mapToDouble(index -> START + delay + index * interval)
                .mapToObj(time -> new Timed<>(time, value.apply(time)))
                .toList();
    }
}
