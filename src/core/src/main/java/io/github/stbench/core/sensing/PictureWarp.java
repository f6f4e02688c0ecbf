package io.github.stbench.core.sensing;

import io.github.stbench.Camera;
import io.github.stbench.Pixel;
import io.github.stbench.Vector3;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/**
 * Shakes a picture, and smears it by the camera's motion while the shutter was open. Both move a pixel by little, and by nearly
 * the same as its neighbours, so each small tile is one weighted sum of shifted copies.
 *
 * @param opened the camera when the shutter opened
 */
public record PictureWarp(CameraShake shake, CameraAxes opened) {
    private static final int TILE = 16;

    /** In pixels, each way. */
    private static final int REACH = 24;

    private static final int SIDE = 2 * REACH + 2;

    /** A picture has no depth, so what is not nearer floor is taken to be this many metres away, or three times the camera's height. */
    private static final double FARTHEST = 3;

    private static final int WHOLE_WEIGHT = 1 << 12;
    private static final int LANE = 21;
    private static final long HALVES = (1L + (1L << LANE) + (1L << (2 * LANE))) * (WHOLE_WEIGHT / 2);

    /** A share of the way from a camera back to where it was at an earlier frame. */
    public static CameraAxes between(Camera now, Camera earlier, double share) {
        return CameraAxes.of(new Camera(
                now.lens(),
                now.position().plus(earlier.position().minus(now.position()).times(share)),
                now.yawDeg() + share * Math.IEEEremainder(earlier.yawDeg() - now.yawDeg(), 360),
                now.pitchDeg() + share * (earlier.pitchDeg() - now.pitchDeg()),
                now.rollDeg() + share * Math.IEEEremainder(earlier.rollDeg() - now.rollDeg(), 360)));
    }

    /** In place. Beyond the picture's edge, its last pixels are repeated. */
    public void applyTo(BgrPicture picture) {
        int stride = picture.width + SIDE;
        long[] source = padded(picture, stride);
        long[] sums = new long[TILE];
        for (int top = 0; top < picture.height; top += TILE) {
            for (int left = 0; left < picture.width; left += TILE) {
                int[] taps = taps(new Pixel(left + TILE / 2.0, top + TILE / 2.0), stride);
                int columns = Math.min(TILE, picture.width - left);
                for (int row = top; row < Math.min(top + TILE, picture.height); row++) {
                    Arrays.fill(sums, HALVES);
                    for (int tap = 0; tap < taps.length; tap += 2) {
                        int from = row * stride + left + taps[tap];
                        long weight = taps[tap + 1];
                        for (int i = 0; i < columns; i++) {
                            sums[i] += weight * source[from + i];
                        }
                    }
                    for (int i = 0, at = 3 * (row * picture.width + left); i < columns; i++, at += 3) {
                        picture.bytes[at] = (byte) (sums[i] >> 12);
                        picture.bytes[at + 1] = (byte) (sums[i] >> (LANE + 12));
                        picture.bytes[at + 2] = (byte) (sums[i] >> (2 * LANE + 12));
                    }
                }
            }
        }
    }

    /** A pixel's three channels lie apart in one long, so that one multiplication weighs them all. */
    private static long[] padded(BgrPicture picture, int stride) {
        long[] pixels = new long[stride * (picture.height + SIDE)];
        for (int row = 0; row < picture.height + SIDE; row++) {
            int first = 3 * picture.width * Math.max(0, Math.min(picture.height - 1, row - REACH));
            for (int column = 0; column < stride; column++) {
                int at = first + 3 * Math.max(0, Math.min(picture.width - 1, column - REACH));
                pixels[row * stride + column] = (picture.bytes[at] & 0xffL)
                        | (picture.bytes[at + 1] & 0xffL) << LANE
                        | (picture.bytes[at + 2] & 0xffL) << (2 * LANE);
            }
        }
        return pixels;
    }

    /** Offsets and weights in turn: points along the smear, which is centred on the frame's own moment, each shared among four pixels. */
    private int[] taps(Pixel centre, int stride) {
        Pixel middle = shake.sourceOf(centre);
        Pixel earlier = opened.pixelOf(surfaceAt(centre));
        double du = limited(earlier.u() - centre.u(), REACH);
        double dv = limited(earlier.v() - centre.v(), REACH);
        int points = 1 + (int) Math.hypot(du, dv);
        Map<Integer, Double> weights = new TreeMap<>();
        for (int i = 0; i < points; i++) {
            double along = (i + 0.5) / points - 0.5;
            double u = REACH + limited(middle.u() - centre.u() + along * du, REACH);
            double v = REACH + limited(middle.v() - centre.v() + along * dv, REACH);
            for (int corner = 0; corner < 4; corner++) {
                int column = (int) u + corner % 2;
                int row = (int) v + corner / 2;
                weights.merge(
                        row * stride + column,
                        (1 - Math.abs(u - column)) * (1 - Math.abs(v - row)) / points,
                        Double::sum);
            }
        }
        int[] taps = new int[2 * weights.size()];
        int count = 0;
        double exact = 0;
        int given = 0;
        for (Map.Entry<Integer, Double> tap : weights.entrySet()) {
            exact += tap.getValue() * WHOLE_WEIGHT;
            int weight = (int) Math.round(exact) - given;
            given += weight;
            if (weight > 0) {
                taps[count++] = tap.getKey();
                taps[count++] = weight;
            }
        }
        return Arrays.copyOf(taps, count);
    }

    private Vector3 surfaceAt(Pixel pixel) {
        CameraAxes camera = shake.steady();
        double height = camera.origin().z();
        double fall = height - camera.pointAt(pixel, 1).z();
        double farthest = Math.max(FARTHEST, 3 * height);
        return camera.pointAt(pixel, height > 0 && fall > height / farthest ? height / fall : farthest);
    }

    private static double limited(double value, double most) {
        return Math.max(-most, Math.min(most, value));
    }
}
