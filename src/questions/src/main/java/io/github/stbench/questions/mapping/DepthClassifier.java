package io.github.stbench.questions.mapping;

import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.robot.RobotWithCamera;
import java.util.Map;

public sealed interface DepthClassifier permits FloorCellClassifier, WallCellClassifier {
    static DepthClassifier by(RobotWithCamera robot, Vec2 foot) {
        return robot.flies() ? new WallCellClassifier() : new FloorCellClassifier(foot, robot.camera(), robot.body());
    }

    /** What a depth image alone gives, with no knowledge of whose pixels they are. */
    static Map<GridCell, CellObservation> of(DepthMap image, CameraView view, RobotWithCamera robot) {
        DepthClassifier survey = by(robot, Vec2.under(view.eye()));
        DepthRowPoints points = new DepthRowPoints(view, image, robot.camera().depth());
        int width = view.lens().width();
        for (int row = 0; row < view.lens().height(); row++) {
            points.load(row, 0, width);
            survey.add(points, 0, width, CellObservation.OccupiedCell.ANONYMOUS);
        }
        return survey.patches();
    }

    /** Takes the columns from {@code start} up to {@code end}, which show one entity. */
    void add(DepthRowPoints points, int start, int end, int entity);

    Map<GridCell, CellObservation> patches();
}
