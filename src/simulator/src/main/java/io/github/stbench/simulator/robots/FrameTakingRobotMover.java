package io.github.stbench.simulator.robots;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedThing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;

/**
 * Moves a robot through one task and takes frames by its job's rule. Every motion ends in a frame, so the robot moves
 * in a straight line, or turns in place, between any two.
 */
public final class FrameTakingRobotMover {
    private static final double TILT_RATE = 30;
    private static final double NEGLIGIBLE = 1e-3;

    private final RobotWithCamera robot;
    private final FrameAndStatusRules rules;
    private final double startS;
    private final int startingCharge;
    private final List<SimulatedFrame> frames = new ArrayList<>();
    private final List<CompletedTask.Decision> decisions = new ArrayList<>();
    private final Map<String, Object> readings;
    private double time;
    private UprightPose pose;
    private double pitchDeg;
    private String phase;
    private String subgoal;
    private SceneSnapshot scene;

    /** Takes the task's first frame, with the camera at its usual tilt. */
    public FrameTakingRobotMover(
            RobotWithCamera robot,
            FrameAndStatusRules rules,
            UprightPose home,
            SceneSnapshot scene,
            double startS,
            SeededRandom random) {

        this.robot = robot;
        this.rules = rules;
        this.scene = scene;
        this.startS = startS;
        startingCharge =
                random.count(rules.battery().leastAtStart(), rules.battery().mostAtStart());
        time = startS;
        pose = home;
        pitchDeg = robot.camera().pitchDeg();
        readings = new TreeMap<>(rules.idleReadings());
        phase = rules.idlePhase();
        subgoal = "standing by";
        takeFrame();
    }

    public UprightPose pose() {
        return pose;
    }

    public int frameCount() {
        return frames.size();
    }

    /** Sets a status reading from the next frame on. */
    public void report(String reading, Object value) {
        readings.put(reading, value);
    }

    public void begin(String newPhase, String newSubgoal) {
        phase = newPhase;
        subgoal = newSubgoal;
    }

    public void follow(List<Vec2> points, double speed) {
        for (Vec2 point : points) {
            double length = point.distance(pose.at());
            if (length > NEGLIGIBLE) {
                face(point.minus(pose.at()));
                advance(length, speed);
            }
        }
    }

    /** Drives straight on, or reverses if the distance is negative. */
    public void advance(double metres, double speed) {
        UprightPose from = pose;
        travel(metres, speed, share -> pose = from.moved(share * metres, 0));
    }

    /** Flies straight up or down. */
    public void riseTo(double z, double speed) {
        UprightPose from = pose;
        travel(z - from.z(), speed, share -> pose = from.atHeight(from.z() + share * (z - from.z())));
    }

    public void face(Vec2 direction) {
        UprightPose from = pose;
        double turn = from.toLocal(from.at().plus(direction)).degrees();
        if (Math.abs(turn) > NEGLIGIBLE) {
            move(
                    Math.abs(turn) / robot.spec().turnRate(),
                    rules.frames().turnDeg() / robot.spec().turnRate(),
                    share -> pose = from.turned(share * turn));
        }
    }

    public void tilt(double toDeg) {
        double from = pitchDeg;
        move(
                Math.abs(toDeg - from) / TILT_RATE,
                rules.frames().turnDeg() / TILT_RATE,
                share -> pitchDeg = from + share * (toDeg - from));
    }

    public void hold(double seconds) {
        move(seconds, seconds, share -> {});
    }

    /** Holds still; the world has become {@code after} by the last frame. */
    public void work(double seconds, SceneSnapshot after) {
        move(seconds, seconds, share -> scene = share < 1 ? scene : after);
    }

    /** Marks the latest frame as a decision. */
    public void decide(String kind) {
        decisions.add(new CompletedTask.Decision(frames.size() - 1, kind));
    }

    public CompletedTask finish(
            String kind, Map<String, Object> params, List<NamedRegion> regions, List<SimulatedThing> told) {
        return new CompletedTask(kind, params, regions, told, List.copyOf(frames), List.copyOf(decisions));
    }

    private void travel(double metres, double speed, DoubleConsumer advanceTo) {
        move(Math.abs(metres) / speed, rules.frames().moveM() / speed, advanceTo);
    }

    private void move(double seconds, double secondsPerFrame, DoubleConsumer advanceTo) {
        FrameAndStatusRules.KeyframeRule rule = rules.frames();
        double interval = Math.max(rule.minDtS(), Math.min(rule.stillS(), secondsPerFrame));
        double began = time;
        for (int step = 1; step * interval < seconds - NEGLIGIBLE; step++) {
            time = began + step * interval;
            advanceTo.accept(step * interval / seconds);
            takeFrame();
        }
        time = Math.max(began + seconds, time + rule.minDtS());
        advanceTo.accept(1);
        takeFrame();
    }

    private void takeFrame() {
        UprightPose delivered = UprightPose.of(
                        Decimals.round(pose.at().x(), 6),
                        Decimals.round(pose.at().y(), 6),
                        Decimals.round(pose.yawDeg(), 3))
                .atHeight(Decimals.round(pose.z(), 6));
        int charge = (int) Math.round(startingCharge - rules.battery().drainPerMinute() * (time - startS) / 60);
        readings.put("battery_pct", charge);
        frames.add(new SimulatedFrame(
                Decimals.round(time, 6),
                delivered,
                Decimals.round(pitchDeg, 3),
                phase,
                subgoal,
                Map.copyOf(readings),
                scene));
    }
}
