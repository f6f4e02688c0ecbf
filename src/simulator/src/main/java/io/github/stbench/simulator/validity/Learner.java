package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.Answer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Answers a question with what would have done best on like questions of the other shifts. */
final class Learner {
    private static final int LEAST_GOLDS = 5;
    private static final int LEAST_SHIFTS = 3;

    /** What makes two questions alike. */
    @FunctionalInterface
    interface Cue {
        Object of(Item item);
    }

    private final List<Item> group;

    /** By the keys of a pool's questions, since many cues lead to the same pool. */
    private final Map<List<String>, Guess> learnt = new HashMap<>();

    Learner(List<Item> group) {
        this.group = group;
    }

    static boolean isEnough(List<Item> pool) {
        return pool.size() >= LEAST_GOLDS
                && pool.stream().map(Item::shift).distinct().count() >= LEAST_SHIFTS;
    }

    static List<Item> without(String shift, List<Item> items) {
        return items.stream().filter(item -> !item.shift().equals(shift)).toList();
    }

    /** The cues come finest first. A question is answered by the first that finds it a large enough pool, if any does. */
    Function<Item, Optional<Guess>> by(List<Cue> cues) {
        List<Function<Item, List<Item>>> pools =
                cues.stream().map(this::poolsBy).toList();
        return item -> pools.stream()
                .map(pool -> pool.apply(item))
                .filter(Learner::isEnough)
                .findFirst()
                .map(pool -> learnt.computeIfAbsent(pool.stream().map(Item::key).toList(), keys -> learn(pool)));
    }

    private Function<Item, List<Item>> poolsBy(Cue cue) {
        Map<Object, List<Item>> alike = group.stream().collect(groupingBy(cue::of));
        return item -> without(item.shift(), requireNonNull(alike.get(cue.of(item))));
    }

    private static Guess learn(List<Item> pool) {
        Answer best = best(pool);
        return new Guess(best, best.equals(Answer.unknown()) || holdsUp(pool) ? best : Answer.unknown());
    }

    /** Whether choosing on all shifts but one beats unknown on that one. */
    private static boolean holdsUp(List<Item> pool) {
        Map<String, Answer> chosen = new HashMap<>();
        return Figure.of(
                        pool,
                        item -> item.gain(chosen.computeIfAbsent(item.shift(), shift -> best(without(shift, pool)))))
                .isSurelyAbove(0);
    }

    private static Answer best(List<Item> pool) {
        return Candidates.of(pool).stream()
                .map(answer -> Map.entry(
                        answer,
                        pool.stream().mapToDouble(item -> item.score(answer)).sum()))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }
}
