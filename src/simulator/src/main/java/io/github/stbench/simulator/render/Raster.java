package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.model.Material;
import java.util.ArrayList;
import java.util.List;

/** Finds the nearest facet at the centre of every pixel. */
final class Raster implements DepthMap {
    private static final double NEAR_PLANE = 0.01;

    final int width;
    final int height;

    /** One over the depth, and 0 for the sky. */
    final float[] nearness;

    /** Indexes {@link #facets}. */
    final int[] facetIndex;

    private final View view;
    private final List<Facet> facets = new ArrayList<>();

    Raster(View view, Material sky) {
        this.view = view;
        width = view.lens().width();
        height = view.lens().height();
        nearness = new float[width * height];
        facetIndex = new int[width * height];
        facets.add(Facet.sky(sky));
    }

    @Override
    public double depth(int pixel) {
        return 1.0 / nearness[pixel];
    }

    Facet facetAt(int pixel) {
        return facets.get(facetIndex[pixel]);
    }

    int[] entityOfEachFacet() {
        return facets.stream().mapToInt(facet -> facet.face().entity()).toArray();
    }

    void draw(Face face) {
        double eyeHeight = face.heightOf(view.eye());
        if (eyeHeight <= 1e-9) {
            return;
        }
        List<Facet.Point> outline = new ArrayList<>(4);
        Face.Vertex a = inCamera(face.a());
        Face.Vertex b = inCamera(face.b());
        Face.Vertex c = inCamera(face.c());
        clip(a, b, outline);
        clip(b, c, outline);
        clip(c, a, outline);
        for (int i = 2; i < outline.size(); i++) {
            fill(Facet.of(face, outline.get(0), outline.get(i - 1), outline.get(i), eyeHeight));
        }
    }

    private Face.Vertex inCamera(Face.Vertex vertex) {
        return new Face.Vertex(view.toCamera(vertex.at()), vertex.light());
    }

    /** Adds the edge's start if it is before the camera, and the point where the edge crosses the near plane. */
    private void clip(Face.Vertex from, Face.Vertex to, List<Facet.Point> outline) {
        boolean startsInside = from.at().z() >= NEAR_PLANE;
        if (startsInside) {
            outline.add(project(from.at(), from.light()));
        }
        if (startsInside != (to.at().z() >= NEAR_PLANE)) {
            // Always from the inside out, so that two faces cut their shared edge at the very same point.
            Face.Vertex inside = startsInside ? from : to;
            Face.Vertex outside = startsInside ? to : from;
            double share = (inside.at().z() - NEAR_PLANE)
                    / (inside.at().z() - outside.at().z());
            outline.add(project(
                    inside.at().plus(outside.at().minus(inside.at()).times(share)),
                    inside.light() + (outside.light() - inside.light()) * share));
        }
    }

    private Facet.Point project(Vec3 point, double light) {
        double scale = view.focal() / point.z();
        return new Facet.Point(width / 2.0 + point.x() * scale, height / 2.0 + point.y() * scale, 1 / point.z(), light);
    }

    private void fill(Facet facet) {
        Facet.Point upper = facet.a().y() <= facet.b().y() ? facet.a() : facet.b();
        Facet.Point lower = facet.a().y() <= facet.b().y() ? facet.b() : facet.a();
        Facet.Point third = facet.c();
        Facet.Point top = third.y() < upper.y() ? third : upper;
        Facet.Point bottom = third.y() > lower.y() ? third : lower;
        Facet.Point middle = third.y() < upper.y() ? upper : third.y() > lower.y() ? lower : third;

        boolean shows = false;
        int endRow = firstCentreFrom(bottom.y(), height);
        for (int row = firstCentreFrom(top.y(), height); row < endRow; row++) {
            double y = row + 0.5;
            int one = firstCentreFrom(crossing(top, bottom, y), width);
            int other = firstCentreFrom(y < middle.y() ? crossing(top, middle, y) : crossing(middle, bottom, y), width);
            shows |= fillSpan(facet.nearness(), row, Math.min(one, other), Math.max(one, other));
        }
        if (shows) {
            facets.add(facet);
        }
    }

    private boolean fillSpan(Facet.Ramp ramp, int row, int from, int to) {
        boolean shows = false;
        int index = facets.size();
        double value = ramp.at(from, row);
        double step = ramp.perColumn();
        for (int pixel = row * width + from, end = row * width + to; pixel < end; pixel++, value += step) {
            if ((float) value > nearness[pixel]) {
                nearness[pixel] = (float) value;
                facetIndex[pixel] = index;
                shows = true;
            }
        }
        return shows;
    }

    private static double crossing(Facet.Point upper, Facet.Point lower, double y) {
        return upper.x() + (lower.x() - upper.x()) * (y - upper.y()) / (lower.y() - upper.y());
    }

    private static int firstCentreFrom(double coordinate, int limit) {
        return Math.max(0, Math.min(limit, (int) Math.ceil(coordinate - 0.5)));
    }
}
