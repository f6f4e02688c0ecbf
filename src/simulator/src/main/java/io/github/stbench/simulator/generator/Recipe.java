package io.github.stbench.simulator.generator;

import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.simulator.places.Place;
import io.github.stbench.simulator.robots.Job;
import java.util.List;

/**
 * Everything that defines a suite, apart from its seed.
 *
 * @param version goes up, until the suite is released, whenever the same seed would give other questions or golds; it
 *     draws no other worlds
 */
public record Recipe(String name, int version, List<Part> parts) {

    /** Some shifts of one job, each in a place of its own and with {@code leastTasks} to {@code mostTasks} tasks. */
    public record Part(Place place, Job job, Syllabus syllabus, int shifts, int leastTasks, int mostTasks) {}
}
