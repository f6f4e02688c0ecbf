package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.ThingModel;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.precision.GeometryPrecisionReducer;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;

/** The raised ground of a town, in one piece: everything but the roads, edged with kerbs that round each corner. */
final class PavementBuilder implements ThingModel {
    private static final GeometryFactory JTS = new GeometryFactory();
    private static final Material KERB = Material.of(0xc6c4bd);
    private static final double KERB_WIDTH = 0.25;
    private static final double CORNER_RADIUS = 2.5;
    private static final int CORNER_STEPS = 3;

    /** How far it goes on beyond the streets, under the buildings. */
    private static final double MARGIN = 6;

    private final Geometry roads;

    private PavementBuilder(UprightPose origin, List<FloorRect> roads) {
        this.roads = toMillimetres(OverlayNGRobust.union(
                        roads.stream().map(road -> polygon(origin, road)).toList())
                .buffer(CORNER_RADIUS, CORNER_STEPS)
                .buffer(-CORNER_RADIUS, CORNER_STEPS));
    }

    static PosedThing of(StreetPlan plan, Material slabs, ThingFactory factory) {
        UprightPose axes = plan.streets().get(0).area().centre();
        List<Vec2> corners = plan.openGround().stream()
                .flatMap(area -> area.corners().stream())
                .map(axes::toLocal)
                .toList();
        DoubleSummaryStatistics x = corners.stream().mapToDouble(Vec2::x).summaryStatistics();
        DoubleSummaryStatistics y = corners.stream().mapToDouble(Vec2::y).summaryStatistics();
        FloorRect extent = FloorRect.spanning(x.getMin(), y.getMin(), x.getMax(), y.getMax())
                .grown(MARGIN);
        UprightPose middle = axes.toMap(extent.centre());
        BoxSize size = new BoxSize(extent.depth(), extent.width(), StreetPlan.KERB_HEIGHT);
        return factory.piece(
                        new SimulatedKind(
                                "pavement",
                                ThingMobility.STRUCTURE,
                                size,
                                List.of(),
                                new PavementBuilder(middle, plan.roads())),
                        slabs)
                .at(middle);
    }

    @Override
    public void build(MeshBuilder m, BoxSize size) {
        Geometry kerbed = toMillimetres(roads.buffer(KERB_WIDTH, CORNER_STEPS));
        Geometry all = polygon(UprightPose.ORIGIN, new FloorRect(UprightPose.ORIGIN, size.depth(), size.width()));
        cover(m, all.difference(kerbed), size.height());
        cover(m.in(KERB), kerbed.difference(roads), size.height());
        // A normalised outline runs clockwise, with the road on its right.
        Geometry outlines = roads.norm().getBoundary();
        for (int i = 0; i < outlines.getNumGeometries(); i++) {
            List<Vec2> line = points(outlines.getGeometryN(i));
            for (int end = 1; end < line.size(); end++) {
                Vec2 from = line.get(end - 1);
                Vec2 to = line.get(end);
                m.in(KERB)
                        .face(
                                from.atHeight(0),
                                to.atHeight(0),
                                to.atHeight(size.height()),
                                from.atHeight(size.height()));
            }
        }
    }

    private static void cover(MeshBuilder m, Geometry area, double z) {
        Geometry triangles = ConstrainedDelaunayTriangulator.triangulate(area);
        for (int i = 0; i < triangles.getNumGeometries(); i++) {
            List<Vec2> clockwise = points(triangles.getGeometryN(i).norm());
            m.face(
                    clockwise.get(2).atHeight(z),
                    clockwise.get(1).atHeight(z),
                    clockwise.get(0).atHeight(z));
        }
    }

    /** JTS rounds corners with {@code Math.sin}, whose last digit differs between processors. */
    private static Geometry toMillimetres(Geometry shape) {
        return GeometryPrecisionReducer.reduce(shape, new PrecisionModel(1000));
    }

    private static Geometry polygon(UprightPose origin, FloorRect area) {
        List<Vec2> corners = area.corners();
        return JTS.createPolygon(IntStream.rangeClosed(0, corners.size())
                .mapToObj(i -> origin.toLocal(corners.get(i % corners.size())))
                .map(corner -> new Coordinate(corner.x(), corner.y()))
                .toArray(Coordinate[]::new));
    }

    private static List<Vec2> points(Geometry shape) {
        return Arrays.stream(shape.getCoordinates())
                .map(point -> new Vec2(point.x, point.y))
                .toList();
    }
}
