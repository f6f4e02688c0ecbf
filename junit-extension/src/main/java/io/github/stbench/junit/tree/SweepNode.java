package io.github.stbench.junit.tree;

import io.github.stbench.core.testengine.ClassChildNode;
import java.util.List;

public final class SweepNode extends ClassChildNode {
    static final String NAME = "sweep";

    SweepNode(BenchmarkClassNode owner) {
        super(owner, owner.getUniqueId().append(GateNode.SEGMENT, NAME), NAME, NAME, List.of(NAME));
    }
}
