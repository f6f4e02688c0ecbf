package io.github.stbench.importer.survey;

import io.github.stbench.importer.depth.DepthView;
import io.github.stbench.importer.depth.PosedLens;
import io.github.stbench.importer.source.image.ImageEncoder;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;

/** Paints what a survey found as a mask for the frame's picture, so that a user can see what the golds rest on. */
public final class FloorObstacleMaskPainter {

    /** Nothing, floor, obstacle and passer-by, in colours that those who confuse red and green can tell apart. */
    private static final IndexColorModel COLOURS = new IndexColorModel(
            2, 4, new int[] {0, 0x5800b4c8, 0x60ff5a00, 0x90ffe600}, 0, true, 0, DataBuffer.TYPE_BYTE);

    private FloorObstacleMaskPainter() {}

    /** A PNG with the picture's proportions. */
    public static byte[] png(CheckedSurvey checked, PosedLens colourCamera) {
        FrameFloorAndObstacles survey = checked.survey();
        int times = Math.max(1, (int) Math.ceil(
                colourCamera.lens().fx() / survey.view().camera().lens().fx() - 0.05));
        PosedLens camera = PosedLens.of(PosedLens.shrunk(colourCamera.lens(), times), colourCamera.pose());
        BufferedImage mask = new BufferedImage(
                camera.lens().width(), camera.lens().height(), BufferedImage.TYPE_BYTE_BINARY, COLOURS);
        for (DepthView.DepthPoint sample : survey.view().samples(1)) {
            camera.project(sample.point())
                    .ifPresent(at -> mask.getRaster().setSample(at.column(), at.row(), 0, colour(sample, checked)));
        }
        return ImageEncoder.png(mask);
    }

    private static int colour(DepthView.DepthPoint sample, CheckedSurvey checked) {
        GridCell subCell = GridCell.at(Vec2.under(sample.point()), FrameFloorAndObstacles.SUB_CELL);
        return switch (checked.survey().roleOf(sample)) {
            case FLOOR -> 1;
            case OBSTACLE ->
                checked.standing().contains(subCell) ? 2 : checked.passing().contains(subCell) ? 3 : 0;
            case OTHER -> 0;
        };
    }
}
