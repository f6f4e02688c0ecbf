package com.example;

import io.github.stbench.Drawing;
import io.github.stbench.Point;
import io.github.stbench.Thing;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

final class Memory {
    private final Map<Thing, Point> lastSeen = new LinkedHashMap<>();
    private final int capacity;

    Memory(int capacity) {
        this.capacity = capacity;
    }

    /** When it is full, the thing that has gone unseen for longest makes room. */
    void saw(Thing thing, Point place) {
        lastSeen.remove(thing);
        lastSeen.put(thing, place);
        if (lastSeen.size() > capacity) {
            lastSeen.remove(lastSeen.keySet().iterator().next());
        }
    }

    Optional<Point> where(Thing thing) {
        return Optional.ofNullable(lastSeen.get(thing));
    }

    void draw(Drawing drawing) {
        drawing.note("I remember " + lastSeen.size() + " things, and have room for " + capacity + ".");
        lastSeen.forEach((thing, place) -> {
            drawing.point(place);
            drawing.label(place, thing.name());
        });
    }
}
