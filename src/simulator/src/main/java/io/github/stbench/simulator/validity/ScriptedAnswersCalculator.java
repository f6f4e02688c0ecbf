package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.Answer;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.statistics.Median;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.validity.ScriptedAnswers.ScriptedRow;
import io.github.stbench.simulator.validity.ShortcutLearner.Cue;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Works out what every scripted agent answers to the questions of one family on one job. */
final class ScriptedAnswersCalculator {
    private final List<QuestionUnderCheck> items;
    private final Map<ValidityAgentKind, ScriptedRow> heldOut = new EnumMap<>(ValidityAgentKind.class);
    private final Map<ValidityAgentKind, ScriptedRow> inPool = new EnumMap<>(ValidityAgentKind.class);
    private final ShortcutLearner learner;
    private final boolean priorLearnt;

    static ScriptedAnswers answer(List<QuestionUnderCheck> items, ReaderAnswers readings) {
        ScriptedAnswersCalculator all = new ScriptedAnswersCalculator(items, readings);
        return new ScriptedAnswers(items, all.heldOut, all.inPool, all.priorLearnt);
    }

    private ScriptedAnswersCalculator(List<QuestionUnderCheck> items, ReaderAnswers readings) {
        this.items = items;
        learner = new ShortcutLearner(items);
        for (ValidityAgentKind reader : List.of(
                ValidityAgentKind.ORACLE,
                ValidityAgentKind.MEMORY_TABLE,
                ValidityAgentKind.CURRENT_VIEW,
                ValidityAgentKind.OTHER_CASE,
                ValidityAgentKind.LAYOUT_MAP)) {
            enter(reader, item -> ShortcutGuess.of(readings.of(reader, item)));
        }
        QuestionUnderCheck example = items.get(0);
        readings.familyOf(example).defeats().stream()
                .map(ValidityAgentKind::with)
                .forEach(reader -> enter(reader, item -> ShortcutGuess.of(readings.of(reader, item))));
        Function<QuestionUnderCheck, Answer> currentView = item -> readings.of(ValidityAgentKind.CURRENT_VIEW, item);
        Function<QuestionUnderCheck, Optional<ShortcutGuess>> prior =
                learner.by(ShortcutCues.prior(example, currentView));
        priorLearnt = items.stream().anyMatch(item -> prior.apply(item).isPresent());
        enter(
                ValidityAgentKind.CURRENT_VIEW_PRIOR,
                item -> prior.apply(item).orElse(ShortcutGuess.of(currentView.apply(item))));
        enterLearner(ValidityAgentKind.BEST_CONSTANT, List.of(ShortcutCues.NOTHING));
        enterLearner(ValidityAgentKind.BLIND, ShortcutCues.BLIND);
        enterLearner(ValidityAgentKind.PATH_LOG, ShortcutCues.pathLog(example));
        enterLearner(ValidityAgentKind.LAYOUT_POSES, ShortcutCues.LAYOUT_POSES);
        ShortcutCues.FORM.forEach(cue -> enterLearner(ValidityAgentKind.FORM, List.of(cue, ShortcutCues.NOTHING)));
        if (example.row().when() == QuestionTiming.END) {
            ShortcutCues.QUESTIONNAIRE.forEach(
                    cue -> enterLearner(ValidityAgentKind.QUESTIONNAIRE_BLIND, List.of(cue, ShortcutCues.NOTHING)));
        }
        enterRule(ValidityAgentKind.OWN_TRACK, item -> readings.of(ValidityAgentKind.OWN_TRACK, item));
        if ("kind_range".equals(example.gold().labels().reference())) {
            enter(ValidityAgentKind.KIND_RANGE, item -> ShortcutGuess.of(atUsualRange(item)));
        }
    }

    private void enterLearner(ValidityAgentKind agent, List<Cue> cues) {
        enter(agent, learner.by(cues).andThen(guess -> guess.orElse(ShortcutGuess.UNKNOWN)));
    }

    /** A rule is followed only where it beat unknown on the other shifts. */
    private void enterRule(ValidityAgentKind agent, Function<QuestionUnderCheck, Answer> rule) {
        Map<String, Answer> answers = items.stream().collect(toMap(QuestionUnderCheck::key, rule));
        ScriptedRow always = new ScriptedRow(agent.word(), answers);
        Map<String, Optional<MeanWithInterval>> gains = new HashMap<>();
        enter(agent, item -> {
            Optional<MeanWithInterval> gain = gains.computeIfAbsent(
                    item.shift(),
                    shift -> Optional.of(ShortcutLearner.without(shift, items))
                            .filter(ShortcutLearner::isEnough)
                            .map(others -> MeanWithInterval.of(others, always::gain)));
            Answer answer = requireNonNull(answers.get(item.key()));
            return new ShortcutGuess(
                    gain.filter(figure -> figure.isAbove(0)).isPresent() ? answer : Answer.unknown(),
                    gain.filter(figure -> figure.isSurelyAbove(0)).isPresent() ? answer : Answer.unknown());
        });
    }

    /** An agent that is tried in several ways keeps its best result. */
    private void enter(ValidityAgentKind agent, Function<QuestionUnderCheck, ShortcutGuess> guesser) {
        Map<String, ShortcutGuess> guesses = items.stream().collect(toMap(QuestionUnderCheck::key, guesser));
        heldOut.merge(agent, entry(agent.word(), guesses, ShortcutGuess::heldOut), this::better);
        inPool.merge(agent, entry(agent.word() + "_in_pool", guesses, ShortcutGuess::inPool), this::better);
    }

    private static ScriptedRow entry(
            String name, Map<String, ShortcutGuess> guesses, Function<ShortcutGuess, Answer> choice) {
        return new ScriptedRow(
                name,
                guesses.entrySet().stream().collect(toMap(Map.Entry::getKey, each -> choice.apply(each.getValue()))));
    }

    private ScriptedRow better(ScriptedRow one, ScriptedRow other) {
        double lead = items.stream()
                .mapToDouble(item -> other.score(item) - one.score(item))
                .sum();
        return lead > 0 ? other : one;
    }

    private Answer atUsualRange(QuestionUnderCheck item) {
        List<QuestionUnderCheck> alike = ShortcutLearner.without(item.shift(), items).stream()
                .filter(other -> other.slots().kind().equals(item.slots().kind()))
                .toList();
        Vec2 truth = offset(item);
        if (alike.isEmpty() || truth.length() == 0) {
            return Answer.unknown();
        }
        double range =
                Median.of(alike.stream().mapToDouble(other -> offset(other).length()));
        Vec2 guess = truth.times(range / truth.length());
        return Answer.offset(guess.x(), guess.y());
    }

    private static Vec2 offset(QuestionUnderCheck item) {
        return LearnerAnswerCandidates.coordinates(item.gold().answer())
                .findFirst()
                .orElse(Vec2.ZERO);
    }
}
