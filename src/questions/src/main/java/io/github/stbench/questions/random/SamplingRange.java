package io.github.stbench.questions.random;

public record SamplingRange(double min, double max) {

    public double draw(SeededRandom random) {
        return random.between(min, max);
    }
}
