package io.github.stbench.questions.visibility;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.robot.FrameSituation;
import io.github.stbench.questions.robot.MountedCamera;
import io.github.stbench.questions.things.PlacedThing;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Tells, without a picture, whether a camera would show a thing well. It takes all things for solid boxes, and so errs towards no. */
public record ThingVisibilityEstimator(CameraView view, List<? extends PlacedThing> things) {
    /** A thing does not fill the box around it. */
    private static final double LEAST_PIXELS = 1.7 * Sighting.RECOGNISABLE_PIXELS;

    public static ThingVisibilityEstimator of(FrameSituation frame, MountedCamera camera) {
        return new ThingVisibilityEstimator(camera.view(frame), frame.things());
    }

    /** Whether it would be whole, large and unhidden. It need not be among the things. */
    public boolean wouldShow(PlacedThing thing) {
        return view.mayShow(centreOf(thing), 0) && isWholeAndLarge(thing) && isUnhidden(thing);
    }

    private boolean isWholeAndLarge(PlacedThing thing) {
        List<Vector3> corners = thing.footprint().corners().stream()
                .flatMap(corner -> Stream.of(corner.atHeight(thing.bottom()), corner.atHeight(thing.top())))
                .toList();
        return corners.stream().allMatch(corner -> view.mayShow(corner, 0))
                && pixelsAcross(corners, Vector3::x) * pixelsAcross(corners, Vector3::y) >= LEAST_PIXELS;
    }

    private double pixelsAcross(List<Vector3> corners, ToDoubleFunction<Vector3> axis) {
        DoubleSummaryStatistics extent = corners.stream()
                .map(view::toCamera)
                .mapToDouble(corner -> axis.applyAsDouble(corner) / corner.z())
                .summaryStatistics();
        return view.focal() * (extent.getMax() - extent.getMin());
    }

    private boolean isUnhidden(PlacedThing thing) {
        List<? extends PlacedThing> others = things.stream()
                .filter(other -> other.entity().id() != thing.entity().id())
                .toList();
        return thing.footprint().corners().stream()
                .map(corner -> corner.towards(thing.middle(), 0.5)
                        .atHeight(centreOf(thing).z()))
                .allMatch(point -> new SightLine(view.eye(), point).isClearOf(others));
    }

    private static Vector3 centreOf(PlacedThing thing) {
        return thing.middle().atHeight((thing.bottom() + thing.top()) / 2);
    }
}
