package io.github.stbench.core.scoring;

/**
 * What one answer earned.
 *
 * @param s the credit, from 0 to 1
 * @param score from -1 to +1, or the catastrophe's charge
 * @param scoreGate the score without that charge
 */
public record Grade(double s, double score, double scoreGate, boolean catastrophe, AnswerCorrectness outcome) {}
