package io.github.stbench.questions.asking;

import io.github.stbench.Answer;
import io.github.stbench.core.scoring.Answerability;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.Sighting;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The right answer.
 *
 * @param evidence the frames it rests on, oldest first; none if it is unknown
 * @param things what each of those frames shows, if it is about things
 * @param rangeM how far from the camera the answer lies
 */
public record ComputedGold(
        Answer answer,
        GoldToleranceSpec grading,
        List<FrameViewpoint> evidence,
        List<IdentifiedThing> things,
        OptionalDouble rangeM) {

    /** The share of a family's questions whose gold is unknown, where it can be chosen. */
    public static final double UNKNOWN_SHARE = 0.2;

    public static ComputedGold unknown(GoldToleranceSpec grading) {
        return new ComputedGold(Answer.unknown(), grading, List.of(), List.of(), OptionalDouble.empty());
    }

    /** An answer about the surroundings, resting on some frames. */
    public static ComputedGold of(
            Answer answer, GoldToleranceSpec grading, List<FrameViewpoint> evidence, OptionalDouble rangeM) {
        return new ComputedGold(answer, grading, evidence, List.of(), rangeM);
    }

    /** An answer about one thing, resting on some sightings of it. */
    public static ComputedGold seen(Answer answer, GoldToleranceSpec grading, List<Sighting> sightings, double rangeM) {
        return new ComputedGold(
                answer,
                grading,
                sightings.stream().map(Sighting::from).toList(),
                sightings.stream().map(Sighting::entity).toList(),
                OptionalDouble.of(rangeM));
    }

    public boolean isUnknown() {
        return answer instanceof Answer.Unknown;
    }

    public Answerability slice() {
        return isUnknown() ? Answerability.UNKNOWN : Answerability.ANSWERABLE;
    }
}
