package io.github.stbench.questions.asking;

import io.github.stbench.Answer;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.UprightPose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The questions of a case so far. One repeats another if it has the same words and gold, from the same spot. */
public final class RepeatFilter {
    private static final double SAME_HEADING_DEG = 15;

    private record AskedKey(String text, GridCell cell) {}

    private final RobotTolerances tolerances;
    private final Map<AskedKey, List<ScheduledQuestion>> byPlace = new HashMap<>();

    public RepeatFilter(RobotTolerances tolerances) {
        this.tolerances = tolerances;
    }

    /** Notes a question, unless it is a repeat. */
    public boolean admit(ScheduledQuestion asked) {
        double reach = tolerances.refindRadius();
        UprightPose spot = spot(asked);
        String text = asked.question().text();
        boolean repeats = GridCell.around(new FloorRect(spot, 2 * reach, 2 * reach), reach)
                .flatMap(cell -> byPlace.getOrDefault(new AskedKey(text, cell), List.of()).stream())
                .anyMatch(earlier -> isTheSame(earlier, asked));
        if (!repeats) {
            byPlace.computeIfAbsent(new AskedKey(text, GridCell.at(spot.at(), reach)), key -> new ArrayList<>())
                    .add(asked);
        }
        return !repeats;
    }

    /** After the job, where the robot stands is no part of the question. */
    private static UprightPose spot(ScheduledQuestion asked) {
        return asked.atEnd() ? UprightPose.ORIGIN : asked.after().frame().base();
    }

    private boolean isTheSame(ScheduledQuestion earlier, ScheduledQuestion asked) {
        Answer gold = asked.question().gold().answer();
        Answer earlierGold = earlier.question().gold().answer();
        double moved = spot(earlier).at().distance(spot(asked).at());
        if (gold instanceof Answer.Heading) {
            // Turning on the spot changes the number, but not which way is open.
            return moved < tolerances.shortestUsefulRun();
        }
        // An unknown gold, or one at the cap, stays the same over a longer way.
        double reach = gold.equals(earlierGold) ? tolerances.refindRadius() : tolerances.clearance();
        double turned =
                Math.abs(Math.IEEEremainder(spot(earlier).yawDeg() - spot(asked).yawDeg(), 360));
        // How near a person is does not depend on which way the robot faces.
        boolean isOfAPerson = gold instanceof Answer.Distance && !asked.family().isOfTheLayout();
        return moved < reach && (isOfAPerson || turned < SAME_HEADING_DEG) && areAlike(gold, earlierGold);
    }

    private boolean areAlike(Answer one, Answer other) {
        if (one instanceof Answer.Distance near && other instanceof Answer.Distance far) {
            return Math.abs(near.metres() - far.metres()) < tolerances.clearance();
        }
        // Most things have one place, and so from one spot one answer.
        return one.getClass() == other.getClass();
    }
}
