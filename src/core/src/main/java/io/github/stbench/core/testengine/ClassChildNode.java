package io.github.stbench.core.testengine;

import static java.util.stream.Collectors.toCollection;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.platform.engine.TestTag;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.MethodSource;

public abstract class ClassChildNode extends AbstractTestDescriptor {
    private final String name;
    private final Set<TestTag> tags;

    protected ClassChildNode(TestClassNode owner, UniqueId id, String name, String displayName, List<String> ownTags) {
        super(
                id,
                // Gradle writes display names to its XML, where they must be unique and the same in every run.
                BuildTool.CURRENT == BuildTool.GRADLE ? name : displayName,
                MethodSource.from(owner.testClass().getName(), name));
        this.name = name;
        // Build tools do not hand tags down, so each member carries its class's too.
        this.tags = Stream.concat(owner.tagNames().stream(), ownTags.stream())
                .filter(TestTag::isValid)
                .map(TestTag::create)
                .collect(toCollection(LinkedHashSet::new));
    }

    @Override
    public Type getType() {
        return Type.TEST;
    }

    @Override
    public final String getLegacyReportingName() {
        return name;
    }

    @Override
    public final Set<TestTag> getTags() {
        return tags;
    }
}
