package io.github.stbench.simulator.export;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import io.github.stbench.Robot;
import io.github.stbench.core.ImageCodec;
import io.github.stbench.core.dataset.DepthPng;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.sensing.CameraShake;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.questions.visibility.SegmentedImage;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The truth about each pixel of one frame, as the agent's camera saw it. */
final class FrameLabels {
    /** To a drone, kerbs and pavements are all ground. */
    private static final double GROUND_FOR_A_DRONE_M = 0.3;

    private static final double FLAT_M = 0.01;

    private final SegmentedImage rendered;
    private final Lens lens;
    private final @Nullable PlacedThing[] things;

    /** For each pixel, the rendered one that it shows; -1 where a shake has moved that out of the picture. */
    private final int[] sources;

    FrameLabels(SegmentedImage rendered, Lens lens, Optional<CameraShake> shake) {
        this.rendered = rendered;
        this.lens = lens;
        things = new PlacedThing[lens.width() * lens.height()];
        for (int row = 0; row < lens.height(); row++) {
            rendered.forEachRun(
                    row,
                    (thing, at, start, end) ->
                            Arrays.fill(things, at * lens.width() + start, at * lens.width() + end, thing));
        }
        sources = IntStream.range(0, things.length)
                .map(pixel -> shake.isEmpty() ? pixel : shaken(pixel, shake.get()))
                .toArray();
    }

    byte[] depthPng(DepthSensor sensor) {
        return DepthPng.encode(pixel -> sources[pixel] < 0 ? 0 : rendered.depth(sources[pixel]), lens, sensor);
    }

    /** White where the robot could be: on a fixed surface that is no higher than it climbs. */
    byte[] floorPng(Robot robot) {
        double highest =
                FLAT_M + (robot.flies() ? GROUND_FOR_A_DRONE_M : robot.body().climb());
        BufferedImage mask = new BufferedImage(lens.width(), lens.height(), BufferedImage.TYPE_BYTE_BINARY);
        int[] white = IntStream.range(0, things.length)
                .map(pixel -> {
                    PlacedThing thing = thingAt(pixel);
                    return thing != null && !thing.entity().role().isLoose() && thing.top() <= highest ? 1 : 0;
                })
                .toArray();
        mask.getRaster().setSamples(0, 0, lens.width(), lens.height(), 0, white);
        return ImageCodec.png(mask);
    }

    /** All but walls, floors and ceilings, if a perfect detector would report them. */
    Map<IdentifiedThing, CocoMask> masks() {
        Map<Integer, IdentifiedThing> seen = new TreeMap<>();
        Map<Integer, CocoMask> masks = new HashMap<>();
        for (int column = 0; column < lens.width(); column++) {
            for (int row = 0; row < lens.height(); row++) {
                PlacedThing thing = thingAt(row * lens.width() + column);
                if (thing != null && thing.entity().role() != ThingMobility.STRUCTURE) {
                    masks.computeIfAbsent(thing.entity().id(), id -> {
                                seen.put(id, thing.entity());
                                return new CocoMask(lens.height());
                            })
                            .add(column, row);
                }
            }
        }
        Map<IdentifiedThing, CocoMask> large = new LinkedHashMap<>();
        seen.forEach((id, thing) -> large.put(thing, requireNonNull(masks.get(id))));
        large.values().removeIf(mask -> mask.area() < DetectedThing.LEAST_PIXELS);
        return large;
    }

    private @Nullable PlacedThing thingAt(int pixel) {
        return sources[pixel] < 0 ? null : things[sources[pixel]];
    }

    private int shaken(int pixel, CameraShake shake) {
        Pixel source = shake.sourceOf(Pixel.centreOf(pixel % lens.width(), pixel / lens.width()));
        return lens.contains(source) ? ((int) source.v()) * lens.width() + (int) source.u() : -1;
    }
}
