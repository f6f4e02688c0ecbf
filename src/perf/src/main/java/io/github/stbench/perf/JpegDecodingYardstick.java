package io.github.stbench.perf;

import io.github.stbench.core.stream.StreamedFrame;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The yardstick: ImageIO decodes one frame after another, from memory. */
final class JpegDecodingYardstick {
    private final ShuffledCycle<byte[]> jpegs;

    JpegDecodingYardstick(SmokeCases smokeCases) {
        jpegs = new ShuffledCycle<>(
                smokeCases.frames().stream().map(StreamedFrame::jpeg).toList());
    }

    BufferedImage decodeNext() throws IOException {
        return ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(jpegs.next())));
    }
}
