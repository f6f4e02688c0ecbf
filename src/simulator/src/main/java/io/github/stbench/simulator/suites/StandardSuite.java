package io.github.stbench.simulator.suites;

import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.simulator.generator.SuiteRecipe;
import io.github.stbench.simulator.generator.SuiteRecipe.JobShifts;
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
import java.util.stream.Stream;

/** The suite for published figures: like the official one, each job has 12 shorter shifts and 4 longer ones. */
public final class StandardSuite implements RecipeProvider {
    public static final QuestionSchedule.AskingPace PACE = new QuestionSchedule.AskingPace(4, 3);

    private static final int VERSION = 3;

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
                                parts(new Apartment(), new VacuumJob()),
                                parts(new Apartment(), new HelperJob()),
                                parts(new Warehouse(), new AmrJob()),
                                parts(new Downtown(), new DroneJob()))
                        .flatMap(List::stream)
                        .toList());
    }

    private static List<JobShifts> parts(PlaceGenerator place, JobPlanner job) {
        QuestionSchedule schedule = BuiltInQuestionSchedules.of(job.robot().spec(), PACE);
        return List.of(new JobShifts(place, job, schedule, 12, 2, 3), new JobShifts(place, job, schedule, 4, 4, 6));
    }
}
