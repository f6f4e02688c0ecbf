package io.github.stbench.simulator.question;

import io.github.stbench.simulator.chance.Dice;
import io.github.stbench.simulator.robot.Task;
import io.github.stbench.simulator.sight.Footage;
import io.github.stbench.simulator.sight.Viewpoint;
import io.github.stbench.simulator.world.Entity;
import io.github.stbench.simulator.world.Kind;
import io.github.stbench.simulator.world.Placement;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * A point in a case at which a question may be asked. A gold may read only {@code soFar}; the rest can only rule a
 * question out.
 *
 * @param tasks those of the case that have begun
 * @param subjects what other questions of the case are already about
 * @param dice the same whatever the world holds
 */
public record Moment(
        Footage soFar,
        Footage wholeCase,
        List<Task> tasks,
        Standards standards,
        List<Set<Kind>> lookAlikes,
        Set<String> subjects,
        Dice dice) {

    public Viewpoint now() {
        return soFar.latest().from();
    }

    /** Everything in the world, seen or not. A task's first frame has it all, as nothing is being carried yet. */
    public List<Entity> world() {
        return wholeCase.frames().get(0).from().frame().scene().placements().stream()
                .map(Placement::entity)
                .sorted(Comparator.comparingInt(Entity::id))
                .toList();
    }
}
