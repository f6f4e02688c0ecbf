package io.github.stbench.importer.depth;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Splits points into the pieces that hang together on a grid. */
public final class ConnectedComponents {

    private ConnectedComponents() {}

    /** Items belong together if their places on the grid are the same, or neighbours. */
    public static <T, P> List<List<T>> of(List<T> items, Function<T, P> place, Function<P, Stream<P>> neighbours) {
        Map<P, List<T>> left = items.stream().collect(groupingBy(place, LinkedHashMap::new, Collectors.toList()));
        List<List<T>> pieces = new ArrayList<>();
        while (!left.isEmpty()) {
            List<T> piece = new ArrayList<>();
            Deque<P> frontier =
                    new ArrayDeque<>(List.of(left.keySet().iterator().next()));
            while (!frontier.isEmpty()) {
                P next = frontier.pop();
                List<T> there = left.remove(next);
                if (there != null) {
                    piece.addAll(there);
                    neighbours.apply(next).filter(left::containsKey).forEach(frontier::push);
                }
            }
            pieces.add(piece);
        }
        return pieces;
    }
}
