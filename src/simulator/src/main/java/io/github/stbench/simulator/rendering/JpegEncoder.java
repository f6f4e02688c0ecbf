package io.github.stbench.simulator.rendering;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.ImageCodec;
import io.github.stbench.questions.camera.CentredLens;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.NoSuchElementException;

/** Encodes pictures as the official frames are. */
public final class JpegEncoder {
    private JpegEncoder() {}

    public static byte[] encode(RenderedPicture picture) {
        try {
            return Encoder.encode(picture);
        } catch (LinkageError | NoSuchElementException e) {
            throw new BadInputException(
                    "Cannot generate frames: the Java runtime at " + System.getProperty("java.home")
                            + " has no working JPEG writer. Use one with the java.desktop module; a headless one will do.",
                    e);
        }
    }

    /** A class of its own, so that a runtime without ImageIO fails where we can say why. */
    private static final class Encoder {
        static byte[] encode(RenderedPicture picture) {
            CentredLens lens = picture.view().lens();
            BufferedImage image = new BufferedImage(lens.width(), lens.height(), BufferedImage.TYPE_3BYTE_BGR);
            byte[] bgr = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
            for (int pixel = 0; pixel < lens.pixels(); pixel++) {
                int rgb = picture.rgb(pixel);
                bgr[3 * pixel] = (byte) rgb;
                bgr[3 * pixel + 1] = (byte) (rgb >> 8);
                bgr[3 * pixel + 2] = (byte) (rgb >> 16);
            }
            return ImageCodec.jpeg(image);
        }
    }
}
