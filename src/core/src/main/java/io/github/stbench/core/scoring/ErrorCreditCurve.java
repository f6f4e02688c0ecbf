package io.github.stbench.core.scoring;

/**
 * The credit of an error, in four independent quarters: the right direction, the right thing, the right amount and
 * precision.
 *
 * @param resolution the error of one pixel, within which an answer is exact
 * @param need the error the robot's job can bear
 */
record ErrorCreditCurve(double resolution, double need) {
    static final double EPS = 1e-9;

    /** Whether an answer passed the test for the direction quarter, and that test's limit. */
    record DirectionTest(CreditBreakdown.CreditTest test, double limit, boolean right) {}

    /**
     * Shares out the credit.
     *
     * @param harmful whether the error is on the side that hurts, which halves the margin
     * @param range the distance the answer is judged over; the margin is at least a tenth of it
     */
    CreditBreakdown.Single judge(double error, DirectionTest direction, boolean harmful, double range) {
        double e = Math.abs(error);
        double exact = exactWithin();
        double wanted = Math.max(need, CreditConstants.MARGIN_SHARE * range);
        double margin = Math.max(harmful ? wanted / 2 : wanted, 2 * exact);
        double thing = clamp((4 * margin - e) / (2 * margin));
        double amount = clamp((2 * margin - e) / margin);
        double precision = e <= exact ? 1 : clamp(1 - StrictMath.log(e / exact) / StrictMath.log(margin / exact));
        CreditComponents quarters = new CreditComponents(direction.right() ? 1 : 0, thing, amount, precision);
        return new CreditBreakdown.Single(quarters, direction.test(), direction.limit(), e, exact, margin, harmful);
    }

    /** Judges a place on the map that is this far from the true one. */
    CreditBreakdown.Single judgePlace(double distance) {
        return judge(
                distance, new DirectionTest(CreditBreakdown.CreditTest.NEARBY, need, withinNeed(distance)), false, 0);
    }

    boolean withinNeed(double distance) {
        return distance <= need + EPS;
    }

    double exactWithin() {
        return Math.max(resolution, CreditConstants.FINEST);
    }

    private static double clamp(double value) {
        return Math.max(0, Math.min(1, value));
    }
}
