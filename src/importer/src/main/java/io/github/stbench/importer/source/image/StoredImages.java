package io.github.stbench.importer.source.image;

import io.github.stbench.Lens;
import io.github.stbench.core.BadInputException;
import io.github.stbench.importer.source.DepthImage;
import io.github.stbench.importer.source.RecordedFrame;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferUShort;
import java.util.function.Supplier;

/** A frame's picture and 16-bit depth image, decoded when they are asked for. */
record StoredImages(RgbdCamera camera, Supplier<EncodedImage> pictureFile, Supplier<EncodedImage> depthFile)
        implements RecordedFrame.Images {

    /** Some sensors write the largest value, and not 0, for no reading. */
    private static final int SATURATED = 0xFFFF;

    @Override
    public BufferedImage picture() {
        return undistorted(decodePicture(pictureFile.get()));
    }

    @Override
    public byte[] jpeg() {
        EncodedImage stored = pictureFile.get();
        BufferedImage decoded = decodePicture(stored);
        boolean usable = stored.isPlainJpeg()
                && decoded.getType() == BufferedImage.TYPE_3BYTE_BGR
                && camera.colour().changesNothing();
        return usable ? stored.bytes() : ImageEncoder.jpeg(undistorted(decoded));
    }

    @Override
    public DepthImage depth() {
        EncodedImage stored = depthFile.get();
        BufferedImage image = stored.decodeDepth();
        requireSize(image, camera.depth().lens(), stored);
        short[] units = ((DataBufferUShort) image.getRaster().getDataBuffer()).getData();
        float[] metres = new float[units.length];
        for (int pixel = 0; pixel < units.length; pixel++) {
            int value = Short.toUnsignedInt(units[pixel]);
            metres[pixel] = value == SATURATED ? 0 : (float) (value / camera.depthScale());
        }
        return camera.depth().depth(new DepthImage(image.getWidth(), image.getHeight(), metres));
    }

    private BufferedImage decodePicture(EncodedImage stored) {
        BufferedImage image = stored.decode();
        requireSize(image, camera.colour().lens(), stored);
        return image;
    }

    private BufferedImage undistorted(BufferedImage image) {
        if (image.getType() == BufferedImage.TYPE_3BYTE_BGR) {
            return camera.colour().picture(image);
        }
        BufferedImage bgr = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D canvas = bgr.createGraphics();
        canvas.drawImage(image, 0, 0, null);
        canvas.dispose();
        return camera.colour().picture(bgr);
    }

    private static void requireSize(BufferedImage image, Lens lens, EncodedImage stored) {
        if (image.getWidth() != lens.width() || image.getHeight() != lens.height()) {
            throw new BadInputException(stored.origin() + ": the image is " + image.getWidth() + " by "
                    + image.getHeight() + " pixels, but the first was " + lens.width() + " by " + lens.height()
                    + "; split the recording where the size changes");
        }
    }
}
