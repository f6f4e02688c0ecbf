package io.github.stbench.core.sensing;

import io.github.stbench.Camera;
import io.github.stbench.Pixel;
import io.github.stbench.Vector3;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/**
 * Shakes a picture, and smears it by the camera's motion while the shutter was open. Both move a pixel by little, and by nearly
 * the same as its neighbours, so each small tile is one weighted sum of shifted copies.
 *
 * @param opened the camera when the shutter opened
 */
public record PictureWarp(CameraShake shake, MapCameraTransform opened) {
    private static final int TILE = 32;

    /** In pixels, each way. */
    private static final int REACH = 24;

    private static final int SIDE = 2 * REACH + 2;

    /** A picture has no depth, so what is not nearer floor is taken to be this many metres away, or three times the camera's height. */
    private static final double FARTHEST = 3;

    private static final int WHOLE_WEIGHT = 256;

    /** Eight bytes are read as one long. Every other one then has room to be weighed, so two multiplications weigh all eight. */
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final long EVEN_BYTES = 0x00ff00ff00ff00ffL;
    private static final long HALVES = 0x0080008000800080L;

    /** A share of the way from a camera back to where it was at an earlier frame. */
    public static MapCameraTransform between(Camera now, Camera earlier, double share) {
        return MapCameraTransform.of(new Camera(
                now.lens(),
                now.position().plus(earlier.position().minus(now.position()).times(share)),
                now.yawDeg() + share * Math.IEEEremainder(earlier.yawDeg() - now.yawDeg(), 360),
                now.pitchDeg() + share * (earlier.pitchDeg() - now.pitchDeg()),
                now.rollDeg() + share * Math.IEEEremainder(earlier.rollDeg() - now.rollDeg(), 360)));
    }

    /** In place. Beyond the picture's edge, its last pixels are repeated. */
    public void applyTo(BgrPicture picture) {
        int stride = 3 * (picture.width + SIDE);
        byte[] source = padded(picture, stride);
        byte[] line = new byte[3 * TILE];
        for (int top = 0; top < picture.height; top += TILE) {
            for (int left = 0; left < picture.width; left += TILE) {
                int[] taps = taps(new Pixel(left + TILE / 2.0, top + TILE / 2.0), stride);
                int length = 3 * Math.min(TILE, picture.width - left);
                for (int row = top; row < Math.min(top + TILE, picture.height); row++) {
                    for (int i = 0; i < length; i += Long.BYTES) {
                        EIGHT_BYTES.set(line, i, weighed(source, row * stride + 3 * left + i, taps));
                    }
                    System.arraycopy(line, 0, picture.bytes, 3 * (row * picture.width + left), length);
                }
            }
        }
    }

    private static long weighed(byte[] source, int at, int[] taps) {
        long even = HALVES;
        long odd = HALVES;
        for (int tap = 0; tap < taps.length; tap += 2) {
            long eight = (long) EIGHT_BYTES.get(source, at + taps[tap]);
            even += (eight & EVEN_BYTES) * taps[tap + 1];
            odd += ((eight >>> 8) & EVEN_BYTES) * taps[tap + 1];
        }
        return ((even >>> 8) & EVEN_BYTES) | (odd & ~EVEN_BYTES);
    }

    private static byte[] padded(BgrPicture picture, int stride) {
        int length = 3 * picture.width;
        byte[] bytes = new byte[stride * (picture.height + SIDE) + Long.BYTES];
        for (int row = 0; row < picture.height + SIDE; row++) {
            int start = row * stride + 3 * REACH;
            System.arraycopy(
                    picture.bytes,
                    length * Math.max(0, Math.min(picture.height - 1, row - REACH)),
                    bytes,
                    start,
                    length);
            for (int at = start - 1; at >= row * stride; at--) {
                bytes[at] = bytes[at + 3];
            }
            for (int at = start + length; at < (row + 1) * stride; at++) {
                bytes[at] = bytes[at - 3];
            }
        }
        return bytes;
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
                        row * stride + 3 * column,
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
        MapCameraTransform camera = shake.steady();
        double height = camera.origin().z();
        double fall = height - camera.pointAt(pixel, 1).z();
        double farthest = Math.max(FARTHEST, 3 * height);
        return camera.pointAt(pixel, height > 0 && fall > height / farthest ? height / fall : farthest);
    }

    private static double limited(double value, double most) {
        return Math.max(-most, Math.min(most, value));
    }
}
