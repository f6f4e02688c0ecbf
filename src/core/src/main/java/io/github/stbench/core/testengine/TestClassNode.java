package io.github.stbench.core.testengine;

import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;

public abstract class TestClassNode extends AbstractTestDescriptor {
    static final String SEGMENT = "class";

    private final Class<?> testClass;

    protected TestClassNode(UniqueId engineId, Class<?> testClass) {
        super(engineId.append(SEGMENT, testClass.getName()), testClass.getSimpleName(), ClassSource.from(testClass));
        this.testClass = testClass;
    }

    /** Why the class's annotations and settings could not be resolved. */
    public abstract Optional<Throwable> problem();

    protected abstract List<String> tagNames();

    protected abstract void addTests(TestNameSelection selection);

    /** The forms of its tests' names, for whoever has named none of them. */
    protected abstract String testNameForms();

    public Class<?> testClass() {
        return testClass;
    }

    /** A test for what goes wrong outside the others; the caller registers it. */
    public ConfigurationErrorNode addProblem(String name, Throwable cause) {
        ConfigurationErrorNode test = new ConfigurationErrorNode(this, name, cause);
        addChild(test);
        return test;
    }

    /** The members of one kind that no filter has removed. */
    public <T extends ClassChildNode> List<T> members(Class<T> kind) {
        return getChildren().stream().filter(kind::isInstance).map(kind::cast).toList();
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
