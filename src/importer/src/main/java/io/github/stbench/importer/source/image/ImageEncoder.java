package io.github.stbench.importer.source.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

public final class ImageEncoder {
    private static final float JPEG_QUALITY = 0.95f;

    /** For a PNG, a higher "quality" means less effort. This is the least that still compresses. */
    private static final float QUICK_PNG = 0.85f;

    private ImageEncoder() {}

    public static byte[] jpeg(BufferedImage picture) {
        return encode(picture, "jpeg", JPEG_QUALITY);
    }

    public static byte[] png(BufferedImage image) {
        return encode(image, "png", QUICK_PNG);
    }

    private static byte[] encode(BufferedImage image, String format, float quality) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var output = new MemoryCacheImageOutputStream(bytes)) {
            ImageWriteParam settings = writer.getDefaultWriteParam();
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionQuality(quality);
            writer.setOutput(output);
            writer.write(null, new IIOImage(image, null, null), settings);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }
}
