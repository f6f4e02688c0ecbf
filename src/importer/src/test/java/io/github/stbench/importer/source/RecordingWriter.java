package io.github.stbench.importer.source;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.importer.source.image.ImageEncoder;
import io.github.stbench.importer.source.timing.PoseLookup;
import io.github.stbench.importer.source.timing.Trajectory;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Writes what one RGB-D camera saw in each format that can be imported. Times are seconds, and not negative.
 *
 * @param cameraPoses camera to world in optical axes, at least ten a second, over all the images' times
 * @param basePoses the same for the robot's base; none for a hand-held camera
 */
public record RecordingWriter(
        Lens lens,
        List<Timed<Supplier<BufferedImage>>> pictures,
        List<Timed<Supplier<DepthImage>>> depths,
        List<Timed<RigidTransform>> cameraPoses,
        List<Timed<RigidTransform>> basePoses) {

    public static final String OPTICAL_FRAME = "camera_optical_frame";

    /** A localiser's correction, so that a reader that takes odom for the world is found out. */
    public static final RigidTransform ODOM_TO_MAP = RigidTransform.rotation(new Vector3(0, 0, 1), 0.4)
            .then(RigidTransform.translation(new Vector3(1.5, -0.7, 0)));

    public record Timed<T>(double time, T value) {}

    public enum Format {
        TUM,
        /** Has no clock and one pose a frame: the pictures' times are rounded to 1/30 s, and the pose is the depth's. */
        FILE_PER_FRAME,
        /** Raw images, with depth in millimetres. */
        ROS1_BAG,
        /** JPEG and {@code compressedDepth}. */
        ROS2_SQLITE,
        /** Raw images, with depth in floats. */
        ROS2_MCAP
    }

    /** Writes the recording into a folder, and gives the path to import. */
    public Path write(Format format, Path folder) throws IOException, InterruptedException {
        return switch (format) {
            case TUM -> writeTum(folder.resolve("run"));
            case FILE_PER_FRAME -> writeFilePerFrame(folder.resolve("run"));
            case ROS1_BAG -> bag(format).write(BagWriter.Storage.ROS1, folder);
            case ROS2_SQLITE -> bag(format).write(BagWriter.Storage.SQLITE3, folder);
            case ROS2_MCAP -> bag(format).write(BagWriter.Storage.MCAP, folder);
        };
    }

    /** What a user would have to add to import that format. */
    public SourceOptions options(Format format) {
        return format == Format.TUM || format == Format.FILE_PER_FRAME
                ? Given.with(Given.NOTHING, Intrinsics.of(lens))
                : BagWriter.options();
    }

    /** The messages of a bag, for a test to change before it writes them. */
    public BagWriter bag(Format format) {
        BagWriter bag = new BagWriter();
        boolean compressed = format == Format.ROS2_SQLITE;
        String type = compressed ? "sensor_msgs/CompressedImage" : "sensor_msgs/Image";
        Function<BufferedImage, Map<String, Object>> pictureFields = compressed ? RosFields::jpeg : RosFields::rgb8;
        Function<DepthImage, Map<String, Object>> depthFields = compressed
                ? RosFields::compressedDepth
                : format == Format.ROS2_MCAP ? RosFields::floatMetres : RosFields::millimetres;
        for (var picture : pictures) {
            String topic = "/camera/color/image_raw" + (compressed ? "/compressed" : "");
            bag.stamped(
                    topic,
                    type,
                    picture.time(),
                    OPTICAL_FRAME,
                    () -> pictureFields.apply(picture.value().get()));
            addInfo(bag, "/camera/color/camera_info", picture.time());
        }
        for (var depth : depths) {
            String topic = "/camera/depth/image_rect_raw" + (compressed ? "/compressedDepth" : "");
            bag.stamped(
                    topic,
                    type,
                    depth.time(),
                    OPTICAL_FRAME,
                    () -> depthFields.apply(depth.value().get()));
            addInfo(bag, "/camera/depth/camera_info", depth.time());
        }
        addTransforms(bag);
        return bag;
    }

    private void addInfo(BagWriter bag, String topic, double time) {
        bag.stamped(topic, "sensor_msgs/CameraInfo", time, OPTICAL_FRAME, () -> RosFields.cameraInfo(lens));
    }

    /** The chain is map, odom, base_link if there is a base, camera_link and the optical frame. */
    private void addTransforms(BagWriter bag) {
        bag.transform(
                "/tf_static", cameraPoses.get(0).time(), "camera_link", OPTICAL_FRAME, RigidTransform.OPTICAL_TO_BODY);
        for (var base : basePoses) {
            bag.transform("/tf", base.time(), "odom", "base_link", base.value().then(ODOM_TO_MAP.inverse()));
        }
        PoseLookup mount = basePoses.isEmpty() ? PoseLookup.fixed(ODOM_TO_MAP) : trajectory(basePoses);
        for (var camera : cameraPoses) {
            bag.transform("/tf", camera.time(), "map", "odom", ODOM_TO_MAP);
            mount.at(camera.time())
                    .ifPresent(parent -> bag.transform(
                            "/tf",
                            camera.time(),
                            basePoses.isEmpty() ? "odom" : "base_link",
                            "camera_link",
                            RigidTransform.OPTICAL_TO_BODY
                                    .inverse()
                                    .then(camera.value())
                                    .then(parent.inverse())));
        }
    }

    private Path writeTum(Path folder) {
        writeList(folder, "rgb", pictures, ImageEncoder::png);
        writeList(folder, "depth", depths, depth -> png(depth, 5000));
        Disk.write(
                folder.resolve("groundtruth.txt"),
                cameraPoses.stream()
                        .map(timed -> {
                            RigidTransform pose = timed.value();
                            double[] q = pose.quaternion();
                            return line(timed.time(), pose.x(), pose.y(), pose.z(), q[0], q[1], q[2], q[3]);
                        })
                        .collect(joining("", "# timestamp tx ty tz qx qy qz qw\n", "")));
        return folder;
    }

    private static <T> void writeList(
            Path folder, String name, List<Timed<Supplier<T>>> images, Function<T, byte[]> png) {
        StringBuilder list = new StringBuilder("# timestamp filename\n");
        for (var image : images) {
            String stamp = Text.fixed(image.time(), 6);
            String file = name + "/" + stamp + ".png";
            Disk.write(folder.resolve(file), png.apply(image.value().get()));
            list.append(stamp).append(' ').append(file).append('\n');
        }
        Disk.write(folder.resolve(name + ".txt"), list.toString());
    }

    private Path writeFilePerFrame(Path folder) {
        Intrinsics k = Intrinsics.of(lens);
        Disk.write(
                folder.resolve("camera-intrinsics.txt"),
                line(k.fx(), 0, k.cx()) + line(0, k.fy(), k.cy()) + line(0, 0, 1));
        Trajectory trajectory = trajectory(cameraPoses);
        for (var picture : pictures) {
            var depth = Collections.min(depths, comparingDouble(each -> Math.abs(each.time() - picture.time())));
            RigidTransform p = trajectory.at(depth.time()).orElseThrow();
            long number = Math.round((picture.time() - pictures.get(0).time()) * 30);
            String frame = String.format(Locale.ROOT, "seq-01/frame-%06d", number);
            Disk.write(
                    folder.resolve(frame + ".color.jpg"),
                    ImageEncoder.jpeg(picture.value().get()));
            Disk.write(folder.resolve(frame + ".depth.png"), png(depth.value().get(), 1000));
            Disk.write(
                    folder.resolve(frame + ".pose.txt"),
                    line(p.xx(), p.xy(), p.xz(), p.x())
                            + line(p.yx(), p.yy(), p.yz(), p.y())
                            + line(p.zx(), p.zy(), p.zz(), p.z())
                            + line(0, 0, 0, 1));
        }
        return folder;
    }

    /** A 16-bit PNG. */
    public static byte[] png(DepthImage depth, int unitsPerMetre) {
        BufferedImage image = new BufferedImage(depth.width(), depth.height(), BufferedImage.TYPE_USHORT_GRAY);
        DataBuffer grey = image.getRaster().getDataBuffer();
        for (int pixel = 0; pixel < depth.metres().length; pixel++) {
            grey.setElem(pixel, units(depth.metres()[pixel], unitsPerMetre));
        }
        return ImageEncoder.png(image);
    }

    /** 0 for a distance that 16 bits cannot hold. */
    static int units(float metres, int unitsPerMetre) {
        int units = Math.round(metres * unitsPerMetre);
        return units <= 0xFFFF ? units : 0;
    }

    private static Trajectory trajectory(List<Timed<RigidTransform>> poses) {
        return new Trajectory(poses.stream()
                .map(pose -> Trajectory.TimedPose.of(pose.time(), pose.value()))
                .toList());
    }

    private static String line(double... numbers) {
        return Arrays.stream(numbers).mapToObj(number -> Text.fixed(number, 6)).collect(joining(" ", "", "\n"));
    }
}
