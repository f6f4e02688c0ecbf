package io.github.stbench.simulator.robots.amr;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.WorkStation;
import io.github.stbench.simulator.places.warehouse.StationStopPoses;
import io.github.stbench.simulator.robots.FrameTakingRobotMover;
import java.util.List;

/** One task as it is driven: off the charger, to each station of an order, and back. */
final class AmrTripDriver {
    private final FrameTakingRobotMover drive;
    private final WarehouseNavigator navigator;
    private final AmrTaskSizeSettings pace;
    private final SeededRandom random;
    private final double length;

    private final double transitSpeed;
    private final double approachSpeed;
    private final double reverseSpeed;

    AmrTripDriver(
            RobotWithCamera robot,
            FrameTakingRobotMover drive,
            WarehouseNavigator navigator,
            AmrTaskSizeSettings pace,
            SeededRandom random) {
        this.drive = drive;
        this.navigator = navigator;
        this.pace = pace;
        this.random = random;
        length = robot.body().length();

        transitSpeed = robot.speed(AmrPlanner.TRANSIT).draw(random);
        approachSpeed = robot.speed(AmrPlanner.APPROACH).draw(random);
        reverseSpeed = robot.speed(AmrPlanner.UNDOCKING).draw(random);
    }

    void run(StationOrder order, UprightPose home) {
        Vec2 gate = StationStopPoses.gate(home);
        drive.hold(pace.waitS());
        undock(gate, "charger");
        for (int stop = 0; stop < order.stops().size(); stop++) {
            visit(order, stop);
        }
        drive.begin(AmrPlanner.TRANSIT, "returning to the charger");
        navigator.drive(drive, gate, transitSpeed);
        dock(StationStopPoses.noseIn(home, length), "charger");
        drive.begin(AmrPlanner.WAITING, "standing by");
        drive.hold(pace.waitS());
    }

    private void visit(StationOrder order, int index) {
        WorkStation station = order.stops().get(index);
        Vec2 gate = StationStopPoses.gate(station);
        int stops = order.stops().size();
        drive.begin(AmrPlanner.TRANSIT, "going to the " + station.name() + ", stop " + (index + 1) + " of " + stops);
        double runUp = StationStopPoses.isAlongside(station) ? 0 : pace.runUp();
        navigator.drive(drive, gate, station.pose().forward().left(), runUp, transitSpeed);
        drive.face(station.pose().at().minus(gate));
        drive.decide("before_station");
        dock(
                StationStopPoses.isAlongside(station)
                        ? station.pose()
                        : StationStopPoses.noseIn(station.pose(), length),
                station.name());

        drive.begin(AmrPlanner.AT_STATION, order.work(station) + " at the " + station.name());
        hold(pace.holdS().draw(random), index < stops - 1);
        drive.decide("before_undock");
        undock(gate, station.name());
    }

    /** The load has changed only by the hold's last frame. */
    private void hold(double seconds, boolean endsLoaded) {
        double stillS = AmrPlanner.ROUTINE.frames().stillS();
        if (seconds > stillS) {
            drive.hold(seconds - stillS);
        }
        drive.report(AmrPlanner.LOADED, endsLoaded);
        drive.hold(Math.min(seconds, stillS));
    }

    private void dock(UprightPose stop, String name) {
        drive.face(stop.at().minus(drive.pose().at()));
        drive.begin(AmrPlanner.APPROACH, "pulling up to the " + name);
        drive.follow(List.of(stop.at()), approachSpeed);
        drive.face(stop.forward());
    }

    private void undock(Vec2 gate, String name) {
        Vec2 fromGate = drive.pose().at().minus(gate);
        drive.begin(AmrPlanner.UNDOCKING, "backing away from the " + name);
        drive.face(fromGate);
        drive.advance(-fromGate.length(), reverseSpeed);
    }
}
