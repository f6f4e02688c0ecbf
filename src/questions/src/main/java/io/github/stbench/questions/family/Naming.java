package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Subject;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.questions.things.Description;
import io.github.stbench.questions.things.KnownThing;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.Role;
import io.github.stbench.questions.things.ThingKind;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The screens on names: a question may use one only if a reader cannot be misled by it. */
public record Naming(Moment moment) {
    /** Sightings this near each other are of a thing that has not moved. */
    static final double SAME_PLACE = 0.01;

    /** The things in some footage whose names, among all it shows, pick out one thing; in an order drawn by the dice. */
    public Stream<KnownThing> nameableIn(Footage view) {
        return inHashOrder(view.sighted()).stream()
                .filter(this::isFree)
                .filter(this::looksItsColour)
                .filter(thing -> view.sighted().stream()
                        .noneMatch(other -> other.id() != thing.id()
                                && couldBeCalled(other, Description.of(thing), moment.soFar())));
    }

    /** The last recognitions of nameable things that have been out of sight for a while and were not seen to move since. */
    Stream<Sighting> remembered() {
        Footage seen = moment.soFar();
        Footage recent = moment.recentView();
        return nameableIn(seen)
                .filter(thing -> !recent.shows(thing))
                .flatMap(thing -> seen.lastRecognition(thing).stream())
                .filter(last -> seen.strayedSince(last) <= SAME_PLACE);
    }

    /**
     * A name that fits nothing the case ever shows: of a real thing or else an absent description, and if possible of the
     * given kind, so that the kind does not hint at the answer.
     */
    Optional<Name> unseen(Predicate<PlacedThing> pool, ThingKind preferred) {
        Stream<Name> real = inHashOrder(moment.world().stream()
                        .filter(pool)
                        .map(PlacedThing::entity)
                        .toList())
                .stream()
                .filter(thing -> !moment.wholeCase().shows(thing) && isFree(thing))
                .map(Name::of);
        return Stream.concat(real, absent(pool).stream())
                .sorted(Comparator.comparing(name -> !name.description().kind().equals(preferred)))
                .filter(name -> fitsNothingSighted(name.description()))
                .findFirst();
    }

    /** Each sighted kind in each colour that none of that kind has. */
    private List<Name> absent(Predicate<PlacedThing> pool) {
        Footage seen = moment.soFar();
        List<Description> real = moment.world().stream()
                .map(thing -> Description.of(thing.entity()))
                .toList();
        return moment.dice()
                .fork("absent")
                .shuffled(seen.sighted().stream()
                        .filter(thing -> thing.role() == Role.TRACKED
                                && pool.test(seen.sightings(thing).get(0).thing()))
                        .map(KnownThing::kind)
                        .distinct()
                        .flatMap(kind ->
                                kind.colours().stream().map(colour -> new Description(kind, Optional.of(colour))))
                        .filter(description -> !real.contains(description))
                        .map(Name::absent)
                        .filter(name -> moment.isFree(name.subject()))
                        .toList());
    }

    private List<KnownThing> inHashOrder(List<KnownThing> things) {
        Map<Double, KnownThing> order = new TreeMap<>();
        things.stream()
                .filter(thing -> thing.role().isNamed())
                .forEach(thing ->
                        order.put(moment.dice().fork("thing", thing.id()).between(0, 1), thing));
        return List.copyOf(order.values());
    }

    /** Neither given away by the robot's log nor the subject of another question. */
    private boolean isFree(KnownThing thing) {
        return !moment.isTold(thing) && moment.isFree(Subject.thing(thing));
    }

    /** Its label must be the one word that it most often earns with confidence. */
    private boolean looksItsColour(KnownThing thing) {
        List<Set<Colour>> readings = moment.soFar().recognitions(thing).stream()
                .map(Sighting::colours)
                .toList();
        return Description.of(thing)
                .colour()
                .map(label -> Arrays.stream(Colour.values())
                        .filter(other -> other != label)
                        .allMatch(other -> Collections.frequency(readings, Set.of(other))
                                < Collections.frequency(readings, Set.of(label))))
                .orElse(true);
    }

    private boolean fitsNothingSighted(Description name) {
        Footage all = moment.wholeCase();
        return all.sighted().stream()
                .noneMatch(other -> couldBeCalled(other, name, all) || isGlimpsedAs(other, name, all));
    }

    private boolean couldBeCalled(KnownThing thing, Description name, Footage footage) {
        return resembles(thing, name, Stream.concat(thing.colour().stream(), colours(footage.recognitions(thing))));
    }

    /** A few pixels may take on any colour, and a reader who saw them could not rule the name out. */
    private boolean isGlimpsedAs(KnownThing thing, Description name, Footage footage) {
        return footage.recognitions(thing).isEmpty() && resembles(thing, name, colours(footage.sightings(thing)));
    }

    private boolean resembles(KnownThing thing, Description name, Stream<Colour> colours) {
        boolean sameShape = thing.kind().equals(name.kind())
                || moment.lookAlikes().stream()
                        .anyMatch(group -> group.contains(thing.kind()) && group.contains(name.kind()));
        return sameShape
                && name.colour()
                        .map(colour -> colours.anyMatch(colour::passesFor))
                        .orElse(true);
    }

    private static Stream<Colour> colours(List<Sighting> sightings) {
        return sightings.stream().flatMap(sighting -> sighting.colours().stream());
    }
}
