package io.github.stbench.episodes.judge;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.stbench.episodes.task.FinalEvidence;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.world.PropPosition;
import io.github.stbench.episodes.world.RobotPoseJson;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a judge is shown of a trial. It holds no check and no verdict.
 *
 * @param world null for a judge that reads the reply alone
 */
public record JudgeInput(
        String command,
        String reply,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable World world) {

    /** The final state of the world, which the brain cannot fake. */
    public record World(
            RobotPoseJson robotAtStart,
            RobotPoseJson robotAtEnd,
            boolean robotMoved,
            List<String> inTheBin,
            @Nullable String inTheGripper,
            List<PropPosition> thingsAtEnd) {}

    static JudgeInput of(StoredTrial trial, EvidenceLevel level) {
        FinalEvidence seen = trial.evidence();
        World world = new World(seen.start(), seen.end(), seen.moved(), seen.binned(), seen.holding(), seen.things());
        return new JudgeInput(
                trial.config().instruction(), seen.reply(), level == EvidenceLevel.EVIDENCE ? world : null);
    }
}
