package io.github.stbench.sample.floor;

import java.util.BitSet;

/** Weighs the colours that have proved to be floor against those that cannot be. */
final class FloorColours {
    /** A colour that makes up less than this share of the examples is as good as unseen. */
    private static final double RARE = 0.001;
    /** No colour is proof, since a wall may have the floor's. */
    private static final double SUREST = 2;

    private final ColourCounts floor = new ColourCounts();
    private final ColourCounts other = new ColourCounts();
    // A map asks for the same few bins some 100,000 times.
    private final float[] logOdds = new float[ColourCounts.BINS];
    private final BitSet upToDate = new BitSet();

    void addFloor(int rgb, double weight) {
        floor.add(rgb, weight);
        upToDate.clear();
    }

    void addOther(int rgb, double weight) {
        other.add(rgb, weight);
        upToDate.clear();
    }

    /** The logarithm of the odds that a colour is the floor's; 0 for one never seen. */
    double logOdds(int rgb) {
        int bin = ColourCounts.bin(rgb);
        if (!upToDate.get(bin)) {
            double odds = (floor.shareNear(bin) + RARE) / (other.shareNear(bin) + RARE);
            logOdds[bin] = (float) Math.max(-SUREST, Math.min(SUREST, Math.log(odds)));
            upToDate.set(bin);
        }
        return logOdds[bin];
    }
}
