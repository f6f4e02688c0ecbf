package io.github.stbench.core.json;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Two numbers, which a file holds as a list. */
public record Xy(double x, double y) {

    public static Xy rounded(double x, double y, int places) {
        return new Xy(Decimals.round(x, places), Decimals.round(y, places));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Xy of(double[] numbers) {
        InvalidFieldException.unless(numbers.length == 2, "", "a list of 2 numbers");
        return new Xy(numbers[0], numbers[1]);
    }

    @JsonValue
    double[] numbers() {
        return new double[] {x, y};
    }
}
