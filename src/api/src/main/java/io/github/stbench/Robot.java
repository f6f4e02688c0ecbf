package io.github.stbench;

/**
 * The robot an agent rides on.
 *
 * @param id {@code vacuum}, {@code helper}, {@code amr} or {@code drone}
 * @param name the same in plain words, such as "home helper robot"
 * @param flies whether it is a drone
 * @param body what must fit through a gap
 */
public record Robot(String id, String name, boolean flies, Body body) {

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
}
