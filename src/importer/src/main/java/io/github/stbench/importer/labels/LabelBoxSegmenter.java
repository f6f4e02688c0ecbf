package io.github.stbench.importer.labels;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.importer.depth.Quantile;
import io.github.stbench.importer.labels.ColouredPoints.Spot;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.FloorRect;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/** Cuts a thing out of the box around it: finds the surface it is on, then what stands on that in the box's middle. */
public record LabelBoxSegmenter(UserLabel label, Rectangle2D box, ColouredPoints view) {
    /** A box may be a little tight, and a picture a little beside its depth. As a share of the box's size. */
    private static final double SLACK = 0.15;

    /** The surface is sought this far around the box. */
    private static final double SURROUND = 0.5;

    private static final int LEAST_SPOTS = 20;

    /** Of what surrounds the box, so much must lie on one level. */
    private static final double SURFACE_SHARE = 0.2;

    /** Of the box's middle, so much must be the thing. */
    private static final double MIDDLE_SHARE = 0.3;

    /** Refuses a box that holds nothing that can be found again. */
    public LabelledThingLocator cut(int id) {
        List<Spot> all = within(view.spots(point -> true), SURROUND);
        List<Spot> middle = within(all, -0.25);
        require(
                middle.size() >= LEAST_SPOTS,
                "has too little depth in its middle; label the thing in a nearer frame. Glass and black things may have none");
        List<Spot> surface = surface(all, middle);
        double surfaceZ = Quantile.median(surface.stream().mapToDouble(Spot::z));
        Set<Spot> inTheMiddle = Set.copyOf(middle);
        ToLongFunction<List<Spot>> central =
                some -> some.stream().filter(inTheMiddle::contains).count();
        ThingPointSelector appearance = new ThingPointSelector.Raised();
        List<Spot> own = PointClusterer.of(within(all, SLACK).stream()
                        .filter(spot -> spot.z() > surfaceZ + ThingPointSelector.LIFT_M)
                        .toList())
                .stream()
                .max(Comparator.comparingLong(central))
                .orElse(List.of());
        // What barely rises in this frame sinks into the surface in others, and would seem to have gone.
        if (central.applyAsLong(own) < MIDDLE_SHARE * middle.size()
                || Quantile.median(own.stream().mapToDouble(Spot::z)) < surfaceZ + 2 * ThingPointSelector.LIFT_M) {
            appearance = new ThingPointSelector.Flat(
                    ExposureFreeColour.median(view.picture().get(), middle));
            own = appearance.pick(within(all, SLACK), surfaceZ, surface, view);
        }
        require(
                central.applyAsLong(own) >= MIDDLE_SHARE * middle.size(),
                "holds nothing that differs from the surface around it in height or colour; draw it closely around the thing, in the frame that it names");
        ConvexPolygon outline = ConvexPolygon.of(own.stream().map(Spot::under).toList());
        FloorRect footprint = outline.smallestRectangle();
        double top = Quantile.of(own.stream().mapToDouble(Spot::z), 0.99);
        LabelledThing thing = LabelledThing.of(
                id, label.name(), new BoxSize(footprint.depth(), footprint.width(), Math.max(top - surfaceZ, 0.001)));
        return new LabelledThingLocator(
                new LabelledThing.PlacedLabel(thing, footprint.centre().atHeight(surfaceZ)),
                outline,
                appearance,
                own.stream().mapToDouble(Spot::area).sum());
    }

    /** The level on which most lies that is around the box, near the thing and no higher than its middle. */
    private List<Spot> surface(List<Spot> all, List<Spot> middle) {
        double depth =
                Quantile.median(middle.stream().mapToDouble(spot -> spot.pixel().depth()));
        double highest = Quantile.median(middle.stream().mapToDouble(Spot::z)) + ThingPointSelector.LIFT_M;
        double size = Math.max(box.getWidth(), box.getHeight())
                * depth
                / view.colourCamera().lens().fx();
        List<Spot> around = all.stream()
                .filter(spot -> !box.contains(spot.pixel().u(), spot.pixel().v())
                        && spot.z() <= highest
                        && Math.abs(spot.pixel().depth() - depth) <= 2 * size)
                .toList();
        double level = around.stream()
                .collect(groupingBy(spot -> Math.round(spot.z() / ThingPointSelector.LIFT_M), TreeMap::new, counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(mostCommon -> mostCommon.getKey() * ThingPointSelector.LIFT_M)
                .orElse(0.0);
        List<Spot> surface = around.stream()
                .filter(spot -> Math.abs(spot.z() - level) <= ThingPointSelector.LIFT_M)
                .toList();
        require(
                surface.size() >= Math.max(LEAST_SPOTS, SURFACE_SHARE * around.size()),
                "shows no level surface around the thing; label it in a frame that shows what it stands on");
        return surface;
    }

    private List<Spot> within(List<Spot> spots, double growth) {
        Rectangle2D grown = new Rectangle2D.Double(
                box.getX() - growth * box.getWidth(),
                box.getY() - growth * box.getHeight(),
                (1 + 2 * growth) * box.getWidth(),
                (1 + 2 * growth) * box.getHeight());
        return spots.stream()
                .filter(spot -> grown.contains(spot.pixel().u(), spot.pixel().v()))
                .toList();
    }

    private void require(boolean holds, String complaint) {
        label.entry().get("box").require(holds, "of the " + label.name() + " " + complaint);
    }
}
