package io.github.stbench.simulator.suites;

import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.simulator.generator.Recipe;
import io.github.stbench.simulator.places.Place;
import io.github.stbench.simulator.places.apartment.Apartment;
import io.github.stbench.simulator.places.downtown.Downtown;
import io.github.stbench.simulator.places.warehouse.Warehouse;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.amr.AmrJob;
import io.github.stbench.simulator.robots.drone.DroneJob;
import io.github.stbench.simulator.robots.helper.HelperJob;
import io.github.stbench.simulator.robots.vacuum.VacuumJob;
import java.util.List;

/** The default suite: small enough for every commit, and asked densely to make up for it. */
public final class Smoke implements RecipeProvider {
    private static final int VERSION = 5;
    private static final int SHIFTS = 3;
    private static final int TASKS = 2;
    private static final Syllabus.Pace PACE = new Syllabus.Pace(2, 1);

    @Override
    public String name() {
        return "smoke";
    }

    @Override
    public Recipe recipe() {
        return new Recipe(
                name(),
                VERSION,
                List.of(
                        part(new Apartment(), VacuumJob.brief()), part(new Apartment(), HelperJob.brief()),
                        part(new Warehouse(), AmrJob.brief()), part(new Downtown(), DroneJob.brief())));
    }

    private static Recipe.Part part(Place place, Job job) {
        return new Recipe.Part(place, job, Curriculum.of(job.robot().spec(), PACE), SHIFTS, TASKS, TASKS);
    }
}
