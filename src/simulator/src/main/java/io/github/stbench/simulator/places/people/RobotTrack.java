package io.github.stbench.simulator.places.people;

import static io.github.stbench.questions.geometry.VectorMath.between;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a robot is during one task. It moves in a straight line from each fix to the next.
 *
 * @param radius of the circle round its body
 */
public record RobotTrack(List<Fix> fixes, double radius) {
    private static final double TICK_S = 0.1;
    private static final double FROM_CAMERA = 0.8;

    /** The middle of its base, and its camera, at one time. */
    public record Fix(double t, Vector3 base, Vector3 camera) {
        private Fix towards(Fix next, double share) {
            return new Fix(
                    t + share * (next.t - t), between(base, next.base, share), between(camera, next.camera, share));
        }
    }

    /** The fixes, and enough between them that nobody can slip past unchecked. */
    List<Fix> ticks() {
        List<Fix> ticks = new ArrayList<>(List.of(fixes.get(0)));
        for (int i = 1; i < fixes.size(); i++) {
            Fix from = fixes.get(i - 1);
            int steps = (int) Math.ceil((fixes.get(i).t - from.t) / TICK_S);
            for (int step = 1; step < steps; step++) {
                ticks.add(from.towards(fixes.get(i), (double) step / steps));
            }
            ticks.add(fixes.get(i));
        }
        return ticks;
    }

    boolean leavesRoomFor(UprightPose person, Fix fix, double berth) {
        return gap(person, fix.base, radius) >= berth && gap(person, fix.camera, 0) >= FROM_CAMERA;
    }

    private static double gap(UprightPose person, Vector3 centre, double radius) {
        double aside = person.at().distance(Vec2.under(centre)) - radius - SimulatedPerson.RADIUS;
        double above = centre.z() - person.z() - SimulatedPerson.HEIGHT.max();
        return new Vec2(Math.max(0, aside), Math.max(0, above)).length();
    }
}
