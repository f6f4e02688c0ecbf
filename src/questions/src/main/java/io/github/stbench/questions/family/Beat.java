package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.asking.TaskFacts;
import io.github.stbench.questions.channel.Detection;
import io.github.stbench.questions.channel.Log;
import io.github.stbench.questions.channel.LogEntry;
import io.github.stbench.questions.geometry.Hull;
import io.github.stbench.questions.mapping.Trail;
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
public record Beat(
        String phrase, Function<Log, Trail> path, double reach, double band, Height height, boolean tanglesInRooms) {
    /** A thing no farther than this above the floor might be taken to be on it. */
    private static final double NEARLY_ON_THE_FLOOR = 0.05;

    /** How a thing stands to a question. */
    enum Standing {
        ASKED,
        EXCUSED,
        UNRELATED
    }

    /** The helper's way out, up to the last frame of the given phase. */
    public static Beat ofErrand(String lastPhase) {
        return new Beat(
                "the loose things on the floor within 1.2 m of your path in %s, from leaving your spot until you had"
                        + " put your load down? Furniture and people do not count.",
                log -> {
                    int end = log.entries().stream()
                            .filter(entry -> entry.phase().equals(lastPhase))
                            .mapToInt(LogEntry::k)
                            .max()
                            .orElse(0);
                    return log.trail(entry -> entry.k() <= end);
                },
                1.2,
                0.4,
                Height.ON_THE_FLOOR,
                false);
    }

    /** The tote robot's whole round. */
    public static Beat ofRound() {
        return new Beat(
                "the loose goods, at any height, within 2 m of your path in %s? Racks, the plain cartons stored in"
                        + " them, furniture and people do not count.",
                Log::trail, 2, 0.3, Height.ANY, false);
    }

    /** The vacuum's rooms. It knows no floor plan, so only what lay near its brush must be listed. */
    public static Beat ofCleaning(String phase) {
        return new Beat(
                "the " + Tangles.WORDS + " on the floor of the rooms you cleaned in %s?",
                log -> log.trail(entry -> entry.phase().equals(phase)),
                1.2,
                0.2,
                Height.ON_THE_FLOOR,
                true);
    }

    Standing standingOf(PlacedThing thing, Trail trail, TaskFacts task, Standards standards) {
        String kind = thing.entity().kind().name();
        if (!height.admits(thing.bottom() - NEARLY_ON_THE_FLOOR, standards)
                || (tanglesInRooms && !Tangles.mayBeListed(kind))) {
            return Standing.UNRELATED;
        }
        double distance = trail.distance(Hull.of(thing.footprint().corners()));
        boolean inRoom = tanglesInRooms && task.liesAround(thing.middle());
        if (distance <= reach - band && inRoom == tanglesInRooms && counts(kind, thing.bottom(), standards)) {
            return Standing.ASKED;
        }
        return distance <= reach + band || inRoom ? Standing.EXCUSED : Standing.UNRELATED;
    }

    boolean holds(Detection thing, Trail trail, Standards standards) {
        return counts(thing.kind(), thing.bottom(), standards)
                && trail.distance(thing.hull().orElseThrow()) <= reach;
    }

    private boolean counts(String kind, double bottom, Standards standards) {
        return height.admits(bottom, standards) && (!tanglesInRooms || Tangles.isTangle(kind));
    }
}
