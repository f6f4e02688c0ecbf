package io.github.stbench.core.robot;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.stbench.core.json.InvalidFieldException;

/** The values from {@code min} to {@code max}, which a file holds as a list of the two. */
public record MinMax(double min, double max) {
    public MinMax {
        InvalidFieldException.unless(min <= max, "", "a list of the least value and the greatest");
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static MinMax of(double[] ends) {
        InvalidFieldException.unless(ends.length == 2, "", "a list of 2 numbers");
        return new MinMax(ends[0], ends[1]);
    }

    @JsonValue
    double[] ends() {
        return new double[] {min, max};
    }
}
