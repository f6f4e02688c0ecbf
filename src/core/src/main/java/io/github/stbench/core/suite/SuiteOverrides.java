package io.github.stbench.core.suite;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.robot.RobotSpec;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a user has changed about a generated suite.
 *
 * @param robot the one robot to make it for
 * @param tasks of each shift
 * @param moving the chance that a thing is moved, taken away or brought in between two tasks
 */
public record SuiteOverrides(Optional<RobotSpec> robot, Optional<Integer> tasks, Optional<Double> moving) {
    public static final SuiteOverrides NONE = new SuiteOverrides(Optional.empty(), Optional.empty(), Optional.empty());

    public SuiteOverrides {
        if (tasks.isPresent() && tasks.get() < 1) {
            throw new BadInputException("a shift needs 1 task or more, not " + tasks.get());
        }
        if (moving.isPresent() && !(0 <= moving.get() && moving.get() <= 1)) {
            throw new BadInputException(
                    "the share of things that move is from 0 to 1, such as 0.25, not " + moving.get());
        }
    }

    public static SuiteOverrides of(RobotSpec robot) {
        return new SuiteOverrides(Optional.of(robot), Optional.empty(), Optional.empty());
    }

    /** For the names of suites and folders, such as {@code scanner} and {@code tasks50}. */
    public List<String> words() {
        return Stream.of(
                        robot.map(RobotSpec::id),
                        tasks.map(count -> "tasks" + count),
                        moving.map(share -> "moving"
                                + BigDecimal.valueOf(share).stripTrailingZeros().toPlainString()))
                .flatMap(Optional::stream)
                .toList();
    }
}
