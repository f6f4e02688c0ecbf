package io.github.stbench.core.statistics;

import com.fasterxml.jackson.annotation.JsonFormat;
import io.github.stbench.core.Text;

/** A 95% interval. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record ConfidenceInterval(double low, double high) {
    /** With fewer shifts than this, a bootstrap interval is only rough. */
    public static final int RELIABLE_FROM_SHIFTS = 10;

    public String text() {
        return "[" + Text.signed(low, 3) + ", " + Text.signed(high, 3) + "]";
    }
}
