package io.github.stbench.core.gate;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.statistics.BootstrapStatistic;
import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.core.statistics.PlaceRows;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Holds a gate's limits against its questions, place by place. */
final class GateEvaluation {
    private static final int QUESTIONS_SHOWN = 5;

    private final ScoreGate gate;
    private final ScoredRun run;
    private final List<String> findings = new ArrayList<>();
    private final List<String> evidence = new ArrayList<>();
    private boolean missed;

    GateEvaluation(ScoreGate gate, ScoredRun run) {
        this.gate = gate;
        this.run = run;
    }

    GateVerdict of(List<GradedQuestion> questions) {
        questions.stream()
                .collect(groupingBy(question -> question.row().layout(), TreeMap::new, toList()))
                .forEach(this::judgePlace);
        return new GateVerdict(
                missed ? GateVerdict.VerdictStatus.FAILED : GateVerdict.VerdictStatus.PASSED,
                gate.text(),
                findings,
                evidence);
    }

    private void judgePlace(String layout, List<GradedQuestion> questions) {
        PlaceRows sample =
                new PlaceRows(questions.stream().map(GradedQuestion::row).toList(), run.weights());
        if (gate.onInterval() && sample.shifts() < ConfidenceInterval.RELIABLE_FROM_SHIFTS) {
            throw new BadInputException("an interval over " + Text.count(sample.shifts(), "shift") + " in " + layout
                    + " is too rough to gate on; use " + ConfidenceInterval.RELIABLE_FROM_SHIFTS
                    + " or more, or gate on the estimate");
        }
        List<GradedQuestion> harmful = questions.stream()
                .filter(question -> question.row().catastrophe() || question.failedWhereHarmWasPossible())
                .toList();
        Set<String> broken = harmful.stream()
                .filter(GradedQuestion::failedWhereHarmWasPossible)
                .map(question -> question.row().key())
                .collect(toSet());
        Predicate<ScoreRow> harms = answer -> answer.catastrophe() || broken.contains(answer.key());
        Set<GradedQuestion> culprits = new LinkedHashSet<>();
        for (GateLimit limit : gate.limits()) {
            double value = switch (limit.measure()) {
                case SCORE -> read(sample, average(sample, ScoreRow::score), ConfidenceInterval::low);
                case LEAD -> read(sample, average(sample, ScoreRow::lead), ConfidenceInterval::low);
                case CATASTROPHES -> perRepeat(sample, harms);
                case CATASTROPHE_RATE -> catastropheRate(sample, harms);
            };
            boolean met = limit.isMetBy(value);
            findings.add(Text.oneLine(layout, 80) + ": " + limit.measure().label() + " "
                    + limit.measure().show(value) + (met ? "" : " MISSED, the limit is " + limit.bound()));
            if (!met) {
                missed = true;
                (limit.measure().countsHarm() ? harmful.stream() : costliest(sample, questions))
                        .limit(QUESTIONS_SHOWN)
                        .forEach(culprits::add);
            }
        }
        if (!culprits.isEmpty()) {
            evidence.add("The questions that cost most in " + Text.oneLine(layout, 80) + ":");
        }
        culprits.forEach(culprit -> evidence.addAll(run.describe(culprit, "")));
    }

    /** A family's figure is its plain mean, as in the reports; anything wider is a headline. */
    private BootstrapStatistic average(PlaceRows sample, ToDoubleFunction<ScoreRow> value) {
        return gate.family().isPresent() ? sample.plain(row -> true, value) : sample.headline(value);
    }

    private double read(PlaceRows sample, BootstrapStatistic statistic, ToDoubleFunction<ConfidenceInterval> worseEnd) {
        ConfidenceInterval interval =
                gate.onInterval() ? sample.estimate(statistic).ci() : null;
        double value = interval != null ? worseEnd.applyAsDouble(interval) : sample.value(statistic);
        if (Double.isNaN(value)) {
            throw new BadInputException(
                    "only diagnostic questions fall under this gate; name their family or widen it");
        }
        return value;
    }

    /** An agent that said unknown to every risky question caused no catastrophe. */
    private double catastropheRate(PlaceRows sample, Predicate<ScoreRow> harms) {
        return perRepeat(sample, ScoreRow::atRisk) == 0
                ? 0
                : read(sample, sample.share(ScoreRow::atRisk, harms), ConfidenceInterval::high);
    }

    private static double perRepeat(PlaceRows sample, Predicate<ScoreRow> among) {
        return (double) sample.countAnswers(among) / sample.rows().get(0).timesAsked();
    }

    /**
     * By how much a perfect answer to each would have raised the figure. Answers that lost points come first: an "unknown"
     * in a small cell can weigh more, but it is seldom what has gone wrong.
     */
    private Stream<GradedQuestion> costliest(PlaceRows sample, List<GradedQuestion> questions) {
        ToDoubleFunction<ScoreRow> share = gate.family().isPresent() ? row -> 1 : sample.shareOfHeadline();
        return questions.stream()
                .filter(question -> question.row().score() < 1)
                .map(question -> Map.entry(
                        question,
                        share.applyAsDouble(question.row())
                                * (1 - question.row().score())))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparing(question -> question.row().score() >= 0));
    }
}
