package io.github.stbench.simulator.suites;

import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import io.github.stbench.Vector3;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.simulator.suites.TrueScene.Shape;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineString;

/** What a frame shows beyond doubt, worked out from the true scene's boxes and the public {@link Camera}. */
record PlainSight(TrueScene scene, StoredFrame frame) {
    /** The timeline's box of a person is that in which they stand, and a stride leaves it. */
    private static final double STRIDE = 0.3;

    private static final double EDGE_PIXELS = 4;

    /** Whole, unhidden, and with a box of at least so many pixels. */
    boolean showsWhole(Shape shape, double leastPixels) {
        List<Vector3> corners = Stream.concat(
                        Stream.of(shape.footprint().getCoordinates()),
                        Stream.of(shape.footprint().getCentroid().getCoordinate()))
                .flatMap(corner -> Stream.of(
                        new Vector3(corner.x, corner.y, shape.bottom() + 0.02),
                        new Vector3(corner.x, corner.y, shape.top())))
                .toList();
        Envelope box = new Envelope();
        corners.forEach(corner -> pixel(corner).ifPresent(at -> box.expandToInclude(at.u(), at.v())));
        return box.getArea() >= leastPixels && corners.stream().allMatch(corner -> shows(corner, shape.id()));
    }

    /** So that a hand's breadth of it covers at least two rows. */
    boolean showsFloorAt(Coordinate point) {
        Vector3 eye = frame.camera().position();
        double range = Math.hypot(point.x - eye.x(), point.y - eye.y());
        return 0.1 * eye.z() * frame.camera().lens().fy() / (range * range + eye.z() * eye.z()) >= 2
                && shows(new Vector3(point.x, point.y, 0.011), "");
    }

    /** The shape with the given id does not hide it. */
    boolean shows(Vector3 point, String ownId) {
        return pixel(point).isPresent()
                && scene.at(frame.k()).stream().noneMatch(other -> !other.id().equals(ownId) && hides(other, point));
    }

    private Optional<Pixel> pixel(Vector3 point) {
        Lens lens = frame.camera().lens();
        return frame.camera()
                .pixel(point)
                .filter(at ->
                        Math.min(Math.min(at.u(), lens.width() - at.u()), Math.min(at.v(), lens.height() - at.v()))
                                >= EDGE_PIXELS);
    }

    private boolean hides(Shape other, Vector3 point) {
        Vector3 eye = frame.camera().position();
        if (other.top() <= Math.min(eye.z(), point.z()) || other.bottom() >= Math.max(eye.z(), point.z())) {
            return false;
        }
        LineString line = TrueScene.JTS.createLineString(
                new Coordinate[] {atHeight(eye, point, other.bottom()), atHeight(eye, point, other.top())});
        return other.footprint().isWithinDistance(line, other.kind().equals("person") ? STRIDE : 0.01);
    }

    /** The point of the line, seen from above, that is nearest to a height. */
    private static Coordinate atHeight(Vector3 from, Vector3 to, double z) {
        double share = Math.max(0, Math.min(1, (z - from.z()) / (to.z() - from.z())));
        return new Coordinate(from.x() + share * (to.x() - from.x()), from.y() + share * (to.y() - from.y()));
    }
}
