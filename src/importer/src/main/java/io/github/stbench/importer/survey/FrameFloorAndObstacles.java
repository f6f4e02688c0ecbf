package io.github.stbench.importer.survey;

import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.importer.depth.DepthView;
import io.github.stbench.importer.depth.DepthView.DepthPoint;
import io.github.stbench.importer.floor.PerFrameFloorFitter;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.CellObservation;
import java.util.HashMap;
import java.util.Map;

/**
 * The floor and the obstacles that one depth image shows, before they are checked against other frames.
 *
 * @param time in seconds
 * @param floor for each cell that shows floor, the least height at which a thing there would have stood out
 * @param columns by sub-cell
 */
public record FrameFloorAndObstacles(
        double time,
        DepthView view,
        PerFrameFloorFitter.Fit fit,
        RobotBody body,
        Map<GridCell, Double> floor,
        Map<GridCell, PointColumn> columns) {
    static final double SUB_CELL = CellObservation.SIDE / CellObservation.SUB_CELLS;

    /** Depth must cover this much of a cell, or noise at the rim of a hole would make the hole look like floor. */
    private static final double AREA_TO_BE_FLOOR = CellObservation.SIDE * CellObservation.SIDE / 2;

    private static final int POINTS_TO_BE_AN_OBSTACLE = 3;

    /** A thing on castors or short feet is still seen to meet the floor. */
    private static final double FEET_M = 0.06;

    enum PointRole {
        FLOOR,
        OBSTACLE,
        OTHER
    }

    /**
     * The obstacle points over one sub-cell.
     *
     * @param top the highest of them
     * @param height that one's, above the frame's own floor
     * @param reachesDown whether any of them is near the floor
     * @param standsOut whether any is well above the floor's noise, yet too low to belong to an overhang
     */
    public record PointColumn(Vector3 top, double height, boolean reachesDown, boolean standsOut) {

        boolean meetsTheFloor() {
            return reachesDown && standsOut;
        }

        PointColumn with(PointColumn other) {
            PointColumn higher = other.height > height ? other : this;
            return new PointColumn(
                    higher.top, higher.height, reachesDown || other.reachesDown, standsOut || other.standsOut);
        }
    }

    public static FrameFloorAndObstacles of(double time, DepthView view, PerFrameFloorFitter fitter, RobotBody body) {
        FrameFloorAndObstacles survey =
                new FrameFloorAndObstacles(time, view, fitter.fit(view), body, new HashMap<>(), new HashMap<>());
        Map<GridCell, Double> floorArea = new HashMap<>();
        Map<GridCell, Integer> obstaclePoints = new HashMap<>();
        for (DepthPoint sample : view.samples(1)) {
            Vec2 under = Vec2.under(sample.point());
            PointRole role = survey.roleOf(sample);
            if (role == PointRole.FLOOR
                    && floorArea.merge(
                                    GridCell.at(under, CellObservation.SIDE),
                                    survey.areaOnTheFloor(sample),
                                    Double::sum)
                            >= AREA_TO_BE_FLOOR) {
                survey.floor.putIfAbsent(GridCell.at(under, CellObservation.SIDE), survey.threshold(sample));
            } else if (role == PointRole.OBSTACLE) {
                double height = survey.fit.plane().heightOf(sample.point());
                obstaclePoints.merge(GridCell.at(under, CellObservation.SIDE), 1, Integer::sum);
                survey.columns.merge(
                        GridCell.at(under, SUB_CELL),
                        new PointColumn(
                                sample.point(),
                                height,
                                height <= survey.threshold(sample) + FEET_M,
                                survey.standsOutNearTheFloor(sample, height)),
                        PointColumn::with);
            }
        }
        survey.columns
                .keySet()
                .removeIf(subCell -> obstaclePoints.getOrDefault(cellOf(subCell), 0) < POINTS_TO_BE_AN_OBSTACLE);
        return survey;
    }

    static GridCell cellOf(GridCell subCell) {
        return GridCell.at(subCell.centre(SUB_CELL), CellObservation.SIDE);
    }

    /** What lies beneath the floor is a reflection or a drop, and no place to drive either way. */
    PointRole roleOf(DepthPoint sample) {
        double height = fit.plane().heightOf(sample.point());
        if (sample.depth() > fit.noise().reach() || height > body.bandTop() || height < -threshold(sample)) {
            return PointRole.OTHER;
        }
        return height > threshold(sample) ? PointRole.OBSTACLE : PointRole.FLOOR;
    }

    double rangeTo(Vector3 point) {
        return point.minus(view.camera().pose().position()).length();
    }

    private double areaOnTheFloor(DepthPoint sample) {
        Lens lens = view.camera().lens();
        double depth = sample.depth();
        return depth
                * depth
                * depth
                / (lens.fx() * lens.fy() * view.camera().pose().z());
    }

    private boolean standsOutNearTheFloor(DepthPoint sample, double height) {
        double clear = 2 * fit.noise().at(sample.depth());
        return height > clear && height <= Math.max(clear, threshold(sample)) + 2 * FEET_M;
    }

    private double threshold(DepthPoint sample) {
        return Math.max(body.bandBottom(), fit.noise().at(sample.depth()));
    }
}
