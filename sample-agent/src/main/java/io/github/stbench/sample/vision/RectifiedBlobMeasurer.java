package io.github.stbench.sample.vision;

import io.github.stbench.Camera;
import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import io.github.stbench.Ray;
import io.github.stbench.Vector3;
import java.util.ArrayList;
import java.util.List;

/** Measures a patch as if the camera had looked straight at it, since a wide lens stretches and leans what is off centre. */
final class RectifiedBlobMeasurer {
    private static final int ROWS_BELOW = 3;

    private RectifiedBlobMeasurer() {}

    static Blob measure(Thumbnail picture, VividColour colour, List<Pixel> outline, int pixels, double banded) {
        Camera camera = picture.camera();
        Vector3 sum = new Vector3(0, 0, 0);
        List<Vector3> directions = new ArrayList<>();
        int lowest = 0;
        boolean whole = true;
        for (Pixel pixel : outline) {
            Vector3 direction = camera.ray(pixel).direction();
            directions.add(direction);
            sum = sum.plus(direction);
            lowest = direction.z() < directions.get(lowest).z() ? directions.size() - 1 : lowest;
            whole &= pixel.u() > 1
                    && pixel.v() > 1
                    && pixel.u() < picture.width() - 1
                    && pixel.v() < picture.height() - 1;
        }
        Vector3 ahead = unit(sum);
        Vector3 left = unit(new Vector3(-ahead.y(), ahead.x(), 0));
        Vector3 up = unit(new Vector3(0, 0, 1).minus(ahead.times(ahead.z())));
        Extent across = Extent.of(directions, ahead, left);
        Extent upward = Extent.of(directions, ahead, up);

        double pixelSize = pixelSize(camera, ahead);
        double width = across.length() + pixelSize;
        double height = upward.length() + pixelSize;
        Pixel foot = outline.get(lowest);
        return new Blob(
                colour,
                new Ray(
                        camera.position(),
                        unit(ahead.plus(left.times(across.middle())).plus(up.times(upward.middle())))),
                camera.ray(new Pixel(foot.u(), foot.v() + 0.5)),
                width,
                height,
                pixels * pixelSize * pixelSize / (width * height),
                banded,
                picture.rgb((int) foot.u(), Math.min(picture.height() - 1, (int) foot.v() + ROWS_BELOW)),
                whole);
    }

    private record Extent(double from, double to) {
        static Extent of(List<Vector3> directions, Vector3 ahead, Vector3 axis) {
            double from = Double.POSITIVE_INFINITY;
            double to = Double.NEGATIVE_INFINITY;
            for (Vector3 direction : directions) {
                double along = direction.dot(axis) / direction.dot(ahead);
                from = Math.min(from, along);
                to = Math.max(to, along);
            }
            return new Extent(from, to);
        }

        double length() {
            return to - from;
        }

        double middle() {
            return (from + to) / 2;
        }
    }

    /** The side of a pixel, per metre of distance. It shrinks away from the picture's centre. */
    private static double pixelSize(Camera camera, Vector3 direction) {
        Lens lens = camera.lens();
        double cosine = camera.ray(new Pixel(lens.cx(), lens.cy())).direction().dot(direction);
        return cosine * Math.sqrt(cosine) / lens.fx();
    }

    private static Vector3 unit(Vector3 vector) {
        return vector.times(1 / vector.length());
    }
}
