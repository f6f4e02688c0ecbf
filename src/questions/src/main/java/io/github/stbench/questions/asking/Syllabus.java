package io.github.stbench.questions.asking;

import io.github.stbench.questions.chance.Dice;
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
public record Syllabus(
        Standards standards, Pace pace, List<Slot> slots, List<Family> endFamilies, List<Family> reviews) {
    /**
     * How often the robot stops to be asked.
     *
     * @param framesPerLook a case has at most one look for so many frames
     * @param spacing the fewest steps between two looks
     */
    public record Pace(int framesPerLook, int spacing) {}

    /** A family, and how often a slot draws it. */
    public record Share(Family family, int percent) {}

    /** Shares that add up to at most 100. */
    public record Slot(List<Share> shares) {
        public static Slot of(Family family, int percent) {
            return new Slot(List.of(new Share(family, percent)));
        }

        public Slot or(Family family, int percent) {
            return new Slot(Stream.concat(shares.stream(), Stream.of(new Share(family, percent)))
                    .toList());
        }

        Optional<Family> draw(Dice dice) {
            int roll = dice.count(0, 99);
            for (Share share : shares) {
                roll -= share.percent;
                if (roll < 0) {
                    return Optional.of(share.family);
                }
            }
            return Optional.empty();
        }
    }

    /** With one more slot at each look. */
    public Syllabus and(Slot slot) {
        return new Syllabus(
                standards, pace, Stream.concat(slots.stream(), Stream.of(slot)).toList(), endFamilies, reviews);
    }

    /** The same questions, held to another robot's body and margins. */
    public Syllabus with(Standards other) {
        return new Syllabus(other, pace, slots, endFamilies, reviews);
    }

    public List<Family> families() {
        Stream<Family> during =
                slots.stream().flatMap(slot -> slot.shares.stream()).map(Share::family);
        return Stream.of(during, endFamilies.stream(), reviews.stream())
                .flatMap(families -> families)
                .toList();
    }

    public boolean usesMap() {
        return families().stream().anyMatch(Family::usesMap);
    }
}
