package io.github.stbench.sample;

import io.github.stbench.Camera;
import io.github.stbench.Vector3;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the patches of one vivid hue in a picture. */
final class Blobs {
    private static final int LEAST_PIXELS = 30;

    /** Pixels this far apart still join, so that a thin stripe does not cut a thing in two. */
    private static final int REACH = 2;

    private final Thumbnail picture;

    /** A pixel's hue, until a blob has claimed it. */
    private final @Nullable Hue[] unclaimed;

    private Blobs(Thumbnail picture) {
        this.picture = picture;
        unclaimed = new Hue[picture.width * picture.height];
        for (int y = 0; y < picture.height; y++) {
            for (int x = 0; x < picture.width; x++) {
                unclaimed[y * picture.width + x] = Hue.of(picture.rgb(x, y));
            }
        }
    }

    /** Leaves out any that the picture's edge cuts, since their size is unknown. */
    static List<Blob> in(Thumbnail picture) {
        Blobs finder = new Blobs(picture);
        List<Blob> blobs = new ArrayList<>();
        for (int start = 0; start < finder.unclaimed.length; start++) {
            Hue hue = finder.unclaimed[start];
            if (hue != null) {
                List<Integer> pixels = finder.flood(start, hue);
                if (pixels.size() >= LEAST_PIXELS && pixels.stream().noneMatch(finder::isOnTheEdge)) {
                    blobs.add(finder.measure(hue, pixels));
                }
            }
        }
        return blobs;
    }

    private List<Integer> flood(int start, Hue hue) {
        List<Integer> pixels = new ArrayList<>(List.of(start));
        unclaimed[start] = null;
        for (int next = 0; next < pixels.size(); next++) {
            int column = pixels.get(next) % picture.width;
            int row = pixels.get(next) / picture.width;
            for (int y = Math.max(0, row - REACH); y <= Math.min(picture.height - 1, row + REACH); y++) {
                for (int x = Math.max(0, column - REACH); x <= Math.min(picture.width - 1, column + REACH); x++) {
                    if (unclaimed[y * picture.width + x] == hue) {
                        unclaimed[y * picture.width + x] = null;
                        pixels.add(y * picture.width + x);
                    }
                }
            }
        }
        return pixels;
    }

    private boolean isOnTheEdge(int pixel) {
        int x = pixel % picture.width;
        int y = pixel / picture.width;
        return x == 0 || y == 0 || x == picture.width - 1 || y == picture.height - 1;
    }

    private Blob measure(Hue hue, List<Integer> pixels) {
        Camera camera = picture.camera;
        Vector3 first = direction(pixels.get(0));
        DoubleSummaryStatistics sideways = new DoubleSummaryStatistics();
        DoubleSummaryStatistics slopes = new DoubleSummaryStatistics();
        for (int pixel : pixels) {
            Vector3 ray = direction(pixel);
            sideways.accept((first.x() * ray.y() - first.y() * ray.x()) / (first.x() * ray.x() + first.y() * ray.y()));
            slopes.accept(ray.z() / Math.sqrt(ray.x() * ray.x() + ray.y() * ray.y()));
        }
        double right = Math.atan(sideways.getMin());
        double left = Math.atan(sideways.getMax());
        return new Blob(
                hue,
                camera.position(),
                Math.atan2(first.y(), first.x()) + (left + right) / 2,
                left - right,
                slopes.getMin(),
                slopes.getMax());
    }

    private Vector3 direction(int pixel) {
        int row = pixel / picture.width;
        return picture.camera
                .ray(picture.pixel(pixel % picture.width + 0.5, row + 0.5))
                .direction();
    }
}
