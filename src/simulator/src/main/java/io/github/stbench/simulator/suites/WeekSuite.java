package io.github.stbench.simulator.suites;

import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.simulator.generator.SuiteRecipe;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.places.warehouse.WarehouseGenerator;
import io.github.stbench.simulator.robots.BetweenTaskRules;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.TaskTimeSpread;
import io.github.stbench.simulator.robots.amr.AmrPlanner;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.util.List;

/** The suite for memory: seven days in one place, which keeps changing. Each shift is one case. */
public final class WeekSuite implements RecipeSuiteProvider {
    private static final int VERSION = 1;
    private static final int SHIFTS = 10;
    private static final int TASKS = 28;
    private static final BetweenTaskRules RULES = new BetweenTaskRules(TaskTimeSpread.DAYS, 0.25);
    private static final QuestionSchedule.AskingPace PACE = new QuestionSchedule.AskingPace(10, 3);

    @Override
    public String name() {
        return "week";
    }

    @Override
    public SuiteRecipe recipe() {
        return new SuiteRecipe(
                name(),
                VERSION,
                List.of(
                        part(new ApartmentGenerator(), HelperPlanner.brief()),
                        part(new WarehouseGenerator(), AmrPlanner.brief())));
    }

    private static SuiteRecipe.JobShifts part(PlaceGenerator place, JobPlanner usual) {
        RobotSpec robot =
                BuiltInQuestionSchedules.askedAboutHistory(usual.robot().spec());
        return new SuiteRecipe.JobShifts(
                place, usual.doneBy(robot), BuiltInQuestionSchedules.of(robot, PACE), SHIFTS, TASKS, TASKS, RULES);
    }
}
