package io.github.stbench.core.sensing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Camera;
import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImperfectionsTest {
    private static final Lens LENS = Lens.of(640, 480, 80);
    private static final Camera LEVEL = new Camera(LENS, new Vector3(0, 0, 1), 0, 0);

    @Test
    void localisationHasItsStatedSizeWandersSlowlyAndStaysBounded() {
        List<LocalisationError> errors = IntStream.range(0, 20_000)
                .mapToObj(i -> LocalisationError.at("shift " + i % 20, 37.0 * i))
                .toList();

        assertThat(rms(errors.stream().mapToDouble(error -> Math.hypot(error.east(), error.north()))))
                .isCloseTo(0.035, within(0.002));
        assertThat(rms(errors.stream().mapToDouble(LocalisationError::yawDeg))).isCloseTo(1, within(0.05));
        assertThat(errors).allMatch(error -> Math.abs(error.east()) < 0.061 && Math.abs(error.yawDeg()) < 2.45);
        assertThat(LocalisationError.at("shift", 101).east())
                .isCloseTo(LocalisationError.at("shift", 100).east(), within(0.013));
    }

    @Test
    void aCameraThatPitchesUpSeesALineLowerByItsFocalLengthTimesTheAngle() {
        BgrPicture picture = painted((column, row) -> row == 240 ? 255 : 0);
        Camera raised = new Camera(LENS, LEVEL.position(), 0, 0.5);

        new PictureWarp(
                        new CameraShake(MapCameraTransform.of(LEVEL), MapCameraTransform.of(raised)),
                        MapCameraTransform.of(LEVEL))
                .applyTo(picture);

        double middle = IntStream.range(0, 480)
                .mapToDouble(row -> row * level(picture, 320, row) / 255.0)
                .sum();
        assertThat(middle).isCloseTo(240 + LENS.fy() * Math.toRadians(0.5), within(0.1));
    }

    @Test
    void aTurnSmearsALineOverTheAngleTurnedAndKeepsItsLight() {
        BgrPicture picture = painted((column, row) -> column == 328 ? 240 : 0);
        Camera earlier = new Camera(LENS, LEVEL.position(), 30, 0);

        new PictureWarp(CameraShake.none(LEVEL), PictureWarp.between(LEVEL, earlier, 0.03)).applyTo(picture);

        int[] row = IntStream.range(0, 640)
                .map(column -> level(picture, column, 100))
                .toArray();
        assertThat(IntStream.of(row).filter(level -> level > 15).count()).isBetween(6L, 7L);
        assertThat(IntStream.of(row).sum()).isCloseTo(240, within(4));
    }

    @Test
    void aSteadyCameraChangesNothing() {
        BgrPicture picture = painted((column, row) -> (column * 7 + row * 13) % 256);
        byte[] before = picture.bytes.clone();

        new PictureWarp(CameraShake.none(LEVEL), MapCameraTransform.of(LEVEL)).applyTo(picture);

        assertThat(Arrays.mismatch(picture.bytes, before)).isEqualTo(-1);
    }

    @Test
    void aDarkSceneIsLiftedToTheSameGreyWithMoreNoiseAndALongerShutter() {
        double[] dark = exposed(45);
        double[] bright = exposed(170);

        assertThat(Arrays.stream(dark).average().orElseThrow())
                .isCloseTo(Arrays.stream(bright).average().orElseThrow(), within(2.0));
        assertThat(deviation(dark)).isGreaterThan(1.5 * deviation(bright));
        assertThat(Exposure.settledOn(0.02).shutterSeconds())
                .isGreaterThan(2 * Exposure.settledOn(0.16).shutterSeconds());
    }

    @Test
    void exposureTrailsAChangeLessTheLongerItHad() {
        Exposure dark = Exposure.settledOn(0.04);
        Exposure bright = Exposure.settledOn(0.32);

        assertThat(bright.laggingFrom(dark, 5).lift())
                .isStrictlyBetween(bright.lift(), bright.laggingFrom(dark, 1).lift());
        assertThat(bright.laggingFrom(dark, 1).lift()).isLessThan(dark.lift());
    }

    @Test
    void whiteBalanceIsTheShiftsOwn() {
        assertThat(redness("one", 0))
                .isCloseTo(redness("one", 9), within(0.1))
                .isNotCloseTo(redness("two", 0), within(0.5));
    }

    private static double redness(String shift, int k) {
        BgrPicture picture = painted((column, row) -> 128);
        new SensorResponse(shift, k, new Exposure(1)).applyTo(picture);
        return IntStream.range(0, 640 * 480)
                .map(pixel -> (picture.bytes[3 * pixel + 2] & 0xff) - (picture.bytes[3 * pixel] & 0xff))
                .average()
                .orElseThrow();
    }

    private static double[] exposed(int grey) {
        BgrPicture picture = painted((column, row) -> grey);
        new SensorResponse("shift", 0, Exposure.settledOn(picture.luminance())).applyTo(picture);
        return IntStream.range(0, 6400)
                .mapToDouble(i -> level(picture, i % 640, i / 640))
                .toArray();
    }

    private static double deviation(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return rms(Arrays.stream(values).map(value -> value - mean));
    }

    private static double rms(DoubleStream values) {
        return Math.sqrt(values.map(value -> value * value).average().orElseThrow());
    }

    private static BgrPicture painted(IntBinaryOperator level) {
        BgrPicture picture = new BgrPicture(640, 480);
        for (int at = 0; at < picture.bytes.length; at++) {
            picture.bytes[at] = (byte) level.applyAsInt(at / 3 % 640, at / 3 / 640);
        }
        return picture;
    }

    private static int level(BgrPicture picture, int column, int row) {
        return picture.bytes[3 * (row * 640 + column) + 1] & 0xff;
    }
}
