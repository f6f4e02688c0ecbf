package io.github.stbench.junit.tree;

import io.github.stbench.core.testengine.Member;
import java.util.List;

/** The test of {@code @Baseline}. */
public final class BaselineNode extends Member {
    static final String NAME = "baseline";

    BaselineNode(BenchmarkClassNode owner) {
        super(owner, owner.getUniqueId().append(GateNode.SEGMENT, NAME), NAME, NAME, List.of(NAME));
    }
}
