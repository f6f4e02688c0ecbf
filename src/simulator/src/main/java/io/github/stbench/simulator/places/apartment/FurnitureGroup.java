package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.SimulatedKind;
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
record FurnitureGroup(List<GroupMember> parts, List<UprightPose> chairs) {
    private static final double OFF_THE_WALL = 0.015;

    record GroupMember(SimulatedKind kind, Material material, UprightPose pose) {

        static GroupMember atWall(SimulatedKind kind, Material material) {
            return new GroupMember(
                    kind, material, UprightPose.ORIGIN.moved(kind.size().depth() / 2 + OFF_THE_WALL, 0));
        }

        GroupMember moved(double out, double left, double up) {
            return new GroupMember(kind, material, pose.moved(out, left).atHeight(pose.z() + up));
        }
    }

    /** Side by side, centred. */
    static FurnitureGroup row(GroupMember... parts) {
        List<GroupMember> row = new ArrayList<>();
        double edge =
                -Arrays.stream(parts).map(part -> part.kind.size().width()).reduce(0.0, Double::sum) / 2;
        for (GroupMember part : parts) {
            row.add(part.moved(0, edge + part.kind.size().width() / 2, 0));
            edge += part.kind.size().width();
        }
        return new FurnitureGroup(row, List.of());
    }

    static FurnitureGroup of(SimulatedKind kind, Material material) {
        return row(GroupMember.atWall(kind, material));
    }

    FurnitureGroup with(GroupMember part) {
        return new FurnitureGroup(Stream.concat(parts.stream(), Stream.of(part)).toList(), chairs);
    }

    FurnitureGroup withChairs(UprightPose... poses) {
        return new FurnitureGroup(parts, List.of(poses));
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

    private Stream<FloorRect> footprints() {
        BoxSize chair = ClutterKinds.CHAIR.size();
        return Stream.concat(
                parts.stream()
                        .map(part -> new FloorRect(
                                part.pose,
                                part.kind.size().depth(),
                                part.kind.size().width())),
                chairs.stream().map(pose -> new FloorRect(pose, chair.depth(), chair.width())));
    }
}
