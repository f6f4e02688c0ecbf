package io.github.stbench.sample.things;

import io.github.stbench.Frame;
import io.github.stbench.sample.vision.Blob;
import io.github.stbench.sample.vision.VividColour;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** The blobs of one task. Things stay put within a task, so its sight lines can be crossed. */
final class TaskSightings {
    private static final int KEPT_PER_COLOUR = 300;

    private final int task;
    private final IntPredicate isFloor;
    private final Map<VividColour, List<BlobSighting>> sightings = new EnumMap<>(VividColour.class);
    private final Map<VividColour, List<TrackedThing>> tracks = new EnumMap<>(VividColour.class);

    TaskSightings(int task, IntPredicate isFloor) {
        this.task = task;
        this.isFloor = isFloor;
    }

    void add(Blob blob, Frame frame) {
        List<BlobSighting> same = sightings.computeIfAbsent(blob.colour(), colour -> new ArrayList<>());
        // A robot that stands still sees the same again.
        same.removeIf(earlier -> earlier.blob().sight().equals(blob.sight()));
        same.add(new BlobSighting(blob, frame.k(), frame.clock()));
        if (same.size() > KEPT_PER_COLOUR) {
            same.remove(0);
        }
        tracks.remove(blob.colour());
    }

    /** Worked out when first needed, and then kept. */
    Stream<Recollection> things(VividColour colour) {
        return tracks
                .computeIfAbsent(
                        colour,
                        first -> new SightingClusterer(sightings.getOrDefault(colour, List.of()), isFloor).tracks())
                .stream()
                .map(track -> new Recollection(task, track));
    }
}
