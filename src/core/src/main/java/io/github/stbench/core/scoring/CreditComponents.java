package io.github.stbench.core.scoring;

/** The four parts of an answer's credit, each from 0 to 1. */
public record CreditComponents(double direction, double thing, double amount, double precision) {
    public double credit() {
        return (direction + thing + amount + precision) / 4;
    }
}
