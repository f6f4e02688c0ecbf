package io.github.stbench.questions.visibility;

import io.github.stbench.questions.mapping.SeenMap;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.ThingMobility;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Consecutive frames, as a perfect reader would remember them. */
public final class ObservedFrames {
    private final List<FrameObservation> frames;
    private final SeenMap map;
    private final Map<Integer, List<Sighting>> looseThings = new TreeMap<>();

    public ObservedFrames(List<FrameObservation> frames) {
        this(
                frames,
                SeenMap.of(
                        frames.get(0).from().k(),
                        frames.stream().map(FrameObservation::survey).toList()));
    }

    private ObservedFrames(List<FrameObservation> frames, SeenMap whole) {
        this.frames = List.copyOf(frames);
        map = whole.between(frames.get(0).from().k(), latest().from().k());
        frames.stream()
                .flatMap(frame -> frame.sightings().stream())
                .filter(sighting ->
                        sighting.entity().role().isLoose() && sighting.entity().role() != ThingMobility.PERSON)
                .forEach(sighting -> looseThings
                        .computeIfAbsent(sighting.entity().id(), id -> new ArrayList<>())
                        .add(sighting));
    }

    public List<FrameObservation> frames() {
        return frames;
    }

    public SeenMap map() {
        return map;
    }

    /** By its number in the shift. */
    public FrameObservation frame(int k) {
        return frames.get(k - frames.get(0).from().k());
    }

    public List<FrameViewpoint> viewpoints(Collection<Integer> ks) {
        return ks.stream().map(k -> frame(k).from()).toList();
    }

    public FrameObservation latest() {
        return frames.get(frames.size() - 1);
    }

    /** Up to and including frame {@code k} of the shift. */
    public ObservedFrames upTo(int k) {
        return new ObservedFrames(frames.subList(0, k - frames.get(0).from().k() + 1), map);
    }

    public ObservedFrames last(int count) {
        return new ObservedFrames(frames.subList(Math.max(0, frames.size() - count), frames.size()), map);
    }

    public ObservedFrames thisTask() {
        return ofTask(latest().from().task());
    }

    /** By its number in the shift. */
    public ObservedFrames ofTask(int task) {
        return new ObservedFrames(
                frames.stream().filter(frame -> frame.from().task() == task).toList(), map);
    }

    /** The loose things with at least one pixel, by id; people are not among them. */
    public List<IdentifiedThing> sighted() {
        return looseThings.values().stream()
                .map(sightings -> sightings.get(0).entity())
                .toList();
    }

    public boolean shows(IdentifiedThing entity) {
        return looseThings.containsKey(entity.id());
    }

    /** Oldest first. */
    public List<Sighting> sightings(IdentifiedThing entity) {
        return Collections.unmodifiableList(looseThings.getOrDefault(entity.id(), List.of()));
    }

    /** The sightings in which the thing was recognisable, oldest first. */
    public List<Sighting> recognitions(IdentifiedThing entity) {
        return sightings(entity).stream().filter(Sighting::recognisable).toList();
    }

    public Optional<Sighting> lastRecognition(IdentifiedThing entity) {
        return recognitions(entity).stream().reduce((earlier, later) -> later);
    }

    /** The farthest the thing has been seen from its place in one sighting, in the frames after it. */
    public double strayedSince(Sighting sighting) {
        return sightings(sighting.entity()).stream()
                .filter(later -> later.from().k() > sighting.from().k())
                .mapToDouble(later ->
                        later.thing().middle().distance(sighting.thing().middle()))
                .max()
                .orElse(0);
    }
}
