package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The fairness screens on names: a question may use a name only if it cannot mislead. */
public record NameFairnessScreens(AskingMoment moment) {
    /** Sightings this near each other are of a thing that has not moved. */
    static final double SAME_PLACE = 0.01;

    private static final double MOVED_FIRST = 0.5;
    private static final double OLDEST_FIRST = 0.25;

    /** The things in some frames whose names fit nothing else in those frames, in random order. */
    public Stream<IdentifiedThing> nameableIn(ObservedFrames view) {
        return nameable(inHashOrder(view.sighted()), view);
    }

    /** The same for all frames so far. Left to chance, few questions would be about what has moved or was seen long ago, so those often come first. */
    Stream<IdentifiedThing> nameableSoFar() {
        ObservedFrames seen = moment.soFar();
        double roll = moment.random().fork("interest").between(0, 1);
        ToIntFunction<IdentifiedThing> rank = thing -> {
            List<Sighting> all = seen.recognitions(thing);
            if (all.isEmpty() || roll >= MOVED_FIRST + OLDEST_FIRST) {
                return 0;
            }
            Sighting last = all.get(all.size() - 1);
            return roll >= MOVED_FIRST ? last.from().task() : all.get(0).thing().equals(last.thing()) ? 0 : -1;
        };
        return nameable(
                inHashOrder(seen.sighted()).stream()
                        .sorted(Comparator.comparingInt(rank))
                        .toList(),
                seen);
    }

    private Stream<IdentifiedThing> nameable(List<IdentifiedThing> things, ObservedFrames view) {
        return things.stream()
                .filter(this::isFree)
                .filter(this::looksItsColour)
                .filter(thing -> view.sighted().stream()
                        .noneMatch(other -> other.id() != thing.id()
                                && couldBeCalled(other, ThingDescription.of(thing), moment.soFar())));
    }

    /** The last recognitions of nameable things that have been out of sight for a while and were not seen to move since. */
    Stream<Sighting> remembered() {
        ObservedFrames seen = moment.soFar();
        ObservedFrames recent = moment.recentView();
        return nameableSoFar()
                .filter(thing -> !recent.shows(thing))
                .flatMap(thing -> seen.lastRecognition(thing).stream())
                .filter(last -> seen.strayedSince(last) <= SAME_PLACE);
    }

    /**
     * A name that fits nothing the case ever shows: of a real thing or else an absent description, and if possible of the
     * given kind, so that the kind does not hint at the answer.
     */
    Optional<NamedSubject> unseen(Predicate<PlacedThing> pool, ThingKind preferred) {
        Stream<NamedSubject> real =
                inHashOrder(moment.world().stream()
                                .filter(pool)
                                .map(PlacedThing::entity)
                                .toList())
                        .stream()
                        .filter(thing -> !moment.wholeCase().shows(thing) && isFree(thing))
                        .map(NamedSubject::of);
        return Stream.concat(real, absent(pool).stream())
                .sorted(Comparator.comparing(name -> !name.description().kind().equals(preferred)))
                .filter(name -> fitsNothingSighted(name.description()))
                .findFirst();
    }

    /** Each sighted kind in each colour that none of that kind has. */
    private List<NamedSubject> absent(Predicate<PlacedThing> pool) {
        ObservedFrames seen = moment.soFar();
        List<ThingDescription> real = moment.world().stream()
                .map(thing -> ThingDescription.of(thing.entity()))
                .toList();
        return moment.random()
                .fork("absent")
                .shuffled(seen.sighted().stream()
                        .filter(thing -> thing.role() == ThingMobility.TRACKED
                                && pool.test(seen.sightings(thing).get(0).thing()))
                        .map(IdentifiedThing::kind)
                        .distinct()
                        .flatMap(kind ->
                                kind.colours().stream().map(colour -> new ThingDescription(kind, Optional.of(colour))))
                        .filter(description -> !real.contains(description))
                        .map(NamedSubject::absent)
                        .filter(name -> moment.isFree(name.subject()))
                        .toList());
    }

    private List<IdentifiedThing> inHashOrder(List<IdentifiedThing> things) {
        Map<Double, IdentifiedThing> order = new TreeMap<>();
        things.stream()
                .filter(thing -> thing.role().isNamed())
                .forEach(thing ->
                        order.put(moment.random().fork("thing", thing.id()).between(0, 1), thing));
        return List.copyOf(order.values());
    }

    /** Neither given away by the robot's log nor the subject of another question. */
    private boolean isFree(IdentifiedThing thing) {
        return !moment.isGivenAwayByLog(thing) && moment.isFree(QuestionSubject.thing(thing));
    }

    /** Its label must be the one word that it most often earns with confidence. */
    private boolean looksItsColour(IdentifiedThing thing) {
        List<Set<NamedColour>> readings = moment.soFar().recognitions(thing).stream()
                .map(Sighting::colours)
                .toList();
        return ThingDescription.of(thing)
                .colour()
                .map(label -> Arrays.stream(NamedColour.values())
                        .filter(other -> other != label)
                        .allMatch(other -> Collections.frequency(readings, Set.of(other))
                                < Collections.frequency(readings, Set.of(label))))
                .orElse(true);
    }

    private boolean fitsNothingSighted(ThingDescription name) {
        ObservedFrames all = moment.wholeCase();
        return all.sighted().stream()
                .noneMatch(other -> couldBeCalled(other, name, all) || isGlimpsedAs(other, name, all));
    }

    private boolean couldBeCalled(IdentifiedThing thing, ThingDescription name, ObservedFrames observed) {
        return resembles(
                thing, name, () -> Stream.concat(thing.colour().stream(), colours(observed.recognitions(thing))));
    }

    /** A few pixels may take on any colour, and a reader who saw them could not rule the name out. */
    private boolean isGlimpsedAs(IdentifiedThing thing, ThingDescription name, ObservedFrames observed) {
        return resembles(thing, name, () -> colours(observed.sightings(thing)))
                && observed.recognitions(thing).isEmpty();
    }

    private boolean resembles(IdentifiedThing thing, ThingDescription name, Supplier<Stream<NamedColour>> colours) {
        boolean sameShape = thing.kind().equals(name.kind())
                || moment.lookAlikes().stream()
                        .anyMatch(group -> group.contains(thing.kind()) && group.contains(name.kind()));
        return sameShape
                && name.colour()
                        .map(colour -> colours.get().anyMatch(colour::passesFor))
                        .orElse(true);
    }

    private static Stream<NamedColour> colours(List<Sighting> sightings) {
        return sightings.stream().flatMap(sighting -> sighting.colours().stream());
    }
}
