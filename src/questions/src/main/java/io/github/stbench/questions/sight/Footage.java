package io.github.stbench.questions.sight;

import io.github.stbench.questions.mapping.SeenMap;
import io.github.stbench.questions.things.KnownThing;
import io.github.stbench.questions.things.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Consecutive frames, as a perfect reader would remember them. */
public final class Footage {
    private final List<Observation> frames;
    private final SeenMap map;
    private final Map<Integer, List<Sighting>> looseThings = new TreeMap<>();

    public Footage(List<Observation> frames) {
        this(
                frames,
                SeenMap.of(
                        frames.get(0).from().k(),
                        frames.stream().map(Observation::survey).toList()));
    }

    private Footage(List<Observation> frames, SeenMap whole) {
        this.frames = List.copyOf(frames);
        map = whole.between(frames.get(0).from().k(), latest().from().k());
        frames.stream()
                .flatMap(frame -> frame.sightings().stream())
                .filter(sighting ->
                        sighting.entity().role().isLoose() && sighting.entity().role() != Role.PERSON)
                .forEach(sighting -> looseThings
                        .computeIfAbsent(sighting.entity().id(), id -> new ArrayList<>())
                        .add(sighting));
    }

    public List<Observation> frames() {
        return frames;
    }

    public SeenMap map() {
        return map;
    }

    /** By its number in the shift. */
    public Observation frame(int k) {
        return frames.get(k - frames.get(0).from().k());
    }

    public List<Viewpoint> viewpoints(Collection<Integer> ks) {
        return ks.stream().map(k -> frame(k).from()).toList();
    }

    public Observation latest() {
        return frames.get(frames.size() - 1);
    }

    /** Up to and including frame {@code k} of the shift. */
    public Footage upTo(int k) {
        return new Footage(frames.subList(0, k - frames.get(0).from().k() + 1), map);
    }

    public Footage last(int count) {
        return new Footage(frames.subList(Math.max(0, frames.size() - count), frames.size()), map);
    }

    /** The frames of the latest task. */
    public Footage thisTask() {
        return new Footage(
                frames.stream()
                        .filter(frame -> frame.from().task() == latest().from().task())
                        .toList(),
                map);
    }

    /** The loose things with at least one pixel, by id; people are not among them. */
    public List<KnownThing> sighted() {
        return looseThings.values().stream()
                .map(sightings -> sightings.get(0).entity())
                .toList();
    }

    public boolean shows(KnownThing entity) {
        return looseThings.containsKey(entity.id());
    }

    /** Oldest first. */
    public List<Sighting> sightings(KnownThing entity) {
        return Collections.unmodifiableList(looseThings.getOrDefault(entity.id(), List.of()));
    }

    /** The sightings in which the thing was recognisable, oldest first. */
    public List<Sighting> recognitions(KnownThing entity) {
        return sightings(entity).stream().filter(Sighting::recognisable).toList();
    }

    public Optional<Sighting> lastRecognition(KnownThing entity) {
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
