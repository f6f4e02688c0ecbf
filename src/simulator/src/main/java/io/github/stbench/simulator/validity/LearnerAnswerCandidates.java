package io.github.stbench.simulator.validity;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Point;
import io.github.stbench.core.statistics.Median;
import io.github.stbench.questions.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The answers that a learner tries on a pool of questions of one family. */
final class LearnerAnswerCandidates {
    private static final int MOST = 60;
    private static final int MOST_PLACES = 8;
    private static final double NEIGHBOURHOOD = 1;

    private LearnerAnswerCandidates() {}

    /** Unknown first, so that it wins ties; then summaries of the golds; then the golds themselves. */
    static List<Answer> of(List<QuestionUnderCheck> pool) {
        List<Answer> golds = pool.stream()
                .filter(item -> !item.isUnknown())
                .map(item -> item.gold().answer())
                .toList();
        Stream<Answer> summaries = golds.isEmpty()
                ? Stream.empty()
                : summaries(golds, pool.get(0).row().answerType());
        return Stream.of(Stream.of(Answer.unknown()), summaries, golds.stream())
                .<Answer>flatMap(answers -> answers)
                .distinct()
                .limit(MOST)
                .toList();
    }

    private static Stream<Answer> summaries(List<Answer> golds, AnswerType type) {
        List<Vec2> points =
                golds.stream().flatMap(LearnerAnswerCandidates::coordinates).toList();
        return switch (type) {
            case NUMBER -> Stream.of(Answer.number(median(points).x()));
            case HOURS -> Stream.of(Answer.hours(median(points).x()));
            case HEADING -> DoubleStream.of(0, 90, 180, -90, median(points).x()).mapToObj(Answer::heading);
            case OFFSET -> Stream.of(mean(points), median(points)).map(point -> Answer.offset(point.x(), point.y()));
            case POSITION ->
                Stream.of(mean(points), median(points)).map(point -> Answer.position(point.x(), point.y()));
            case POSITIONS -> {
                List<Point> places = densest(points);
                yield IntStream.rangeClosed(0, places.size())
                        .mapToObj(count -> Answer.positions(places.subList(0, count)));
            }
        };
    }

    /** The numbers in an answer, as points; a single number is an x. */
    static Stream<Vec2> coordinates(Answer answer) {
        if (answer instanceof Answer.Distance number) {
            return Stream.of(new Vec2(number.metres(), 0));
        } else if (answer instanceof Answer.Hours time) {
            return Stream.of(new Vec2(time.hours(), 0));
        } else if (answer instanceof Answer.Heading heading) {
            return Stream.of(new Vec2(heading.degLeft(), 0));
        } else if (answer instanceof Answer.Offset offset) {
            return Stream.of(new Vec2(offset.ahead(), offset.left()));
        } else if (answer instanceof Answer.Position position) {
            return Stream.of(Vec2.of(position.place()));
        } else if (answer instanceof Answer.Positions list) {
            return list.places().stream().map(Vec2::of);
        }
        return Stream.empty();
    }

    private static List<Point> densest(List<Vec2> points) {
        List<Vec2> left = new ArrayList<>(points);
        List<Point> places = new ArrayList<>();
        while (!left.isEmpty() && places.size() < MOST_PLACES) {
            Vec2 centre = left.stream()
                    .map(point -> Map.entry(
                            point,
                            left.stream().filter(other -> areNear(point, other)).count()))
                    .max(Map.Entry.comparingByValue())
                    .orElseThrow()
                    .getKey();
            places.add(centre.toPoint());
            left.removeIf(other -> areNear(centre, other));
        }
        return places;
    }

    private static boolean areNear(Vec2 one, Vec2 other) {
        return one.distance(other) <= NEIGHBOURHOOD;
    }

    private static Vec2 mean(List<Vec2> points) {
        return points.stream().reduce(Vec2.ZERO, Vec2::plus).times(1.0 / points.size());
    }

    private static Vec2 median(List<Vec2> points) {
        return new Vec2(
                Median.of(points.stream().mapToDouble(Vec2::x)),
                Median.of(points.stream().mapToDouble(Vec2::y)));
    }
}
