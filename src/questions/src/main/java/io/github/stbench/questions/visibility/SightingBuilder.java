package io.github.stbench.questions.visibility;

import io.github.stbench.questions.camera.CentredLens;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.mapping.DepthRowPoints;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.ThingMobility;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Gathers the pixels of one thing in one frame into a sighting. */
final class SightingBuilder {

    private static final double RECOGNISABLE_LUMINANCE = 0.01;
    private static final int EDGE_MARGIN = 2;

    private record PixelSpan(int row, int start, int end) {}

    private final PlacedThing thing;
    private final FrameViewpoint from;
    private final SegmentedImage picture;
    private final List<PixelSpan> runs = new ArrayList<>();
    private final SupportContactPoints contacts;

    SightingBuilder(PlacedThing thing, FrameViewpoint from, SegmentedImage picture) {
        this.thing = thing;
        this.from = from;
        this.picture = picture;
        contacts = new SupportContactPoints(thing, from);
    }

    /** Rows must come from the top down. */
    void addRun(int row, int start, int end) {
        runs.add(new PixelSpan(row, start, end));
    }

    void addContacts(DepthRowPoints points, int start, int end) {
        contacts.add(points, start, end);
    }

    /** Only a loose thing that may be recognisable is worth unprojecting, which is done with {@code points}. */
    Sighting sighting(DepthRowPoints points) {
        int pixels = runs.stream().mapToInt(run -> run.end - run.start).sum();
        PixelBox box = box();
        Set<NamedColour> colours = Set.of();
        SeenFootprint footprint = new SeenFootprint(0);
        if (thing.entity().role().isLoose()) {
            ColourHistogram shades = new ColourHistogram();
            runs.forEach(run -> shades.add(picture, run.row, run.start, run.end));
            colours = ColourWords.forColour(shades.median());
            if (pixels >= Sighting.RECOGNISABLE_PIXELS
                    && isWhole(box)
                    && shades.luminance() >= RECOGNISABLE_LUMINANCE) {
                footprint = unproject(points, pixels);
            }
        }
        boolean fullDepth = footprint.size() == pixels;
        Optional<ConvexPolygon> hull =
                footprint.size() == 0 || (isPerson() && !fullDepth) ? Optional.empty() : Optional.of(footprint.hull());
        return new Sighting(from, thing, pixels, box, colours, hull, fullDepth, contacts.points());
    }

    private PixelBox box() {
        return new PixelBox(
                runs.stream().mapToInt(PixelSpan::start).min().orElseThrow(),
                runs.get(0).row,
                runs.stream().mapToInt(PixelSpan::end).max().orElseThrow(),
                runs.get(runs.size() - 1).row + 1);
    }

    /** A person is placed by their feet, so only the bottom edge must spare them. */
    private boolean isWhole(PixelBox box) {
        CentredLens lens = picture.view().lens();
        return box.bottom() <= lens.height() - EDGE_MARGIN
                && (isPerson()
                        || (Math.min(box.left(), box.top()) >= EDGE_MARGIN
                                && box.right() <= lens.width() - EDGE_MARGIN));
    }

    private boolean isPerson() {
        return thing.entity().role() == ThingMobility.PERSON;
    }

    private SeenFootprint unproject(DepthRowPoints points, int pixels) {
        SeenFootprint footprint = new SeenFootprint(pixels);
        for (PixelSpan run : runs) {
            points.load(run.row, run.start, run.end);
            contacts.add(points, run.start, run.end);
            for (int column = run.start; column < run.end; column++) {
                if (points.hasDepth(column)) {
                    footprint.add(points.x(column), points.y(column));
                }
            }
        }
        return footprint;
    }
}
