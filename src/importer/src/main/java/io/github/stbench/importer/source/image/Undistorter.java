package io.github.stbench.importer.source.image;

import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import io.github.stbench.core.BadInputException;
import io.github.stbench.importer.source.DepthImage;
import io.github.stbench.importer.source.Distortion;
import io.github.stbench.importer.source.Distortion.PlanePoint;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Arrays;

/** Resamples a real lens's images as the pinhole with the same size and intrinsics would have taken them. */
public final class Undistorter {
    private static final float UNSEEN = -1;
    private static final double RADIUS_STEP = 0.002;

    private final Lens lens;
    private final Distortion distortion;

    /** For each pixel, the column and the row to read in the original; empty if there is no distortion. */
    private final float[] sources;

    public Undistorter(Lens lens, Distortion distortion) {
        this.lens = lens;
        this.distortion = distortion;
        this.sources = distortion.equals(Distortion.NONE) ? new float[0] : findSources();
    }

    public Lens lens() {
        return lens;
    }

    boolean changesNothing() {
        return sources.length == 0;
    }

    /** Blends the four nearest pixels of a {@code TYPE_3BYTE_BGR} picture. What the lens did not see is black. */
    BufferedImage picture(BufferedImage original) {
        if (changesNothing()) {
            return original;
        }
        int width = lens.width();
        BufferedImage result = new BufferedImage(width, lens.height(), BufferedImage.TYPE_3BYTE_BGR);
        byte[] from = ((DataBufferByte) original.getRaster().getDataBuffer()).getData();
        byte[] to = ((DataBufferByte) result.getRaster().getDataBuffer()).getData();
        for (int pixel = 0; pixel < sources.length / 2; pixel++) {
            float column = sources[2 * pixel];
            float row = sources[2 * pixel + 1];
            if (column == UNSEEN) {
                continue;
            }
            int left = Math.min((int) column, width - 2);
            int top = Math.min((int) row, lens.height() - 2);
            for (int channel = 0; channel < 3; channel++) {
                int above = 3 * (top * width + left) + channel;
                int below = above + 3 * width;
                float upper = blend(from[above] & 0xFF, from[above + 3] & 0xFF, column - left);
                float lower = blend(from[below] & 0xFF, from[below + 3] & 0xFF, column - left);
                to[3 * pixel + channel] = (byte) Math.round(blend(upper, lower, row - top));
            }
        }
        return result;
    }

    /** Takes the nearest reading, since a blend across an edge would be a point in mid-air. */
    DepthImage depth(DepthImage original) {
        if (changesNothing()) {
            return original;
        }
        float[] metres = new float[original.metres().length];
        for (int pixel = 0; pixel < metres.length; pixel++) {
            if (sources[2 * pixel] != UNSEEN) {
                metres[pixel] = original.at(Math.round(sources[2 * pixel]), Math.round(sources[2 * pixel + 1]));
            }
        }
        return new DepthImage(lens.width(), lens.height(), metres);
    }

    /** Where a pixel of the original goes, which may be outside the picture. */
    public Pixel pixel(Pixel original) {
        if (changesNothing()) {
            return original;
        }
        double wantedX = (original.u() - lens.cx()) / lens.fx();
        double wantedY = (original.v() - lens.cy()) / lens.fy();
        double x = wantedX;
        double y = wantedY;
        // The models have no inverse in closed form. Half steps converge even where the lens magnifies strongly.
        for (int step = 0; step < 500 && Math.hypot(x, y) < 2 * cornerRadius(); step++) {
            PlanePoint shown = distortion.distort(x, y);
            x += (wantedX - shown.x()) / 2;
            y += (wantedY - shown.y()) / 2;
        }
        return new Pixel(lens.cx() + x * lens.fx(), lens.cy() + y * lens.fy());
    }

    private float[] findSources() {
        double validRadius = validRadius();
        if (validRadius < cornerRadius() / 2) {
            throw new BadInputException("the lens distortion folds the picture over itself; check that its coefficients"
                    + " are in the order K1,K2,P1,P2,K3, and that the intrinsics are this camera's");
        }
        float[] found = new float[2 * lens.width() * lens.height()];
        Arrays.fill(found, UNSEEN);
        for (int row = 0; row < lens.height(); row++) {
            for (int column = 0; column < lens.width(); column++) {
                double x = (column + 0.5 - lens.cx()) / lens.fx();
                double y = (row + 0.5 - lens.cy()) / lens.fy();
                PlanePoint shown = distortion.distort(x, y);
                Pixel source = new Pixel(lens.cx() + shown.x() * lens.fx(), lens.cy() + shown.y() * lens.fy());
                if (x * x + y * y <= validRadius * validRadius && lens.contains(source)) {
                    int at = 2 * (row * lens.width() + column);
                    found[at] = (float) Math.max(0, Math.min(lens.width() - 1, source.u() - 0.5));
                    found[at + 1] = (float) Math.max(0, Math.min(lens.height() - 1, source.v() - 0.5));
                }
            }
        }
        return found;
    }

    /** A fitted polynomial may turn back near the corners, and beyond that it would show the middle a second time. */
    private double validRadius() {
        double radius = 0;
        double corner = cornerRadius();
        while (radius < corner
                && distortion.distort(radius + RADIUS_STEP, 0).x()
                        > distortion.distort(radius, 0).x()) {
            radius += RADIUS_STEP;
        }
        return radius;
    }

    private double cornerRadius() {
        return Math.hypot(
                Math.max(lens.cx(), lens.width() - lens.cx()) / lens.fx(),
                Math.max(lens.cy(), lens.height() - lens.cy()) / lens.fy());
    }

    private static float blend(float from, float to, float share) {
        return from + (to - from) * share;
    }
}
