package io.github.stbench.simulator.validity;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.DepthPng;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.simulator.generator.GeneratedSuite;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;

/** Where a shift's depth images come from. A generated suite renders them again, which is quicker than reading them. */
public record DepthSource(Suite suite) {

    /** Readies all the files that the cases' channel needs, and gives their folder. */
    public Path prepare(List<CaseInfo> cases, ProgressListener progress) {
        return suite instanceof GeneratedSuite ? suite.prepare(cases, progress) : suite.prepareDepth(cases, progress);
    }

    /** By the frame's number in the shift. */
    IntFunction<DepthMap> open(ShiftFiles shift, RobotRig rig) {
        return suite instanceof GeneratedSuite generated
                ? generated.depthOf(shift.shiftId())
                : k -> DepthPng.read(shift.depth(k), rig.lens(), rig.spec().depth())::applyAsDouble;
    }
}
