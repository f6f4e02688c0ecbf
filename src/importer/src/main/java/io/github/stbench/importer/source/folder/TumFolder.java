package io.github.stbench.importer.source.folder;

import io.github.stbench.Vector3;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.importer.source.SourceOptions;
import io.github.stbench.importer.source.timing.FrameAndPoseSynchroniser;
import io.github.stbench.importer.source.timing.RecordingPoses;
import io.github.stbench.importer.source.timing.TimedImage;
import io.github.stbench.importer.source.timing.Trajectory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The layout of the TUM RGB-D benchmark: lists of timed pictures, depth images and camera poses. */
public final class TumFolder {
    private static final String PICTURES = "rgb.txt";
    private static final String DEPTHS = "depth.txt";
    private static final String POSES = "groundtruth.txt";
    private static final List<String> LISTS = List.of(PICTURES, DEPTHS, POSES);
    private static final List<String> IMAGE_FIELDS = List.of("timestamp", "filename");
    private static final List<String> POSE_FIELDS = List.of("timestamp", "tx", "ty", "tz", "qx", "qy", "qz", "qw");
    private static final Pattern W_FIRST = Pattern.compile("(?i)\\bq\\w*w\\W+q\\w*x\\b");
    private static final double DEPTH_SCALE = 5000;

    /** A later time than this counts in smaller units than seconds. */
    private static final double LATEST_TIME_S = 1e11;

    private TumFolder() {}

    public static boolean isAt(Path folder) {
        return LISTS.stream().map(folder::resolve).anyMatch(Files::exists);
    }

    public static Recording read(Path folder, SourceOptions options) {
        for (String list : LISTS) {
            if (!Files.exists(folder.resolve(list))) {
                throw new BadInputException(folder.resolve(list) + ": the file is missing; a TUM RGB-D folder needs "
                        + PICTURES + ", " + DEPTHS + " and the camera's poses in " + POSES);
            }
        }
        Trajectory trajectory = trajectory(folder.resolve(POSES));
        FrameAndPoseSynchroniser matcher = new FrameAndPoseSynchroniser(
                images(folder.resolve(PICTURES)),
                images(folder.resolve(DEPTHS)),
                RecordingPoses.handHeld(trajectory, POSES + " covers " + trajectory.span()));
        String name = String.valueOf(Disk.real(folder).getFileName());
        return new FolderRecordingReader(folder, name, "TUM RGB-D folder", Optional.empty(), DEPTH_SCALE)
                .read(matcher, options);
    }

    private static List<TimedImage> images(Path list) {
        List<TimedImage> images = new ArrayList<>();
        TextRow.forEach(list, row -> {
            List<String> fields = row.fields(IMAGE_FIELDS);
            images.add(new TimedImage(time(row, fields.get(0)), fields.get(1).replace('\\', '/')));
        });
        if (images.isEmpty()) {
            throw new BadInputException(list + ": lists no images; each line should be \"timestamp filename\"");
        }
        return images;
    }

    /** Leaves out the rows in which a tracker says that it was lost. */
    private static Trajectory trajectory(Path list) {
        List<Trajectory.TimedPose> samples = new ArrayList<>();
        TextRow.forEach(
                list,
                row -> {
                    List<String> fields = row.fields(POSE_FIELDS);
                    double time = time(row, fields.get(0));
                    double[] v =
                            fields.stream().skip(1).mapToDouble(row::number).toArray();
                    if (Arrays.stream(v).allMatch(Double::isFinite)) {
                        try {
                            Vector3 position = new Vector3(v[0], v[1], v[2]);
                            samples.add(Trajectory.TimedPose.of(
                                    time, RigidTransform.ofQuaternion(position, v[3], v[4], v[5], v[6])));
                        } catch (IllegalArgumentException e) {
                            throw row.error("is no pose: " + e.getMessage() + "; it should be \""
                                    + String.join(" ", POSE_FIELDS) + "\", and whole");
                        }
                    }
                },
                TumFolder::checkHeading);
        return new Trajectory(samples);
    }

    /** Other datasets put w first, which would read as a valid but wrong rotation. */
    private static void checkHeading(TextRow comment) {
        if (W_FIRST.matcher(comment.text()).find()) {
            throw comment.error("names qw before qx; put the columns in the order " + String.join(" ", POSE_FIELDS));
        }
    }

    private static double time(TextRow row, String field) {
        double time = row.number(field);
        if (!(Math.abs(time) < LATEST_TIME_S)) {
            throw row.error("has the timestamp " + Text.oneLine(field, 40) + "; write it in seconds");
        }
        return time;
    }
}
