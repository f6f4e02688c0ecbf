package io.github.stbench.simulator.question;

import io.github.stbench.simulator.chance.Dice;
import java.util.List;
import java.util.Optional;

/**
 * What one job is asked, and how often.
 *
 * @param slots at each look, every slot draws one family or none
 * @param framesPerLook a case has at most one look for so many frames
 * @param lookSpacing the fewest steps between two looks
 * @param endFamilies take turns after the last frame
 */
public record Syllabus(
        Standards standards,
        List<Slot> slots,
        int framesPerLook,
        int lookSpacing,
        List<Family> endFamilies,
        int endQuestionsPerTask) {

    /** A family, and how often a slot draws it. */
    public record Share(Family family, int percent) {}

    /** Shares that add up to at most 100. */
    public record Slot(List<Share> shares) {

        public static Slot of(Family family, int percent) {
            return new Slot(List.of(new Share(family, percent)));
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
}
