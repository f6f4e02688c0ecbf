package io.github.stbench.questions.measured;

import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.family.AllowedThingPlacement;
import io.github.stbench.questions.family.ObjectWhereFamily;
import io.github.stbench.questions.family.RememberedThingOffsetFamily;
import io.github.stbench.questions.family.VisibleThingOffsetFamily;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Proposes every {@code ego_now}, {@code ego_mem} and {@code object_where} about a recording's labelled things. */
record LabelledThingQuestionProposer(MeasuredCase measured, List<IdentifiedThing> things) {
    private static final QuestionFamily EGO_NOW = new VisibleThingOffsetFamily(AllowedThingPlacement.ANY);
    private static final QuestionFamily EGO_MEM = new RememberedThingOffsetFamily(AllowedThingPlacement.ANY);
    private static final QuestionFamily OBJECT_WHERE = new ObjectWhereFamily(AllowedThingPlacement.ANY);

    /** One frame that finds a place empty may only lack depth there. */
    private static final int MISSES_TO_HAVE_MOVED = 2;

    Stream<QuestionCandidate> at(AskingMoment moment) {
        Stream<QuestionCandidate> inView = moment.soFar().latest().sightings().stream()
                .filter(Sighting::recognisable)
                .map(sighting -> placed(EGO_NOW, VisibleThingOffsetFamily.about(sighting, moment)));
        ObservedFrames recent = moment.recentView();
        return Stream.concat(
                inView,
                things.stream()
                        .filter(thing -> !recent.shows(thing))
                        .flatMap(thing -> fromMemory(
                                EGO_MEM,
                                thing,
                                moment,
                                last -> RememberedThingOffsetFamily.about(last, moment),
                                RememberedThingOffsetFamily::aboutUnseen)
                                .stream()));
    }

    Stream<QuestionCandidate> afterTheJob(AskingMoment moment) {
        return things.stream()
                .flatMap(thing -> fromMemory(
                        OBJECT_WHERE,
                        thing,
                        moment,
                        last -> Optional.of(ObjectWhereFamily.about(last, moment)),
                        ObjectWhereFamily::aboutUnseen)
                        .stream());
    }

    /** Empty for a thing that was only glimpsed. One that has left its place may have been seen anywhere. */
    private Optional<QuestionCandidate> fromMemory(
            QuestionFamily family,
            IdentifiedThing thing,
            AskingMoment moment,
            Function<Sighting, Optional<QuestionWithGold>> ifSeen,
            BiFunction<IdentifiedThing, RobotTolerances, QuestionWithGold> ifUnseen) {
        long misses = measured.frames().stream()
                .filter(frame -> frame.missing().contains(thing))
                .count();
        if (misses >= MISSES_TO_HAVE_MOVED) {
            return Optional.of(new QuestionCandidate.Dropped(family, DropReason.MOVED));
        }
        return moment.soFar().shows(thing)
                ? moment.soFar().lastRecognition(thing).map(last -> placed(family, ifSeen.apply(last)))
                : Optional.of(new QuestionCandidate.Fair(family, ifUnseen.apply(thing, moment.tolerances())));
    }

    private static QuestionCandidate placed(QuestionFamily family, Optional<QuestionWithGold> question) {
        return question.<QuestionCandidate>map(fair -> new QuestionCandidate.Fair(family, fair))
                .orElse(new QuestionCandidate.Dropped(family, DropReason.NO_CONTACT));
    }
}
