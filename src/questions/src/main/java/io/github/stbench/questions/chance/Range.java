package io.github.stbench.questions.chance;

/** The values from {@code min} to {@code max}. */
public record Range(double min, double max) {

    public double draw(Dice dice) {
        return dice.between(min, max);
    }
}
