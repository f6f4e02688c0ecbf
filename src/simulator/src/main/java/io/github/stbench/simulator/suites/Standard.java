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
import java.util.stream.Stream;

/** The suite for published figures: like the official one, each job has 12 shorter shifts and 4 longer ones. */
public final class Standard implements RecipeProvider {
    public static final Syllabus.Pace PACE = new Syllabus.Pace(4, 3);

    private static final int VERSION = 3;

    @Override
    public String name() {
        return "standard";
    }

    @Override
    public Recipe recipe() {
        return new Recipe(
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

    private static List<Recipe.Part> parts(Place place, Job job) {
        Syllabus syllabus = Curriculum.of(job.robot().spec(), PACE);
        return List.of(new Recipe.Part(place, job, syllabus, 12, 2, 3), new Recipe.Part(place, job, syllabus, 4, 4, 6));
    }
}
