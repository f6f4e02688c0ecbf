package io.github.stbench.core.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.json.JsonFiles;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;

@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class ScoringPropertiesTest {
    private static final String SEED = "20261225";
    private static final double SLACK = 1e-12;
    private static final List<Gold> GOLDS = JsonFiles.lines(Conformance.FOLDER.resolve("scoring.jsonl")).stream()
            .map(vector -> Gold.read(vector.get("gold")))
            .toList();

    @Property(seed = SEED, tries = 3000)
    void scoresStayWithinBounds(@ForAll("golds") Gold gold, @ForAll("answers") Answer answer) {
        Grade grade = gold.grade(answer);
        assertThat(grade.s()).isBetween(0.0, 1.0);
        assertThat(grade.scoreGate()).isBetween(-1.0, 1.0);
        assertThat(grade.score()).isIn(grade.catastrophe() ? List.of(-2.0, -3.0) : List.of(grade.scoreGate()));
    }

    @Property(seed = SEED)
    void unknownNeverLoses(@ForAll("golds") Gold gold) {
        assertThat(gold.grade(Answer.unknown()).score())
                .isEqualTo(gold.labels().slice() == Answerability.UNKNOWN ? 1 : 0);
    }

    @Property(seed = SEED)
    void anAnswerSurvivesItsJson(@ForAll("answers") Answer answer) {
        assertThat(AnswerJson.read(AnswerJson.write(answer))).contains(answer);
    }

    @Property(seed = SEED)
    void aDistanceFartherOffNeverEarnsMore(
            @ForAll("kernels") ErrorCreditCurve kernel,
            @ForAll @DoubleRange(min = 0, max = 10) double gold,
            @ForAll @DoubleRange(min = -5, max = 5) double error,
            @ForAll @DoubleRange(min = 1, max = 4) double factor) {
        DistanceCreditRule credit = new DistanceCreditRule(gold, kernel, 0.49, true);
        assertThat(credit.of(new Answer.Distance(gold + error * factor)))
                .isLessThanOrEqualTo(credit.of(new Answer.Distance(gold + error)) + SLACK);
    }

    @Property(seed = SEED)
    void aPlaceFartherOffNeverEarnsMore(
            @ForAll("kernels") ErrorCreditCurve kernel,
            @ForAll("points") Point error,
            @ForAll @DoubleRange(min = 1, max = 4) double factor) {
        PositionCredit credit = new PositionCredit(new Point(0, 0), kernel);
        assertThat(credit.of(new Answer.Position(new Point(error.x() * factor, error.y() * factor))))
                .isLessThanOrEqualTo(credit.of(new Answer.Position(error)) + SLACK);
    }

    @Property(seed = SEED)
    void tooFarCostsMoreThanTooNear(
            @ForAll @DoubleRange(min = 2, max = 10) double gold,
            @ForAll @DoubleRange(min = 0.05, max = 0.4) double error) {
        ErrorCreditCurve kernel = new ErrorCreditCurve(0.02, 0.15);
        DistanceCreditRule number = new DistanceCreditRule(gold, kernel, 0.49, true);
        assertThat(number.of(new Answer.Distance(gold + error)))
                .isLessThan(number.of(new Answer.Distance(gold - error)));
        OffsetAnswerCreditRule offset = new OffsetAnswerCreditRule(new Answer.Offset(gold, 0), kernel, true);
        assertThat(offset.of(new Answer.Offset(gold + error, 0)))
                .isLessThan(offset.of(new Answer.Offset(gold - error, 0)));
    }

    @Property(seed = SEED)
    void anExcusedItemNeverHurts(
            @ForAll("lists") List<Point> gold,
            @ForAll("lists") List<Point> said,
            @ForAll("points") Point excused,
            @ForAll boolean first) {
        List<ListCredit.ListedPlace> items = gold.stream()
                .map(place -> new ListCredit.ListedPlace(place, new ErrorCreditCurve(0.03, 0.5)))
                .toList();
        ListCredit credit = new ListCredit(items, List.of(new ListCredit.ExcusedCircle(excused, 0.5)), 0.5);
        List<Point> more = new ArrayList<>(said);
        more.add(first ? 0 : said.size(), excused);
        assertThat(credit.of(new Answer.Positions(more)))
                .isGreaterThanOrEqualTo(credit.of(new Answer.Positions(said)) - SLACK);
    }

    @Provide
    Arbitrary<Gold> golds() {
        return Arbitraries.of(GOLDS);
    }

    @Provide
    Arbitrary<ErrorCreditCurve> kernels() {
        return Combinators.combine(between(0.001, 0.5), between(0.1, 2.4)).as(ErrorCreditCurve::new);
    }

    @Provide
    Arbitrary<Point> points() {
        return Combinators.combine(between(-2, 2), between(-2, 2)).as(Point::new);
    }

    @Provide
    Arbitrary<List<Point>> lists() {
        return points().list().ofMaxSize(6);
    }

    @Provide
    Arbitrary<Answer> answers() {
        Arbitrary<Double> any = Arbitraries.oneOf(between(-12, 12), Arbitraries.doubles());
        return Arbitraries.oneOf(
                any.map(Answer::number),
                Combinators.combine(any, any).as(Answer::offset),
                Combinators.combine(any, any).as(Answer::position),
                between(-180, 180).map(Answer::heading),
                lists().map(Answer::positions));
    }

    private static Arbitrary<Double> between(double low, double high) {
        return Arbitraries.doubles().between(low, high).ofScale(3);
    }
}
