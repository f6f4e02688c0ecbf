package io.github.stbench.episodes.junit.engine;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;

/** An annotated class. */
final class ClassNode extends AbstractTestDescriptor {
    static final String SEGMENT = "class";

    private final Class<?> testClass;

    ClassNode(UniqueId engine, Class<?> testClass) {
        super(engine.append(SEGMENT, testClass.getName()), testClass.getSimpleName(), ClassSource.from(testClass));
        this.testClass = testClass;
    }

    Ledger ledger() {
        return Ledger.of(testClass);
    }

    /** All its tests, selected or not: one for each task, and then the gate. */
    List<TestNode> declaredTests() {
        return Stream.concat(
                        ledger().tasks().stream().map(task -> new TestNode(this, Optional.of(task))),
                        Stream.of(new TestNode(this, Optional.empty())))
                .toList();
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }

    @Override
    public String getLegacyReportingName() {
        return testClass.getName();
    }
}
