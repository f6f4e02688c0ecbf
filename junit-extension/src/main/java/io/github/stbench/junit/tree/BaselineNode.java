package io.github.stbench.junit.tree;

import java.util.List;

/** The test of {@code @Baseline}. */
public final class BaselineNode extends Member {
    static final String NAME = "baseline";

    BaselineNode(ClassNode owner) {
        super(owner, owner.getUniqueId().append(GateNode.SEGMENT, NAME), NAME, NAME, List.of(NAME));
    }
}
