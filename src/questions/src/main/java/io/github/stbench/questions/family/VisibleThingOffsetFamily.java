package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where is a thing in the present frame? */
public record VisibleThingOffsetFamily(AllowedThingPlacement height) implements QuestionFamily {
    private static final String WORDING =
            "Where is the nearest point of the %s you can see now?" + NearestPointGold.FORMAT;

    @Override
    public String name() {
        return "ego_now";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.OFFSET;
    }

    @Override
    public boolean isOfTheLayout() {
        return false;
    }

    @Override
    public Optional<String> reference() {
        return Optional.of("kind_range");
    }

    @Override
    public Optional<String> answerClass(ComputedGold gold) {
        return Optional.empty();
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        ObservedFrames frame = moment.soFar().last(1);
        return new NameFairnessScreens(moment)
                .nameableIn(frame)
                .flatMap(thing -> frame.lastRecognition(thing).stream())
                .filter(sighting -> height.admits(sighting.thing().bottom(), moment.tolerances()))
                .filter(sighting -> showsItsColour(sighting) && !isNewlyMoved(sighting, moment))
                .flatMap(sighting -> about(sighting, moment).stream())
                .findFirst();
    }

    /** Of a recognisable thing in the present frame; empty if a reader could not place it. */
    public static Optional<QuestionWithGold> about(Sighting sighting, AskingMoment moment) {
        return NearestPointGold.gold(List.of(sighting), moment.now(), moment.tolerances())
                .map(gold -> NamedSubject.of(sighting.entity()).question(WORDING, Map.of(), gold));
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        return NearestPointGold.read(memory.lastRecognition(slots).stream().toList(), memory.now());
    }

    /** Such a thing is kept for a question that tests whether the memory has followed it. */
    private static boolean isNewlyMoved(Sighting now, AskingMoment moment) {
        return moment.soFar().recognitions(now.entity()).stream()
                .filter(earlier -> earlier.from().task() < now.from().task())
                .reduce((earlier, later) -> later)
                .filter(before -> !before.thing().equals(now.thing()))
                .isPresent();
    }

    private static boolean showsItsColour(Sighting sighting) {
        return ThingDescription.of(sighting.entity())
                .colour()
                .map(label -> sighting.colours().equals(Set.of(label)))
                .orElse(true);
    }
}
