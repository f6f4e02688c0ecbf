package io.github.stbench.simulator.robots.amr;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.warehouse.BuildingAndMarkingKinds;
import io.github.stbench.simulator.places.warehouse.WarehouseGenerator;
import io.github.stbench.simulator.robots.FrameTakingRobotMover;
import io.github.stbench.simulator.robots.Roadmap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/** Takes the robot across the open floor: round everything that stands there, and off the painted lanes and bays. */
final class WarehouseNavigator {
    private static final double CELL = 0.15;

    /** Paint is no obstacle: shrunk by this much, it keeps only the robot's centre out. */
    private static final double PAINT_ALLOWANCE = 0.55;

    private static final double BEFORE_CROSSING = 0.5;
    private static final double PROBE = 0.05;

    private final Roadmap roadmap;
    private final List<FloorRect> aisles;

    WarehouseNavigator(GeneratedPlace place, SceneSnapshot scene, RobotBody body) {
        List<FloorRect> obstacles = new ArrayList<>();
        for (PosedThing thing : scene.placements()) {
            SimulatedKind kind = thing.entity().kind();
            if (thing.reachesInto(body.bandBottom(), body.height() + body.underMargin())) {
                obstacles.add(thing.footprint());
            } else if (kind.equals(BuildingAndMarkingKinds.LANE) || kind.equals(BuildingAndMarkingKinds.BAY)) {
                obstacles.add(thing.footprint().grown(-PAINT_ALLOWANCE));
            }
        }
        roadmap = new Roadmap(
                place.regions().stream().map(NamedRegion::area).toList(),
                obstacles,
                body.turningRadius() + body.plannerMargin(),
                CELL);
        aisles = place.regions().stream()
                .filter(region -> region.name().equals(WarehouseGenerator.AISLE))
                .map(NamedRegion::area)
                .toList();
    }

    boolean connects(Vec2 start, List<Vec2> goals) {
        return goals.stream().allMatch(roadmap.from(start)::reach);
    }

    /** Drives to a gate, for the last {@code runUp} metres along {@code face} if there is room. */
    void drive(FrameTakingRobotMover drive, Vec2 gate, Vec2 face, double runUp, double speed) {
        double aside = drive.pose().at().minus(gate).dot(face);
        Vec2 abreast = gate.plus(face.times(Math.copySign(runUp, aside)));
        if (runUp > 0 && Math.abs(aside) > runUp && roadmap.from(gate).reach(abreast)) {
            drive(drive, abreast, speed);
        }
        drive(drive, gate, speed);
    }

    void drive(FrameTakingRobotMover drive, Vec2 goal, double speed) {
        for (Vec2 corner : roadmap.between(drive.pose().at(), goal)) {
            Vec2 start = drive.pose().at();
            double length = start.distance(corner);
            DoubleStream.iterate(PROBE, along -> along < length + PROBE, along -> along + PROBE)
                    .filter(along ->
                            isInAnAisle(start.towards(corner, Math.min(1, along / length))) != isInAnAisle(start))
                    .findFirst()
                    .ifPresent(crossing -> {
                        drive.follow(
                                List.of(start.towards(corner, Math.max(0, crossing - BEFORE_CROSSING) / length)),
                                speed);
                        drive.decide("before_crossing");
                    });
            drive.follow(List.of(corner), speed);
        }
    }

    private boolean isInAnAisle(Vec2 point) {
        return aisles.stream().anyMatch(aisle -> aisle.contains(point));
    }
}
