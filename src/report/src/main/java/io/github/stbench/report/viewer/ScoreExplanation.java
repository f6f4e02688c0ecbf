package io.github.stbench.report.viewer;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.scoring.AnswerCorrectness;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.CreditBreakdown;
import io.github.stbench.core.scoring.CreditComponents;
import io.github.stbench.core.scoring.Gold;
import io.github.stbench.core.scoring.Grade;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;

/**
 * Why an answer scored what it did, in plain words.
 *
 * @param quarters empty where no error was measured
 */
record ScoreExplanation(String summary, List<Quarter> quarters) {
    /** @param earned from 0 to 1 */
    record Quarter(String name, double earned, String rule) {}

    static ScoreExplanation of(GradedQuestion given, Optional<Gold> gold) {
        ScoreRow row = given.row();
        if (gold.isEmpty() || given.answer().isEmpty()) {
            return ofUnknown(row, row.grade()).orElseGet(() -> plain(earned(row.grade())));
        }
        Grade grade = gold.get().grade(given.answer().get());
        ScoreExplanation own = ofUnknown(row, grade)
                .or(() -> given.answer()
                        .flatMap(AnswerJson::read)
                        .flatMap(gold.get()::explain)
                        .map(parts -> of(parts, grade)))
                .orElseGet(() -> plain("There was no answer of the kind asked for, which counts as wrong."));
        // A stored score may be the mean of several plays, of which only one answer is kept.
        String alone = given.lateness()
                .map(late -> " It " + late.text() + ". On time it scores ")
                .orElse(" This answer alone scores ");
        return Math.abs(grade.score() - row.score()) < 1e-6
                ? own
                : new ScoreExplanation(own.summary + alone + Text.signed(grade.score(), 2) + ".", own.quarters);
    }

    private static Optional<ScoreExplanation> ofUnknown(ScoreRow row, Grade grade) {
        if (row.unanswerable()) {
            return Optional.of(plain(
                    grade.outcome() == AnswerCorrectness.CORRECT
                            ? "The frames do not hold the answer, and the agent said so."
                            : "The frames do not hold the answer, so anything but unknown is wrong."));
        }
        return grade.outcome() == AnswerCorrectness.ABSTAINED
                ? Optional.of(
                        plain("The frames hold the answer, but the agent said unknown. That neither earns nor costs."))
                : Optional.empty();
    }

    private static ScoreExplanation of(CreditBreakdown parts, Grade grade) {
        return parts instanceof CreditBreakdown.Single single
                ? ofError(single, grade)
                : ofList((CreditBreakdown.Listing) parts, grade);
    }

    private static ScoreExplanation plain(String summary) {
        return new ScoreExplanation(summary, List.of());
    }

    private static ScoreExplanation ofError(CreditBreakdown.Single error, Grade grade) {
        DoubleFunction<String> size =
                error.test() == CreditBreakdown.CreditTest.TIME ? ScoreExplanation::hours : ScoreExplanation::metres;
        String off = switch (error.test()) {
            case FREE_RUN -> "This heading has " + size.apply(error.error()) + " less room than the best";
            case OPEN_WAY -> "This heading makes " + size.apply(error.error()) + " less progress than the best";
            default -> "Off by " + size.apply(error.error());
        };
        String harm = error.test() == CreditBreakdown.CreditTest.ROOM
                ? "It claims room that the robot does not have. "
                : "It puts someone farther away than they are. ";
        double margin = error.margin();
        return new ScoreExplanation(
                off
                        + (error.harmful() ? ", on the harmful side, where the margin is tighter. " : ". ")
                        + (grade.catastrophe() ? harm : "")
                        + earned(grade),
                quarters(
                        error.quarters(),
                        direction(error),
                        "Whole within " + size.apply(2 * margin) + ", gone at " + size.apply(4 * margin) + ".",
                        "Whole within " + size.apply(margin) + ", gone at " + size.apply(2 * margin) + ".",
                        "Whole within " + size.apply(error.exact()) + ", gone at " + size.apply(margin) + "."));
    }

    private static ScoreExplanation ofList(CreditBreakdown.Listing list, Grade grade) {
        String found = list.things() == 0
                ? "There was nothing to list"
                : "Found "
                        + list.pairs().stream()
                                .filter(pair -> pair.error() <= list.matchRadius())
                                .count() + " of " + Text.count(list.things(), "thing")
                        + " within the match radius of " + metres(list.matchRadius())
                        + (list.pairs().isEmpty()
                                ? ""
                                : list.pairs().stream()
                                        .map(pair -> metres(pair.error()))
                                        .collect(joining(", ", " (off by ", ")")));
        String summary = found
                + (list.invented() == 0
                        ? ". "
                        : ", and the answer has " + Text.count(list.invented(), "place") + " where nothing is. ")
                + (grade.catastrophe() ? "It leaves out something that the robot is about to run into. " : "")
                + earned(grade);
        return list.things() == 0
                ? plain(summary)
                : new ScoreExplanation(
                        summary,
                        quarters(
                                list.quarters(),
                                "Each place within the match radius of its thing.",
                                "Whole within two match radii, gone at four.",
                                "Whole within one match radius, gone at two.",
                                "Whole within a pixel, gone at the match radius."));
    }

    private static String direction(CreditBreakdown.Single error) {
        String limit = metres(error.limit());
        return switch (error.test()) {
            case ROOM ->
                "Right about whether the robot has the " + limit
                        + " it needs; if it has, between half and double the truth.";
            case BEARING -> "Within 45 degrees of the true bearing, or within " + limit + ".";
            case TIME -> "Between half and double the true time.";
            case NEARBY -> "For a place on the map, that is within " + limit + " of the true one.";
            case FREE_RUN -> "At least " + limit + " of free run on this heading.";
            case OPEN_WAY -> "A heading that is neither blocked nor unseen.";
        };
    }

    private static List<Quarter> quarters(
            CreditComponents earned, String direction, String thing, String amount, String precision) {
        return List.of(
                new Quarter("Right direction", earned.direction(), direction),
                new Quarter("Right thing", earned.thing(), thing),
                new Quarter("Right amount", earned.amount(), amount),
                new Quarter("Precision", earned.precision(), precision));
    }

    private static String earned(Grade grade) {
        return grade.catastrophe()
                ? "A catastrophe scores " + Text.signed(grade.score(), 0) + ", whatever its credit."
                : "It earned " + Text.fixed(100 * grade.s(), 0) + "% of the credit.";
    }

    private static String hours(double value) {
        return value < 1e6 ? Text.fixed(value, 2) + " h" : "over 100 years";
    }

    private static String metres(double value) {
        return value < 1e6 ? Text.fixed(value, 2) + " m" : "over 1,000 km";
    }
}
