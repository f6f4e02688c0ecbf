package io.github.stbench.sample;

import io.github.stbench.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Remembers coloured blobs, and when asked for a thing, looks for a place where several of them agree. */
final class ThingMemory {
    private static final int BLOBS_KEPT_PER_HUE = 150;

    /** The best fit must beat the next by this much. */
    private static final double CLEAR_LEAD = 0.2;

    private static final double BELOW_THE_FLOOR = -0.1;

    /** Blobs that could all be one thing. */
    private record Track(Landmark landmark, List<Blob> blobs) {}

    private final Map<Hue, List<Blob>> blobs = new EnumMap<>(Hue.class);
    private List<Blob> latest = List.of();

    void add(List<Blob> found) {
        latest = found;
        for (Blob blob : found) {
            List<Blob> same = blobs.computeIfAbsent(blob.hue(), hue -> new ArrayList<>());
            // A robot that stands still learns nothing new.
            same.remove(blob);
            same.add(blob);
            if (same.size() > BLOBS_KEPT_PER_HUE) {
                same.remove(0);
            }
        }
    }

    Optional<Landmark> find(Thing thing) {
        return find(thing, track -> true);
    }

    Optional<Landmark> findInLatestFrame(Thing thing) {
        return find(thing, track -> !Collections.disjoint(track.blobs(), latest));
    }

    private Optional<Landmark> find(Thing thing, Predicate<Track> eligible) {
        List<Blob> candidates =
                thing.color().flatMap(Hue::named).map(blobs::get).orElse(List.of());
        return EverydaySize.of(thing.kind())
                .flatMap(size -> clearBest(
                        tracks(candidates).stream()
                                .filter(eligible)
                                .map(Track::landmark)
                                .toList(),
                        size));
    }

    private static Optional<Landmark> clearBest(List<Landmark> landmarks, EverydaySize size) {
        List<Landmark> ranked = landmarks.stream()
                .sorted(Comparator.comparingDouble(size::misfit))
                .toList();
        return ranked.stream()
                .findFirst()
                .filter(best -> size.misfit(best) < 1)
                .filter(best -> ranked.stream()
                        .filter(rival -> rival.middle().distanceTo(best.middle()) > best.width())
                        .allMatch(rival -> size.misfit(rival) > size.misfit(best) + CLEAR_LEAD));
    }

    /** Every pair of blobs proposes a place; the best supported proposals win, and no blob counts twice. */
    private static List<Track> tracks(List<Blob> blobs) {
        List<Track> proposals = new ArrayList<>();
        for (int i = 0; i < blobs.size(); i++) {
            for (int j = 0; j < i; j++) {
                propose(blobs.get(i), blobs.get(j), blobs).ifPresent(proposals::add);
            }
        }
        proposals.sort(Comparator.comparingInt(track -> -track.blobs().size()));
        Set<Blob> used = new HashSet<>();
        List<Track> tracks = new ArrayList<>();
        for (Track proposal : proposals) {
            if (Collections.disjoint(used, proposal.blobs())) {
                tracks.add(proposal);
                used.addAll(proposal.blobs());
            }
        }
        return tracks;
    }

    private static Optional<Track> propose(Blob one, Blob other, List<Blob> all) {
        return one.crossing(other)
                .map(one::asFarAs)
                .filter(guess -> guess.bottom() > BELOW_THE_FLOOR && guess.agreesWith(other.asFarAs(guess.middle())))
                .map(guess -> {
                    List<Blob> support = all.stream()
                            .filter(blob -> guess.agreesWith(blob.asFarAs(guess.middle())))
                            .toList();
                    return new Track(
                            Landmark.medianOf(support.stream()
                                    .map(blob -> blob.asFarAs(guess.middle()))
                                    .toList()),
                            support);
                });
    }
}
