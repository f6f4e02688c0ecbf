package io.github.stbench.core.sensing;

import io.github.stbench.core.ImageCodec;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;

/** A decoded picture, as three bytes a pixel: blue, green, red. */
public final class BgrPicture {
    private static final int METER_STRIDE = 37;

    final int width;
    final int height;
    final byte[] bytes;
    private final BufferedImage image;

    BgrPicture(int width, int height) {
        this(new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR));
    }

    private BgrPicture(BufferedImage image) {
        this.image = image;
        width = image.getWidth();
        height = image.getHeight();
        bytes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }

    public static BgrPicture decode(byte[] jpeg) {
        BufferedImage decoded = ImageCodec.decode(jpeg);
        if (decoded.getType() == BufferedImage.TYPE_3BYTE_BGR) {
            return new BgrPicture(decoded);
        }
        BgrPicture picture = new BgrPicture(decoded.getWidth(), decoded.getHeight());
        picture.image.createGraphics().drawImage(decoded, 0, 0, null);
        return picture;
    }

    public byte[] jpeg() {
        return ImageCodec.jpeg(image);
    }

    /** The mean linear light of a sample of pixels, from 0 to 1. */
    public double luminance() {
        double sum = 0;
        int count = 0;
        for (int at = 0; at < bytes.length; at += 3 * METER_STRIDE, count++) {
            sum += 0.0722 * Gamma.linear(bytes[at] & 0xff)
                    + 0.7152 * Gamma.linear(bytes[at + 1] & 0xff)
                    + 0.2126 * Gamma.linear(bytes[at + 2] & 0xff);
        }
        return sum / count;
    }
}
