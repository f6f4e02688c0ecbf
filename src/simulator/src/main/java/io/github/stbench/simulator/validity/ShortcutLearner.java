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
final class ShortcutLearner {
    private static final int LEAST_GOLDS = 5;
    private static final int LEAST_SHIFTS = 3;

    /** What makes two questions alike. */
    @FunctionalInterface
    interface Cue {
        Object of(QuestionUnderCheck item);
    }

    private final List<QuestionUnderCheck> group;

    /** By the keys of a pool's questions, since many cues lead to the same pool. */
    private final Map<List<String>, ShortcutGuess> learnt = new HashMap<>();

    ShortcutLearner(List<QuestionUnderCheck> group) {
        this.group = group;
    }

    static boolean isEnough(List<QuestionUnderCheck> pool) {
        return pool.size() >= LEAST_GOLDS
                && pool.stream().map(QuestionUnderCheck::shift).distinct().count() >= LEAST_SHIFTS;
    }

    static List<QuestionUnderCheck> without(String shift, List<QuestionUnderCheck> items) {
        return items.stream().filter(item -> !item.shift().equals(shift)).toList();
    }

    /** The cues come finest first. A question is answered by the first that finds it a large enough pool, if any does. */
    Function<QuestionUnderCheck, Optional<ShortcutGuess>> by(List<Cue> cues) {
        List<Function<QuestionUnderCheck, List<QuestionUnderCheck>>> pools =
                cues.stream().map(this::poolsBy).toList();
        return item -> pools.stream()
                .map(pool -> pool.apply(item))
                .filter(ShortcutLearner::isEnough)
                .findFirst()
                .map(pool -> learnt.computeIfAbsent(
                        pool.stream().map(QuestionUnderCheck::key).toList(), keys -> learn(pool)));
    }

    private Function<QuestionUnderCheck, List<QuestionUnderCheck>> poolsBy(Cue cue) {
        Map<Object, List<QuestionUnderCheck>> alike = group.stream().collect(groupingBy(cue::of));
        return item -> without(item.shift(), requireNonNull(alike.get(cue.of(item))));
    }

    private static ShortcutGuess learn(List<QuestionUnderCheck> pool) {
        Answer best = best(pool);
        return new ShortcutGuess(best, best.equals(Answer.unknown()) || holdsUp(pool) ? best : Answer.unknown());
    }

    /** Whether choosing on all shifts but one beats unknown on that one. */
    private static boolean holdsUp(List<QuestionUnderCheck> pool) {
        Map<String, Answer> chosen = new HashMap<>();
        return MeanWithInterval.of(
                        pool,
                        item -> item.gain(chosen.computeIfAbsent(item.shift(), shift -> best(without(shift, pool)))))
                .isSurelyAbove(0);
    }

    private static Answer best(List<QuestionUnderCheck> pool) {
        return LearnerAnswerCandidates.of(pool).stream()
                .map(answer -> Map.entry(
                        answer,
                        pool.stream().mapToDouble(item -> item.score(answer)).sum()))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }
}
