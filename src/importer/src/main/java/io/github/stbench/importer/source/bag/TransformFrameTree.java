package io.github.stbench.importer.source.bag;

import static java.util.Objects.requireNonNull;

import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.importer.source.bag.TransformLog.Edge;
import io.github.stbench.importer.source.timing.PoseLookup;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The coordinate frames that {@code /tf} and {@code /tf_static} connect. */
final class TransformFrameTree {
    private record FrameLink(Edge edge, boolean toParent) {}

    private final TransformLog log;
    private final List<Edge> edges;

    TransformFrameTree(TransformLog log, List<String> topics) {
        this.log = log;
        // Where a link is on both topics, the search meets the moving one first.
        this.edges = log.edges().stream()
                .filter(edge -> topics.contains(edge.topic()))
                .sorted(Comparator.comparing(Edge::isFixed))
                .toList();
    }

    List<String> frames() {
        return edges.stream()
                .flatMap(edge -> Stream.of(edge.parent(), edge.child()))
                .distinct()
                .toList();
    }

    /** The frames that one is connected to, itself included, nearest first. */
    Set<String> around(String frame) {
        return routes(frame).keySet();
    }

    /** Of the frames around one, the nearest with the earliest of some names, in any namespace. */
    Optional<String> find(String frame, List<String> names) {
        return names.stream()
                .flatMap(name ->
                        around(frame).stream().filter(other -> other.equals(name) || other.endsWith("/" + name)))
                .findFirst();
    }

    /** Whether two connected frames can move against each other. */
    boolean moves(String from, String to) {
        return route(from, to).stream().anyMatch(step -> !step.edge().isFixed());
    }

    /** The pose of one frame in another that it is connected to, with each link interpolated on its own. */
    PoseLookup between(String from, String to) {
        return route(from, to).stream()
                .map(step -> step.toParent()
                        ? log.poses(step.edge())
                        : log.poses(step.edge()).inverse())
                .reduce(PoseLookup::then)
                .orElse(PoseLookup.fixed(RigidTransform.IDENTITY));
    }

    private List<FrameLink> route(String from, String to) {
        return requireNonNull(routes(from).get(to));
    }

    private Map<String, List<FrameLink>> routes(String start) {
        Map<String, List<FrameLink>> routes = new LinkedHashMap<>(Map.of(start, List.of()));
        Deque<String> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            String frame = open.remove();
            for (Edge edge : edges) {
                boolean toParent = edge.child().equals(frame);
                String next = toParent ? edge.parent() : edge.child();
                if ((toParent || edge.parent().equals(frame)) && !routes.containsKey(next)) {
                    List<FrameLink> route = new ArrayList<>(routes.get(frame));
                    route.add(new FrameLink(edge, toParent));
                    routes.put(next, route);
                    open.add(next);
                }
            }
        }
        return routes;
    }
}
