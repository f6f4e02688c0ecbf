package io.github.stbench.importer.source.folder;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.timing.FrameAndPoseSynchroniser;
import io.github.stbench.importer.source.timing.PoseLookup;
import io.github.stbench.importer.source.timing.RecordingPoses;
import io.github.stbench.importer.source.timing.TimedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The layout of 7-Scenes and 3DMatch: a picture, a depth image and a pose file for each numbered frame. */
public final class FilePerFrameFolder {
    private static final Pattern FRAME_FILE =
            Pattern.compile("(frame-(\\d{1,9}))\\.(color\\.(?:png|jpg|jpeg)|depth\\.png|pose\\.txt)");
    private static final Pattern SEQUENCE = Pattern.compile("seq-\\d+");
    private static final String INTRINSICS = "camera-intrinsics.txt";
    private static final double FRAMES_PER_SECOND = 30;
    private static final double DEPTH_SCALE = 1000;

    private FilePerFrameFolder() {}

    public static boolean isAt(Path folder) {
        return names(folder).anyMatch(FRAME_FILE.asMatchPredicate().or(SEQUENCE.asMatchPredicate()));
    }

    public static Recording read(Path given, SourceOptions options, ProgressListener progress) {
        Path folder = frameFolder(given);
        Map<String, Double> times = new TreeMap<>();
        Map<String, String> pictureNames = new HashMap<>();
        names(folder).map(FRAME_FILE::matcher).filter(Matcher::matches).forEach(file -> {
            times.put(file.group(1), Integer.parseInt(file.group(2)) / FRAMES_PER_SECOND);
            if (file.group(3).startsWith("color")) {
                pictureNames.put(file.group(1), file.group());
            }
        });
        if (times.isEmpty()) {
            throw new BadInputException(folder + ": holds no files such as frame-000000.color.png; unpack it again");
        }
        List<TimedImage> pictures = new ArrayList<>();
        List<TimedImage> depths = new ArrayList<>();
        Map<Double, RigidTransform> poses = new HashMap<>();
        times.forEach((frame, time) -> {
            String picture = pictureNames.get(frame);
            if (picture == null) {
                throw new BadInputException(folder.resolve(frame + ".color.png")
                        + ": the file is missing, and there is no .jpg; copy the recording again");
            }
            pictures.add(new TimedImage(time, picture));
            depths.add(new TimedImage(time, frame + ".depth.png"));
            pose(folder.resolve(frame + ".pose.txt")).ifPresent(pose -> poses.put(time, pose));
            progress.report("reading poses", pictures.size(), times.size(), "frames");
        });
        PoseLookup camera = time -> Optional.ofNullable(poses.get(time));
        return describe(folder)
                .read(
                        new FrameAndPoseSynchroniser(
                                pictures, depths, RecordingPoses.handHeld(camera, "no pose file is finite")),
                        options);
    }

    /** A sequence takes its scene's name, and the scene's intrinsics unless it has its own. */
    private static FolderRecordingReader describe(Path folder) {
        Path real = Disk.real(folder);
        String name = String.valueOf(real.getFileName());
        Optional<Path> scene = Optional.ofNullable(real.getParent())
                .filter(parent -> SEQUENCE.matcher(name).matches());
        return new FolderRecordingReader(
                folder,
                scene.map(parent -> parent.getFileName() + "-" + name).orElse(name),
                "file-per-frame folder",
                Stream.concat(Stream.of(folder), scene.stream())
                        .map(place -> place.resolve(INTRINSICS))
                        .filter(Files::exists)
                        .findFirst(),
                DEPTH_SCALE);
    }

    private static Path frameFolder(Path given) {
        if (names(given).anyMatch(FRAME_FILE.asMatchPredicate())) {
            return given;
        }
        List<String> sequences =
                names(given).filter(SEQUENCE.asMatchPredicate()).toList();
        if (sequences.size() > 1) {
            throw new BadInputException(given + ": holds " + sequences.size() + " sequences, each a recording of its"
                    + " own; name those to import, such as " + given.resolve(sequences.get(0)));
        }
        return sequences.isEmpty() ? given : given.resolve(sequences.get(0));
    }

    /** None where the tracker was lost, which it says with numbers that are not finite. */
    private static Optional<RigidTransform> pose(Path file) {
        double[] m = TextRow.matrix(file, 4);
        if (!Arrays.stream(m).allMatch(Double::isFinite)) {
            return Optional.empty();
        }
        String fix = "; write the 4 by 4 camera-to-world matrix row by row";
        if (Math.abs(m[12]) + Math.abs(m[13]) + Math.abs(m[14]) + Math.abs(m[15] - 1) > 1e-3) {
            throw new BadInputException(file + ": the last row is not 0 0 0 1" + fix);
        }
        try {
            return Optional.of(RigidTransform.ofMatrix(m));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(file + ": " + e.getMessage() + fix, e);
        }
    }

    private static Stream<String> names(Path folder) {
        return Disk.list(folder).stream().map(file -> String.valueOf(file.getFileName()));
    }
}
