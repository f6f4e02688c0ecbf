package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.asking.TaskFacts;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.mapping.DrivenPath;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.things.PlacedThing;
import java.util.function.Function;

/**
 * The part of a place, and the things in it, that one job's {@code task_things} is about.
 *
 * @param phrase what the question asks for, with {@code %s} where the task goes
 * @param path the legs of a task from which {@code reach} is measured
 * @param band a thing this near the limit of the reach could be judged either way
 * @param tanglesInRooms whether only tangles count, and only in the task's own rooms
 */
public record TaskThingsQuestionScope(
        String phrase,
        Function<OdometryAndStatusLog, DrivenPath> path,
        double reach,
        double band,
        AllowedThingPlacement height,
        boolean tanglesInRooms) {
    /** A thing no farther than this above the floor might be taken to be on it. */
    private static final double NEARLY_ON_THE_FLOOR = 0.05;

    /** How a thing stands to a question. */
    enum Relevance {
        ASKED,
        EXCUSED,
        UNRELATED
    }

    /** The helper's way out, up to the last frame of the given phase. */
    public static TaskThingsQuestionScope ofErrand(String lastPhase) {
        return new TaskThingsQuestionScope(
                "the loose things that you saw on the floor in %s, reaching to within 1.2 m of your way out, which ends where you put your load down? Loose is what one could pick up, such as a bag, a cable, a bin or a floor lamp. Furniture, a charging dock, rugs and people do not count.",
                log -> {
                    int end = log.entries().stream()
                            .filter(entry -> entry.phase().equals(lastPhase))
                            .mapToInt(RobotLogEntry::k)
                            .max()
                            .orElse(0);
                    return log.trail(entry -> entry.k() <= end);
                },
                1.2,
                0.4,
                AllowedThingPlacement.ON_THE_FLOOR,
                false);
    }

    /** The tote robot's whole round. */
    public static TaskThingsQuestionScope ofRound() {
        return new TaskThingsQuestionScope(
                "the loose goods that you saw, at any height, reaching to within 2 m of your path in %s? Goods are pallets, drums, sacks, totes, boxes, bins, cones, gas cylinders, cable reels and ladders. Nothing else counts, not even the plain cartons stored in racks.",
                OdometryAndStatusLog::trail, 2, 0.3, AllowedThingPlacement.ANY, false);
    }

    /** The vacuum's rooms. It knows no floor plan, so only what lay near its brush must be listed. */
    public static TaskThingsQuestionScope ofCleaning(String phase) {
        return new TaskThingsQuestionScope(
                "the " + TangleHazardKinds.WORDS
                        + " that you saw on the floor of the rooms you cleaned in %s? Those within 1 m of where you cleaned must be listed, and the others may be. Nothing else counts.",
                log -> log.trail(entry -> entry.phase().equals(phase)),
                1.2,
                0.2,
                AllowedThingPlacement.ON_THE_FLOOR,
                true);
    }

    Relevance relevanceOf(PlacedThing thing, DrivenPath trail, TaskFacts task, RobotTolerances tolerances) {
        String kind = thing.entity().kind().name();
        if (!height.admits(thing.bottom() - NEARLY_ON_THE_FLOOR, tolerances)
                || (tanglesInRooms && !TangleHazardKinds.mayBeListed(kind))) {
            return Relevance.UNRELATED;
        }
        double distance = trail.distance(ConvexPolygon.of(thing.footprint().corners()));
        boolean inRoom = tanglesInRooms && task.liesAround(thing.middle());
        if (distance <= reach - band && inRoom == tanglesInRooms && counts(kind, thing.bottom(), tolerances)) {
            return Relevance.ASKED;
        }
        return distance <= reach + band || inRoom ? Relevance.EXCUSED : Relevance.UNRELATED;
    }

    boolean holds(DetectedThing thing, DrivenPath trail, RobotTolerances tolerances) {
        return counts(thing.kind(), thing.bottom(), tolerances)
                && trail.distance(thing.hull().orElseThrow()) <= reach;
    }

    private boolean counts(String kind, double bottom, RobotTolerances tolerances) {
        return height.admits(bottom, tolerances) && (!tanglesInRooms || TangleHazardKinds.isTangle(kind));
    }
}
