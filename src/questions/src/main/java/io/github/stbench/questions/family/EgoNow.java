package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.things.Description;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where is a thing in the present frame? */
public record EgoNow(Height height) implements Family {
    private static final String WORDING = "Where is the nearest point of the %s you can see now?" + NearestPoint.FORMAT;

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
    public Optional<String> answerClass(Gold gold) {
        return Optional.empty();
    }

    @Override
    public Optional<Question> ask(Moment moment) {
        Footage frame = moment.soFar().last(1);
        return new Naming(moment)
                .nameableIn(frame)
                .flatMap(thing -> frame.lastRecognition(thing).stream())
                .filter(sighting -> height.admits(sighting.thing().bottom(), moment.standards()))
                .filter(EgoNow::showsItsColour)
                .flatMap(sighting -> about(sighting, moment).stream())
                .findFirst();
    }

    /** Of a recognisable thing in the present frame; empty if a reader could not place it. */
    public static Optional<Question> about(Sighting sighting, Moment moment) {
        return NearestPoint.gold(List.of(sighting), moment.now(), moment.standards())
                .map(gold -> Name.of(sighting.entity()).question(WORDING, Map.of(), gold));
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        return NearestPoint.read(memory.lastRecognition(slots).stream().toList(), memory.now());
    }

    private static boolean showsItsColour(Sighting sighting) {
        return Description.of(sighting.entity())
                .colour()
                .map(label -> sighting.colours().equals(Set.of(label)))
                .orElse(true);
    }
}
