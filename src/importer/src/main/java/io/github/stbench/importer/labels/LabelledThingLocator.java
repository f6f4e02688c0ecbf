package io.github.stbench.importer.labels;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Vector3;
import io.github.stbench.importer.depth.Quantile;
import io.github.stbench.importer.labels.ColouredPoints.Spot;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.PixelBox;
import io.github.stbench.questions.visibility.Sighting;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a labelled thing in any frame, by looking where the label's frame put it. */
public record LabelledThingLocator(
        LabelledThing.PlacedLabel place, ConvexPolygon outline, ThingPointSelector appearance, double labelledArea) {
    /** Poses drift, so the thing is sought this far around its outline, and its surface twice as far. */
    private static final double DRIFT_M = 0.05;

    /** Of the area that its label showed, a frame must show this much. */
    private static final double LEAST_SHARE = 0.4;

    /** With less than this share found, and the surface in its place, it has gone. */
    private static final double GONE_SHARE = 0.05;

    private static final int LEAST_SURFACE_SPOTS = 10;
    private static final double CONTACT_M = 0.05;

    /** What a frame shows of a thing that lies in its view. */
    public sealed interface SearchResult {}

    /** It was recognised. The outline is in the picture, in pixels. */
    public record FoundThing(Sighting sighting, ConvexPolygon outline) implements SearchResult {}

    /** It may be in the picture, but is cut off, half hidden, small or not where other frames put it. */
    public record Glimpsed(Sighting sighting) implements SearchResult {}

    public record Gone(IdentifiedThing thing) implements SearchResult {}

    /**
     * Empty if its place lies outside the picture.
     *
     * @param doubt how far this frame's outline may lie from the label's
     */
    public Optional<SearchResult> find(ColouredPoints view, FrameViewpoint from, double doubt) {
        List<Vector3> corners = Stream.concat(outline.corners().stream(), Stream.of(place.middle()))
                .flatMap(corner -> Stream.of(corner.atHeight(place.bottom()), corner.atHeight(place.top())))
                .toList();
        if (corners.stream().noneMatch(view::isInThePicture)) {
            return Optional.empty();
        }
        FloorRect near = place.footprint().grown(2 * DRIFT_M);
        Map<Boolean, List<Spot>> byPlace = view
                .spots(point -> point.z() > place.bottom() - DRIFT_M
                        && point.z() < place.top() + DRIFT_M
                        && near.contains(Vec2.under(point)))
                .stream()
                .collect(Collectors.partitioningBy(spot -> place.footprint().distance(spot.under()) <= DRIFT_M));
        List<Spot> inside = requireNonNull(byPlace.get(true));
        List<Spot> surface = requireNonNull(byPlace.get(false)).stream()
                .filter(spot -> spot.z() < place.bottom() + DRIFT_M)
                .toList();
        SearchResult glimpsed = new Glimpsed(
                new Sighting(from, place, 0, new PixelBox(0, 0, 0, 0), Set.of(), Optional.empty(), false, List.of()));
        if (surface.size() < LEAST_SURFACE_SPOTS || !corners.stream().allMatch(view::isInBothImages)) {
            return Optional.of(glimpsed);
        }
        double surfaceZ = Quantile.median(surface.stream().mapToDouble(Spot::z));
        List<Spot> own = appearance.pick(inside, surfaceZ, surface, view);
        double share = own.stream().mapToDouble(Spot::area).sum() / labelledArea;
        List<Spot> atItsMiddle = inside.stream()
                .filter(spot -> spot.under().distance(place.middle()) <= DRIFT_M)
                .toList();
        if (share < GONE_SHARE
                && atItsMiddle.size() >= LEAST_SURFACE_SPOTS
                && appearance.isBare(atItsMiddle, surfaceZ, surface, view)) {
            return Optional.of(new Gone(place.entity()));
        }
        return Optional.of(
                share < LEAST_SHARE
                        ? glimpsed
                        : recognised(own, surfaceZ, view, from, doubt).orElse(glimpsed));
    }

    private Optional<SearchResult> recognised(
            List<Spot> own, double surfaceZ, ColouredPoints view, FrameViewpoint from, double doubt) {
        ConvexPolygon seen = ConvexPolygon.of(own.stream().map(Spot::under).toList());
        ConvexPolygon inPicture = ConvexPolygon.of(own.stream()
                .map(spot -> new Vec2(spot.pixel().u(), spot.pixel().v()))
                .toList());
        double focal = view.colourCamera().lens().fx();
        int pixels = (int) own.stream()
                .mapToDouble(spot -> spot.area() * Math.pow(focal / spot.pixel().depth(), 2))
                .sum();
        boolean agrees = seen.corners().stream().allMatch(corner -> outline.distance(corner) <= doubt)
                && outline.corners().stream().allMatch(corner -> seen.distance(corner) <= doubt);
        if (!agrees || pixels < Sighting.RECOGNISABLE_PIXELS) {
            return Optional.empty();
        }
        List<Vec2> contacts = own.stream()
                .filter(spot -> spot.z() <= surfaceZ + CONTACT_M)
                .map(spot -> GridCell.at(spot.under(), 0.01))
                .distinct()
                .map(square -> square.centre(0.01))
                .toList();
        DoubleSummaryStatistics us =
                inPicture.corners().stream().mapToDouble(Vec2::x).summaryStatistics();
        DoubleSummaryStatistics vs =
                inPicture.corners().stream().mapToDouble(Vec2::y).summaryStatistics();
        PixelBox box = new PixelBox((int) us.getMin(), (int) vs.getMin(), (int) us.getMax() + 1, (int) vs.getMax() + 1);
        return Optional.of(new FoundThing(
                new Sighting(from, place, pixels, box, Set.of(), Optional.of(seen), true, contacts), inPicture));
    }
}
