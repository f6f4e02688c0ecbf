package io.github.stbench.sample.things;

import io.github.stbench.Vector3;
import io.github.stbench.sample.vision.Blob;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * All that the agent has to tell a mug from a bag: width and height to a power of two in metres, and one of three
 * degrees of bulk.
 *
 * @param fill the share of its bounding box that the thing's colour covers
 */
record UsualThingSizes(double width, double height, double fill) {
    private static final double HAND = 0.125;
    private static final double FOREARM = 0.25;
    private static final double KNEE = 0.5;
    private static final double HIP = 1;
    private static final double DOOR = 2;
    private static final double CAR = 4;
    private static final double LORRY = 8;

    private static final double SOLID = 0.85;
    private static final double ROUNDED = 0.65;
    private static final double OPEN = 0.45;

    /** A fill that is off by this much is as bad as a size that is off by half or double. */
    private static final double FILL_PER_DOUBLING = 0.3;

    private static final Map<String, UsualThingSizes> OF_KIND = table();

    static Optional<UsualThingSizes> of(String kind) {
        return Optional.ofNullable(OF_KIND.get(kind));
    }

    private static Map<String, UsualThingSizes> table() {
        Map<String, UsualThingSizes> table = new HashMap<>();
        add(table, HAND / 2, HAND, SOLID, "glass");
        add(table, HAND / 2, FOREARM, ROUNDED, "bottle");
        add(table, HAND, HAND, SOLID, "mug");
        add(table, HAND, HAND / 2, ROUNDED, "bowl");
        add(table, FOREARM, HAND / 4, ROUNDED, "book", "plate");
        add(table, FOREARM, HAND, ROUNDED, "shoes");
        add(table, FOREARM, FOREARM, ROUNDED, "toy");
        add(table, FOREARM, FOREARM, OPEN, "plant");
        add(table, KNEE, HAND / 2, ROUNDED, "towel");
        add(table, KNEE, FOREARM, ROUNDED, "bag");
        add(table, KNEE, FOREARM, SOLID, "box", "tote", "bin");
        add(table, KNEE, KNEE, SOLID, "cable_reel");
        add(table, KNEE, KNEE, OPEN, "traffic_cone");
        add(table, KNEE, HIP, ROUNDED, "sack");
        add(table, KNEE, HIP, SOLID, "drum");
        add(table, FOREARM, HIP, SOLID, "gas_cylinder");
        add(table, HIP, HIP, SOLID, "pallet");
        add(table, HIP, DOOR, OPEN, "step_ladder");
        add(table, HIP, DOOR, SOLID, "portable_toilet");
        add(table, DOOR, HIP, ROUNDED, "dumpster");
        add(table, DOOR, DOOR, OPEN, "food_cart");
        add(table, CAR, HIP, OPEN, "car", "skip");
        add(table, CAR, DOOR, OPEN, "pickup", "excavator");
        add(table, CAR, DOOR, ROUNDED, "van");
        add(table, LORRY, DOOR, ROUNDED, "shipping_container", "box_truck", "bus");
        return Map.copyOf(table);
    }

    private static void add(
            Map<String, UsualThingSizes> table, double width, double height, double fill, String... kinds) {
        for (String kind : kinds) {
            table.put(kind, new UsualThingSizes(width, height, fill));
        }
    }

    /** By how many doublings a blob, seen from this far, differs from the usual size. */
    double misfit(Blob blob, double depth) {
        // From above, some of a thing's depth shows as height.
        double steepness = Math.abs(blob.sight().direction().z());
        double usualHeight = height * blob.level() + PositionGuess.DEPTH_PER_WIDTH * width * steepness;
        double wide = doublings(blob.width() * depth / width);
        double tall = doublings(blob.height() * depth / usualHeight);
        return new Vector3(wide, tall, (blob.fill() - fill) / FILL_PER_DOUBLING).length();
    }

    private static double doublings(double ratio) {
        return Math.log(ratio) / Math.log(2);
    }
}
