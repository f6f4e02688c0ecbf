package io.github.stbench.core.scoring;

import io.github.stbench.Answer;

/**
 * A distance.
 *
 * @param threshold the room the robot needs: an answer on the other side of it has the wrong direction
 */
record NumberCredit(double gold, Kernel kernel, double threshold, boolean overHarms)
        implements Credit<Answer.Distance> {
    @Override
    public Breakdown explain(Answer.Distance answer) {
        double said = answer.metres();
        boolean rightDirection =
                gold < threshold ? said < threshold : said >= threshold && gold / 2 <= said && said <= 2 * gold;
        Kernel.Direction direction = new Kernel.Direction(Breakdown.Test.ROOM, threshold, rightDirection);
        return kernel.judge(said - gold, direction, overHarms && said > gold, gold);
    }
}
