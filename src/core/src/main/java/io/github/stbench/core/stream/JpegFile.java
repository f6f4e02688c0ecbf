package io.github.stbench.core.stream;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.json.JsonFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a frame's picture. */
final class JpegFile {
    private static final short START_OF_IMAGE = (short) 0xFFD8;
    private static final short END_OF_IMAGE = (short) 0xFFD9;

    private JpegFile() {}

    /** Refuses a cut file, which would decode with a grey bottom and lower a score for no visible reason. */
    static byte[] read(Path file) {
        try {
            byte[] bytes = Files.readAllBytes(file);
            ByteBuffer markers = ByteBuffer.wrap(bytes);
            if (bytes.length < 4
                    || markers.getShort(0) != START_OF_IMAGE
                    || markers.getShort(bytes.length - 2) != END_OF_IMAGE) {
                throw new BadInputException(file + ": not a whole JPEG picture; restore the file or fetch it again");
            }
            return bytes;
        } catch (IOException e) {
            throw JsonFiles.unreadable(file, e);
        }
    }
}
