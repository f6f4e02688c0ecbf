package io.github.stbench.questions.measured;

import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.family.EgoMem;
import io.github.stbench.questions.family.EgoNow;
import io.github.stbench.questions.family.Height;
import io.github.stbench.questions.family.ObjectWhere;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.things.KnownThing;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Every {@code ego_now}, {@code ego_mem} and {@code object_where} that a recording's labelled things invite. */
record ThingQuestions(MeasuredCase measured, List<KnownThing> things) {
    private static final Family EGO_NOW = new EgoNow(Height.ANY);
    private static final Family EGO_MEM = new EgoMem(Height.ANY);
    private static final Family OBJECT_WHERE = new ObjectWhere(Height.ANY);

    /** One frame that finds a place empty may only lack depth there. */
    private static final int MISSES_TO_HAVE_MOVED = 2;

    Stream<Candidate> at(Moment moment) {
        Stream<Candidate> inView = moment.soFar().latest().sightings().stream()
                .filter(Sighting::recognisable)
                .map(sighting -> placed(EGO_NOW, EgoNow.about(sighting, moment)));
        Footage recent = moment.recentView();
        return Stream.concat(
                inView,
                things.stream()
                        .filter(thing -> !recent.shows(thing))
                        .flatMap(
                                thing -> fromMemory(
                                        EGO_MEM, thing, moment, last -> EgoMem.about(last, moment), EgoMem::aboutUnseen)
                                        .stream()));
    }

    Stream<Candidate> afterTheJob(Moment moment) {
        return things.stream()
                .flatMap(thing -> fromMemory(
                        OBJECT_WHERE,
                        thing,
                        moment,
                        last -> Optional.of(ObjectWhere.about(last, moment)),
                        ObjectWhere::aboutUnseen)
                        .stream());
    }

    /** Empty for a thing that was only glimpsed. One that has left its place may have been seen anywhere. */
    private Optional<Candidate> fromMemory(
            Family family,
            KnownThing thing,
            Moment moment,
            Function<Sighting, Optional<Question>> ifSeen,
            BiFunction<KnownThing, Standards, Question> ifUnseen) {
        if (measured.frames().stream()
                        .filter(frame -> frame.missing().contains(thing))
                        .count()
                >= MISSES_TO_HAVE_MOVED) {
            return Optional.of(new Candidate.Dropped(family, Unfair.MOVED));
        }
        return moment.soFar().shows(thing)
                ? moment.soFar().lastRecognition(thing).map(last -> placed(family, ifSeen.apply(last)))
                : Optional.of(new Candidate.Fair(family, ifUnseen.apply(thing, moment.standards())));
    }

    private static Candidate placed(Family family, Optional<Question> question) {
        return question.<Candidate>map(fair -> new Candidate.Fair(family, fair))
                .orElse(new Candidate.Dropped(family, Unfair.NO_CONTACT));
    }
}
