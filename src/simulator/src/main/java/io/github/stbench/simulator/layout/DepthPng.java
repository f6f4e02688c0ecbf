package io.github.stbench.simulator.layout;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Limits;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.camera.Lens;
import io.github.stbench.questions.robot.Camera;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A depth image as a dataset stores it: 16-bit grey in the sensor's unit, and 0 for no reading. */
public final class DepthPng {
    private DepthPng() {}

    public static byte[] encode(DepthMap depths, Camera camera) {
        Lens lens = camera.lens();
        Camera.Depth sensor = camera.depth();
        BufferedImage image = new BufferedImage(lens.width(), lens.height(), BufferedImage.TYPE_USHORT_GRAY);
        DataBuffer grey = image.getRaster().getDataBuffer();
        for (int pixel = 0; pixel < lens.pixels(); pixel++) {
            grey.setElem(pixel, (int) Math.round(sensor.reading(depths.depth(pixel)) * sensor.stepsPerMetre()));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (var output = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /**
     * Reads what {@link #encode} wrote.
     *
     * @throws BadInputException if the file is missing, or is not such an image from this camera
     */
    public static DepthMap read(Path file, Camera camera) {
        if (!Files.exists(file)) {
            throw new BadInputException(
                    file + " is missing. Write the dataset with generate --depth, or fetch its depth images.");
        }
        BufferedImage image;
        try {
            Limits.requireAtMost(file, Limits.IMAGE_BYTES);
            image = ImageIO.read(file.toFile());
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
        Lens lens = camera.lens();
        if (image == null
                || image.getType() != BufferedImage.TYPE_USHORT_GRAY
                || image.getWidth() != lens.width()
                || image.getHeight() != lens.height()) {
            throw new BadInputException(file + " is not a 16-bit grey image of " + lens.width() + " by " + lens.height()
                    + " pixels; restore it or fetch it again");
        }
        DataBuffer grey = image.getRaster().getDataBuffer();
        double step = 1.0 / camera.depth().stepsPerMetre();
        return pixel -> grey.getElem(pixel) * step;
    }
}
