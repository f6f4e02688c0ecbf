package io.github.stbench.importer.source.bag;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.importer.source.BagOption;
import io.github.stbench.importer.source.Distortion;
import io.github.stbench.importer.source.Intrinsics;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.image.RgbdCamera;
import io.github.stbench.importer.source.image.StatedCalibration;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** Settles a bag's two lenses from its {@code camera_info} and the user's options, which may only fill gaps. */
record BagCalibration(BagContents contents, BagTopics topics, CameraInfoCollector infos, SourceOptions options) {
    private static final double ROUNDING_PIXELS = 0.5;

    /** One lens serves both cameras only where they coincide and their images are of one size. */
    RgbdCamera camera(DepthDecoder depthDecoder, boolean camerasCoincide) {
        BufferedImage picture = PictureDecoder.decode(topics.colour().first());
        BufferedImage depthImage = depthDecoder.decode(topics.depth().first());
        boolean registered = camerasCoincide
                && picture.getWidth() == depthImage.getWidth()
                && picture.getHeight() == depthImage.getHeight();
        Optional<StatedCalibration> statedColour = infos.of(topics.colour(), picture.getWidth(), picture.getHeight());
        Optional<StatedCalibration> statedDepth =
                infos.of(topics.depth(), depthImage.getWidth(), depthImage.getHeight());
        StatedCalibration colour = statedColour
                .or(() -> statedDepth.filter(stated -> registered))
                .map(this::uncontradicted)
                .or(this::given)
                .orElseThrow(() -> uncalibrated(
                        topics.colour(), BagOption.COLOUR_INFO_TOPIC, ", or add --intrinsics FX,FY,CX,CY"));
        StatedCalibration depth = statedDepth
                .or(() -> Optional.of(colour).filter(shared -> registered))
                .orElseThrow(() -> uncalibrated(topics.depth(), BagOption.DEPTH_INFO_TOPIC, ""));
        return new RgbdCamera(
                colour.forSize(picture.getWidth(), picture.getHeight()),
                depth.forSize(depthImage.getWidth(), depthImage.getHeight()),
                true,
                depthDecoder.scale(topics.depth().first().message()));
    }

    private Optional<StatedCalibration> given() {
        return options.intrinsics()
                .map(intrinsics -> new StatedCalibration(
                        intrinsics, options.distortion().orElse(Distortion.NONE), "--intrinsics"));
    }

    private StatedCalibration uncontradicted(StatedCalibration stated) {
        Intrinsics own = stated.intrinsics();
        if (options.intrinsics().filter(given -> differ(given, own)).isPresent()) {
            throw new BadInputException(stated.origin() + " states the intrinsics "
                    + DoubleStream.of(own.fx(), own.fy(), own.cx(), own.cy())
                            .mapToObj(value -> Text.fixed(value, 1))
                            .collect(joining(","))
                    + ", which --intrinsics contradicts; leave the option out");
        }
        if (options.distortion()
                .filter(given -> !given.equals(stated.distortion()))
                .isPresent()) {
            throw new BadInputException(
                    stated.origin() + " states another distortion than --distortion; leave the option out");
        }
        return stated;
    }

    private static boolean differ(Intrinsics one, Intrinsics other) {
        return DoubleStream.of(
                        one.fx() - other.fx(), one.fy() - other.fy(), one.cx() - other.cx(), one.cy() - other.cy())
                .anyMatch(difference -> Math.abs(difference) > ROUNDING_PIXELS);
    }

    private BadInputException uncalibrated(BagTopics.CameraTopics camera, BagOption option, String otherFix) {
        return contents.missing(Text.oneLine(camera.images(), 200)
                + " has no calibrated camera_info; name its topic with " + option.flag() + otherFix);
    }
}
