package io.github.stbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CameraTest {
    private static final Lens LENS = Lens.of(640, 480, 80);

    /** 1 m up at (2, 3), facing north, looking 45 degrees down. */
    private final Camera camera = new Camera(LENS, new Vector3(2, 3, 1), 90, -45);

    @Test
    void theBenchmarkLensHasThePublishedFocalLength() {
        assertThat(LENS.fx()).isCloseTo(381.36115, within(1e-5));
    }

    @Test
    void theCentrePixelShowsTheFloorOneMetreAhead() {
        assertNear(camera.floorPoint(new Pixel(320, 240)).orElseThrow(), 2, 4);
    }

    @Test
    void theRightEdgeOfThePictureIsEastWhenFacingNorth() {
        double east = Math.sqrt(2) * Math.tan(Math.toRadians(40));
        assertNear(camera.floorPoint(new Pixel(640, 240)).orElseThrow(), 2 + east, 4);
    }

    @Test
    void aQuarterRollWithTheRightSideDownShowsTheFloorAtTheRightEdge() {
        Camera rolled = new Camera(LENS, new Vector3(0, 0, 1), 0, 0, 90);
        double ahead = 1 / Math.tan(Math.toRadians(40));

        assertNear(rolled.floorPoint(new Pixel(640, 240)).orElseThrow(), ahead, 0);
        assertThat(rolled.floorPoint(new Pixel(0, 240))).isEmpty();
        assertThat(rolled.pixel(new Vector3(2, 0, 0)).orElseThrow().u()).isCloseTo(320 + LENS.fx() / 2, within(1e-9));
    }

    @Test
    void offsetsStayLevelUnderRoll() {
        Camera rolled = new Camera(LENS, new Vector3(2, 3, 1), 90, -45, 30);

        assertThat(rolled.offsetTo(new Point(1, 5))).isEqualTo(camera.offsetTo(new Point(1, 5)));
        assertNear(rolled.pointAt(2, 1), 1, 5);
    }

    @Test
    void theSkyHasNoFloorPoint() {
        Camera level = new Camera(LENS, new Vector3(0, 0, 1), 0, 0);
        assertThat(level.floorPoint(new Pixel(320, 240))).isEmpty();
        assertThat(level.floorPoint(new Pixel(320, 100))).isEmpty();
    }

    @Test
    void aRayMeetsATableTopSoonerThanTheFloor() {
        assertNear(camera.ray(new Pixel(320, 240)).atHeight(0.75).orElseThrow(), 2, 3.25);
    }

    @Test
    void projectionUndoesARay() {
        Pixel back = camera.pixel(camera.ray(Pixel.centreOf(17, 401)).at(2.5)).orElseThrow();
        assertThat(back.u()).isCloseTo(17.5, within(1e-9));
        assertThat(back.v()).isCloseTo(401.5, within(1e-9));
    }

    @Test
    void whatIsBehindOrBesideHasNoPixel() {
        assertThat(camera.pixel(new Vector3(2, 2, 2))).isEmpty();
        assertThat(camera.pixel(new Vector3(9, 4, 0))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, -45, -90})
    void offsetsFollowTheHeadingWhateverThePitch(double pitch) {
        Camera tilted = new Camera(LENS, new Vector3(2, 3, 15), 90, pitch);
        Answer.Offset offset = tilted.offsetTo(new Point(1, 5));
        assertThat(offset.ahead()).isCloseTo(2, within(1e-9));
        assertThat(offset.left()).isCloseTo(1, within(1e-9));
        assertNear(tilted.pointAt(2, 1), 1, 5);
    }

    @Test
    void aTurnTakesTheShortWayRound() {
        assertThat(new Pose(0, 0, 0, 170).turnTo(new Point(0, -1))).isCloseTo(100, within(1e-9));
    }

    private static void assertNear(Point actual, double x, double y) {
        assertThat(actual.distanceTo(new Point(x, y)))
                .as("distance of %s", actual)
                .isLessThan(1e-9);
    }
}
