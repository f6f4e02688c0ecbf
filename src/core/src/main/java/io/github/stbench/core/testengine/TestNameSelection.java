package io.github.stbench.core.testengine;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Gathers what is asked of one class, by test name, and then has it make those tests. */
public final class TestNameSelection {
    private static final Glob EVERYTHING = new Glob("*");

    private final TestClassNode node;
    private final List<Glob> names = new ArrayList<>();
    private final Set<Glob> mustMatch = new LinkedHashSet<>();
    private final Set<Glob> matched = new HashSet<>();

    TestNameSelection(TestClassNode node) {
        this.node = node;
    }

    /** Gives a class all its tests, for a caller that has no selectors. */
    public static void populateWhole(TestClassNode node) {
        TestNameSelection selection = new TestNameSelection(node);
        selection.selectAll(MavenPatterns.NONE);
        selection.populate();
    }

    TestClassNode node() {
        return node;
    }

    /** Selects the whole class, or as much of it as Maven's patterns name. */
    void selectAll(MavenPatterns patterns) {
        if (patterns.names().isEmpty()) {
            names.add(EVERYTHING);
        }
        patterns.names().stream()
                .filter(name -> !isJavaMethod(name)
                        && (patterns.aimed() || node.problem().isPresent()))
                .forEach(mustMatch::add);
        names.addAll(patterns.names());
    }

    void select(String testName) {
        names.add(new Glob(testName));
        mustMatch.add(new Glob(testName));
    }

    /** Whether the name is another engine's business. */
    boolean isJavaMethod(Glob name) {
        return !ReflectionSupport.findMethods(
                        node.testClass(), method -> name.matches(method.getName()), HierarchyTraversalMode.TOP_DOWN)
                .isEmpty();
    }

    void populate() {
        node.addTests(this);
        mustMatch.stream()
                .filter(name -> !matched.contains(name))
                .forEach(name -> node.addProblem(name.example(), node.problem().orElseGet(() -> noSuchTest(name))));
    }

    /** The selected names with a prefix. The caller answers for whether they exist. */
    public List<Glob> claim(String prefix) {
        List<Glob> claimed =
                names.stream().filter(name -> name.text().startsWith(prefix)).toList();
        matched.addAll(claimed);
        return claimed;
    }

    public boolean wants(String testName) {
        List<Glob> fitting =
                names.stream().filter(name -> name.matches(testName)).toList();
        matched.addAll(fitting);
        return !fitting.isEmpty();
    }

    private BadInputException noSuchTest(Glob name) {
        return new BadInputException(node.getDisplayName() + " has no test named \"" + Text.oneLine(name.text(), 80)
                + "\"; name " + node.testNameForms());
    }
}
