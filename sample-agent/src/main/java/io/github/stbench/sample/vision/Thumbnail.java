package io.github.stbench.sample.vision;

import io.github.stbench.Camera;
import io.github.stbench.Frame;
import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.Raster;

/** A frame at half size, which is quicker to scan and has less noise. */
public final class Thumbnail {
    private final Camera camera;
    private final int width;
    private final int height;
    private final int[] rgb;

    public Thumbnail(Frame frame) {
        Camera full = frame.camera();
        Lens lens = full.lens();
        width = lens.width() / 2;
        height = lens.height() / 2;
        camera = new Camera(
                new Lens(width, height, lens.fx() / 2, lens.fy() / 2, lens.cx() / 2, lens.cy() / 2),
                full.position(),
                full.yawDeg(),
                full.pitchDeg(),
                full.rollDeg());
        rgb = halved(frame.image());
    }

    /** Its pixels are the thumbnail's. */
    public Camera camera() {
        return camera;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int rgb(int x, int y) {
        return rgb[y * width + x];
    }

    public int rgb(Pixel pixel) {
        return rgb((int) pixel.u(), (int) pixel.v());
    }

    public int meanOfRow(int y, int firstX, int pixels) {
        return PackedRgbChannels.mean(rgb, y * width + firstX, y * width + firstX + pixels);
    }

    /** The highest row of a column that would show floor less than this far ahead; the height if none does. */
    public int firstRowWithin(int x, double range) {
        int tooFar = -1;
        int within = height;
        // The lowest row first: on a camera that is upside down, it is the farthest.
        for (int row = height - 1; within - tooFar > 1; row = (tooFar + within) / 2) {
            if (camera.floorPoint(new Pixel(x + 0.5, row))
                    .filter(place -> camera.offsetTo(place).ahead() < range)
                    .isPresent()) {
                within = row;
            } else {
                tooFar = row;
            }
        }
        return within;
    }

    private int[] halved(BufferedImage image) {
        int[] halved = new int[width * height];
        Raster raster = asDecoded(image).getRaster();
        int stride = 3 * image.getWidth();
        byte[] rows = new byte[2 * stride];
        for (int y = 0; y < height; y++) {
            raster.getDataElements(0, 2 * y, image.getWidth(), 2, rows);
            for (int x = 0; x < width; x++) {
                halved[y * width + x] = mean(rows, 6 * x, stride) << 16
                        | mean(rows, 6 * x + 1, stride) << 8
                        | mean(rows, 6 * x + 2, stride);
            }
        }
        return halved;
    }

    /** Of one channel over two by two pixels. */
    private static int mean(byte[] rows, int first, int stride) {
        int below = first + stride;
        return ((rows[first] & 0xff) + (rows[first + 3] & 0xff) + (rows[below] & 0xff) + (rows[below + 3] & 0xff)) / 4;
    }

    /** Three bytes a pixel, as a JPEG decodes to. Reading those is many times quicker than {@code getRGB}. */
    private static BufferedImage asDecoded(BufferedImage image) {
        if (image.getType() == BufferedImage.TYPE_3BYTE_BGR) {
            return image;
        }
        BufferedImage copy = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_3BYTE_BGR);
        return new ColorConvertOp(null).filter(image, copy);
    }
}
