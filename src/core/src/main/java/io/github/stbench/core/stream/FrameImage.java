package io.github.stbench.core.stream;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.github.stbench.Lens;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.InputLimits;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** A picture or a depth image, fetched only when its frame is shown, so that a case never has all of them in memory. */
@FunctionalInterface
public interface FrameImage {
    /**
     * As a file would hold it.
     *
     * @throws BadInputException if its file is cut, too large or of another size than the camera's
     */
    byte[] bytes();

    static FrameImage jpegFile(Path file, Lens lens) {
        return () -> {
            byte[] jpeg = read(file);
            JpegValidator.check(ByteBuffer.wrap(jpeg), file, lens);
            return jpeg;
        };
    }

    static FrameImage pngFile(Path file) {
        return () -> {
            byte[] png = read(file);
            // The last chunk's name, which only its checksum follows.
            if (png.length < 8 || !new String(png, png.length - 8, 4, US_ASCII).equals("IEND")) {
                throw new BadInputException(file + ": not a whole PNG image; restore the file or fetch it again");
            }
            return png;
        };
    }

    private static byte[] read(Path file) {
        // Fewer system calls than Files makes, and this is most of what a frame costs the runner.
        try (RandomAccessFile content = new RandomAccessFile(file.toFile(), "r")) {
            long size = content.length();
            InputLimits.requireAtMost(file, size, InputLimits.IMAGE_BYTES);
            byte[] bytes = new byte[(int) size];
            content.readFully(bytes);
            return bytes;
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }
}
