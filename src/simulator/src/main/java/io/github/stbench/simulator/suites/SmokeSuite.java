package io.github.stbench.simulator.suites;

import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.simulator.generator.SuiteRecipe;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.apartment.Apartment;
import io.github.stbench.simulator.places.downtown.Downtown;
import io.github.stbench.simulator.places.warehouse.Warehouse;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.amr.AmrJob;
import io.github.stbench.simulator.robots.drone.DroneJob;
import io.github.stbench.simulator.robots.helper.HelperJob;
import io.github.stbench.simulator.robots.vacuum.VacuumJob;
import java.util.List;

/** The default suite: small enough for every commit, and asked densely to make up for it. */
public final class SmokeSuite implements RecipeProvider {
    private static final int VERSION = 5;
    private static final int SHIFTS = 3;
    private static final int TASKS = 2;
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
                        part(new Apartment(), VacuumJob.brief()), part(new Apartment(), HelperJob.brief()),
                        part(new Warehouse(), AmrJob.brief()), part(new Downtown(), DroneJob.brief())));
    }

    private static SuiteRecipe.JobShifts part(PlaceGenerator place, JobPlanner job) {
        return new SuiteRecipe.JobShifts(
                place, job, BuiltInQuestionSchedules.of(job.robot().spec(), PACE), SHIFTS, TASKS, TASKS);
    }
}
