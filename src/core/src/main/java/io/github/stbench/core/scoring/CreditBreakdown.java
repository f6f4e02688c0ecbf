package io.github.stbench.core.scoring;

import io.github.stbench.Point;
import java.util.List;

/** How an answer came by its credit. */
public sealed interface CreditBreakdown {
    CreditComponents quarters();

    /** What earns the direction quarter. */
    enum CreditTest {
        /** A distance on the same side as the gold of the room the robot needs. */
        ROOM,
        /** An offset within 45 degrees of the gold's, or near it. */
        BEARING,
        /** A place near the gold. */
        NEARBY,
        /** A heading with room to move. */
        FREE_RUN,
        /** A heading that is neither blocked nor unseen. */
        OPEN_WAY,
        /** A time between half and double the gold. Its errors are in hours. */
        TIME
    }

    /**
     * One error, in metres.
     *
     * @param limit the room or the nearness that the test asks for
     * @param exact the error within which an answer counts as exact
     * @param margin the error that the job can bear, after any halving
     * @param harmful whether the error is on the side that hurts
     */
    record Single(
            CreditComponents quarters,
            CreditTest test,
            double limit,
            double error,
            double exact,
            double margin,
            boolean harmful)
            implements CreditBreakdown {}

    /**
     * A list. Each quarter is its pairs' sum, diluted as the credit is.
     *
     * @param pairs each thing that is paired with a listed place
     * @param invented how many listed places pair with nothing and are not excused
     */
    record Listing(CreditComponents quarters, int things, List<PlacePair> pairs, int invented, double matchRadius)
            implements CreditBreakdown {}

    record PlacePair(Point said, Point thing) {
        public double error() {
            return said.distanceTo(thing);
        }
    }
}
