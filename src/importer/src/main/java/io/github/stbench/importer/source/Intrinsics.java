package io.github.stbench.importer.source;

import io.github.stbench.Lens;
import io.github.stbench.core.BadInputException;
import java.util.Set;

/** A pinhole as OpenCV, ROS and TUM state it, where the centre of the top left pixel is (0, 0). */
public record Intrinsics(double fx, double fy, double cx, double cy) {

    public Intrinsics {
        if (!(fx > 0 && fy > 0 && Double.isFinite(fx + fy + cx + cy))) {
            throw new BadInputException("the intrinsics " + fx + "," + fy + "," + cx + "," + cy
                    + " are no camera's; give FX,FY,CX,CY in pixels, with positive focal lengths");
        }
    }

    public static Intrinsics parse(String text) {
        double[] values = NumberListParser.parse("--intrinsics", text, "FX,FY,CX,CY", Set.of(4));
        return new Intrinsics(values[0], values[1], values[2], values[3]);
    }

    public static Intrinsics of(Lens lens) {
        return new Intrinsics(lens.fx(), lens.fy(), lens.cx() - 0.5, lens.cy() - 0.5);
    }

    /** A {@link Lens} has that centre at (0.5, 0.5). */
    public Lens lens(int width, int height) {
        return new Lens(width, height, fx, fy, cx + 0.5, cy + 0.5);
    }
}
