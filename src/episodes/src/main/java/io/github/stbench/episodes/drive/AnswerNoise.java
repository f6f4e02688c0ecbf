package io.github.stbench.episodes.drive;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;

/**
 * Errors added to the perfect reader's answers, the same for the questions and the driving.
 *
 * @param noise a standard deviation: of the logarithm of a length, of a direction in radians, and of a place in metres
 * @param bias the share by which every length is over-estimated; negative if under-estimated
 */
public record AnswerNoise(double noise, double bias) {
    /** Unknown stays unknown. */
    public Answer addTo(Answer answer, SeededRandom random) {
        if (answer instanceof Answer.Distance distance) {
            return Answer.number(distance.metres() * stretch(random));
        }
        if (answer instanceof Answer.Heading heading) {
            return Answer.heading(Math.IEEEremainder(heading.degLeft() + swerve(random), 360));
        }
        if (answer instanceof Answer.Offset offset) {
            Vec2 noisy = UprightPose.of(0, 0, swerve(random))
                    .toMap(new Vec2(offset.ahead(), offset.left()).times(stretch(random)));
            return Answer.offset(noisy.x(), noisy.y());
        }
        if (answer instanceof Answer.Position position) {
            return Answer.position(shifted(position.place(), random));
        }
        if (answer instanceof Answer.Positions positions) {
            return Answer.positions(positions.places().stream()
                    .map(place -> shifted(place, random))
                    .toList());
        }
        return answer;
    }

    private double stretch(SeededRandom random) {
        return (1 + bias) * StrictMath.exp(error(random));
    }

    private double swerve(SeededRandom random) {
        return Math.toDegrees(error(random));
    }

    private Point shifted(Point place, SeededRandom random) {
        return new Point(place.x() + error(random), place.y() + error(random));
    }

    /** Normal, by Box and Muller. */
    private double error(SeededRandom random) {
        double radius = Math.sqrt(-2 * StrictMath.log(1 - random.between(0, 1)));
        return noise * radius * Vec2.heading(random.between(0, 360)).x();
    }
}
