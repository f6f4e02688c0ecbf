package io.github.stbench.importer.labels;

import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.importer.depth.DepthView;
import io.github.stbench.importer.depth.PosedLens;
import io.github.stbench.questions.geometry.Vec2;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A frame's depth on the map, with its picture, so that each point has a pixel and a colour. */
public record ColouredPoints(DepthView depth, PosedLens colourCamera, Supplier<BufferedImage> picture) {

    /**
     * A point that both cameras see.
     *
     * @param area that of its depth pixel, in square metres facing the camera
     */
    record Spot(Vector3 point, PosedLens.Projection pixel, double area) {

        Vec2 under() {
            return Vec2.under(point);
        }

        double z() {
            return point.z();
        }
    }

    boolean isInThePicture(Vector3 point) {
        return colourCamera.project(point).isPresent();
    }

    boolean isInBothImages(Vector3 point) {
        return isInThePicture(point) && depth.camera().project(point).isPresent();
    }

    List<Spot> spots(Predicate<Vector3> wanted) {
        Lens lens = depth.camera().lens();
        return depth.samples(1).stream()
                .filter(sample -> wanted.test(sample.point()))
                .flatMap(sample -> colourCamera
                        .project(sample.point())
                        .map(pixel -> new Spot(
                                sample.point(), pixel, sample.depth() * sample.depth() / (lens.fx() * lens.fy())))
                        .stream())
                .toList();
    }
}
