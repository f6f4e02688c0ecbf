package io.github.stbench.simulator.family;

import io.github.stbench.simulator.question.Moment;
import io.github.stbench.simulator.sight.Footage;
import io.github.stbench.simulator.sight.Sighting;
import io.github.stbench.simulator.world.Colour;
import io.github.stbench.simulator.world.Description;
import io.github.stbench.simulator.world.Entity;
import io.github.stbench.simulator.world.Kind;
import io.github.stbench.simulator.world.Role;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The screens on names: a question may use one only if a reader cannot be misled by it. */
record Naming(Moment moment) {

    /** The things in some footage whose names, among all it shows, pick out one thing; in an order drawn by the dice. */
    Stream<Entity> nameableIn(Footage view) {
        return inHashOrder(view.sighted()).stream()
                .filter(this::isFree)
                .filter(this::looksItsColour)
                .filter(thing -> view.sighted().stream()
                        .noneMatch(other -> other.id() != thing.id()
                                && couldBeCalled(other, Description.of(thing), moment.soFar())));
    }

    /** A name that fits nothing the case ever shows: a real thing if there is one, or else an absent description. */
    Optional<Subject> unseen(Predicate<Kind> kinds) {
        Stream<Subject> real = inHashOrder(moment.world()).stream()
                .filter(thing -> !moment.wholeCase().shows(thing) && isFree(thing))
                .map(Subject::of);
        return Stream.concat(real, absent().stream())
                .filter(subject ->
                        kinds.test(subject.description().kind()) && fitsNothingSighted(subject.description()))
                .findFirst();
    }

    /** A sighted kind in a colour that none of that kind has; one such question a case. */
    private List<Subject> absent() {
        if (moment.subjects().stream().anyMatch(subject -> subject.startsWith(Subject.ABSENT))) {
            return List.of();
        }
        List<Description> real = moment.world().stream().map(Description::of).toList();
        return moment.dice()
                .fork("absent")
                .shuffled(moment.soFar().sighted().stream()
                        .map(Entity::kind)
                        .distinct()
                        .filter(kind -> kind.role() == Role.TRACKED)
                        .flatMap(kind ->
                                kind.colours().stream().map(colour -> new Description(kind, Optional.of(colour))))
                        .filter(description -> !real.contains(description))
                        .map(Subject::absent)
                        .toList());
    }

    private List<Entity> inHashOrder(List<Entity> things) {
        Map<Double, Entity> order = new TreeMap<>();
        things.stream()
                .filter(thing -> thing.role().isNamed())
                .forEach(thing ->
                        order.put(moment.dice().fork("thing", thing.id()).between(0, 1), thing));
        return List.copyOf(order.values());
    }

    /** Neither given away by the robot's log nor the subject of another question. */
    private boolean isFree(Entity thing) {
        return moment.tasks().stream().noneMatch(task -> task.told().contains(thing))
                && !moment.subjects().contains(Subject.of(thing).key());
    }

    /** Its label must be the one word that it most often earns with confidence. */
    private boolean looksItsColour(Entity thing) {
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

    private boolean couldBeCalled(Entity thing, Description name, Footage footage) {
        return resembles(thing, name, Stream.concat(thing.colour().stream(), colours(footage.recognitions(thing))));
    }

    /** A few pixels may take on any colour, and a reader who saw them could not rule the name out. */
    private boolean isGlimpsedAs(Entity thing, Description name, Footage footage) {
        return footage.recognitions(thing).isEmpty() && resembles(thing, name, colours(footage.sightings(thing)));
    }

    private boolean resembles(Entity thing, Description name, Stream<Colour> colours) {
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
