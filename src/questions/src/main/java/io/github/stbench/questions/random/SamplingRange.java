package io.github.stbench.questions.random;

/** The values from {@code min} to {@code max}. */
public record SamplingRange(double min, double max) {

    public double draw(SeededRandom random) {
        return random.between(min, max);
    }
}
