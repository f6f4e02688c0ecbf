package io.github.stbench.simulator.sight;

import io.github.stbench.simulator.geometry.Cell;
import io.github.stbench.simulator.geometry.Hull;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.model.Srgb;
import io.github.stbench.simulator.render.Lens;
import io.github.stbench.simulator.render.Picture;
import io.github.stbench.simulator.robot.Body;
import io.github.stbench.simulator.world.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Gathers the pixels of one thing in one frame into a sighting. */
final class Tally {
    private static final int RECOGNISABLE_PIXELS = 1024;
    private static final double RECOGNISABLE_LUMINANCE = 0.01;
    private static final int EDGE_MARGIN = 2;
    private static final double CONTACT_HEIGHT = 0.02;

    /** Contacts are thinned to one in each square of this side. */
    private static final double CONTACT_SPACING = 0.01;

    private final Placement thing;
    private final Viewpoint from;
    private final Picture picture;
    private final boolean isLoose;

    /** No point higher than this can be a contact; a floor or a rug has none. */
    private final double contactCeiling;

    private final IntStream.Builder colours = IntStream.builder();
    private final List<Vec2> points = new ArrayList<>();
    private final Map<Cell, Vec2> contacts = new LinkedHashMap<>();
    private int pixels;
    private boolean touchesEdge;

    Tally(Placement thing, Viewpoint from, Picture picture, Body body) {
        this.thing = thing;
        this.from = from;
        this.picture = picture;
        isLoose = thing.entity().role().isLoose();
        double farthest = thing.middle().distance(from.foot())
                + thing.entity().size().longerSide()
                + from.camera().z();
        contactCeiling = isLoose || thing.reachesInto(body.bandBottom(), body.bandTop())
                ? thing.bottom() + Math.max(CONTACT_HEIGHT, farthest / from.focal())
                : Double.NEGATIVE_INFINITY;
    }

    void addRun(int row, int start, int end) {
        Lens lens = picture.view().lens();
        pixels += end - start;
        touchesEdge |= Math.min(row, start) < EDGE_MARGIN
                || row >= lens.height() - EDGE_MARGIN
                || end > lens.width() - EDGE_MARGIN;
        for (int column = start; isLoose && column < end; column++) {
            colours.add(picture.rgb(row * lens.width() + column));
        }
    }

    void addPoint(double x, double y, double z) {
        if (isLoose) {
            points.add(new Vec2(x, y));
        }
        if (z <= contactCeiling) {
            double pixelHeight = new Vec3(x, y, z).minus(picture.view().eye()).length() / from.focal();
            if (z - thing.bottom() <= Math.max(CONTACT_HEIGHT, pixelHeight)) {
                contacts.putIfAbsent(Cell.at(new Vec2(x, y), CONTACT_SPACING), new Vec2(x, y));
            }
        }
    }

    Optional<Sighting> sighting() {
        if (pixels == 0) {
            return Optional.empty();
        }
        int[] rgb = colours.build().toArray();
        boolean recognisable = pixels >= RECOGNISABLE_PIXELS
                && !touchesEdge
                && !points.isEmpty()
                && Arrays.stream(rgb).mapToDouble(Srgb::luminance).reduce(0, Double::sum) / pixels
                        >= RECOGNISABLE_LUMINANCE;
        return Optional.of(new Sighting(
                from,
                thing,
                pixels,
                recognisable,
                isLoose ? ColourWords.forColour(median(rgb, 16) | median(rgb, 8) | median(rgb, 0)) : Set.of(),
                recognisable && points.size() == pixels ? Optional.of(Hull.of(points)) : Optional.empty(),
                List.copyOf(contacts.values())));
    }

    /** Of one channel, left in its place. */
    private static int median(int[] rgb, int shift) {
        int[] counts = new int[256];
        for (int colour : rgb) {
            counts[(colour >> shift) & 0xff]++;
        }
        int value = 0;
        for (int seen = counts[0]; 2 * seen < rgb.length; seen += counts[value]) {
            value++;
        }
        return value << shift;
    }
}
