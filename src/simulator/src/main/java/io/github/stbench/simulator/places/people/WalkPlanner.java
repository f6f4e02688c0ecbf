package io.github.stbench.simulator.places.people;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.CrowdSpec;
import io.github.stbench.simulator.places.PosedThing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Searches for one person's pauses and walks through one task. A spell that would bring them too near the robot or
 * somebody else is drawn again, and if none will do, so is the spell before it.
 */
final class WalkPlanner {
    private static final int STARTS = 40;
    private static final int SPELLS_PER_START = 150;
    private static final int SPELLS_PER_SPOT = 4;
    private static final int GOALS_PER_WALK = 40;
    private static final double SHORTEST_WALK = 1.2;
    private static final double PAUSE_CHANCE = 0.5;
    private static final double CROSSING_CHANCE = 0.25;
    private static final double APART = 0.95;

    private final SimulatedPerson person;
    private final Setting setting;
    private final List<List<PosedThing>> others;
    private final SeededRandom random;
    private final double speed;

    /** One for each tick so far. */
    private final List<PosedThing> trail = new ArrayList<>();

    private int spellsLeft;

    /** What everybody in a task must fit in with. */
    record Setting(
            CrowdSpec crowd, double berth, WalkableGround ground, RobotTrack robot, List<RobotTrack.Fix> ticks) {}

    /** Standing still, or one straight walk. */
    private record Spell(UprightPose from, double speed, double seconds) {
        UprightPose after(double elapsed) {
            return from.moved(speed * elapsed, 0);
        }
    }

    /** The others are the trails of those who were planned earlier. */
    WalkPlanner(SimulatedPerson person, Setting setting, List<List<PosedThing>> others, SeededRandom random) {
        this.person = person;
        this.setting = setting;
        this.others = others;
        this.random = random;
        speed = setting.crowd.speed().draw(random);
    }

    /** Where the person is at each tick; empty if the robot leaves them no room. */
    Optional<List<PosedThing>> plan() {
        for (int i = 0; i < STARTS; i++) {
            UprightPose start = new UprightPose(setting.ground.anywhere(random), 0, Vec2.heading(random.around(180)));
            spellsLeft = SPELLS_PER_START;
            if (setting.ground.allowsStopAt(start.at())
                    && goesOn(start, setting.ticks.get(0).t(), true)) {
                return Optional.of(List.copyOf(trail));
            }
        }
        return Optional.empty();
    }

    private boolean goesOn(UprightPose here, double time, boolean hasWalked) {
        int done = trail.size();
        if (done == setting.ticks.size()) {
            return true;
        }
        boolean mayPause = hasWalked && setting.ground.allowsStopAt(here.at());
        for (int i = 0; i < SPELLS_PER_SPOT && spellsLeft-- > 0; i++) {
            Optional<Spell> spell = mayPause && random.chance(PAUSE_CHANCE) ? Optional.of(pause(here)) : walk(here);
            if (spell.filter(next -> extendsTrail(next, time)
                            && goesOn(next.after(next.seconds), time + next.seconds, next.speed > 0))
                    .isPresent()) {
                return true;
            }
            trail.subList(done, trail.size()).clear();
        }
        return false;
    }

    private Spell pause(UprightPose here) {
        return new Spell(
                here.turned(random.around(120)), 0, setting.crowd.pauseS().draw(random));
    }

    private Optional<Spell> walk(UprightPose here) {
        List<Vec2> crossings = setting.ground.crossings();
        for (int i = 0; i < GOALS_PER_WALK; i++) {
            Vec2 goal = !crossings.isEmpty() && random.chance(CROSSING_CHANCE)
                    ? random.pick(crossings)
                    : setting.ground.anywhere(random);
            UprightPose from = here.facing(goal);
            double length = goal.distance(here.at());
            if (length >= SHORTEST_WALK && setting.ground.allowsWalk(from, length)) {
                return Optional.of(new Spell(from, speed, length / speed));
            }
        }
        return Optional.empty();
    }

    private boolean extendsTrail(Spell spell, double began) {
        for (int tick = trail.size(); tick < setting.ticks.size(); tick++) {
            double elapsed = setting.ticks.get(tick).t() - began;
            if (elapsed > spell.seconds) {
                break;
            }
            UprightPose pose = spell.after(elapsed);
            OptionalDouble level = setting.ground.levelAt(pose.at());
            if (level.isEmpty() || !hasRoom(pose.atHeight(level.getAsDouble()), tick)) {
                return false;
            }
            trail.add(person.at(
                    pose.atHeight(level.getAsDouble()),
                    spell.speed > 0 ? Posture.after(spell.speed * elapsed) : Posture.STANDING));
        }
        return true;
    }

    private boolean hasRoom(UprightPose pose, int tick) {
        return setting.robot.leavesRoomFor(pose, setting.ticks.get(tick), setting.berth)
                && others.stream().allMatch(other -> other.get(tick).middle().distance(pose.at()) >= APART);
    }
}
