package io.github.stbench.importer.source.bag;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import io.github.stbench.importer.source.Distortion;
import io.github.stbench.importer.source.Given;
import io.github.stbench.importer.source.Intrinsics;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.ShortDrive;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.bag.BagMessage.CameraInfo;
import io.github.stbench.importer.source.image.RgbdCamera;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BagCalibrationTest {
    private static final List<Double> BARREL = List.of(-0.2, 0.0, 0.0, 0.0, 0.0);
    private static final List<Integer> WHOLE = List.of(0, 0, 0, 0);
    private static final Pixel CORNER = new Pixel(4, 4);

    private final CameraInfoCollector infos = new CameraInfoCollector(BagSketch.BAG);
    private SourceOptions options = Given.NOTHING;

    @Test
    void rawImagesHaveKAndDAndRectifiedOnesHavePAlone() {
        infos.add(info("/direct", 50, "plumb_bob", BARREL));
        infos.add(info("/depth", 60, "plumb_bob", BARREL));

        RgbdCamera camera = camera(false);

        assertThat(camera.colour().lens()).isEqualTo(new Lens(64, 48, 50, 50, 32, 24));
        assertThat(camera.colour().pixel(CORNER).u()).isLessThan(2);
        assertThat(camera.depth().lens()).isEqualTo(new Lens(64, 48, 55, 55, 31, 23));
        assertThat(camera.depth().pixel(CORNER)).isEqualTo(CORNER);
    }

    @Test
    void binningAndARegionOfInterestApply() {
        infos.add(new CameraInfo(
                "/direct/camera_info",
                200,
                100,
                "",
                List.of(2, 2),
                List.of(40, 2, 128, 96),
                List.of(),
                List.of(100.0, 0.0, 99.5, 0.0, 100.0, 49.5, 0.0, 0.0, 1.0),
                List.of()));

        assertThat(camera(true).colour().lens()).isEqualTo(new Lens(64, 48, 50, 50, 30, 24));
    }

    @Test
    void aCalibrationForAnotherSizeIsRefused() {
        CameraInfo info = info("/direct", 50, "plumb_bob", BARREL);
        infos.add(new CameraInfo(info.topic(), 640, 480, "", info.binning(), WHOLE, info.d(), info.k(), info.p()));

        assertThatThrownBy(() -> camera(true))
                .hasMessageContaining("is for 640 by 480 pixels, but the images have 64 by 48");
    }

    @Test
    void aFisheyeIsUndoneEvenWithoutCoefficients() {
        infos.add(info("/direct", 50, "equidistant", List.of(0.0, 0.0, 0.0, 0.0)));

        assertThat(camera(true).colour().pixel(new Pixel(57, 24)).u()).isCloseTo(32 + 50 * Math.tan(0.5), within(1e-3));
    }

    @Test
    void anUnknownModelIsRefused() {
        infos.add(info("/direct", 50, "double_sphere", BARREL));

        assertThatThrownBy(() -> camera(true))
                .hasMessageContainingAll("/direct/camera_info", "\"double_sphere\"", "rectified");
    }

    @Test
    void aZoomIsRefused() {
        infos.add(info("/direct", 50, "plumb_bob", BARREL));

        assertThatThrownBy(() -> infos.add(info("/direct", 70, "plumb_bob", BARREL)))
                .hasMessageContaining("calibration changes");
    }

    @Test
    void theOptionStandsInForAnUncalibratedCameraAndForDepthRegisteredToIt() {
        infos.add(info("/direct", 0, "", List.of()));
        assertThatThrownBy(() -> camera(true))
                .hasMessageContainingAll("/direct/image_raw has no calibrated", "--intrinsics");

        options = Given.with(options, Intrinsics.of(ShortDrive.LENS));

        assertThat(camera(true).lenses()).isEqualTo(new Recording.Lenses(ShortDrive.LENS, ShortDrive.LENS, true));
        assertThatThrownBy(() -> camera(false))
                .hasMessageContainingAll("/depth/image_rect has no", "--depth-info-topic");
    }

    @Test
    void optionsMayRepeatTheBagButNotContradictIt() {
        infos.add(info("/direct", 50, "plumb_bob", BARREL));

        options = Given.with(
                Given.with(Given.NOTHING, Intrinsics.parse("50.1,50,31.5,23.5")), Distortion.parse("-0.2,0,0,0"));
        assertThat(camera(true).colour().lens().fx()).isEqualTo(50);

        options = Given.with(Given.NOTHING, Intrinsics.parse("55,50,31.5,23.5"));
        assertThatThrownBy(() -> camera(true))
                .hasMessageContaining("50.0,50.0,31.5,23.5, which --intrinsics contradicts");

        options = Given.with(Given.NOTHING, Distortion.NONE);
        assertThatThrownBy(() -> camera(true)).hasMessageContaining("another distortion than --distortion");
    }

    private RgbdCamera camera(boolean camerasCoincide) {
        BagSketch bag = new BagSketch()
                .images("/direct/image_raw", "rgb8", "colour")
                .images("/depth/image_rect", "16UC1", "depth")
                .topic("/direct/camera_info", "CameraInfo")
                .topic("/depth/camera_info", "CameraInfo");
        return new BagCalibration(bag.contents(), bag.choose(options), infos, options)
                .camera(new DepthDecoder(Optional.empty()), camerasCoincide);
    }

    private static CameraInfo info(String camera, double focal, String model, List<Double> d) {
        return new CameraInfo(
                camera + "/camera_info",
                64,
                48,
                model,
                List.of(0, 0),
                WHOLE,
                d,
                List.of(focal, 0.0, 31.5, 0.0, focal, 23.5, 0.0, 0.0, 1.0),
                List.of(55.0, 0.0, 30.5, 0.0, 0.0, 55.0, 22.5, 0.0, 0.0, 0.0, 1.0, 0.0));
    }
}
