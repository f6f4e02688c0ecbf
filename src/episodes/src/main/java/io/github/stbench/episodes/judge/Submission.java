package io.github.stbench.episodes.judge;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.stbench.episodes.task.Evidence;
import io.github.stbench.episodes.trial.Trial;
import io.github.stbench.episodes.world.Located;
import io.github.stbench.episodes.world.Spot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a judge is shown of a trial. It holds no check and no verdict.
 *
 * @param world null for a judge that reads the reply alone
 */
public record Submission(
        String command,
        String reply,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable World world) {

    /** What the robot could not forge. */
    public record World(
            Spot robotAtStart,
            Spot robotAtEnd,
            boolean robotMoved,
            List<String> inTheBin,
            @Nullable String inTheGripper,
            List<Located> thingsAtEnd) {}

    static Submission of(Trial trial, Sight sight) {
        Evidence seen = trial.evidence();
        World world = new World(seen.start(), seen.end(), seen.moved(), seen.binned(), seen.holding(), seen.things());
        return new Submission(trial.config().instruction(), seen.reply(), sight == Sight.EVIDENCE ? world : null);
    }
}
