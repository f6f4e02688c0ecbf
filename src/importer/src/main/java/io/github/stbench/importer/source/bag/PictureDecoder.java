package io.github.stbench.importer.source.bag;

import io.github.stbench.importer.source.image.ImageEncoder;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** Reads the pictures of {@code sensor_msgs/Image} and {@code CompressedImage}. */
final class PictureDecoder {
    private static final String READABLE =
            "record rgb8, bgr8, rgba8, bgra8, mono8, uyvy or yuyv, or their JPEG or PNG topic";

    private PictureDecoder() {}

    /** The picture as a JPEG or PNG file, which is the message's own data where that will do. */
    static byte[] toFile(ImagePayload payload) {
        return payload.message().compressed() && !swapsRedAndBlue(payload.message())
                ? payload.data()
                : ImageEncoder.jpeg(decode(payload));
    }

    static BufferedImage decode(ImagePayload payload) {
        return payload.message().compressed() ? decompress(payload) : raw(payload);
    }

    private static BufferedImage decompress(ImagePayload payload) {
        if (payload.message().encoding().matches("(?i).*(bayer|h26\\d).*")) {
            throw payload.unreadableEncoding(READABLE);
        }
        BufferedImage stored = payload.encoded(0).decode();
        if (!swapsRedAndBlue(payload.message())) {
            return stored;
        }
        return paint(
                stored.getWidth(),
                stored.getHeight(),
                (column, row) -> Integer.reverseBytes(stored.getRGB(column, row)) >>> 8);
    }

    /** Old publishers gave their encoder red first where it expects blue, and ROS knows them by their format. */
    private static boolean swapsRedAndBlue(BagMessage.Image message) {
        return message.encoding().matches("(rgb|bgr)a?\\d+;.*")
                && !message.encoding().contains("compressed bgr");
    }

    private static BufferedImage raw(ImagePayload payload) {
        IntBinaryOperator colours = switch (payload.message().encoding()) {
            case "rgb8" -> packed(payload, 3, 0, 1, 2);
            case "rgba8" -> packed(payload, 4, 0, 1, 2);
            case "bgr8", "8UC3" -> packed(payload, 3, 2, 1, 0);
            case "bgra8", "8UC4" -> packed(payload, 4, 2, 1, 0);
            case "mono8", "8UC1" -> packed(payload, 1, 0, 0, 0);
            case "uyvy", "yuv422" -> yuv(payload, 1, 0);
            case "yuyv", "yuv422_yuy2" -> yuv(payload, 0, 1);
            default -> throw payload.unreadableEncoding(READABLE);
        };
        return paint(payload.message().width(), payload.message().height(), colours);
    }

    private static IntBinaryOperator packed(ImagePayload payload, int bytesPerPixel, int red, int green, int blue) {
        ByteBuffer data = payload.rows(bytesPerPixel);
        int step = payload.message().step();
        return (column, row) -> {
            int at = row * step + column * bytesPerPixel;
            return rgb(data.get(at + red) & 0xFF, data.get(at + green) & 0xFF, data.get(at + blue) & 0xFF);
        };
    }

    /** Two pixels share their chroma, in the video range of BT.601. Luma and chroma are offsets within a pixel. */
    private static IntBinaryOperator yuv(ImagePayload payload, int luma, int chroma) {
        ByteBuffer data = payload.rows(2);
        int step = payload.message().step();
        int lastPair = payload.message().width() / 2 - 1;
        return (column, row) -> {
            int pair = row * step + 4 * Math.min(column / 2, lastPair);
            double y = 1.164 * ((data.get(row * step + 2 * column + luma) & 0xFF) - 16);
            int u = (data.get(pair + chroma) & 0xFF) - 128;
            int v = (data.get(pair + chroma + 2) & 0xFF) - 128;
            return rgb(level(y + 1.596 * v), level(y - 0.392 * u - 0.813 * v), level(y + 2.017 * u));
        };
    }

    private static BufferedImage paint(int width, int height, IntBinaryOperator colours) {
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
        Arrays.setAll(pixels, pixel -> colours.applyAsInt(pixel % width, pixel / width));
        return picture;
    }

    private static int level(double value) {
        return (int) Math.max(0, Math.min(255, value + 0.5));
    }

    private static int rgb(int red, int green, int blue) {
        return (red << 16) | (green << 8) | blue;
    }
}
