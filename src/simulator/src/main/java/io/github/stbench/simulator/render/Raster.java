package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.model.Triangle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the nearest facet at the centre of every pixel. */
final class Raster implements DepthMap {
    static final int SKY = 0;

    private static final double NEAR_PLANE = 0.01;

    final int width;
    final int height;

    /** One over the depth, and 0 for the sky. */
    final float[] nearness;

    /** Numbers the facets from 1, after {@link #SKY}. */
    final int[] facetIndex;

    private final double focal;
    private final List<Facet> facets = new ArrayList<>();

    Raster(View view, List<Solid> solids) {
        width = view.lens().width();
        height = view.lens().height();
        focal = view.focal();
        nearness = new float[width * height];
        facetIndex = new int[width * height];
        solids.forEach(this::draw);
    }

    @Override
    public double depth(int pixel) {
        return 1.0 / nearness[pixel];
    }

    /** Any index but the sky's. */
    Facet facet(int index) {
        return facets.get(index - 1);
    }

    int[] entityOfEachFacet() {
        return IntStream.rangeClosed(SKY, facets.size())
                .map(index -> index == SKY
                        ? 0
                        : facet(index).solid().placement().entity().id())
                .toArray();
    }

    private void draw(Solid solid) {
        View view = solid.view();
        for (Mesh.Cluster cluster : solid.mesh().clusters()) {
            if (view.mayShow(cluster.bounds().centre(), cluster.bounds().radius())) {
                for (Face face : cluster.faces()) {
                    if (face.heightOf(view.eye()) > 1e-9) {
                        draw(solid, face);
                    }
                }
            }
        }
    }

    private void draw(Solid solid, Face face) {
        Triangle triangle = face.triangle();
        Vec3 a = solid.view().toCamera(triangle.a().at());
        Vec3 b = solid.view().toCamera(triangle.b().at());
        Vec3 c = solid.view().toCamera(triangle.c().at());
        if (a.z() >= NEAR_PLANE && b.z() >= NEAR_PLANE && c.z() >= NEAR_PLANE) {
            fill(
                    solid,
                    face,
                    project(a, solid.lightOn(triangle.a())),
                    project(b, solid.lightOn(triangle.b())),
                    project(c, solid.lightOn(triangle.c())));
        } else if (a.z() >= NEAR_PLANE || b.z() >= NEAR_PLANE || c.z() >= NEAR_PLANE) {
            List<Facet.Point> outline = new ArrayList<>(4);
            clip(solid, triangle.a(), triangle.b(), outline);
            clip(solid, triangle.b(), triangle.c(), outline);
            clip(solid, triangle.c(), triangle.a(), outline);
            for (int i = 2; i < outline.size(); i++) {
                fill(solid, face, outline.get(0), outline.get(i - 1), outline.get(i));
            }
        }
    }

    /** Adds the edge's start if it is before the camera, and the point where the edge crosses the near plane. */
    private void clip(Solid solid, Triangle.Corner from, Triangle.Corner to, List<Facet.Point> outline) {
        Vec3 start = solid.view().toCamera(from.at());
        Vec3 end = solid.view().toCamera(to.at());
        double startLight = solid.lightOn(from);
        double endLight = solid.lightOn(to);
        if (start.z() >= NEAR_PLANE) {
            outline.add(project(start, startLight));
            if (end.z() < NEAR_PLANE) {
                outline.add(cut(start, startLight, end, endLight));
            }
        } else if (end.z() >= NEAR_PLANE) {
            outline.add(cut(end, endLight, start, startLight));
        }
    }

    /** Always from the inside out, so that two faces cut their shared edge at the very same point. */
    private Facet.Point cut(Vec3 inside, double insideLight, Vec3 outside, double outsideLight) {
        double share = (inside.z() - NEAR_PLANE) / (inside.z() - outside.z());
        return project(
                inside.plus(outside.minus(inside).times(share)), insideLight + (outsideLight - insideLight) * share);
    }

    private Facet.Point project(Vec3 point, double light) {
        double near = 1 / point.z();
        return new Facet.Point(
                width / 2.0 + point.x() * focal * near, height / 2.0 + point.y() * focal * near, near, light);
    }

    private void fill(Solid solid, Face face, Facet.Point a, Facet.Point b, Facet.Point c) {
        Facet.Point upper = a.y() <= b.y() ? a : b;
        Facet.Point lower = a.y() <= b.y() ? b : a;
        Facet.Point top = c.y() < upper.y() ? c : upper;
        Facet.Point bottom = c.y() > lower.y() ? c : lower;
        Facet.Point middle = c.y() < upper.y() ? upper : c.y() > lower.y() ? lower : c;
        if (firstCentreFrom(top.y(), height) == firstCentreFrom(bottom.y(), height)
                || firstCentreFrom(Math.min(a.x(), Math.min(b.x(), c.x())), width)
                        == firstCentreFrom(Math.max(a.x(), Math.max(b.x(), c.x())), width)) {
            return;
        }
        Facet.Ramp ramp = Facet.Ramp.through(a, b, c, a.nearness(), b.nearness(), c.nearness());
        boolean showsAbove = fillBetween(top, bottom, top, middle, ramp);
        boolean showsBelow = fillBetween(top, bottom, middle, bottom, ramp);
        if (showsAbove || showsBelow) {
            Facet.Ramp light = Facet.Ramp.through(a, b, c, a.light(), b.light(), c.light());
            facets.add(new Facet(
                    solid,
                    face,
                    a,
                    b,
                    c,
                    ramp,
                    light,
                    face.heightOf(solid.view().eye())));
        }
    }

    /** Fills the rows of a short edge, from it to the long edge; returns whether any pixel was the nearest so far. */
    private boolean fillBetween(
            Facet.Point top, Facet.Point bottom, Facet.Point from, Facet.Point to, Facet.Ramp ramp) {
        double longSlope = (bottom.x() - top.x()) / (bottom.y() - top.y());
        double shortSlope = (to.x() - from.x()) / (to.y() - from.y());
        boolean shows = false;
        for (int row = firstCentreFrom(from.y(), height), end = firstCentreFrom(to.y(), height); row < end; row++) {
            int one = firstCentreFrom(top.x() + longSlope * (row + 0.5 - top.y()), width);
            int other = firstCentreFrom(from.x() + shortSlope * (row + 0.5 - from.y()), width);
            shows |= one != other && fillSpan(ramp, row, Math.min(one, other), Math.max(one, other));
        }
        return shows;
    }

    private boolean fillSpan(Facet.Ramp ramp, int row, int from, int to) {
        float[] nearest = nearness;
        int[] indexes = facetIndex;
        boolean shows = false;
        int index = facets.size() + 1;
        float first = (float) ramp.at(from, row);
        float step = (float) ramp.perColumn();
        float steps = 0;
        for (int pixel = row * width + from, end = row * width + to; pixel < end; pixel++, steps++) {
            float value = first + steps * step;
            if (value > nearest[pixel]) {
                nearest[pixel] = value;
                indexes[pixel] = index;
                shows = true;
            }
        }
        return shows;
    }

    /** Counting back from the limit turns the cast's rounding down into rounding up. */
    private static int firstCentreFrom(double coordinate, int limit) {
        return limit - Math.max(0, Math.min(limit, (int) (limit + 0.5 - coordinate)));
    }
}
