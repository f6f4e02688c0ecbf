package com.example;

import io.github.stbench.Frame;
import io.github.stbench.Point;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

final class Floor {
    private static final int SAME_COLOUR = 60;
    private static final int JOINT_ROWS = 8;

    /** The floor ends below the middle of the picture. If its colour goes on there, the robot faces a wall. */
    static boolean isInSight(Frame frame) {
        return !isFloor(
                frame.image(), frame.image().getWidth() / 2, frame.image().getHeight() / 2);
    }

    /** Whether something thicker than a joint in the floor shows where this place should be. */
    static boolean isHiddenAt(Point place, Frame frame) {
        return frame.camera()
                .pixel(place.atHeight(0))
                .filter(pixel -> !isFloor(frame.image(), (int) pixel.u(), (int) pixel.v()))
                .filter(pixel -> !isFloor(frame.image(), (int) pixel.u(), (int) pixel.v() - JOINT_ROWS))
                .isPresent();
    }

    /** The bottom row is just in front of the robot, so any colour in its middle is taken for floor. */
    private static boolean isFloor(BufferedImage image, int x, int y) {
        Color seen = new Color(image.getRGB(x, y));
        return IntStream.range(image.getWidth() / 4, image.getWidth() * 3 / 4)
                .mapToObj(column -> new Color(image.getRGB(column, image.getHeight() - 1)))
                .anyMatch(floor -> difference(seen, floor) < SAME_COLOUR);
    }

    private static int difference(Color one, Color other) {
        return Math.abs(one.getRed() - other.getRed())
                + Math.abs(one.getGreen() - other.getGreen())
                + Math.abs(one.getBlue() - other.getBlue());
    }
}
