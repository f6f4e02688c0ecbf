package io.github.stbench.sample.things;

import io.github.stbench.Drawing;
import io.github.stbench.Frame;
import io.github.stbench.Thing;
import io.github.stbench.sample.vision.Blob;
import io.github.stbench.sample.vision.VividColour;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Remembers coloured blobs. Asked for a thing, it places those of its colour and picks the one of its size. */
public final class ThingMemory {
    private static final int KEPT_PER_COLOUR = 400;

    /** A thing asked about from memory may never have been seen, so it must fit better than one said to be in view. */
    private static final double MOST_DOUBT_FROM_MEMORY = 1.15;

    private static final double MOST_DOUBT_IN_VIEW = 2;

    /** The best candidate must beat the next by this much. */
    private static final double CLEAR_LEAD = 0.2;

    private static final int DRAWN = 5;

    private record PossibleMatch(PositionGuess guess, double doubt) {}

    private final Map<VividColour, List<BlobSighting>> sightings = new EnumMap<>(VividColour.class);
    private final IntPredicate isFloor;

    /** Takes a test of whether a packed colour is one of the floor's. */
    public ThingMemory(IntPredicate isFloor) {
        this.isFloor = isFloor;
    }

    /** Leaves out blobs that the picture's edge cuts, since their size is unknown. */
    public void add(List<Blob> blobs, Frame frame) {
        for (Blob blob : blobs) {
            if (blob.whole()) {
                List<BlobSighting> same = sightings.computeIfAbsent(blob.colour(), colour -> new ArrayList<>());
                // A robot that stands still sees the same again.
                same.removeIf(earlier -> earlier.blob().sight().equals(blob.sight()));
                same.add(new BlobSighting(blob, frame.status().task(), frame.k()));
                if (same.size() > KEPT_PER_COLOUR) {
                    same.remove(0);
                }
            }
        }
    }

    public Optional<PositionGuess> recall(Thing thing, Frame now) {
        return clearBest(candidates(thing, now, track -> true), MOST_DOUBT_FROM_MEMORY);
    }

    public Optional<PositionGuess> findInView(Thing thing, Frame now) {
        return clearBest(candidates(thing, now, track -> track.last().k() == now.k()), MOST_DOUBT_IN_VIEW);
    }

    /** The likeliest few, each with its doubt, on the map and in the picture. */
    public void draw(Thing thing, Frame now, Drawing drawing) {
        List<PossibleMatch> ranked = candidates(thing, now, track -> true);
        drawing.note(ranked.size() + " blobs could be the " + thing.name()
                + "; the least doubt wins if it is small and well ahead.");
        for (PossibleMatch match : ranked.subList(0, Math.min(DRAWN, ranked.size()))) {
            String label = String.format(Locale.ROOT, "doubt %.1f", match.doubt());
            drawing.point(match.guess().middle());
            drawing.label(match.guess().middle(), label);
            match.guess().boxIn(now.camera()).ifPresent(box -> drawing.box(box, label));
        }
    }

    /** The likeliest first. */
    private List<PossibleMatch> candidates(Thing thing, Frame now, Predicate<TrackedThing> eligible) {
        List<BlobSighting> ofItsColour =
                thing.colour().flatMap(VividColour::named).map(sightings::get).orElse(List.of());
        return UsualThingSizes.of(thing.kind()).stream()
                .flatMap(size -> new SightingClusterer(ofItsColour, isFloor)
                        .tracks().stream()
                                .filter(eligible.and(TrackedThing::wasSeenWell))
                                .map(track -> new PossibleMatch(
                                        track.guess(),
                                        track.doubt(size, now.status().task()))))
                .sorted(Comparator.comparingDouble(PossibleMatch::doubt))
                .toList();
    }

    private static Optional<PositionGuess> clearBest(List<PossibleMatch> ranked, double mostDoubt) {
        return ranked.stream()
                .findFirst()
                .filter(best -> best.doubt() < mostDoubt)
                .filter(best -> ranked.size() == 1 || ranked.get(1).doubt() > best.doubt() + CLEAR_LEAD)
                .map(PossibleMatch::guess);
    }
}
