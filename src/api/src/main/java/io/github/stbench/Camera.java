package io.github.stbench;

import java.util.Optional;

/**
 * The camera at the moment of one frame. It converts between pixels, map points and offsets.
 *
 * <p>A frame has no depth. The usual way to a distance is to find the pixel where a thing meets the floor:
 *
 * <pre>{@code
 * Optional<Point> place = frame.camera().floorPoint(Pixel.centreOf(column, row));
 * // any number of frames later:
 * Answer answer = latest.camera().offsetTo(place.orElseThrow());
 * }</pre>
 */
public final class Camera {
    private final Lens lens;
    private final Vector3 position;
    private final double yawDeg;
    private final double pitchDeg;
    private final double rollDeg;
    private final Vector3 levelRight;
    private final Vector3 forward;
    private final Vector3 right;
    private final Vector3 down;

    /**
     * A camera without roll.
     *
     * @param yawDeg its heading, counter-clockwise from east
     * @param pitchDeg positive upward; -90 looks straight down
     */
    public Camera(Lens lens, Vector3 position, double yawDeg, double pitchDeg) {
        this(lens, position, yawDeg, pitchDeg, 0);
    }

    /**
     * A camera that is turned to its heading, then tilted, then rolled about its line of sight.
     *
     * @param yawDeg its heading, counter-clockwise from east
     * @param pitchDeg positive upward; -90 looks straight down
     * @param rollDeg positive when its right side is lowered
     */
    public Camera(Lens lens, Vector3 position, double yawDeg, double pitchDeg, double rollDeg) {
        this.lens = lens;
        this.position = position;
        this.yawDeg = yawDeg;
        this.pitchDeg = pitchDeg;
        this.rollDeg = rollDeg;
        double cosYaw = Math.cos(Math.toRadians(yawDeg));
        double sinYaw = Math.sin(Math.toRadians(yawDeg));
        double cosPitch = Math.cos(Math.toRadians(pitchDeg));
        double sinPitch = Math.sin(Math.toRadians(pitchDeg));
        forward = new Vector3(cosYaw * cosPitch, sinYaw * cosPitch, sinPitch);
        levelRight = new Vector3(sinYaw, -cosYaw, 0);
        Vector3 unrolledDown = new Vector3(cosYaw * sinPitch, sinYaw * sinPitch, -cosPitch);
        double cosRoll = Math.cos(Math.toRadians(rollDeg));
        double sinRoll = Math.sin(Math.toRadians(rollDeg));
        right = levelRight.times(cosRoll).plus(unrolledDown.times(sinRoll));
        down = unrolledDown.times(cosRoll).minus(levelRight.times(sinRoll));
    }

    /** The image's size and the focal length. */
    public Lens lens() {
        return lens;
    }

    /** Where the camera is on the map. */
    public Vector3 position() {
        return position;
    }

    /** Its own heading, counter-clockwise from east. It is the robot's, unless the camera is panned. */
    public double yawDeg() {
        return yawDeg;
    }

    /** The tilt, positive upward. */
    public double pitchDeg() {
        return pitchDeg;
    }

    /** The turn about its line of sight, positive when its right side is lowered. */
    public double rollDeg() {
        return rollDeg;
    }

    /** The line of sight through a pixel. */
    public Ray ray(Pixel pixel) {
        Vector3 direction = forward.plus(right.times((pixel.u() - lens.cx()) / lens.fx()))
                .plus(down.times((pixel.v() - lens.cy()) / lens.fy()));
        return new Ray(position, direction.times(1 / direction.length()));
    }

    /** The place a pixel shows if it shows the floor; empty at and above the horizon. */
    public Optional<Point> floorPoint(Pixel pixel) {
        return ray(pixel).atHeight(0);
    }

    /** The map position that a pixel shows if it is this far along the camera's axis, as in a {@link Depth} image. */
    public Vector3 pointAtDepth(Pixel pixel, double depth) {
        Ray sight = ray(pixel);
        return sight.at(depth / sight.direction().dot(forward));
    }

    /** The pixel that would show a map position if nothing hid it; empty outside the picture. */
    public Optional<Pixel> pixel(Vector3 target) {
        Vector3 sight = target.minus(position);
        double depth = sight.dot(forward);
        Pixel pixel = new Pixel(
                lens.cx() + lens.fx() * sight.dot(right) / depth, lens.cy() + lens.fy() * sight.dot(down) / depth);
        return depth > 0 && lens.contains(pixel) ? Optional.of(pixel) : Optional.empty();
    }

    /** How far ahead and to the left a place is, level and along the camera's heading. The result is an answer as it stands. */
    public Answer.Offset offsetTo(Point place) {
        double east = place.x() - position.x();
        double north = place.y() - position.y();
        return new Answer.Offset(
                north * levelRight.x() - east * levelRight.y(), -east * levelRight.x() - north * levelRight.y());
    }

    /** The place this far ahead and to the left: the inverse of {@link #offsetTo}. */
    public Point pointAt(double ahead, double left) {
        return new Point(
                position.x() - ahead * levelRight.y() - left * levelRight.x(),
                position.y() + ahead * levelRight.x() - left * levelRight.y());
    }

    @Override
    public String toString() {
        return "Camera[position=" + position + ", yawDeg=" + yawDeg + ", pitchDeg=" + pitchDeg + ", rollDeg=" + rollDeg
                + "]";
    }
}
