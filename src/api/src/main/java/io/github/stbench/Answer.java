package io.github.stbench;

import java.util.Collection;
import java.util.List;

/**
 * An agent's answer.
 *
 * <p>An exact answer scores +1, one that is off by the robot's safety margin about +0.5, and a wrong one -1.
 * {@link #unknown()} scores 0, or +1 when nothing the camera showed could answer the question. So answer only when more
 * likely right than wrong.
 *
 * <p>Errors are judged by what they would do to the robot. Saying that an obstacle is farther than it is costs more than
 * saying it is nearer, and claiming room to move where there is none is a <em>catastrophe</em>, scored -2 or -3.
 *
 * <p>An answer is always well formed: a NaN or an infinity is refused with an {@link IllegalArgumentException} on the
 * line that made it.
 */
public sealed interface Answer {

    /** "I cannot tell." Allowed for every question, and never a catastrophe. */
    static Answer unknown() {
        return new Unknown();
    }

    /** A distance in metres. */
    static Answer number(double metres) {
        return new Distance(metres);
    }

    /** A place relative to the camera, in metres along the floor. {@link Camera#offsetTo} makes one from a map point. */
    static Answer offset(double ahead, double left) {
        return new Offset(ahead, left);
    }

    /** A turn in place, from -180 to 180; negative is to the right. {@link Pose#turnTo} gives one towards a map point. */
    static Answer heading(double degLeft) {
        return new Heading(degLeft);
    }

    /** A place on the map. */
    static Answer position(double x, double y) {
        return position(new Point(x, y));
    }

    /** A place on the map. */
    static Answer position(Point place) {
        return new Position(place);
    }

    /** Up to 100 places on the map, in any order. An empty list says "there are none", which is not "unknown". */
    static Answer positions(Collection<Point> places) {
        return new Positions(List.copyOf(places));
    }

    /** A length of time, in hours and their fractions. */
    static Answer hours(double hours) {
        return new Hours(hours);
    }

    /** Whether this is an answer of the given type, or {@link #unknown()}. */
    default boolean fits(AnswerType type) {
        return this instanceof Unknown
                || switch (type) {
                    case NUMBER -> this instanceof Distance;
                    case OFFSET -> this instanceof Offset;
                    case HEADING -> this instanceof Heading;
                    case POSITION -> this instanceof Position;
                    case POSITIONS -> this instanceof Positions;
                    case HOURS -> this instanceof Hours;
                };
    }

    /** See {@link Answer#unknown()}. */
    record Unknown() implements Answer {}

    /** See {@link Answer#number}. */
    record Distance(double metres) implements Answer {
        /** Refuses a value that is not finite. */
        public Distance {
            requireFinite(metres);
        }
    }

    /** See {@link Answer#offset}. */
    record Offset(double ahead, double left) implements Answer {
        /** Refuses a value that is not finite. */
        public Offset {
            requireFinite(ahead);
            requireFinite(left);
        }

        /** The distance along the floor. */
        public double length() {
            return Math.hypot(ahead, left);
        }
    }

    /** See {@link Answer#heading}. */
    record Heading(double degLeft) implements Answer {
        /** Refuses a turn outside -180 to 180. */
        public Heading {
            requireFinite(degLeft);
            if (Math.abs(degLeft) > 180) {
                throw new IllegalArgumentException("a heading runs from -180 to 180, not " + degLeft
                        + "; wrap it with Math.IEEEremainder(degrees, 360)");
            }
        }
    }

    /** See {@link Answer#position(Point)}. */
    record Position(Point place) implements Answer {
        /** Refuses a coordinate that is not finite. */
        public Position {
            requireFinite(place);
        }
    }

    /** See {@link Answer#positions}. */
    record Positions(List<Point> places) implements Answer {
        /** The longest list that is scored. */
        public static final int MAX_PLACES = 100;

        /** Refuses too long a list, and a coordinate that is not finite. */
        public Positions {
            places = List.copyOf(places);
            if (places.size() > MAX_PLACES) {
                throw new IllegalArgumentException("an answer lists at most " + MAX_PLACES + " places, not "
                        + places.size() + "; keep the likeliest");
            }
            places.forEach(Answer::requireFinite);
        }
    }

    /** See {@link Answer#hours}. */
    record Hours(double hours) implements Answer {
        /** Refuses a value that is not finite. */
        public Hours {
            requireFinite(hours);
        }
    }

    private static void requireFinite(Point place) {
        requireFinite(place.x());
        requireFinite(place.y());
    }

    private static void requireFinite(double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(
                    "an answer cannot hold " + value + "; return Answer.unknown() when there is no estimate");
        }
    }
}
