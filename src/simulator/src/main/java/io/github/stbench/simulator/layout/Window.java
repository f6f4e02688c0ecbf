package io.github.stbench.simulator.layout;

/** The tasks of a shift that make a case, the first and the last included. */
public record Window(String id, int first, int last) {

    public String length() {
        return last == first ? "short" : last - first < 3 ? "medium" : "long";
    }
}
