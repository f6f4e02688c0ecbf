package io.github.stbench.sample.floor;

import io.github.stbench.Pixel;
import io.github.stbench.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads a picture like a laser scan. In each column the floor ends where most of the evidence for floor lies below and
 * most of that against it above, so a pattern or a stain does not end it.
 */
record FloorScan(StripedPicture picture, FloorColours colours, RobotSizeSettings scale) {
    /** In log odds for each row: against a stripe that is part of an upright surface. */
    private static final double UPRIGHT = 1;
    /** Floor tends to end at an edge. This is what a sharp one is worth. */
    private static final double EDGE = 9;

    private static final double SHARP_STEP = 0.3;
    /** Fewer rows of another colour are a joint, and fewer of floor are a blend of two other things. */
    private static final double LEAST_ROWS = 3.5;
    /** A patch with floor behind it may as well be flat. */
    private static final double PATCH_BLOCKS = 0.3;

    /**
     * A stretch of floor.
     *
     * @param blocked how surely something stands at its far end, from 0 to 1
     * @param blur how much floor one row of pixels spans there
     */
    record Beam(Point near, Point far, double blocked, double blur) {}

    List<Beam> beams() {
        List<Beam> beams = new ArrayList<>();
        for (StripedColumn column : picture.columns()) {
            List<Stripe> floor = column.stripes().subList(0, endOfFloor(column));
            if (floor.isEmpty()) {
                continue;
            }
            double end = floor.get(floor.size() - 1).top();
            if (scale.flies()) {
                // Buildings rise from the ground, so none stands between a drone and ground that it sees.
                beams.add(beam(column, eye(), end, 1));
                continue;
            }
            double from = floor.get(0).bottom();
            double patch = 0;
            for (Stripe stripe : floor) {
                if (evidence(stripe) <= 0) {
                    patch += stripe.rows();
                    continue;
                }
                if (patch >= LEAST_ROWS) {
                    stretch(column, from, stripe.bottom() + patch, PATCH_BLOCKS).ifPresent(beams::add);
                    from = stripe.bottom();
                }
                patch = 0;
            }
            stretch(column, from, end, 1).ifPresent(beams::add);
        }
        return beams;
    }

    /** How many stripes lie below the floor's end. */
    private int endOfFloor(StripedColumn column) {
        int upright = column.firstUpright();
        int belowHorizon = column.reaching(column.horizon());
        int end = 0;
        double best = 0;
        double sum = 0;
        for (int i = 0; i < belowHorizon; i++) {
            Stripe stripe = column.stripes().get(i);
            sum += stripe.rows() * (evidence(stripe) - (i >= upright ? UPRIGHT : 0));
            double edge = colours.logOdds(stripe.rgb()) > 0 ? EDGE * Math.min(1, stripe.step() / SHARP_STEP) : 0;
            if (sum + edge > best) {
                best = sum + edge;
                end = i + 1;
            }
        }
        return end;
    }

    private double evidence(Stripe stripe) {
        return colours.logOdds(stripe.rgb()) - scale.mistrust();
    }

    private Optional<Beam> stretch(StripedColumn column, double fromRow, double toRow, double blocked) {
        return Optional.of(floorAt(column, fromRow))
                .filter(near -> fromRow - toRow >= LEAST_ROWS && eye().distanceTo(near) < scale.sight())
                .map(near -> beam(column, near, toRow, blocked));
    }

    /** It is cut off at the limit of the robot's sight. */
    private Beam beam(StripedColumn column, Point near, double toRow, double blocked) {
        Point eye = eye();
        Point far = floorAt(column, toRow);
        double blur = far.distanceTo(floorAt(column, toRow + 1));
        double share = scale.sight() / eye.distanceTo(far);
        if (share >= 1) {
            return new Beam(near, far, blocked, blur);
        }
        Point limit = new Point(eye.x() + share * (far.x() - eye.x()), eye.y() + share * (far.y() - eye.y()));
        return new Beam(near, limit, 0, share * share * blur);
    }

    private Point eye() {
        return picture.camera().position().onFloor();
    }

    private Point floorAt(StripedColumn column, double row) {
        return picture.camera()
                .floorPoint(new Pixel(column.u(), Math.max(row, column.horizon() + 0.5)))
                .orElseGet(this::eye);
    }
}
