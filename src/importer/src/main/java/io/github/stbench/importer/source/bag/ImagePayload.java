package io.github.stbench.importer.source.bag;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.importer.source.image.EncodedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;

@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
record ImagePayload(Path bag, BagMessage.Image message, byte[] data) {

    static String origin(Path bag, String topic, String key) {
        return bag + ": " + Text.oneLine(topic, 200) + " at " + BagMessage.Image.stamp(key);
    }

    EncodedImage encoded(int offset) {
        return new EncodedImage(Arrays.copyOfRange(data, Math.min(offset, data.length), data.length), origin());
    }

    /** A raw image's data in its own byte order, checked to hold every row. */
    ByteBuffer rows(int bytesPerPixel) {
        EncodedImage.checkSize(message.width(), message.height(), origin());
        if (message.step() < message.width() * bytesPerPixel
                || data.length < (long) message.step() * message.height()) {
            throw error(data.length + " bytes in rows of " + message.step() + " are too few for " + message.width()
                    + " by " + message.height() + " pixels of " + message.encoding() + "; mend the camera's driver");
        }
        return ByteBuffer.wrap(data).order(message.bigEndian() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }

    BadInputException unreadableEncoding(String fix) {
        return error("the encoding \"" + Text.oneLine(message.encoding(), 80) + "\" cannot be read; " + fix);
    }

    BadInputException error(String problem) {
        return new BadInputException(origin() + ": " + problem);
    }

    private String origin() {
        return origin(bag, message.topic(), message.key());
    }
}
