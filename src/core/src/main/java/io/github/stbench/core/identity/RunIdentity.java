package io.github.stbench.core.identity;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that bears on a run's scores. Results record it; resuming, merging, comparing and baselines each name the parts
 * that must match.
 *
 * @param dataset null in the Python tool's results
 * @param repeats how often each case is played; null in results without a finished case
 */
public record RunIdentity(
        AgentIdentity agent,
        NonDefaultStreamSettings stream,
        @Nullable QuestionSetIdentity dataset,
        @Nullable Integer repeats) {
    public enum IdentityPart {
        /** The agent's name and parameters. */
        AGENT,
        /** Its code, and what else it answers from. */
        CODE,
        SANDBOX,
        STREAM,
        QUESTIONS,
        REPEATS
    }

    public static final Set<IdentityPart> EVERY_PART = Set.of(IdentityPart.values());

    private static final int LONGEST_VALUE = 200;
    private static final int MOST_INPUTS_NAMED = 5;

    public RunIdentity withRepeats(@Nullable Integer count) {
        return new RunIdentity(agent, stream, dataset, count);
    }

    public RunIdentity withInputs(AgentDependencyHashes inputs) {
        return new RunIdentity(
                new AgentIdentity(agent.name(), agent.parameters(), agent.code(), agent.sandbox(), inputs),
                stream,
                dataset,
                repeats);
    }

    /** All that differs in some parts, in words. */
    public Optional<String> differenceFrom(RunIdentity other, Set<IdentityPart> mustMatch) {
        return Optional.of(mismatches(other, mustMatch).stream()
                        .map(IdentityMismatch::text)
                        .collect(joining("; ")))
                .filter(text -> !text.isEmpty());
    }

    /** A part that either run does not record is not compared. */
    public List<IdentityMismatch> mismatches(RunIdentity other, Set<IdentityPart> parts) {
        return Arrays.stream(IdentityPart.values())
                .filter(parts::contains)
                .flatMap(part -> mismatches(other, part))
                .toList();
    }

    private Stream<IdentityMismatch> mismatches(RunIdentity other, IdentityPart part) {
        AgentIdentity theirs = other.agent;
        return switch (part) {
            case AGENT ->
                Stream.concat(
                        compare(part, "system", agent.name(), theirs.name()),
                        keysOfEither(agent.parameters(), theirs.parameters())
                                .flatMap(name -> compare(part, name, agent.parameter(name), theirs.parameter(name))));
            case CODE ->
                recordedAndUnequal(agent.code(), theirs.code())
                        ? Stream.of(new IdentityMismatch(part, "code", "the agent's code has changed"))
                        : agent.inputs().differingFrom(theirs.inputs()).stream()
                                .limit(MOST_INPUTS_NAMED)
                                .map(name -> new IdentityMismatch(
                                        part, "code", Text.oneLine(name, LONGEST_VALUE) + " has changed"));
            case SANDBOX -> compare(part, "sandbox", agent.sandbox(), theirs.sandbox());
            case STREAM ->
                keysOfEither(stream.changes(), other.stream.changes())
                        .flatMap(name -> compare(part, name, stream.get(name), other.stream.get(name)));
            case QUESTIONS ->
                dataset != null
                                && other.dataset != null
                                && !dataset.fingerprint().equals(other.dataset.fingerprint())
                        ? Stream.of(new IdentityMismatch(
                                part,
                                "questions",
                                "the questions differ: " + both(dataset.text(), other.dataset.text())))
                        : Stream.empty();
            case REPEATS ->
                recordedAndUnequal(repeats, other.repeats)
                        ? Stream.of(new IdentityMismatch(
                                part, "repeats", "the repeats differ: " + repeats + " and " + other.repeats))
                        : Stream.empty();
        };
    }

    private static Stream<IdentityMismatch> compare(IdentityPart part, String name, String ours, String theirs) {
        String shown = Text.oneLine(name, LONGEST_VALUE);
        return ours.equals(theirs)
                ? Stream.empty()
                : Stream.of(new IdentityMismatch(
                        part, shown, "the " + shown + " differs: " + both('"' + ours + '"', '"' + theirs + '"')));
    }

    private static String both(String ours, String theirs) {
        return Text.oneLine(ours, LONGEST_VALUE) + " and " + Text.oneLine(theirs, LONGEST_VALUE);
    }

    private static boolean recordedAndUnequal(@Nullable Object ours, @Nullable Object theirs) {
        return ours != null && theirs != null && !ours.equals(theirs);
    }

    static Stream<String> keysOfEither(Map<String, String> ours, Map<String, String> theirs) {
        return Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .sorted();
    }
}
