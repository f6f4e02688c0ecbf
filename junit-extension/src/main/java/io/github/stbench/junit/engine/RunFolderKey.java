package io.github.stbench.junit.engine;

import static java.util.stream.Collectors.toCollection;

import io.github.stbench.core.Sha256;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.identity.AgentIdentity;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.identity.RunIdentity.IdentityPart;
import io.github.stbench.core.results.RunOutline;
import io.github.stbench.core.run.RunPlan;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What tells one run from another. The agent's code is no part of it: running an edited agent is how
 * one works.
 *
 * @param cases their ids
 */
record RunFolderKey(RunIdentity identity, NavigableSet<String> cases) {
    private static final Set<IdentityPart> TELLING = Set.of(
            IdentityPart.AGENT,
            IdentityPart.SANDBOX,
            IdentityPart.STREAM,
            IdentityPart.QUESTIONS,
            IdentityPart.REPEATS);
    private static final int HASH_DIGITS = 8;

    static RunFolderKey of(RunPlan plan) {
        AgentUnderTest agent = plan.agent();
        return new RunFolderKey(
                new RunIdentity(
                        new AgentIdentity(agent.name(), agent.parameters(), null, agent.sandbox()),
                        plan.options().settingsFor(agent),
                        plan.dataset().provenance(),
                        plan.repeats()),
                plan.cases().stream().map(CaseInfo::id).collect(toCollection(TreeSet::new)));
    }

    static RunFolderKey of(RunOutline stored) {
        return new RunFolderKey(stored.identity(), new TreeSet<>(stored.caseIds()));
    }

    /** Whether the two differ in their cases at most. */
    boolean isLike(RunFolderKey other) {
        return identity.differenceFrom(other.identity, TELLING).isEmpty();
    }

    boolean isStrictlyWithin(RunFolderKey other) {
        return other.cases.size() > cases.size() && other.cases.containsAll(cases);
    }

    /** Such as {@code smoke-seed-1-24-cases-5be1c07a}. */
    String folderName() {
        QuestionSetIdentity data = identity.dataset();
        AgentIdentity agent = identity.agent();
        String hash = Sha256.id(
                agent.name(),
                agent.parameters().toString(),
                agent.sandbox(),
                new TreeMap<>(identity.stream().changes()).toString(),
                data == null ? "" : data.fingerprint(),
                String.valueOf(identity.repeats()),
                cases.toString());
        String words = (data == null || data.suite() == null
                        ? "data"
                        : data.suite() + " seed " + Text.oneLine(data.seedText(), 40))
                + " " + (cases.size() == 1 ? "case " + cases.first() : Text.count(cases.size(), "case"));
        return words.replaceAll("\\W", "-") + "-" + hash.substring(0, HASH_DIGITS);
    }
}
