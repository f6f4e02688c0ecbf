package io.github.stbench.simulator.places.people;

/** How a person is caught by the camera. */
enum Posture {
    STANDING(0.3, 0),
    LEFT_FOOT_FIRST(0.76, 1),
    RIGHT_FOOT_FIRST(0.76, -1);

    private static final double STEP = 0.7;

    /** From the hindmost point to the foremost. */
    final double depth;

    /** 1 for the left, -1 for the right and 0 for neither. */
    final int leadingSide;

    Posture(double depth, int leadingSide) {
        this.depth = depth;
        this.leadingSide = leadingSide;
    }

    static Posture after(double metresWalked) {
        return (int) (metresWalked / STEP) % 2 == 0 ? LEFT_FOOT_FIRST : RIGHT_FOOT_FIRST;
    }
}
