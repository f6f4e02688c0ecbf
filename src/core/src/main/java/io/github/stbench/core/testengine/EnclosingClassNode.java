package io.github.stbench.core.testengine;

import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;

/** Holds the test classes nested in one that has no tests of ours. Surefire 3.6 runs a class only if a node names it. */
final class EnclosingClassNode extends AbstractTestDescriptor {
    static final String SEGMENT = "enclosing";

    EnclosingClassNode(UniqueId engineId, Class<?> type) {
        super(engineId.append(SEGMENT, type.getName()), type.getSimpleName(), ClassSource.from(type));
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }

    @Override
    public String getLegacyReportingName() {
        return getUniqueId().getLastSegment().getValue();
    }
}
