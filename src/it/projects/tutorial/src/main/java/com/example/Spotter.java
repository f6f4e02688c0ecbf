package com.example;

import io.github.stbench.Frame;
import io.github.stbench.Pixel;
import io.github.stbench.Point;
import io.github.stbench.Thing;
import java.awt.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class Spotter {
    /** Hues around the wheel, in twelfths. Those of wood and of lamplight have no name here. */
    private static final List<String> HUES =
            List.of("red", "", "yellow", "green", "green", "", "", "blue", "blue", "purple", "purple", "pink");

    /** It tells colours, and no kinds. */
    static Thing anyOf(Optional<String> colour) {
        return new Thing("something", colour);
    }

    /** The lowest pixel of each vivid colour, if that is near, taken to touch the floor. */
    static Map<Thing, Point> look(Frame frame) {
        Map<Thing, Point> spotted = new HashMap<>();
        for (int y = frame.image().getHeight() / 2; y < frame.image().getHeight(); y += 2) {
            for (int x = 0; x < frame.image().getWidth(); x += 4) {
                Color seen = new Color(frame.image().getRGB(x, y));
                float[] hsb = Color.RGBtoHSB(seen.getRed(), seen.getGreen(), seen.getBlue(), null);
                String hue = HUES.get(Math.round(12 * hsb[0]) % 12);
                if (hsb[1] > 0.6 && hsb[2] > 0.2 && !hue.isEmpty()) {
                    frame.camera()
                            .floorPoint(Pixel.centreOf(x, y))
                            .filter(place -> place.distanceTo(frame.pose().position()) < 3)
                            .ifPresent(place -> spotted.put(anyOf(Optional.of(hue)), place));
                }
            }
        }
        return spotted;
    }
}
