package io.github.stbench.core.baseline;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.statistics.BootstrapStatistic;
import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.core.statistics.HeadlineScore;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A baseline's three rules in one place: the drops, the interval and new catastrophes. */
final class BaselinePlaceJudge {
    private static final double ROUNDING = 1e-9;
    private static final int QUESTIONS_SHOWN = 5;

    private final PlaceScoreChange place;
    private final HeadlineScore gain;
    private final List<String> findings = new ArrayList<>();
    private final boolean fell;
    private final boolean harmed;

    /** How far a figure fell, and how far it may. */
    private record Drop(double size, double maxDrop, double byChance) {
        boolean isTooFar() {
            return size > Math.max(maxDrop, byChance) + ROUNDING;
        }

        String remark(int repeats) {
            String limit = "a drop of " + Text.fixed(Math.max(maxDrop, byChance), 3)
                    + (byChance > maxDrop ? ", from the spread of " + repeats + " repeats" : "");
            return isTooFar() ? " MISSED, the limit is " + limit : byChance > maxDrop ? "; within " + limit : "";
        }
    }

    /** There is noise to allow for only if the baseline's repeats differ. */
    BaselinePlaceJudge(PlaceScoreChange place, BaselineTolerance tolerance, Optional<ChanceDropAllowance> noise) {
        this.place = place;
        this.gain = place.headline(PairedQuestion::gain);
        this.fell = place.rows().count(ScoreRow::counted) > 0 && judgeScore(tolerance.maxDrop(), noise);
        this.harmed = tolerance.newCatastrophesFail() && judgeHarm(noise);
    }

    boolean missed() {
        return fell || harmed;
    }

    List<String> findings() {
        return findings;
    }

    /** The questions that fell, missed or not, with the worse column first; then the catastrophes behind a miss. */
    List<String> evidence(ScoredRun run) {
        List<String> lines = new ArrayList<>();
        HeadlineOrColumn.COLUMNS.stream()
                .sorted(comparingDouble(column -> change(column).orElse(0.0)))
                .forEach(column -> lines.addAll(list(
                        run,
                        "that fell in the " + column.word() + " column of ",
                        pair -> column.covers(pair) && pair.gain() < -ROUNDING,
                        pair -> -pair.gain() * pair.share())));
        if (harmed) {
            lines.addAll(
                    list(run, "with new catastrophes in ", pair -> pair.addedHarm() > 0, PairedQuestion::addedHarm));
        }
        return lines;
    }

    private boolean judgeScore(double maxDrop, Optional<ChanceDropAllowance> noise) {
        Drop headline = drop(HeadlineOrColumn.HEADLINE, maxDrop, noise);
        findings.add(place.layout() + ": score " + nowAndThen(HeadlineOrColumn.HEADLINE) + " (" + columns() + ")"
                + headline.remark(place.repeatsBefore()));
        if (headline.isTooFar()) {
            return true;
        }
        boolean columnFell = false;
        for (HeadlineOrColumn column : HeadlineOrColumn.COLUMNS) {
            Drop drop = drop(column, maxDrop, noise);
            if (drop.size() > maxDrop + ROUNDING) {
                findings.add(place.layout() + ": " + column.word() + " column " + nowAndThen(column)
                        + drop.remark(place.repeatsBefore()));
                columnFell |= drop.isTooFar();
            }
        }
        return columnFell || (headline.size() > headline.byChance() + ROUNDING && judgeInterval());
    }

    private Drop drop(HeadlineOrColumn figure, double maxDrop, Optional<ChanceDropAllowance> noise) {
        return new Drop(
                -change(figure).orElse(0.0),
                maxDrop,
                noise.map(known -> known.drop(figure)).orElse(0.0));
    }

    private String nowAndThen(HeadlineOrColumn figure) {
        return mean(figure, PairedQuestion::after) + ", was " + mean(figure, PairedQuestion::before);
    }

    private String mean(HeadlineOrColumn figure, Function<PairedQuestion, BaselineRow> side) {
        return Text.signed(
                value(figure.in(place.headline(pair -> side.apply(pair).mean())).orElseThrow()), 3);
    }

    /** A drop within the limit still fails if it is consistent across the shifts. */
    private boolean judgeInterval() {
        ConfidenceInterval interval = place.rows().shifts() < ConfidenceInterval.RELIABLE_FROM_SHIFTS
                ? null
                : place.rows().estimate(gain).ci();
        if (interval == null || interval.high() >= -ROUNDING) {
            return false;
        }
        findings.add(place.layout() + ": the change's 95% interval " + interval.text() + " over "
                + place.rows().shifts() + " shifts MISSED, it lies wholly below zero");
        return true;
    }

    private boolean judgeHarm(Optional<ChanceDropAllowance> noise) {
        long added = place.pairs().values().stream()
                .filter(pair -> pair.addedHarm() > 0)
                .count();
        if (added == 0) {
            return false;
        }
        if (noise.isEmpty()) {
            findings.add(place.layout() + ": " + Text.count(added, "new catastrophe") + " MISSED, the limit is none");
            return true;
        }
        boolean explained = noise.get().harmExplained();
        findings.add(place.layout() + ": " + harm(PairedQuestion::after) + " catastrophes a repeat, was "
                + harm(PairedQuestion::before)
                + (explained
                        ? "; within the spread of the repeats"
                        : " MISSED, more than the spread of the repeats explains"));
        return !explained;
    }

    private String harm(Function<PairedQuestion, BaselineRow> side) {
        Stream<BaselineRow> rows = place.pairs().values().stream().map(side);
        return Text.fixed(rows.mapToDouble(BaselineRow::harm).sum(), 1);
    }

    private String columns() {
        return HeadlineOrColumn.COLUMNS.stream()
                .flatMap(column -> change(column).stream()
                        .map(change -> column.word() + " "
                                + (Math.abs(change) < ROUNDING
                                        ? "unchanged"
                                        : (change < 0 ? "down " : "up ") + Text.fixed(Math.abs(change), 3))))
                .collect(joining(", "));
    }

    private Optional<Double> change(HeadlineOrColumn figure) {
        return figure.in(gain).map(this::value);
    }

    private double value(BootstrapStatistic statistic) {
        return place.rows().value(statistic);
    }

    private List<String> list(
            ScoredRun run, String which, Predicate<PairedQuestion> among, ToDoubleFunction<PairedQuestion> cost) {
        List<PairedQuestion> worst = place.pairs().values().stream()
                .filter(among)
                .sorted(comparingDouble(cost).reversed())
                .toList();
        if (worst.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add("The questions " + which + place.layout()
                + (worst.size() > QUESTIONS_SHOWN ? ", the worst " + QUESTIONS_SHOWN + " of " + worst.size() : "")
                + ":");
        worst.stream()
                .limit(QUESTIONS_SHOWN)
                .forEach(pair -> lines.addAll(run.describe(
                        pair.question(), "; was " + Text.signed(pair.before().mean(), 2))));
        return lines;
    }
}
