package io.github.stbench.sample.people;

import io.github.stbench.Point;
import io.github.stbench.Vector3;
import io.github.stbench.sample.vision.PackedRgbChannels;
import io.github.stbench.sample.vision.Thumbnail;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Looks for the feet under a vest, which give its distance whatever the wearer's height. */
record FeetFinder(VestBlob vest, Thumbnail picture) {
    /** They are sought within this factor of the distance that the vest suggests. */
    private static final double STATURE = 1.22;

    private static final double STRIDE = 0.7;
    private static final double SHOE_HEIGHT = 0.06;

    /** A shoe differs from the floor by this share of the floor's brightness. */
    private static final double CONTRAST = 0.3;

    private static final double STEP = 0.04;
    private static final int FLOOR_SAMPLES = 9;
    private static final double SAMPLE_SPACING = 0.03;

    /** The weight of their estimate against the vest's; a painted line can look like a shoe. */
    private static final double WEIGHT = 0.75;

    SeenPerson owner() {
        double byVest = vest.range();
        double range = floorInFront()
                .flatMap(this::nearestShoe)
                .map(shoe -> WEIGHT * (shoe + SeenPerson.RADIUS) + (1 - WEIGHT) * byVest)
                .orElse(byVest);
        return new SeenPerson(vest.pointAt(range, 0), vest.pointAt(byVest, 0));
    }

    /** The median of a few colours on the way there. */
    private Optional<Integer> floorInFront() {
        List<Integer> colours = IntStream.range(0, FLOOR_SAMPLES)
                .mapToObj(i -> vest.pointAt(vest.range() / STATURE * (1 - i * SAMPLE_SPACING), 0))
                .flatMap(place -> rgbAt(place.atHeight(0)).stream())
                .sorted(Comparator.comparingInt(PackedRgbChannels::brightness))
                .toList();
        return colours.stream().skip(colours.size() / 2).findFirst();
    }

    private Optional<Double> nearestShoe(int floor) {
        for (double ahead = vest.range() / STATURE; ahead < vest.range() * STATURE; ahead += STEP) {
            for (double left = -STRIDE / 2; left <= STRIDE / 2; left += STEP) {
                if (isShoe(vest.pointAt(ahead, left), floor)) {
                    return Optional.of(ahead);
                }
            }
        }
        return Optional.empty();
    }

    private boolean isShoe(Point place, int floor) {
        return standsOut(place.atHeight(0), floor)
                && standsOut(place.atHeight(SHOE_HEIGHT / 2), floor)
                && standsOut(place.atHeight(SHOE_HEIGHT), floor);
    }

    private boolean standsOut(Vector3 position, int floor) {
        return rgbAt(position)
                .filter(rgb ->
                        PackedRgbChannels.difference(rgb, floor) > CONTRAST * PackedRgbChannels.brightness(floor))
                .isPresent();
    }

    private Optional<Integer> rgbAt(Vector3 position) {
        return picture.camera().pixel(position).map(picture::rgb);
    }
}
