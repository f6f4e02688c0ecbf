package io.github.stbench.simulator.rendering;

import io.github.stbench.core.BadInputException;
import io.github.stbench.questions.camera.CentredLens;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Encodes pictures as the official frames are: quality 92, colour at full resolution. */
public final class JpegEncoder {
    public static final int QUALITY = 92;

    private JpegEncoder() {}

    public static byte[] encode(RenderedPicture picture) {
        try {
            return Encoder.encode(picture);
        } catch (LinkageError e) {
            throw unavailable(e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BadInputException unavailable(@Nullable Throwable cause) {
        return new BadInputException(
                "Cannot generate frames: the Java runtime at " + System.getProperty("java.home")
                        + " has no working JPEG writer. Use one with the java.desktop module; a headless one will do.",
                cause);
    }

    /** A class of its own, so that a runtime without ImageIO fails where we can say why. */
    private static final class Encoder {
        private static final String JPEG_METADATA = "javax_imageio_jpeg_image_1.0";

        static byte[] encode(RenderedPicture picture) throws IOException {
            Iterator<ImageWriter> writers = ImageIO.getImageWritersByFormatName("jpeg");
            if (!writers.hasNext()) {
                throw unavailable(null);
            }
            ImageWriter writer = writers.next();
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (var output = new MemoryCacheImageOutputStream(bytes)) {
                BufferedImage image = image(picture);
                ImageWriteParam settings = writer.getDefaultWriteParam();
                settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
                settings.setCompressionQuality(QUALITY / 100f);
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), settings);
                keepFullColour(metadata);
                writer.setOutput(output);
                writer.write(null, new IIOImage(image, null, metadata), settings);
            } finally {
                writer.dispose();
            }
            return bytes.toByteArray();
        }

        private static void keepFullColour(IIOMetadata metadata) throws IOException {
            Element tree = (Element) metadata.getAsTree(JPEG_METADATA);
            Element luma = (Element) tree.getElementsByTagName("componentSpec").item(0);
            luma.setAttribute("HsamplingFactor", "1");
            luma.setAttribute("VsamplingFactor", "1");
            metadata.setFromTree(JPEG_METADATA, tree);
        }

        private static BufferedImage image(RenderedPicture picture) {
            CentredLens lens = picture.view().lens();
            BufferedImage image = new BufferedImage(lens.width(), lens.height(), BufferedImage.TYPE_3BYTE_BGR);
            byte[] bgr = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
            for (int pixel = 0; pixel < lens.pixels(); pixel++) {
                int rgb = picture.rgb(pixel);
                bgr[3 * pixel] = (byte) rgb;
                bgr[3 * pixel + 1] = (byte) (rgb >> 8);
                bgr[3 * pixel + 2] = (byte) (rgb >> 16);
            }
            return image;
        }
    }
}
