package io.github.stbench.questions.asking;

import io.github.stbench.questions.random.SeededRandom;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What one job is asked, and how often.
 *
 * @param slots at each look, every slot draws one family or none
 * @param endFamilies take turns after the last frame
 * @param reviews are each asked, after the last frame, about each task
 */
public record QuestionSchedule(
        RobotTolerances tolerances,
        AskingPace pace,
        List<Slot> slots,
        List<QuestionFamily> endFamilies,
        List<QuestionFamily> reviews) {
    /**
     * How often the robot stops to be asked.
     *
     * @param framesPerLook a case has at most one look for so many frames
     * @param spacing the fewest steps between two looks
     */
    public record AskingPace(int framesPerLook, int spacing) {}

    public record Share(QuestionFamily family, int percent) {}

    /** Shares that add up to at most 100. */
    public record Slot(List<Share> shares) {
        public static Slot of(QuestionFamily family, int percent) {
            return new Slot(List.of(new Share(family, percent)));
        }

        public Slot or(QuestionFamily family, int percent) {
            return new Slot(Stream.concat(shares.stream(), Stream.of(new Share(family, percent)))
                    .toList());
        }

        Optional<QuestionFamily> draw(SeededRandom random) {
            int roll = random.count(0, 99);
            for (Share share : shares) {
                roll -= share.percent;
                if (roll < 0) {
                    return Optional.of(share.family);
                }
            }
            return Optional.empty();
        }
    }

    /** The same questions, held to another robot's body and margins. */
    public QuestionSchedule with(RobotTolerances other) {
        return new QuestionSchedule(other, pace, slots, endFamilies, reviews);
    }

    public List<QuestionFamily> families() {
        Stream<QuestionFamily> during =
                slots.stream().flatMap(slot -> slot.shares.stream()).map(Share::family);
        return Stream.of(during, endFamilies.stream(), reviews.stream())
                .flatMap(families -> families)
                .toList();
    }

    public boolean usesMap() {
        return families().stream().anyMatch(QuestionFamily::usesMap);
    }
}
