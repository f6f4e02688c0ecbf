package io.github.stbench.core.scoring;

/** The figures of the credit rules that hold for every job. The scorer, the generator and a language model's prompt share them. */
public final class CreditConstants {
    /** No answer need be nearer than this, however fine a pixel is. */
    public static final double FINEST = 0.01;

    /** A margin is at least this share of the true distance. */
    public static final double MARGIN_SHARE = 0.1;

    /** An offset within this of the true bearing has the right direction. */
    public static final double RIGHT_BEARING_DEG = 45;

    /** A listed place pairs with a thing within this many match radii. */
    public static final int PAIRING_RADII = 4;

    /** What a listed place that pairs with nothing weighs against a thing. */
    public static final double FALSE_ITEM_WEIGHT = 0.5;

    /** A thing's half-length beyond this is added to the tolerance on its middle. */
    public static final double COMPACT = 0.25;

    /** How exactly the progress along a way can be known. */
    public static final double WAY_RESOLUTION = 0.1;

    /** A tangle this near the vacuum's front edge is about to be caught. */
    public static final double TANGLE_REACH = 0.3;

    /** How exactly the time of a sighting need be known, in hours: about the length of a task. */
    public static final double TIME_RESOLUTION_H = 0.05;

    /** The least margin of a time, in hours. */
    public static final double TIME_MARGIN_H = 0.25;

    /** The charge for claiming room to move where there is none. */
    public static final int COLLISION_CHARGE = 2;

    /** The charge for saying that a person stays clear who does not. */
    public static final int PERSON_CHARGE = 3;

    /** The charge for leaving out a tangle that is about to be caught. */
    public static final int TANGLE_CHARGE = 3;

    private CreditConstants() {}
}
