package io.github.stbench.importer.source.image;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.Text;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * The bytes of a PNG or JPEG image.
 *
 * @param origin the file or the message that they came from, for error messages
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record EncodedImage(byte[] bytes, String origin) {
    private static final short JPEG_START = (short) 0xFFD8;
    private static final short JPEG_END = (short) 0xFFD9;
    private static final int SMALLEST_SIDE = 8;

    /** The JPEG decoder only warns of lost data, and fills the rest of the picture with grey. */
    private static final Pattern LOST_DATA = Pattern.compile("(?i)premature|truncated|bad huffman|instead of RST");

    public static EncodedImage read(Path file) {
        return read(file, file.toString());
    }

    public static EncodedImage read(Path file, String origin) {
        try {
            InputLimits.requireAtMost(file, InputLimits.IMAGE_BYTES);
            return new EncodedImage(Files.readAllBytes(file), origin);
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }

    /** Refuses a size that no camera has, before any memory is taken for it. */
    public static void checkSize(int width, int height, String origin) {
        if (Math.min(width, height) < SMALLEST_SIDE || Math.max(width, height) > InputLimits.IMAGE_SIDE) {
            throw new BadInputException(origin + ": the image is " + width + " by " + height + " pixels, and each side"
                    + " must be from " + SMALLEST_SIDE + " to " + InputLimits.IMAGE_SIDE + "; record at another size");
        }
    }

    /** Whether this is a JPEG with nothing after its end, as a dataset's frames must be. */
    boolean isPlainJpeg() {
        ByteBuffer markers = ByteBuffer.wrap(bytes);
        return bytes.length > 4 && markers.getShort(0) == JPEG_START && markers.getShort(bytes.length - 2) == JPEG_END;
    }

    /** As it is stored, whether grey or in colour. */
    public BufferedImage decode() {
        try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new BadInputException(origin + ": not a PNG or JPEG image; restore it, or convert it to one");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(input, true, true);
                return decodeWhole(reader);
            } finally {
                reader.dispose();
            }
        } catch (IOException | IllegalArgumentException e) {
            throw damaged(Text.describe(e));
        }
    }

    /** Decodes a depth image, whose values are then in a {@link DataBufferUShort}. */
    public BufferedImage decodeDepth() {
        BufferedImage image = decode();
        if (image.getType() != BufferedImage.TYPE_USHORT_GRAY) {
            throw new BadInputException(origin + ": not a 16-bit grey image, so it holds no distances; save the"
                    + " sensor's own values as a 16-bit PNG, not a picture of them");
        }
        return image;
    }

    private BufferedImage decodeWhole(ImageReader reader) throws IOException {
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        checkSize(reader.getWidth(0), reader.getHeight(0), origin);
        BufferedImage image = reader.read(0);
        for (String warning : warnings) {
            if (LOST_DATA.matcher(warning).find()) {
                throw damaged(warning);
            }
        }
        return image;
    }

    private BadInputException damaged(String detail) {
        return new BadInputException(origin + ": the image is cut short or damaged (" + detail + "); copy it again");
    }
}
