package io.github.stbench.episodes.judge;

import io.github.stbench.core.statistics.Proportion;

/**
 * How a judge's opinions compare with the exact verdicts.
 *
 * @param rightPasses both passed
 * @param rightFails both failed
 * @param missed the judge passed a failure
 * @param falseAlarms the judge failed a success
 */
record JudgeAgreement(int rightPasses, int rightFails, int missed, int falseAlarms) {
    static final JudgeAgreement NONE = new JudgeAgreement(0, 0, 0, 0);

    JudgeAgreement with(boolean exact, boolean judged) {
        return new JudgeAgreement(
                rightPasses + (exact && judged ? 1 : 0),
                rightFails + (!exact && !judged ? 1 : 0),
                missed + (!exact && judged ? 1 : 0),
                falseAlarms + (exact && !judged ? 1 : 0));
    }

    int total() {
        return rightPasses + rightFails + missed + falseAlarms;
    }

    Proportion agreed() {
        return Proportion.of(rightPasses + rightFails, total());
    }

    /** Of the true failures, those that the judge failed too. */
    Proportion caught() {
        return Proportion.of(rightFails, rightFails + missed);
    }

    /** The agreement of a judge that passes everything, whose kappa is 0. */
    Proportion ofAlwaysPass() {
        return Proportion.of(rightPasses + falseAlarms, total());
    }

    /** Cohen's kappa: the agreement beyond what the two pass rates give by chance. It is 0 where chance explains all. */
    double kappa() {
        long all = (long) total() * total();
        long byChance = (long) (rightPasses + falseAlarms) * (rightPasses + missed)
                + (long) (rightFails + missed) * (rightFails + falseAlarms);
        return byChance == all
                ? 0
                : (double) ((long) total() * (rightPasses + rightFails) - byChance) / (all - byChance);
    }
}
