package io.github.stbench.importer.source.bag;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.Distortion;
import io.github.stbench.importer.source.Intrinsics;
import io.github.stbench.importer.source.bag.BagMessage.CameraInfo;
import io.github.stbench.importer.source.image.StatedCalibration;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Gathers a bag's {@code camera_info}, and reads from it the lens of an image topic. */
final class CameraInfoCollector {
    /** As in {@code image_rect_color}. Such images are undistorted already, to the matrix P. */
    private static final Pattern RECTIFIED = Pattern.compile("(?:^|[/_])rect(?:ified)?(?:$|[/_])");

    /** Some cameras recalibrate themselves a little as they warm up. */
    private static final double DRIFT_PIXELS = 2;

    private final Path bag;
    private final Map<String, CameraInfo> firstByTopic = new HashMap<>();

    CameraInfoCollector(Path bag) {
        this.bag = bag;
    }

    /** Leaves out those of a camera that was never calibrated, which has zeros. */
    void add(CameraInfo info) {
        if (!(info.k().get(0) > 0)) {
            return;
        }
        CameraInfo first = firstByTopic.computeIfAbsent(info.topic(), topic -> info);
        boolean same = first.region().equals(info.region())
                && first.binning().equals(info.binning())
                && IntStream.range(0, 9)
                        .allMatch(i -> Math.abs(first.k().get(i) - info.k().get(i)) <= DRIFT_PIXELS);
        if (!same) {
            throw error(info, "the calibration changes during the recording; split the bag there");
        }
    }

    /** The calibration of a camera whose images have this size, if the bag states it. */
    Optional<StatedCalibration> of(BagTopics.CameraTopics camera, int width, int height) {
        return camera.info().map(firstByTopic::get).map(info -> {
            boolean rectified = RECTIFIED.matcher(camera.images()).find();
            Intrinsics sensor = rectified ? projection(info) : matrix(info.k(), 3);
            return new StatedCalibration(
                    readOut(sensor, info, width, height),
                    rectified ? Distortion.NONE : distortion(info),
                    bag + ": " + Text.oneLine(info.topic(), 200));
        });
    }

    private Intrinsics projection(CameraInfo info) {
        if (info.p().get(3) != 0 || info.p().get(7) != 0) {
            throw error(info, "this is the second camera of a stereo pair; name the first one's topics");
        }
        return info.p().get(0) > 0 ? matrix(info.p(), 4) : matrix(info.k(), 3);
    }

    private static Intrinsics matrix(List<Double> values, int columns) {
        return new Intrinsics(values.get(0), values.get(columns + 1), values.get(2), values.get(columns + 2));
    }

    /** The intrinsics are the whole sensor's, of which the driver may read out a part, or merge pixels. */
    private Intrinsics readOut(Intrinsics sensor, CameraInfo info, int width, int height) {
        int across = Math.max(1, info.binning().get(0));
        int down = Math.max(1, info.binning().get(1));
        List<Integer> region = info.region().get(2) > 0 ? info.region() : List.of(0, 0, info.width(), info.height());
        if (region.get(2) / across != width || region.get(3) / down != height) {
            throw error(
                    info,
                    "the calibration is for " + region.get(2) / across + " by " + region.get(3) / down
                            + " pixels, but the images have " + width + " by " + height
                            + "; name their own camera_info with "
                            + BagOption.COLOUR_INFO_TOPIC.flag() + " or " + BagOption.DEPTH_INFO_TOPIC.flag());
        }
        return new Intrinsics(
                sensor.fx() / across,
                sensor.fy() / down,
                (sensor.cx() + 0.5 - region.get(0)) / across - 0.5,
                (sensor.cy() + 0.5 - region.get(1)) / down - 0.5);
    }

    private Distortion distortion(CameraInfo info) {
        double[] d = info.d().stream().mapToDouble(value -> value).toArray();
        boolean fisheye = Set.of("equidistant", "fisheye").contains(info.model());
        if (fisheye && onlyFirst(4, d) && d.length >= 4) {
            return new Distortion.Equidistant(d[0], d[1], d[2], d[3]);
        }
        boolean radial = Set.of("plumb_bob", "rational_polynomial", "radtan").contains(info.model());
        if (!fisheye && onlyFirst(radial ? 8 : 0, d)) {
            return Distortion.radialTangential(d);
        }
        throw error(
                info,
                "the distortion model \"" + Text.oneLine(info.model(), 40) + "\" with " + d.length
                        + " coefficients cannot be undone; calibrate as plumb_bob, rational_polynomial or equidistant, or"
                        + " record the rectified images");
    }

    private static boolean onlyFirst(int count, double[] coefficients) {
        return Arrays.stream(coefficients).skip(count).allMatch(value -> value == 0);
    }

    private BadInputException error(CameraInfo info, String problem) {
        return new BadInputException(bag + ": " + Text.oneLine(info.topic(), 200) + ": " + problem);
    }
}
