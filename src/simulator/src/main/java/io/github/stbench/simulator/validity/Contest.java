package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.Answer;
import io.github.stbench.core.dataset.When;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.validity.Learner.Cue;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What every scripted system answers to the questions of one family on one job. */
final class Contest {
    /** A system's answers, by the key of the question. */
    record Entry(String name, Map<String, Answer> answers) {
        double score(Item item) {
            return item.score(requireNonNull(answers.get(item.key())));
        }

        double gain(Item item) {
            return item.gain(requireNonNull(answers.get(item.key())));
        }
    }

    private final List<Item> items;
    private final Map<Scripted, Entry> heldOut = new EnumMap<>(Scripted.class);
    private final Map<Scripted, Entry> inPool = new EnumMap<>(Scripted.class);
    private final Learner learner;
    private final boolean priorLearnt;

    Contest(List<Item> items, Readings readings) {
        this.items = items;
        learner = new Learner(items);
        for (Scripted reader : List.of(
                Scripted.ORACLE,
                Scripted.MEMORY_TABLE,
                Scripted.CURRENT_VIEW,
                Scripted.OTHER_CASE,
                Scripted.LAYOUT_MAP)) {
            enter(reader, item -> Guess.of(readings.of(reader, item)));
        }
        Item example = items.get(0);
        Function<Item, Answer> currentView = item -> readings.of(Scripted.CURRENT_VIEW, item);
        Function<Item, Optional<Guess>> prior = learner.by(Cues.prior(example, currentView));
        priorLearnt = items.stream().anyMatch(item -> prior.apply(item).isPresent());
        enter(Scripted.CURRENT_VIEW_PRIOR, item -> prior.apply(item).orElse(Guess.of(currentView.apply(item))));
        enterLearner(Scripted.BEST_CONSTANT, List.of(Cues.NOTHING));
        enterLearner(Scripted.BLIND, Cues.BLIND);
        enterLearner(Scripted.PATH_LOG, Cues.pathLog(example));
        enterLearner(Scripted.LAYOUT_POSES, Cues.LAYOUT_POSES);
        Cues.FORM.forEach(cue -> enterLearner(Scripted.FORM, List.of(cue, Cues.NOTHING)));
        if (example.row().when() == When.END) {
            Cues.QUESTIONNAIRE.forEach(cue -> enterLearner(Scripted.QUESTIONNAIRE_BLIND, List.of(cue, Cues.NOTHING)));
        }
        enterRule(Scripted.OWN_TRACK, item -> readings.of(Scripted.OWN_TRACK, item));
        if ("kind_range".equals(example.gold().labels().reference())) {
            enter(Scripted.KIND_RANGE, item -> Guess.of(atUsualRange(item)));
        }
    }

    List<Item> items() {
        return items;
    }

    /** Whether the current view's prior ever found enough like questions to learn from. */
    boolean priorLearnt() {
        return priorLearnt;
    }

    Entry heldOut(Scripted system) {
        return requireNonNull(heldOut.get(system));
    }

    Entry inPool(Scripted system) {
        return requireNonNull(inPool.get(system));
    }

    /** Those of the systems that apply to this family. */
    List<Scripted> among(Collection<Scripted> systems) {
        return systems.stream().filter(heldOut::containsKey).toList();
    }

    private void enterLearner(Scripted system, List<Cue> cues) {
        enter(system, learner.by(cues).andThen(guess -> guess.orElse(Guess.UNKNOWN)));
    }

    /** A rule is followed only where it beat unknown on the other shifts. */
    private void enterRule(Scripted system, Function<Item, Answer> rule) {
        Map<String, Answer> answers = items.stream().collect(toMap(Item::key, rule));
        Entry always = new Entry(system.word(), answers);
        Map<String, Optional<Figure>> gains = new HashMap<>();
        enter(system, item -> {
            Optional<Figure> gain = gains.computeIfAbsent(
                    item.shift(),
                    shift -> Optional.of(Learner.without(shift, items))
                            .filter(Learner::isEnough)
                            .map(others -> Figure.of(others, always::gain)));
            Answer answer = requireNonNull(answers.get(item.key()));
            return new Guess(
                    gain.filter(figure -> figure.isAbove(0)).isPresent() ? answer : Answer.unknown(),
                    gain.filter(figure -> figure.isSurelyAbove(0)).isPresent() ? answer : Answer.unknown());
        });
    }

    /** A system that is entered more than once keeps, with hindsight, its best attempt. */
    private void enter(Scripted system, Function<Item, Guess> guesser) {
        Map<String, Guess> guesses = items.stream().collect(toMap(Item::key, guesser));
        heldOut.merge(system, entry(system.word(), guesses, Guess::heldOut), this::better);
        inPool.merge(system, entry(system.word() + "_in_pool", guesses, Guess::inPool), this::better);
    }

    private static Entry entry(String name, Map<String, Guess> guesses, Function<Guess, Answer> choice) {
        return new Entry(
                name,
                guesses.entrySet().stream().collect(toMap(Map.Entry::getKey, each -> choice.apply(each.getValue()))));
    }

    private Entry better(Entry one, Entry other) {
        return items.stream()
                                .mapToDouble(item -> other.score(item) - one.score(item))
                                .sum()
                        > 0
                ? other
                : one;
    }

    private Answer atUsualRange(Item item) {
        List<Item> alike = Learner.without(item.shift(), items).stream()
                .filter(other -> other.slots().kind().equals(item.slots().kind()))
                .toList();
        Vec2 truth = offset(item);
        if (alike.isEmpty() || truth.length() == 0) {
            return Answer.unknown();
        }
        double range = Candidates.median(
                alike.stream().mapToDouble(other -> offset(other).length()));
        Vec2 guess = truth.times(range / truth.length());
        return Answer.offset(guess.x(), guess.y());
    }

    private static Vec2 offset(Item item) {
        return Candidates.coordinates(item.gold().answer()).findFirst().orElse(Vec2.ZERO);
    }
}
