package io.github.stbench.simulator.validity;

import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.simulator.generator.GeneratedSuite;
import io.github.stbench.simulator.layout.DepthPng;
import io.github.stbench.simulator.render.DepthMap;
import io.github.stbench.simulator.robot.Camera;
import java.util.function.IntFunction;

/** Where a shift's depth images come from. */
@FunctionalInterface
public interface DepthSource {
    /** By the frame's number in the shift. */
    IntFunction<DepthMap> open(ShiftFiles shift, Camera camera);

    /** A generated suite renders them again; any other dataset must hold them. */
    static DepthSource of(Suite suite) {
        return suite instanceof GeneratedSuite generated
                ? (shift, camera) -> generated.depthOf(shift.script())
                : (shift, camera) -> k -> DepthPng.read(shift.depth(k), camera);
    }
}
