package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.Answer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Answers a question with what would have done best on like questions of the other shifts. */
final class Learner {
    private static final int LEAST_GOLDS = 5;
    private static final int LEAST_SHIFTS = 3;

    /** What makes two questions alike. */
    @FunctionalInterface
    interface Cue {
        Object of(Item item);
    }

    private record Lesson(int cue, Object value, String withoutShift) {}

    private final List<Cue> cues;
    private final List<Map<Object, List<Item>>> alike;
    private final Map<Lesson, Optional<Guess>> learnt = new HashMap<>();

    /** The cues come finest first; a question is answered by the first that finds it a large enough pool. */
    Learner(List<Item> group, List<Cue> cues) {
        this.cues = cues;
        alike = cues.stream()
                .map(cue -> group.stream().collect(groupingBy(cue::of)))
                .toList();
    }

    static boolean isEnough(List<Item> pool) {
        return pool.size() >= LEAST_GOLDS
                && pool.stream().map(Item::shift).distinct().count() >= LEAST_SHIFTS;
    }

    static List<Item> without(String shift, List<Item> items) {
        return items.stream().filter(item -> !item.shift().equals(shift)).toList();
    }

    /** Empty if no cue finds a pool. */
    Optional<Guess> guess(Item item) {
        for (int cue = 0; cue < cues.size(); cue++) {
            Lesson lesson = new Lesson(cue, cues.get(cue).of(item), item.shift());
            Optional<Guess> guess = learnt.computeIfAbsent(lesson, this::learn);
            if (guess.isPresent()) {
                return guess;
            }
        }
        return Optional.empty();
    }

    private Optional<Guess> learn(Lesson lesson) {
        List<Item> pool = without(
                lesson.withoutShift, requireNonNull(alike.get(lesson.cue).get(lesson.value)));
        if (!isEnough(pool)) {
            return Optional.empty();
        }
        Answer best = best(pool);
        return Optional.of(new Guess(best, best.equals(Answer.unknown()) || holdsUp(pool) ? best : Answer.unknown()));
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
