package io.github.stbench.importer.source.bag;

import io.github.stbench.importer.source.image.EncodedImage;
import io.github.stbench.importer.source.image.ImageEncoder;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferUShort;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.Set;

/**
 * Reads raw and {@code compressedDepth} images into 16-bit ones. Whole numbers stay as they are, and floats become
 * millimetres.
 *
 * @param givenScale the user's units in a metre, in place of ROS's millimetres for whole numbers and metres for floats
 */
record DepthDecoder(Optional<Double> givenScale) {
    private static final double MILLIMETRES = 1000;
    private static final String FLOATS = "32FC1";
    private static final Set<String> WHOLE_NUMBERS = Set.of("16UC1", "mono16");
    private static final String READABLE = "record 16UC1 or 32FC1, raw or as compressedDepth in the format png";

    /** Before the PNG of {@code compressedDepth}: a tag, and the two floats that turn inverse depth into depth. */
    private static final int HEADER_BYTES = 12;

    static boolean isDepth(BagMessage.Image message) {
        return holdsFloats(message)
                || WHOLE_NUMBERS.contains(message.rawEncoding())
                || (message.encoding().equals("png") && message.topic().contains("depth"));
    }

    /** The units in a metre of what this makes of a topic's images. */
    double scale(BagMessage.Image message) {
        return holdsFloats(message) ? MILLIMETRES : givenScale.orElse(MILLIMETRES);
    }

    /** The image as a PNG file, which is the message's own data where that will do. */
    byte[] toFile(ImagePayload payload) {
        return payload.message().compressed() && !holdsFloats(payload.message())
                ? png(payload).bytes()
                : ImageEncoder.png(decode(payload));
    }

    BufferedImage decode(ImagePayload payload) {
        return payload.message().compressed() ? decompress(payload) : raw(payload);
    }

    private BufferedImage raw(ImagePayload payload) {
        BagMessage.Image message = payload.message();
        if (!isDepth(message)) {
            throw payload.unreadableEncoding(READABLE);
        }
        boolean floats = holdsFloats(message);
        ByteBuffer data = payload.rows(floats ? 4 : 2);
        BufferedImage image = new BufferedImage(message.width(), message.height(), BufferedImage.TYPE_USHORT_GRAY);
        short[] units = units(image);
        for (int row = 0; row < message.height(); row++) {
            data.position(row * message.step());
            for (int column = 0; column < message.width(); column++) {
                units[row * message.width() + column] = floats ? millimetres(data.getFloat()) : data.getShort();
            }
        }
        return image;
    }

    private BufferedImage decompress(ImagePayload payload) {
        BufferedImage image = png(payload).decodeDepth();
        if (holdsFloats(payload.message())) {
            ByteBuffer header = ByteBuffer.wrap(payload.data()).order(ByteOrder.LITTLE_ENDIAN);
            float gain = header.getFloat(4);
            float offset = header.getFloat(8);
            short[] units = units(image);
            for (int pixel = 0; pixel < units.length; pixel++) {
                int inverse = Short.toUnsignedInt(units[pixel]);
                units[pixel] = inverse == 0 ? 0 : millimetres(gain / (inverse - offset));
            }
        }
        return image;
    }

    private static EncodedImage png(ImagePayload payload) {
        String format = payload.message().encoding();
        boolean hasHeader = format.contains("compressedDepth");
        if (format.contains("rvl") || format.contains("jpeg") || (holdsFloats(payload.message()) && !hasHeader)) {
            throw payload.unreadableEncoding(READABLE);
        }
        return payload.encoded(hasHeader ? HEADER_BYTES : 0);
    }

    /** 0 for NaN, the infinities, and distances that 16 bits cannot hold. */
    private short millimetres(float value) {
        double millimetres = value / givenScale.orElse(1.0) * MILLIMETRES;
        return millimetres > 0 && millimetres < 0xFFFF ? (short) Math.round(millimetres) : 0;
    }

    private static boolean holdsFloats(BagMessage.Image message) {
        return message.rawEncoding().equals(FLOATS);
    }

    private static short[] units(BufferedImage image) {
        return ((DataBufferUShort) image.getRaster().getDataBuffer()).getData();
    }
}
