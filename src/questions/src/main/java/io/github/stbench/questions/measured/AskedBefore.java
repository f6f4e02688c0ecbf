package io.github.stbench.questions.measured;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.Asked;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.geometry.Cell;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The questions of a recording so far. One repeats another if it has the same words and gold, from the same spot. */
final class AskedBefore {
    private static final double SAME_HEADING_DEG = 15;

    private record Key(String text, Cell cell) {}

    private final Standards standards;
    private final Map<Key, List<Asked>> byPlace = new HashMap<>();

    AskedBefore(Standards standards) {
        this.standards = standards;
    }

    /** Notes a question, unless it is a repeat. */
    boolean admit(Asked asked) {
        double reach = standards.refindRadius();
        Pose spot = spot(asked);
        String text = asked.question().text();
        boolean repeats = Cell.around(new Rect(spot, 2 * reach, 2 * reach), reach)
                .flatMap(cell -> byPlace.getOrDefault(new Key(text, cell), List.of()).stream())
                .anyMatch(earlier -> isTheSame(earlier, asked));
        if (!repeats) {
            byPlace.computeIfAbsent(new Key(text, Cell.at(spot.at(), reach)), key -> new ArrayList<>())
                    .add(asked);
        }
        return !repeats;
    }

    /** After the job, where the robot stands is no part of the question. */
    private static Pose spot(Asked asked) {
        return asked.atEnd() ? Pose.ORIGIN : asked.after().frame().base();
    }

    private boolean isTheSame(Asked earlier, Asked asked) {
        Answer gold = asked.question().gold().answer();
        Answer earlierGold = earlier.question().gold().answer();
        double moved = spot(earlier).at().distance(spot(asked).at());
        if (gold instanceof Answer.Heading) {
            // Turning on the spot changes the number, but not which way is open.
            return moved < standards.threshold();
        }
        // An unknown gold, or one at the cap, stays the same over a longer way.
        double reach = gold.equals(earlierGold) ? standards.refindRadius() : standards.clearance();
        double turned =
                Math.abs(Math.IEEEremainder(spot(earlier).yawDeg() - spot(asked).yawDeg(), 360));
        return moved < reach && turned < SAME_HEADING_DEG && areAlike(gold, earlierGold);
    }

    private boolean areAlike(Answer one, Answer other) {
        if (one instanceof Answer.Distance near && other instanceof Answer.Distance far) {
            return Math.abs(near.metres() - far.metres()) < standards.clearance();
        }
        // A labelled thing has one place, so from one spot it has one answer.
        return one.getClass() == other.getClass();
    }
}
