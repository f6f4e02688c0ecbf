package io.github.stbench.core.dataset.format;

import com.fasterxml.jackson.annotation.JsonFormat;
import io.github.stbench.core.json.Xy;
import java.util.List;

/** {@code survey.json}: what the importer found in the frames of one case. Only the viewer reads it. */
public record FloorSurveyFile(Squares floor, Squares obstacles, List<SurveyPicture> pictures) {

    /** Some squares of a grid that has a corner at the map's origin. */
    public record Squares(double sideM, List<Square> found) {}

    /** A square by its column and row, and the first frame that showed it so. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Square(int x, int y, int k) {}

    /** What is drawn over a frame's picture. The overlay is a PNG in Base64, to be stretched to its size. */
    public record SurveyPicture(int k, String overlay, List<Outline> outlines) {}

    /** Where a labelled thing was recognised, in pixels. */
    public record Outline(String name, List<Xy> corners) {}
}
