package io.github.stbench.simulator.places.downtown;

import static io.github.stbench.questions.geometry.VectorMath.between;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;

/**
 * The glazed part of a vehicle: a box that narrows towards its roof.
 *
 * @param waist its outline at the bottom, at the height of the rectangle's centre
 * @param roof its outline at the top
 */
record VehicleCabin(FloorRect waist, FloorRect roof) {
    static final Material GLASS = Material.of(0x2b3843);

    private static final int FRONT = 0;
    private static final int BACK = 2;

    /** A level outline from {@code back} to {@code front}. */
    static FloorRect level(double back, double front, double width, double z) {
        return FloorRect.ahead(UprightPose.ORIGIN.atHeight(z), back, front, width);
    }

    /** With a windscreen, a rear window and this many windows a side. */
    void build(MeshBuilder m, int sideWindows) {
        m.face(corner(roof, 0), corner(roof, 1), corner(roof, 2), corner(roof, 3));
        for (int side = 0; side < 4; side++) {
            m.face(point(side, 0, 0), point(side, 1, 0), point(side, 1, 1), point(side, 0, 1));
            int windows = side == FRONT || side == BACK ? 1 : sideWindows;
            for (int i = 0; i < windows; i++) {
                glaze(m, side, (i + 0.06) / windows, (i + 0.94) / windows);
            }
        }
    }

    private void glaze(MeshBuilder m, int side, double from, double to) {
        Vec2 proud = Vec2.heading(90 * side).times(0.008);
        m.at(proud.x(), proud.y(), 0)
                .in(GLASS)
                .face(point(side, from, 0.1), point(side, to, 0.1), point(side, to, 0.9), point(side, from, 0.9));
    }

    /** A point of one side, by its shares of the way across and up. */
    private Vector3 point(int side, double across, double up) {
        return between(
                between(corner(waist, side + 3), corner(waist, side), across),
                between(corner(roof, side + 3), corner(roof, side), across),
                up);
    }

    private static Vector3 corner(FloorRect outline, int index) {
        return outline.corners().get(index % 4).atHeight(outline.centre().z());
    }
}
