package io.github.stbench.questions.things;

/** How a thing moves, and how a question may name it. */
public enum ThingMobility {
    /** Walls, floors and ceilings. */
    STRUCTURE,
    /** Furniture and doors. */
    FIXED,
    /** Shifts a little, so its place could be guessed: never named. */
    LIGHT,
    /** Goes anywhere; named by colour and kind. */
    TRACKED,
    /** Named by kind alone. */
    CLUTTER,
    /** Stands and walks while the robot works; never named. */
    PERSON;

    public boolean isLoose() {
        return this != STRUCTURE && this != FIXED;
    }

    public boolean isNamed() {
        return this == TRACKED || this == CLUTTER;
    }
}
