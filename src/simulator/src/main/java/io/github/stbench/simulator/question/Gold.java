package io.github.stbench.simulator.question;

import io.github.stbench.Answer;
import io.github.stbench.simulator.sight.Sighting;
import io.github.stbench.simulator.sight.Viewpoint;
import io.github.stbench.simulator.world.Entity;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The right answer.
 *
 * @param evidence the frames it rests on, oldest first; none if it is unknown
 * @param thing the one thing that those frames show, if it is about one
 * @param rangeM how far from the camera the answer lies
 */
public record Gold(
        Answer answer, Grading grading, List<Viewpoint> evidence, Optional<Entity> thing, OptionalDouble rangeM) {

    public static Gold unknown(Grading grading) {
        return new Gold(Answer.unknown(), grading, List.of(), Optional.empty(), OptionalDouble.empty());
    }

    /** An answer about the surroundings, resting on some frames. */
    public static Gold of(Answer answer, Grading grading, List<Viewpoint> evidence, OptionalDouble rangeM) {
        return new Gold(answer, grading, evidence, Optional.empty(), rangeM);
    }

    /** An answer about one thing, resting on some sightings of it. */
    public static Gold seen(Answer answer, Grading grading, List<Sighting> sightings, double rangeM) {
        return new Gold(
                answer,
                grading,
                sightings.stream().map(Sighting::from).toList(),
                Optional.of(sightings.get(0).entity()),
                OptionalDouble.of(rangeM));
    }

    public boolean isUnknown() {
        return answer instanceof Answer.Unknown;
    }

    public String slice() {
        return isUnknown() ? "unknown" : "answerable";
    }
}
