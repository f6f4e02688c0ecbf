package io.github.stbench.junit.tree;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.testengine.ClassChildNode;
import io.github.stbench.core.testengine.Glob;
import java.util.ArrayList;
import java.util.List;
import org.junit.platform.engine.TestDescriptor;

/** A case. Its tests are registered once it has been graded; a child known in advance would defeat Maven's patterns. */
public final class CaseNode extends ClassChildNode {
    static final String SEGMENT = "case";
    static final String QUESTION_SEGMENT = "question";
    static final String RUN = "run";

    private final BenchmarkClassNode owner;
    private final CaseInfo info;
    private final List<Glob> wanted = new ArrayList<>();
    private boolean whole;

    /** The name differs from the case's id only to get a question past Surefire's filter. */
    CaseNode(BenchmarkClassNode owner, CaseInfo info, String name) {
        super(
                owner,
                owner.getUniqueId().append(SEGMENT, info.id()),
                name,
                info.id(),
                List.of(info.place(), info.robot(), info.length()));
        this.owner = owner;
        this.info = info;
    }

    public CaseInfo info() {
        return info;
    }

    void selectWhole() {
        whole = true;
    }

    /** Selects the tests whose name, after the case's id and an underscore, fits. */
    void select(Glob test) {
        wanted.add(test);
    }

    public boolean selects(String qid) {
        return whole || wanted.stream().anyMatch(test -> test.matches(qid));
    }

    /** Whether it was picked out, rather than run with its case. */
    public boolean names(String qid) {
        return wanted.stream().anyMatch(test -> test.text().equalsIgnoreCase(qid));
    }

    /** What was asked for by name and is neither among these questions nor the case's run test. */
    public List<String> missingFrom(List<String> qids) {
        return wanted.stream()
                .filter(test -> !test.matches(RUN) && qids.stream().noneMatch(test::matches))
                .map(Glob::text)
                .toList();
    }

    /** A test for one question; the caller registers it. */
    public TestDescriptor addQuestion(String qid, String displayName) {
        return add(QUESTION_SEGMENT, qid, displayName);
    }

    /** The test that stands for a case when no question's test does. */
    public TestDescriptor addRun() {
        return add(RUN, RUN, info.id() + "_" + RUN);
    }

    private TestDescriptor add(String segment, String value, String displayName) {
        ClassChildNode test = new ClassChildNode(
                owner, getUniqueId().append(segment, value), info.id() + "_" + value, displayName, List.of()) {};
        addChild(test);
        return test;
    }

    @Override
    public Type getType() {
        return Type.CONTAINER;
    }

    @Override
    public boolean mayRegisterTests() {
        return true;
    }
}
