package io.github.stbench.importer.source.folder;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.importer.source.Distortion;
import io.github.stbench.importer.source.Intrinsics;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.image.EncodedImage;
import io.github.stbench.importer.source.image.RgbdCamera;
import io.github.stbench.importer.source.image.StatedCalibration;
import io.github.stbench.importer.source.image.Undistorter;
import io.github.stbench.importer.source.timing.FrameAndPoseSynchroniser;
import io.github.stbench.importer.source.timing.MatchedFrame;
import io.github.stbench.importer.source.timing.OriginalFrameLookup;
import io.github.stbench.importer.source.timing.TimedImage;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/**
 * What the two folder layouts share once their streams are known: each image's key is its path within the folder.
 *
 * @param depthIntrinsics the file that states the depth camera's, if there is one
 * @param depthScale the layout's usual units in a metre
 */
record FolderRecordingReader(Path folder, String name, String kind, Optional<Path> depthIntrinsics, double depthScale) {

    Recording read(FrameAndPoseSynchroniser matcher, SourceOptions options) {
        FrameAndPoseSynchroniser.Thinned thinned = matcher.thin(folder);
        for (MatchedFrame match : thinned.kept()) {
            requireFile(match.picture());
            requireFile(match.depth());
        }
        RgbdCamera camera = camera(thinned.kept().get(0), options);
        Function<MatchedFrame, RecordedFrame> frame = match -> match.frame(
                String.valueOf(file(match.picture()).getFileName()),
                camera.images(
                        () -> EncodedImage.read(file(match.picture())), () -> EncodedImage.read(file(match.depth()))));
        return new Recording(
                name,
                kind,
                camera.lenses(),
                thinned.kept().stream().map(frame).toList(),
                thinned.dropped(),
                new OriginalFrameLookup(matcher, frame, camera.colour()),
                () -> {});
    }

    private RgbdCamera camera(MatchedFrame first, SourceOptions options) {
        BufferedImage picture = EncodedImage.read(file(first.picture())).decode();
        BufferedImage depth = EncodedImage.read(file(first.depth())).decodeDepth();
        Distortion distortion = options.distortion().orElse(Distortion.NONE);
        Optional<StatedCalibration> given =
                options.intrinsics().map(intrinsics -> new StatedCalibration(intrinsics, distortion, "--intrinsics"));
        Optional<StatedCalibration> stored =
                depthIntrinsics.map(file -> calibration(file, given.isPresent() ? Distortion.NONE : distortion));
        StatedCalibration colourLens = given.or(() -> stored)
                .orElseThrow(() -> new BadInputException(
                        folder + ": this " + kind + " does not state its camera; add --intrinsics FX,FY,CX,CY"));
        boolean oneLens = given.isEmpty() || stored.isEmpty();
        if (oneLens && (picture.getWidth() != depth.getWidth() || picture.getHeight() != depth.getHeight())) {
            throw new BadInputException(folder + ": the pictures are " + size(picture) + " pixels and the depth images "
                    + size(depth) + ", so one set of intrinsics cannot fit both; "
                    + (stored.isPresent() ? "give the colour camera's with --intrinsics" : "register depth to colour"));
        }
        Undistorter colour = colourLens.forSize(picture.getWidth(), picture.getHeight());
        return new RgbdCamera(
                colour,
                oneLens ? colour : stored.orElseThrow().forSize(depth.getWidth(), depth.getHeight()),
                given.isPresent(),
                options.depthScale().orElse(depthScale));
    }

    private static StatedCalibration calibration(Path file, Distortion distortion) {
        double[] k = TextRow.matrix(file, 3);
        if (!(k[0] > 0 && k[4] > 0 && k[2] > 0 && k[5] > 0 && k[1] == 0 && k[6] == 0 && k[7] == 0 && k[8] == 1)) {
            throw new BadInputException(file + ": not a camera matrix; write the rows FX 0 CX, 0 FY CY and 0 0 1");
        }
        return new StatedCalibration(new Intrinsics(k[0], k[4], k[2], k[5]), distortion, file.toString());
    }

    private void requireFile(TimedImage image) {
        if (!Files.isRegularFile(file(image))) {
            throw new BadInputException(
                    Text.printable(file(image).toString()) + ": the file is missing; copy the recording again");
        }
    }

    private Path file(TimedImage image) {
        return folder.resolve(image.key());
    }

    private static String size(BufferedImage image) {
        return image.getWidth() + " by " + image.getHeight();
    }
}
