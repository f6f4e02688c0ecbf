package io.github.stbench.simulator.suites;

import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.simulator.generator.SuiteRecipe;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.places.downtown.DowntownGenerator;
import io.github.stbench.simulator.places.warehouse.WarehouseGenerator;
import io.github.stbench.simulator.robots.BetweenTaskRules;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.TaskTimeSpread;
import io.github.stbench.simulator.robots.amr.AmrPlanner;
import io.github.stbench.simulator.robots.drone.DronePlanner;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import io.github.stbench.simulator.robots.vacuum.VacuumPlanner;
import java.util.List;

/** The default suite: small enough for every commit, and asked densely to make up for it. */
public final class SmokeSuite implements RecipeSuiteProvider {
    private static final int VERSION = 6;
    private static final int SHIFTS = 3;
    private static final int TASKS = 2;

    /** With one gap a shift, nearly everything must move for a memory that never updates to be noticed. */
    private static final BetweenTaskRules RULES = new BetweenTaskRules(TaskTimeSpread.HOURS, 0.9);

    private static final QuestionSchedule.AskingPace PACE = new QuestionSchedule.AskingPace(2, 1);

    @Override
    public String name() {
        return "smoke";
    }

    @Override
    public SuiteRecipe recipe() {
        return new SuiteRecipe(
                name(),
                VERSION,
                List.of(
                        part(new ApartmentGenerator(), VacuumPlanner.brief()),
                                part(new ApartmentGenerator(), HelperPlanner.brief()),
                        part(new WarehouseGenerator(), AmrPlanner.brief()),
                                part(new DowntownGenerator(), DronePlanner.brief())));
    }

    private static SuiteRecipe.JobShifts part(PlaceGenerator place, JobPlanner job) {
        return new SuiteRecipe.JobShifts(
                place, job, BuiltInQuestionSchedules.of(job.robot().spec(), PACE), SHIFTS, TASKS, TASKS, RULES);
    }
}
