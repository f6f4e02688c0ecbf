package io.github.stbench.sample;

import io.github.stbench.Camera;
import io.github.stbench.Pixel;
import io.github.stbench.Point;
import java.awt.image.BufferedImage;
import java.util.Optional;

/** A frame at half size, which is quicker to scan and has less noise. */
final class Thumbnail {
    private static final int SCALE = 2;

    final int width;
    final int height;
    final Camera camera;
    private final int[] rgb;

    Thumbnail(BufferedImage image, Camera camera) {
        this.camera = camera;
        width = image.getWidth() / SCALE;
        height = image.getHeight() / SCALE;
        rgb = new int[width * height];
        int stride = image.getWidth();
        int[] full = pixels(image);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int first = SCALE * (y * stride + x);
                rgb[y * width + x] =
                        mean(mean(full[first], full[first + 1]), mean(full[first + stride], full[first + stride + 1]));
            }
        }
    }

    int rgb(int x, int y) {
        return rgb[y * width + x];
    }

    /** A place in the full frame; (0.5, 0.5) is the centre of the thumbnail's first pixel. */
    Pixel pixel(double x, double y) {
        return new Pixel(SCALE * x, SCALE * y);
    }

    /** The colour in the direction of a floor point, if that is in the picture. */
    Optional<Integer> rgbAt(Point place) {
        return camera.pixel(place.atHeight(0))
                .map(pixel -> rgb(
                        Math.min(width - 1, (int) pixel.u() / SCALE), Math.min(height - 1, (int) pixel.v() / SCALE)));
    }

    /** A decoded JPEG is read straight from its raster, which is many times quicker than {@code getRGB}. */
    private static int[] pixels(BufferedImage image) {
        int width = image.getWidth();
        if (image.getType() != BufferedImage.TYPE_3BYTE_BGR) {
            return image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        }
        byte[] bytes = (byte[]) image.getRaster().getDataElements(0, 0, width, image.getHeight(), null);
        int[] pixels = new int[bytes.length / 3];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (bytes[3 * i] & 0xff) << 16 | (bytes[3 * i + 1] & 0xff) << 8 | (bytes[3 * i + 2] & 0xff);
        }
        return pixels;
    }

    /** Of all three channels at once. */
    private static int mean(int one, int other) {
        return (one & other & 0xffffff) + (((one ^ other) & 0xfefefe) >> 1);
    }
}
