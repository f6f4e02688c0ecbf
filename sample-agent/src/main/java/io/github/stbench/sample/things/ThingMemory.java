package io.github.stbench.sample.things;

import io.github.stbench.Drawing;
import io.github.stbench.Frame;
import io.github.stbench.Thing;
import io.github.stbench.sample.vision.Blob;
import io.github.stbench.sample.vision.VividColour;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Remembers coloured blobs, task by task. Asked for a thing, it picks among those of its colour by their size. */
public final class ThingMemory {
    /** A thing asked about from memory may never have been seen, so it must fit better than one said to be in view. */
    private static final double MOST_DOUBT_FROM_MEMORY = 1.15;

    private static final double MOST_DOUBT_IN_VIEW = 2;
    private static final double MOST_DOUBT_TO_RULE_OUT = 1.5;
    /** The best candidate must beat the next by this much. */
    private static final double CLEAR_LEAD = 0.2;
    /** What fits this much worse than the best of all tasks, and lies elsewhere, is another thing. */
    private static final double ANOTHER_THING = 0.3;
    /** A usual spot leads any other by this many tasks. */
    private static final int HABIT = 2;

    private static final int DRAWN = 5;

    private final SortedMap<Integer, TaskSightings> tasks = new TreeMap<>();
    private final IntPredicate isFloor;

    /** Takes a test of whether a packed colour is one of the floor's. */
    public ThingMemory(IntPredicate isFloor) {
        this.isFloor = isFloor;
    }

    /** Leaves out blobs that the picture's edge cuts, since their size is unknown. */
    public void add(List<Blob> blobs, Frame frame) {
        TaskSightings task = tasks.computeIfAbsent(frame.status().task(), index -> new TaskSightings(index, isFloor));
        blobs.stream().filter(Blob::whole).forEach(blob -> task.add(blob, frame));
    }

    public Optional<Recollection> findInView(Thing thing, Frame now) {
        Predicate<Recollection> inView = seen -> seen.track().last().k() == now.k();
        return clearBest(
                        spots(thing).stream()
                                .filter(spot -> spot.visits().stream().anyMatch(inView))
                                .toList(),
                        MOST_DOUBT_IN_VIEW)
                .map(spot -> spot.visits().get(0));
    }

    /** Empty, too, if a later task showed something elsewhere that might be the thing. */
    public Optional<Recollection> latest(Thing thing) {
        List<Spot> ranked = spots(thing);
        List<Spot> own = whereabouts(ranked);
        int lastPossible = ranked.stream()
                .filter(spot ->
                        spot.doubt() < MOST_DOUBT_TO_RULE_OUT && own.stream().noneMatch(spot::sharesATaskWith))
                .flatMap(spot -> spot.visits().stream())
                .mapToInt(Recollection::task)
                .max()
                .orElse(0);
        return visits(own)
                .max(Comparator.comparing(seen -> seen.track().last().clock()))
                .filter(seen -> seen.task() >= lastPossible);
    }

    public Optional<Recollection> during(int task, Thing thing) {
        return visits(whereabouts(spots(thing)))
                .filter(seen -> seen.task() == task)
                .findFirst();
    }

    /** The spot at which the most tasks showed it. */
    public Optional<Recollection> usual(Thing thing) {
        List<Spot> spots = whereabouts(spots(thing)).stream()
                .sorted(Comparator.comparingLong(Spot::tasks).reversed())
                .toList();
        return spots.size() > 1 && spots.get(0).tasks() >= spots.get(1).tasks() + HABIT
                ? Optional.of(spots.get(0).visits().get(0))
                : Optional.empty();
    }

    /** The likeliest few, each with its doubt, on the map and in the picture. */
    public void draw(Thing thing, Frame now, Drawing drawing) {
        List<Spot> ranked = spots(thing);
        drawing.note(ranked.size() + " blobs could be the " + thing.name()
                + "; the least doubt wins if it is small and well ahead.");
        for (Spot spot : ranked.subList(0, Math.min(DRAWN, ranked.size()))) {
            PositionGuess guess = spot.visits().get(0).track().guess();
            String label = String.format(Locale.ROOT, "doubt %.1f", spot.doubt());
            drawing.point(guess.middle());
            drawing.label(guess.middle(), label);
            guess.boxIn(now.camera()).ifPresent(box -> drawing.box(box, label));
        }
    }

    private static Stream<Recollection> visits(List<Spot> spots) {
        return spots.stream().flatMap(spot -> spot.visits().stream());
    }

    /** The likeliest spot, and those to which the thing may have been moved. */
    private static List<Spot> whereabouts(List<Spot> ranked) {
        List<Spot> own = new ArrayList<>(
                clearBest(ranked, MOST_DOUBT_FROM_MEMORY).stream().toList());
        for (Spot spot : ranked) {
            if (!own.isEmpty()
                    && spot.doubt()
                            < Math.min(MOST_DOUBT_FROM_MEMORY, own.get(0).doubt() + ANOTHER_THING)
                    && own.stream().noneMatch(spot::sharesATaskWith)) {
                own.add(spot);
            }
        }
        return own;
    }

    private List<Spot> spots(Thing thing) {
        List<Recollection> ofItsColour = thing.colour().flatMap(VividColour::named).stream()
                .flatMap(colour -> tasks.values().stream().flatMap(task -> task.things(colour)))
                .toList();
        return UsualThingSizes.of(thing.kind())
                .map(size -> Spot.ranked(ofItsColour, size))
                .orElse(List.of());
    }

    private static Optional<Spot> clearBest(List<Spot> ranked, double mostDoubt) {
        return ranked.stream()
                .findFirst()
                .filter(best -> best.doubt() < mostDoubt)
                .filter(best -> ranked.stream()
                        .skip(1)
                        .filter(best::sharesATaskWith)
                        .allMatch(other -> other.doubt() > best.doubt() + CLEAR_LEAD));
    }
}
