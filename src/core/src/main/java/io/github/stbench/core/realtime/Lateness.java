package io.github.stbench.core.realtime;

import io.github.stbench.core.Text;

/** An answer that missed its deadline, in seconds on the robot's computer. */
public record Lateness(double delayS, double deadlineS) {
    public String text() {
        return "came after " + Text.fixed(delayS, 2) + " s, and was due in " + Text.fixed(deadlineS, 2) + " s";
    }
}
