package io.github.stbench.core.scoring;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.scoring.ScoringRule.Answerable;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Builds the rule of an answerable gold from its tolerances. Nothing is defaulted: a bad one is a dataset error. */
record ScoringRuleReader(LocatedJson row, LocatedJson tolerances) {

    ScoringRule read(Answer gold) {
        if (gold instanceof Answer.Distance distance) {
            return number(distance.metres());
        }
        if (gold instanceof Answer.Hours time) {
            return hours(time.hours());
        }
        if (gold instanceof Answer.Offset offset) {
            return offset(offset);
        }
        if (gold instanceof Answer.Position position) {
            return position(position.place());
        }
        if (gold instanceof Answer.Positions positions) {
            return list(positions.places());
        }
        return row.get("credit").oneOf("regret", "route").equals("regret") ? regret() : route();
    }

    private ScoringRule number(double gold) {
        expect("graded", "resolution_m", "need_m", "harm", "threshold_m", "catastrophe");
        return new Answerable<>(
                Answer.Distance.class,
                new DistanceCreditRule(gold, curve(), positive("threshold_m"), harms("over")),
                catastrophe(
                        "over",
                        rule -> CatastropheRule.over(
                                gold, margin(rule), rule.find("threshold_m").map(LocatedJson::positive))));
    }

    private ScoringRule hours(double gold) {
        expect("graded", "resolution_h", "need_h");
        var curve = new ErrorCreditCurve(positive("resolution_h"), positive("need_h"));
        return new Answerable<>(Answer.Hours.class, new HoursCredit(gold, curve), Optional.empty());
    }

    private ScoringRule offset(Answer.Offset gold) {
        expect("graded", "resolution_m", "need_m", "harm", "catastrophe");
        OffsetAnswerCreditRule credit = new OffsetAnswerCreditRule(gold, curve(), harms("radial"));
        return new Answerable<>(
                Answer.Offset.class,
                credit,
                catastrophe("radial", rule -> CatastropheRule.radial(credit, margin(rule))));
    }

    private ScoringRule position(Point gold) {
        expect("graded", "resolution_m", "need_m", "harm");
        tolerances.get("harm").expect(tolerances.find("harm").isEmpty(), "null");
        return new Answerable<>(Answer.Position.class, new PositionCredit(gold, curve()), Optional.empty());
    }

    private ScoringRule list(List<Point> gold) {
        expect("graded_set", "match_m", "resolutions_m", "fp_weight", "catastrophe");
        double match = positive("match_m");
        List<LocatedJson> resolutions = tolerances.get("resolutions_m").list();
        tolerances
                .get("resolutions_m")
                .require(resolutions.size() == gold.size(), "must have one entry for each gold item");
        List<ListCredit.ListedPlace> items = IntStream.range(0, gold.size())
                .mapToObj(i -> new ListCredit.ListedPlace(
                        gold.get(i), new ErrorCreditCurve(resolutions.get(i).positive(), match)))
                .toList();
        List<ListCredit.ExcusedCircle> dontCare = row.get("gold").listOrEmpty("dont_care", ScoringRuleReader::circle);
        return new Answerable<>(
                Answer.Positions.class,
                new ListCredit(items, dontCare, positive("fp_weight")),
                catastrophe(
                        "miss",
                        rule -> CatastropheRule.miss(rule.get("critical").list(ScoringRuleReader::point), match)));
    }

    private ScoringRule regret() {
        expect("regret", "profile_m", "step_deg", "resolution_m", "need_m", "threshold_m");
        RunLengthsByAngle runs = profile();
        tolerances
                .get("profile_m")
                .require(runs.entries().stream().allMatch(run -> run.orElse(0) >= 0), "holds a negative run");
        return new Answerable<>(
                Answer.Heading.class, new OpenHeadingCredit(runs, curve(), positive("threshold_m")), Optional.empty());
    }

    private ScoringRule route() {
        expect("route", "profile_m", "step_deg", "step_m", "resolution_m", "need_m");
        return new Answerable<>(
                Answer.Heading.class, new RouteHeadingCredit(profile(), curve(), positive("step_m")), Optional.empty());
    }

    private RunLengthsByAngle profile() {
        int step = tolerances.get("step_deg").integer();
        tolerances.get("step_deg").expect(step > 0 && 360 % step == 0, "a divisor of 360");
        LocatedJson profile = tolerances.get("profile_m");
        List<OptionalDouble> entries = profile.list(
                entry -> entry.node().isNull() ? OptionalDouble.empty() : OptionalDouble.of(entry.number()));
        profile.require(entries.size() == 360 / step, "must have " + 360 / step + " entries, not " + entries.size());
        profile.require(entries.stream().anyMatch(OptionalDouble::isPresent), "holds nothing but nulls");
        return new RunLengthsByAngle(entries, step);
    }

    private <A extends Answer> Optional<CatastropheRule<A>> catastrophe(
            String ruleName, Function<LocatedJson, Predicate<A>> rule) {
        return tolerances.find("catastrophe").map(fields -> {
            fields.get("rule").oneOf(ruleName);
            return new CatastropheRule<>(fields.get("weight").positive(), rule.apply(fields));
        });
    }

    private void expect(String credit, String... keys) {
        row.get("credit").oneOf(credit);
        tolerances.allowOnly(List.of(keys));
    }

    private ErrorCreditCurve curve() {
        return new ErrorCreditCurve(positive("resolution_m"), positive("need_m"));
    }

    private boolean harms(String side) {
        return tolerances.get("harm").nullable().map(harm -> harm.oneOf(side)).isPresent();
    }

    private double positive(String key) {
        return tolerances.get(key).positive();
    }

    private static double margin(LocatedJson rule) {
        return rule.get("margin_m").positive();
    }

    private static ListCredit.ExcusedCircle circle(LocatedJson circle) {
        return new ListCredit.ExcusedCircle(
                point(circle.get("xy")), circle.get("radius").positive());
    }

    private static Point point(LocatedJson pair) {
        double[] xy = pair.numbers(2);
        return new Point(xy[0], xy[1]);
    }
}
