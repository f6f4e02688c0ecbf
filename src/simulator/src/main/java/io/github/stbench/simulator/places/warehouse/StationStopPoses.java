package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.WorkStation;

/** Where a tote robot, 0.8 long and 0.58 wide, stops at a station, and where it leaves the open floor to get there. */
public final class StationStopPoses {
    /** The width of the strips that are kept clear, in which the robot can turn anywhere along the middle. */
    static final double WAY = 1.7;

    private static final double LENGTH = 0.8;
    private static final double NOSE_IN = LENGTH / 2 + 0.12;
    private static final double ALONGSIDE = 0.29 + 0.35;
    private static final double GATE_OUT = 1.9;
    private static final double CHARGER_REVERSE = 1;

    private StationStopPoses() {}

    /** The point from which the robot creeps up to a station, and to which it reverses afterwards. */
    public static Vec2 gate(WorkStation station) {
        return isAlongside(station)
                ? station.pose()
                        .moved(-1, 0)
                        .at()
                        .plus(station.piece().pose().forward().times(0.3))
                : face(station.piece()).moved(GATE_OUT, 0).at();
    }

    /** The gate of the charger. */
    public static Vec2 gate(UprightPose home) {
        return home.moved(-CHARGER_REVERSE, 0).at();
    }

    /** Where a body of another length stops so that its nose is where the tote robot's would be. */
    public static UprightPose noseIn(UprightPose stop, double length) {
        return stop.moved((LENGTH - length) / 2, 0);
    }

    /** Whether the robot stops parallel to the station rather than facing it. */
    public static boolean isAlongside(WorkStation station) {
        return station.piece().entity().kind().equals(FixedEquipmentKinds.RACK);
    }

    static UprightPose facing(PosedThing piece) {
        return face(piece).moved(NOSE_IN, 0).turned(180);
    }

    static UprightPose alongside(PosedThing rack, Vec2 heading) {
        return new UprightPose(face(rack).moved(ALONGSIDE, 0).at(), 0, heading).moved(0.4, 0);
    }

    /** The middle of a piece's front edge, looking away from it. */
    static UprightPose face(PosedThing piece) {
        return piece.pose().moved(piece.entity().size().depth() / 2, 0);
    }
}
