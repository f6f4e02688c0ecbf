package io.github.stbench.core.sensing;

import io.github.stbench.Camera;
import io.github.stbench.Pixel;
import io.github.stbench.Vector3;
import io.github.stbench.core.ImageCodec;
import io.github.stbench.core.dataset.format.DetectionLine.DetectionEntry;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.json.Xyz;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.util.List;
import java.util.Random;

/**
 * A camera that is tilted and rolled a little otherwise than its pose says. What it senses moves, and not the pose, since an
 * agent could put the known tilt of its mount in place of a noisy one.
 *
 * @param steady the camera that the stored frame was taken with
 */
public record CameraShake(MapCameraTransform steady, MapCameraTransform shaken) {
    private static final double RMS_DEG = 0.2;
    private static final double MOST_DEVIATIONS = 3;

    public static CameraShake at(String shiftId, int frameInShift, Camera camera) {
        Random random = SeededSensorRandom.random(shiftId, "shake", frameInShift);
        double pitch = camera.pitchDeg() + angle(random);
        double roll = camera.rollDeg() + angle(random);
        return new CameraShake(
                MapCameraTransform.of(camera),
                MapCameraTransform.of(new Camera(camera.lens(), camera.position(), camera.yawDeg(), pitch, roll)));
    }

    public static CameraShake none(Camera camera) {
        return new CameraShake(MapCameraTransform.of(camera), MapCameraTransform.of(camera));
    }

    /** Where the stored frame has what the shaken camera shows at a pixel. */
    public Pixel sourceOf(Pixel pixel) {
        return steady.pixelOf(shaken, pixel);
    }

    /** A 16-bit PNG. Each pixel takes the nearest stored one, since a mean of two depths is on no surface. */
    public byte[] applyToDepth(byte[] png) {
        BufferedImage stored = ImageCodec.decode(png);
        var moved = new BufferedImage(stored.getWidth(), stored.getHeight(), BufferedImage.TYPE_USHORT_GRAY);
        DataBuffer from = stored.getRaster().getDataBuffer();
        DataBuffer to = moved.getRaster().getDataBuffer();
        for (int row = 0, at = 0; row < moved.getHeight(); row++) {
            for (int column = 0; column < moved.getWidth(); column++, at++) {
                Pixel source = sourceOf(Pixel.centreOf(column, row));
                if (steady.lens().contains(source)) {
                    to.setElem(at, from.getElem(((int) source.v()) * moved.getWidth() + (int) source.u()));
                }
            }
        }
        return ImageCodec.png(moved);
    }

    /** What the detector finds, put on the map through the camera that the robot believes it has. */
    public DetectionEntry applyTo(DetectionEntry found, MapCameraTransform believed) {
        Vector3 centre = shaken.toCamera(found.centerMap().vector());
        List<Integer> box = found.bboxPx();
        Pixel middle = new Pixel((box.get(0) + box.get(2)) / 2.0, (box.get(1) + box.get(3)) / 2.0);
        Pixel moved = shaken.pixelOf(steady, middle);
        int right = (int) Math.round(moved.u() - middle.u());
        int down = (int) Math.round(moved.v() - middle.v());
        List<Xy> hull = found.floorHull() == null
                ? null
                : found.floorHull().stream()
                        .map(corner -> believed.toMap(shaken.toCamera(new Vector3(
                                corner.x(), corner.y(), found.centerMap().z()))))
                        .map(corner -> Xy.rounded(corner.x(), corner.y(), 4))
                        .toList();
        return new DetectionEntry(
                found.d(),
                found.kind(),
                found.attributes(),
                List.of(box.get(0) + right, box.get(1) + down, box.get(2) + right, box.get(3) + down),
                Xyz.rounded(centre),
                Xyz.rounded(believed.toMap(centre)),
                found.extentM(),
                hull,
                found.state());
    }

    private static double angle(Random random) {
        return RMS_DEG * Math.max(-MOST_DEVIATIONS, Math.min(MOST_DEVIATIONS, random.nextGaussian()));
    }
}
