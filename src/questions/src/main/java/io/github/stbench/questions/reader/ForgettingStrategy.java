package io.github.stbench.questions.reader;

import io.github.stbench.core.LowerCaseEnum;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A way in which a memory falls short of holding everything. */
@SuppressWarnings("ReferenceEquality") // A robot that stands still makes equal detections.
public enum ForgettingStrategy implements LowerCaseEnum {
    /** It knows each thing only where it first saw it, and so never updates one that has moved. */
    FIRST_SIGHTING,
    /** It keeps only the last sighting of each thing. */
    LAST_SIGHTING,
    LAST_200_FRAMES;

    private static final int FRAMES_KEPT = 200;

    public ReaderMemory applyTo(ReaderMemory whole) {
        int latest = whole.frames().size() - 1;
        if (this == LAST_200_FRAMES) {
            return whole.between(Math.max(0, latest + 1 - FRAMES_KEPT), latest);
        }
        Map<String, DetectedThing> kept = new HashMap<>();
        whole.frames().stream()
                .flatMap(frame -> frame.detections().stream())
                .filter(thing -> thing.hull().isPresent())
                .forEach(thing -> kept.merge(
                        thing.identity(), thing, (earlier, later) -> this == FIRST_SIGHTING ? earlier : later));
        // What is in view now takes no memory.
        List<DetectedThing> inView = whole.frames().get(latest).detections();
        return whole.keeping(thing -> thing.isPerson()
                || inView.stream().anyMatch(now -> now == thing)
                || Optional.ofNullable(kept.get(thing.identity()))
                        .filter(known -> keeps(thing, known))
                        .isPresent());
    }

    private boolean keeps(DetectedThing seen, DetectedThing known) {
        return this == FIRST_SIGHTING ? seen.middle().distance(known.middle()) < DetectedThing.MOVED : seen == known;
    }
}
