package io.github.stbench.core.json;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.stbench.Vector3;

/** Three numbers, which a file holds as a list. */
public record Xyz(double x, double y, double z) {

    /** To the micrometre, as datasets hold positions and sizes. */
    public static Xyz rounded(double x, double y, double z) {
        return new Xyz(Decimals.round(x, 6), Decimals.round(y, 6), Decimals.round(z, 6));
    }

    public static Xyz rounded(Vector3 vector) {
        return rounded(vector.x(), vector.y(), vector.z());
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Xyz of(double[] numbers) {
        InvalidFieldException.unless(numbers.length == 3, "", "a list of 3 numbers");
        return new Xyz(numbers[0], numbers[1], numbers[2]);
    }

    public Vector3 vector() {
        return new Vector3(x, y, z);
    }

    @JsonValue
    double[] numbers() {
        return new double[] {x, y, z};
    }
}
