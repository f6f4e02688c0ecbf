package io.github.stbench.perf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Yields items endlessly, in a shuffled order, so that any stretch of them is a fair sample. */
final class ShuffledCycle<T> {
    private final List<T> items;
    private int next;

    ShuffledCycle(List<T> items) {
        this.items = new ArrayList<>(items);
        Collections.shuffle(this.items, new Random(1));
    }

    T next() {
        next = (next + 1) % items.size();
        return items.get(next);
    }
}
