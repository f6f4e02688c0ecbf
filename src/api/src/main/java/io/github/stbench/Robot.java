package io.github.stbench;

/**
 * The robot an agent rides on.
 *
 * @param id {@code vacuum}, {@code helper}, {@code amr}, {@code drone}, or that of a dataset's own robot
 * @param name the same in plain words, such as "home helper robot"
 * @param flies whether it is a drone
 * @param body what must fit through a gap
 * @param margins how exact its answers need to be
 */
public record Robot(String id, String name, boolean flies, Body body, Margins margins) {

    /** A robot with the home helper's margins, for an agent's own unit tests. */
    public Robot(String id, String name, boolean flies, Body body) {
        this(id, name, flies, body, new Margins(0.15, 1, 0.5));
    }

    /** The outline of a body, seen from above. */
    public enum Shape {
        /** A circle. */
        DISC,
        /** A rectangle, with its length along the heading. */
        RECT
    }

    /**
     * A robot's size in metres, centred on its {@link Pose}.
     *
     * @param length from rear edge to front edge; a disc's diameter
     * @param climb the tallest step it drives over
     * @param underMargin the headroom it wants: it passes under anything above {@code height + underMargin / 2}
     */
    public record Body(Shape shape, double length, double width, double height, double climb, double underMargin) {}

    /**
     * The errors that a robot can live with, in metres.
     *
     * @param clearance the gap it keeps from anything it might hit
     * @param refindRadius how near it must come to a thing to find it again
     * @param matchRadius how near an item of a list must be to count as a thing
     */
    public record Margins(double clearance, double refindRadius, double matchRadius) {}
}
