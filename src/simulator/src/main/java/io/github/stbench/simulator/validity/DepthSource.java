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

/** Where a shift's depth images come from. */
public sealed interface DepthSource {
    /** Readies all the files that the cases' channel needs, and gives their folder. */
    Path prepare(List<CaseInfo> cases, ProgressListener progress);

    /** By the frame's number in the shift. */
    IntFunction<DepthMap> open(ShiftFiles shift, RobotRig rig);

    static DepthSource of(Suite suite) {
        return suite instanceof GeneratedSuite generated ? new Rendered(generated) : new StoredDepth(suite);
    }

    /** Rendering them again is quicker than reading them. */
    record Rendered(GeneratedSuite suite) implements DepthSource {
        @Override
        public Path prepare(List<CaseInfo> cases, ProgressListener progress) {
            return suite.prepare(cases, progress);
        }

        @Override
        public IntFunction<DepthMap> open(ShiftFiles shift, RobotRig rig) {
            return suite.depthOf(shift.shiftId());
        }
    }

    /** Any other dataset must hold them. */
    record StoredDepth(Suite suite) implements DepthSource {
        @Override
        public Path prepare(List<CaseInfo> cases, ProgressListener progress) {
            return suite.prepareDepth(cases, progress);
        }

        @Override
        public IntFunction<DepthMap> open(ShiftFiles shift, RobotRig rig) {
            return k -> DepthPng.read(shift.depth(k), rig.lens(), rig.spec().depth())::applyAsDouble;
        }
    }
}
