package io.github.stbench.core.stream;

import io.github.stbench.Lens;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.InputLimits;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Set;

/** Checks a frame's picture without decoding it. */
final class JpegValidator {
    private static final short START_OF_IMAGE = (short) 0xFFD8;
    private static final short END_OF_IMAGE = (short) 0xFFD9;
    private static final Set<Integer> START_OF_FRAME = Set.of(0xFFC0, 0xFFC1, 0xFFC2);

    private record Size(int width, int height) {}

    private JpegValidator() {}

    /** Refuses a cut file and one of another size than the lens's. Either would lower a score for no visible reason. */
    static void check(ByteBuffer jpeg, Path file, Lens lens) {
        if (jpeg.limit() < 4 || jpeg.getShort(0) != START_OF_IMAGE || jpeg.getShort(jpeg.limit() - 2) != END_OF_IMAGE) {
            throw new BadInputException(file + ": not a whole JPEG picture; restore the file or fetch it again");
        }
        Size size = sizeOf(jpeg);
        if (Math.max(size.width, size.height) > InputLimits.IMAGE_SIDE) {
            throw new BadInputException(file + ": the picture is " + Math.max(size.width, size.height)
                    + " pixels across, over the limit of " + InputLimits.IMAGE_SIDE);
        }
        if (size.width != lens.width() || size.height != lens.height()) {
            throw new BadInputException(file + ": the picture is " + size.width + " by " + size.height
                    + " pixels, but camera.json states " + lens.width() + " by " + lens.height()
                    + "; store pictures of that size, or scale the size, fx, fy, cx and cy in camera.json to fit them");
        }
    }

    /** From the frame header; ImageIO would load its native decoder for agents that never need it. */
    private static Size sizeOf(ByteBuffer jpeg) {
        for (int at = 2; at + 9 < jpeg.limit(); at += 2 + jpeg.getChar(at + 2)) {
            if (START_OF_FRAME.contains((int) jpeg.getChar(at))) {
                return new Size(jpeg.getChar(at + 7), jpeg.getChar(at + 5));
            }
        }
        return new Size(0, 0);
    }
}
