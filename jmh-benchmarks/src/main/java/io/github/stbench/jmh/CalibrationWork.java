package io.github.stbench.jmh;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/**
 * A fixed piece of work that is done after each frame, so that the agent's time can be stated in a unit that slows down with the
 * machine. It mixes what agents do: passes over pixels, geometry, and lookups in a map. Changing it outdates every latency baseline.
 */
final class CalibrationWork {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 240;
    private static final int RAYS = 4000;

    private final int[] pixels = new Random(1).ints(WIDTH * HEIGHT).toArray();
    private final float[] edges = new float[WIDTH * HEIGHT];
    private final Map<Integer, float[]> cells = new HashMap<>();

    void run() {
        for (int row = 1; row < HEIGHT; row++) {
            findEdges(row);
        }
        for (int ray = 0; ray < RAYS; ray++) {
            mark(ray);
        }
    }

    private void findEdges(int row) {
        for (int at = row * WIDTH; at < (row + 1) * WIDTH; at++) {
            int across = brightness(pixels[at]) - brightness(pixels[at - 1]);
            int down = brightness(pixels[at]) - brightness(pixels[at - WIDTH]);
            edges[at] = (float) Math.sqrt(across * across + down * down);
        }
    }

    private void mark(int ray) {
        float edge = edges[ray * 19];
        double range = 1 + 40 / (1 + edge / 8.0);
        int cell = 101 * (int) (range * Math.cos(ray)) + (int) (range * Math.sin(ray));
        cells.computeIfAbsent(cell, unseen -> new float[1])[0] += edge > 60 ? 1 : -1;
    }

    private static int brightness(int rgb) {
        return (77 * (rgb >> 16 & 255) + 150 * (rgb >> 8 & 255) + 29 * (rgb & 255)) >> 8;
    }
}
