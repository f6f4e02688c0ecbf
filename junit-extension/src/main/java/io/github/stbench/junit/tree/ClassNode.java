package io.github.stbench.junit.tree;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.junit.config.Configuration;
import io.github.stbench.junit.config.Declaration;
import io.github.stbench.junit.config.Settings;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.ClassSource;

/** A benchmark class, with the members that were selected. */
public final class ClassNode extends AbstractTestDescriptor {
    static final String SEGMENT = "class";

    private final Declaration declaration;
    private final Settings settings;
    private final List<String> declaredTags;
    private @Nullable Configuration configuration;
    private @Nullable Throwable problem;

    /** @param mistake in where the class's annotations stand, which keeps it from running */
    ClassNode(UniqueId engineId, Declaration declaration, Settings settings, Optional<BadInputException> mistake) {
        super(
                engineId.append(SEGMENT, declaration.testClass().getName()),
                declaration.testClass().getSimpleName(),
                ClassSource.from(declaration.testClass()));
        this.declaration = declaration;
        this.settings = settings;
        this.declaredTags = declaration.tags();
        problem = mistake.orElse(null);
        try {
            configuration = mistake.isPresent() ? null : Configuration.resolve(declaration, settings);
        } catch (RuntimeException | LinkageError | ServiceConfigurationError e) {
            problem = e;
        }
    }

    /** A class with all its members, for a caller that has no selectors. */
    public static ClassNode whole(UniqueId engineId, Declaration declaration, Settings settings) {
        ClassSelection selection = new ClassSelection(new ClassNode(engineId, declaration, settings, Optional.empty()));
        selection.selectAll(MavenPatterns.NONE);
        selection.populate();
        return selection.node();
    }

    public Declaration declaration() {
        return declaration;
    }

    public Settings settings() {
        return settings;
    }

    /** Empty if there is a {@link #problem}. */
    public Optional<Configuration> configuration() {
        return Optional.ofNullable(configuration);
    }

    /** Why the configuration could not be resolved. */
    public Optional<Throwable> problem() {
        return Optional.ofNullable(problem);
    }

    /** The class's own tags, and one more if it calls a language model. */
    List<String> tagNames() {
        boolean callsModel = configuration()
                .filter(known -> known.system() instanceof LanguageModel)
                .isPresent();
        return Stream.concat(declaredTags.stream(), callsModel ? Stream.of("llm") : Stream.empty())
                .toList();
    }

    /** A test for what goes wrong outside the others; the caller registers it. */
    public ProblemNode addProblem(String name, Throwable cause) {
        ProblemNode test = new ProblemNode(this, name, cause);
        addChild(test);
        return test;
    }

    /** The members of one kind that no filter has removed. */
    public <T extends Member> List<T> members(Class<T> kind) {
        return getChildren().stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }

    @Override
    public String getLegacyReportingName() {
        return declaration.testClass().getName();
    }
}
