package io.github.stbench.importer.source;

import io.github.stbench.Lens;
import io.github.stbench.importer.source.image.ImageEncoder;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/** The fields of ROS messages, as {@link BagWriter} takes them. */
public final class RosFields {
    private RosFields() {}

    public static Map<String, Object> with(Map<String, Object> fields, String name, Object value) {
        Map<String, Object> more = new HashMap<>(fields);
        more.put(name, value);
        return more;
    }

    public static Map<String, Object> header(double time, String frame) {
        long micros = Math.round(time * 1e6);
        return Map.of(
                "frame_id", frame, "stamp", Map.of("sec", micros / 1_000_000, "nanosec", micros % 1_000_000 * 1000));
    }

    public static Map<String, Object> pose(String positionName, String rotationName, RigidTransform pose) {
        double[] q = pose.quaternion();
        return Map.of(
                positionName, Map.of("x", pose.x(), "y", pose.y(), "z", pose.z()),
                rotationName, Map.of("x", q[0], "y", q[1], "z", q[2], "w", q[3]));
    }

    public static Map<String, Object> cameraInfo(Lens lens) {
        Intrinsics k = Intrinsics.of(lens);
        return Map.of(
                "width",
                lens.width(),
                "height",
                lens.height(),
                "distortion_model",
                "plumb_bob",
                "d",
                new double[5],
                "k",
                new double[] {k.fx(), 0, k.cx(), 0, k.fy(), k.cy(), 0, 0, 1},
                "p",
                new double[] {k.fx(), 0, k.cx(), 0, 0, k.fy(), k.cy(), 0, 0, 0, 1, 0});
    }

    public static Map<String, Object> rawImage(int width, int height, String encoding, byte[] data) {
        return Map.of(
                "width", width, "height", height, "encoding", encoding, "step", data.length / height, "data", data);
    }

    public static Map<String, Object> rgb8(BufferedImage picture) {
        int width = picture.getWidth();
        ByteBuffer data = ByteBuffer.allocate(3 * width * picture.getHeight());
        for (int rgb : picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width)) {
            data.put((byte) (rgb >> 16)).put((byte) (rgb >> 8)).put((byte) rgb);
        }
        return rawImage(width, picture.getHeight(), "rgb8", data.array());
    }

    public static Map<String, Object> jpeg(BufferedImage picture) {
        return Map.of("format", "rgb8; jpeg compressed bgr8", "data", ImageEncoder.jpeg(picture));
    }

    public static Map<String, Object> millimetres(DepthImage depth) {
        ByteBuffer data = ByteBuffer.allocate(2 * depth.metres().length).order(ByteOrder.LITTLE_ENDIAN);
        for (float metres : depth.metres()) {
            data.putShort((short) RecordingWriter.units(metres, 1000));
        }
        return rawImage(depth.width(), depth.height(), "16UC1", data.array());
    }

    public static Map<String, Object> floatMetres(DepthImage depth) {
        ByteBuffer data = ByteBuffer.allocate(4 * depth.metres().length).order(ByteOrder.LITTLE_ENDIAN);
        for (float metres : depth.metres()) {
            data.putFloat(metres == 0 ? Float.NaN : metres);
        }
        return rawImage(depth.width(), depth.height(), "32FC1", data.array());
    }

    public static Map<String, Object> compressedDepth(DepthImage depth) {
        byte[] png = RecordingWriter.png(depth, 1000);
        byte[] data = ByteBuffer.allocate(12 + png.length).put(12, png).array();
        return Map.of("format", "16UC1; compressedDepth png", "data", data);
    }
}
