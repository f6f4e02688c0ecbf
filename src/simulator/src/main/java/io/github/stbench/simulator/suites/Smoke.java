package io.github.stbench.simulator.suites;

import io.github.stbench.Query;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteProvider;
import io.github.stbench.simulator.apartment.Apartment;
import io.github.stbench.simulator.family.ClearPath;
import io.github.stbench.simulator.family.EgoMem;
import io.github.stbench.simulator.family.EgoNow;
import io.github.stbench.simulator.family.ObjectWhere;
import io.github.stbench.simulator.generator.GeneratedSuite;
import io.github.stbench.simulator.generator.Recipe;
import io.github.stbench.simulator.helper.HelperJob;
import io.github.stbench.simulator.question.Family;
import io.github.stbench.simulator.question.Standards;
import io.github.stbench.simulator.question.Syllabus;
import io.github.stbench.simulator.robot.Job;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** The default suite: small enough for every commit, and asked densely to make up for it. */
public final class Smoke implements SuiteProvider {
    private static final int VERSION = 1;

    @Override
    public String name() {
        return "smoke";
    }

    @Override
    public Suite suite(long seed, Path cache) {
        return new GeneratedSuite(recipe(), seed, cache, Runtime.getRuntime().availableProcessors());
    }

    public Recipe recipe() {
        return new Recipe(name(), VERSION, List.of(helper()));
    }

    private static Recipe.Part helper() {
        Job job = new HelperJob();
        Family clearPath = new ClearPath(
                List.of(Query.Direction.values()), Set.of(HelperJob.NAVIGATING, HelperJob.CARRYING), 5, 0.35);
        Syllabus syllabus = new Syllabus(
                new Standards(job.robot(), 0.15, 1),
                List.of(
                        Syllabus.Slot.of(clearPath, 70),
                        Syllabus.Slot.of(new EgoMem(), 65),
                        Syllabus.Slot.of(new EgoNow(), 40)),
                3,
                2,
                List.of(new ObjectWhere()),
                2);
        return new Recipe.Part(new Apartment(), job, syllabus, 4, 2, 2);
    }
}
