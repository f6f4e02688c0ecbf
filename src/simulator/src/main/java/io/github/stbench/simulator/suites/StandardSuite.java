package io.github.stbench.simulator.suites;

import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.simulator.generator.SuiteRecipe;
import io.github.stbench.simulator.generator.SuiteRecipe.JobShifts;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.places.downtown.DowntownGenerator;
import io.github.stbench.simulator.places.warehouse.WarehouseGenerator;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.amr.AmrPlanner;
import io.github.stbench.simulator.robots.drone.DronePlanner;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import io.github.stbench.simulator.robots.vacuum.VacuumPlanner;
import java.util.List;
import java.util.stream.Stream;

/** The suite for published figures: like the official one, each job has 12 shorter shifts and 4 longer ones. */
public final class StandardSuite implements RecipeSuiteProvider {
    public static final QuestionSchedule.AskingPace PACE = new QuestionSchedule.AskingPace(4, 3);

    private static final int VERSION = 4;

    @Override
    public String name() {
        return "standard";
    }

    @Override
    public SuiteRecipe recipe() {
        return new SuiteRecipe(
                name(),
                VERSION,
                Stream.of(
                                parts(new ApartmentGenerator(), new VacuumPlanner()),
                                parts(new ApartmentGenerator(), new HelperPlanner()),
                                parts(new WarehouseGenerator(), new AmrPlanner()),
                                parts(new DowntownGenerator(), new DronePlanner()))
                        .flatMap(List::stream)
                        .toList());
    }

    private static List<JobShifts> parts(PlaceGenerator place, JobPlanner job) {
        QuestionSchedule schedule = BuiltInQuestionSchedules.of(job.robot().spec(), PACE);
        return List.of(new JobShifts(place, job, schedule, 12, 2, 3), new JobShifts(place, job, schedule, 4, 4, 6));
    }
}
