package io.github.stbench.junit.tree;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.config.Configuration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Gathers what is asked of one class, by test name, and then makes the members: cases, gates, baseline, latency. */
final class ClassSelection {
    private static final Glob EVERYTHING = new Glob("*");

    private final ClassNode node;
    private final List<Glob> names = new ArrayList<>();
    private final Set<Glob> mustMatch = new LinkedHashSet<>();
    private final Set<Glob> matched = new HashSet<>();

    ClassSelection(ClassNode node) {
        this.node = node;
    }

    ClassNode node() {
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
                        node.declaration().testClass(),
                        method -> name.matches(method.getName()),
                        HierarchyTraversalMode.TOP_DOWN)
                .isEmpty();
    }

    void populate() {
        node.problem()
                .filter(problem -> wants(ProblemNode.CONFIGURATION))
                .ifPresent(problem -> node.addChild(new ProblemNode(node, ProblemNode.CONFIGURATION, problem)));
        node.configuration()
                .ifPresent(configuration -> configuration.cases().selected().forEach(this::addCase));
        List<Gate> gates = node.declaration().gates();
        for (int number = 1; number <= gates.size(); number++) {
            if (wants(GateNode.name(number))) {
                node.addChild(new GateNode(node, number, gates.get(number - 1)));
            }
        }
        if (node.declaration().baseline().isPresent() && wants(BaselineNode.NAME)) {
            node.addChild(new BaselineNode(node));
        }
        if (node.declaration().latency().isPresent() && wants(LatencyNode.NAME)) {
            node.addChild(new LatencyNode(node));
        }
        mustMatch.stream()
                .filter(name -> !matched.contains(name))
                .forEach(name -> node.addChild(
                        new ProblemNode(node, name.example(), node.problem().orElseGet(() -> noSuchTest(name)))));
    }

    private void addCase(CaseInfo info) {
        String prefix = info.id() + "_";
        List<Glob> inside =
                names.stream().filter(name -> name.text().startsWith(prefix)).toList();
        matched.addAll(inside);
        if (wants(info.id())) {
            CaseNode whole = new CaseNode(node, info, info.id());
            node.configuration()
                    .flatMap(Configuration::question)
                    .ifPresentOrElse(qid -> whole.select(new Glob(qid)), whole::selectWhole);
            node.addChild(whole);
        } else if (!inside.isEmpty()) {
            CaseNode part = new CaseNode(node, info, inside.get(0).example());
            inside.forEach(name -> part.select(new Glob(name.text().substring(prefix.length()))));
            node.addChild(part);
        }
    }

    private boolean wants(String testName) {
        List<Glob> fitting =
                names.stream().filter(name -> name.matches(testName)).toList();
        matched.addAll(fitting);
        return !fitting.isEmpty();
    }

    private BadInputException noSuchTest(Glob name) {
        return new BadInputException(node.getDisplayName() + " has no test named \"" + Text.oneLine(name.text(), 80)
                + "\"; name a case's id, <case>_<question>, gate_<number>, baseline or latency");
    }
}
