package io.github.stbench.core.dataset;

import io.github.stbench.Lens;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.ImageCodec;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.robot.DepthSensor;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/**
 * A depth image as a dataset stores it: 16-bit grey in the sensor's unit, and 0 for no reading. Depths are metres along the
 * camera's axis, by pixel number, row by row from the top left.
 */
public final class DepthPng {
    private DepthPng() {}

    public static byte[] encode(IntToDoubleFunction depths, Lens lens, DepthSensor sensor) {
        BufferedImage image = new BufferedImage(lens.width(), lens.height(), BufferedImage.TYPE_USHORT_GRAY);
        DataBuffer grey = image.getRaster().getDataBuffer();
        for (int pixel = 0; pixel < grey.getSize(); pixel++) {
            grey.setElem(pixel, (int) Math.round(sensor.reading(depths.applyAsDouble(pixel)) * sensor.stepsPerMetre()));
        }
        return ImageCodec.png(image);
    }

    /**
     * Reads what {@link #encode} wrote.
     *
     * @throws BadInputException if the file is missing, or is not such an image from this camera
     */
    public static IntToDoubleFunction read(Path file, Lens lens, DepthSensor sensor) {
        if (!Files.exists(file)) {
            throw new BadInputException(
                    file + " is missing. Write the dataset with generate --depth, or fetch its depth images.");
        }
        BufferedImage image;
        try {
            InputLimits.requireAtMost(file, InputLimits.IMAGE_BYTES);
            image = ImageIO.read(file.toFile());
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
        return depthsIn(image, file, lens, sensor);
    }

    /** The same for the depth image of a frame. */
    public static IntToDoubleFunction decode(byte[] png, Lens lens, DepthSensor sensor) {
        return depthsIn(ImageCodec.decode(png), "a frame's depth image", lens, sensor);
    }

    private static IntToDoubleFunction depthsIn(
            @Nullable BufferedImage image, Object name, Lens lens, DepthSensor sensor) {
        if (image == null
                || image.getType() != BufferedImage.TYPE_USHORT_GRAY
                || image.getWidth() != lens.width()
                || image.getHeight() != lens.height()) {
            throw new BadInputException(name + " is not a 16-bit grey image of " + lens.width() + " by " + lens.height()
                    + " pixels; restore it or fetch it again");
        }
        DataBuffer grey = image.getRaster().getDataBuffer();
        double step = 1.0 / sensor.stepsPerMetre();
        return pixel -> grey.getElem(pixel) * step;
    }
}
