package com.example;

import io.github.stbench.Frame;
import io.github.stbench.Point;
import java.awt.Color;
import java.awt.image.BufferedImage;

final class Floor {
    private static final int SAME_COLOUR = 80;
    private static final int JOINT_ROWS = 8;

    /** Whether something thicker than a joint in the floor shows where this place should be. */
    static boolean isHiddenAt(Point place, Frame frame) {
        return frame.camera()
                .pixel(place.atHeight(0))
                .filter(pixel -> !isFloor(frame.image(), (int) pixel.u(), (int) pixel.v()))
                .filter(pixel -> !isFloor(frame.image(), (int) pixel.u(), (int) pixel.v() - JOINT_ROWS))
                .isPresent();
    }

    /** The bottom of the picture is just in front of the robot, so it is taken for floor. */
    private static boolean isFloor(BufferedImage image, int x, int y) {
        Color floor = new Color(image.getRGB(image.getWidth() / 2, image.getHeight() - 1));
        Color seen = new Color(image.getRGB(x, y));
        int difference = Math.abs(seen.getRed() - floor.getRed())
                + Math.abs(seen.getGreen() - floor.getGreen())
                + Math.abs(seen.getBlue() - floor.getBlue());
        return difference < SAME_COLOUR;
    }
}
