package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Pieces that stand together against a wall, such as a bed and its nightstands. Poses are relative to the wall, facing
 * into the room.
 *
 * @param chairs where chairs stand when pushed in
 */
record Grouping(List<Part> parts, List<Pose> chairs) {
    private static final double OFF_THE_WALL = 0.015;

    record Part(Kind kind, Material material, Pose pose) {

        static Part atWall(Kind kind, Material material) {
            return new Part(kind, material, Pose.ORIGIN.moved(kind.size().depth() / 2 + OFF_THE_WALL, 0));
        }

        Part moved(double out, double left, double up) {
            return new Part(kind, material, pose.moved(out, left).atHeight(pose.z() + up));
        }
    }

    /** Side by side, centred. */
    static Grouping row(Part... parts) {
        List<Part> row = new ArrayList<>();
        double edge =
                -Arrays.stream(parts).map(part -> part.kind.size().width()).reduce(0.0, Double::sum) / 2;
        for (Part part : parts) {
            row.add(part.moved(0, edge + part.kind.size().width() / 2, 0));
            edge += part.kind.size().width();
        }
        return new Grouping(row, List.of());
    }

    static Grouping of(Kind kind, Material material) {
        return row(Part.atWall(kind, material));
    }

    Grouping with(Part part) {
        return new Grouping(Stream.concat(parts.stream(), Stream.of(part)).toList(), chairs);
    }

    Grouping withChairs(Pose... poses) {
        return new Grouping(parts, List.of(poses));
    }

    double depth() {
        return footprints()
                .mapToDouble(area -> area.centre().at().x() + area.reach(Vec2.EAST))
                .max()
                .orElseThrow();
    }

    double width() {
        return 2
                * footprints()
                        .mapToDouble(area -> Math.abs(area.centre().at().y()) + area.reach(Vec2.NORTH))
                        .max()
                        .orElseThrow();
    }

    private Stream<Rect> footprints() {
        Size chair = Clutter.CHAIR.size();
        return Stream.concat(
                parts.stream()
                        .map(part -> new Rect(
                                part.pose,
                                part.kind.size().depth(),
                                part.kind.size().width())),
                chairs.stream().map(pose -> new Rect(pose, chair.depth(), chair.width())));
    }
}
