package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Tries to tell an unknown gold from the words around the thing's name. No score shows such a leak, since saying unknown
 * to everything already earns those questions; it would spare an agent the need to know what it has not seen.
 */
final class WordingLeakDetector {
    private static final Set<String> PART_OF_A_NAME = Set.of("pair", "stack", "of", "drinking");

    private WordingLeakDetector() {}

    /** The share of unknown golds that it picks out, less the share of the others; empty unless there are both. */
    static Optional<MeanWithInterval> measure(List<QuestionUnderCheck> items) {
        double unknown =
                (double) items.stream().filter(QuestionUnderCheck::isUnknown).count() / items.size();
        if (unknown == 0 || unknown == 1) {
            return Optional.empty();
        }
        Map<Set<String>, List<QuestionUnderCheck>> byWording =
                items.stream().collect(groupingBy(WordingLeakDetector::words));
        return Optional.of(MeanWithInterval.of(items, item -> {
            List<QuestionUnderCheck> others =
                    ShortcutLearner.without(item.shift(), requireNonNull(byWording.get(words(item))));
            boolean saysUnknown =
                    2 * others.stream().filter(QuestionUnderCheck::isUnknown).count() > others.size();
            return !saysUnknown ? 0 : item.isUnknown() ? 1 / unknown : -1 / (1 - unknown);
        }));
    }

    private static Set<String> words(QuestionUnderCheck item) {
        List<String> name =
                List.of((item.slots().kind() + "_" + item.slots().colour().orElse("")).split("_", -1));
        return Pattern.compile("\\w+|\\S")
                .matcher(item.row().text())
                .results()
                .map(MatchResult::group)
                .filter(word -> !name.contains(word) && !PART_OF_A_NAME.contains(word))
                .collect(toSet());
    }
}
