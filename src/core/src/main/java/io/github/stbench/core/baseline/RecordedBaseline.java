package io.github.stbench.core.baseline;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.results.GradedQuestion;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What is kept of a run to compare later ones with. It holds nothing that changes while the scores stay the same.
 *
 * @param identity of which the file keeps the parts that must match
 * @param questions by name
 */
record RecordedBaseline(RunIdentity identity, SortedMap<String, BaselineRow> questions) {

    /** The agent is what a baseline is there to judge, so it may change. */
    private static final Set<RunIdentity.IdentityPart> MUST_MATCH =
            Set.of(RunIdentity.IdentityPart.QUESTIONS, RunIdentity.IdentityPart.STREAM);

    static RecordedBaseline of(List<GradedQuestion> graded, RunIdentity identity) {
        SortedMap<String, BaselineRow> questions = new TreeMap<>();
        graded.forEach(question -> questions.put(question.row().key(), BaselineRow.of(question)));
        return new RecordedBaseline(identity, questions);
    }

    Set<String> places() {
        return questions.values().stream().map(BaselineRow::place).collect(toSet());
    }

    /** The same without the questions of some places. */
    RecordedBaseline without(Set<String> layouts) {
        SortedMap<String, BaselineRow> kept = new TreeMap<>(questions);
        kept.values().removeIf(scores -> layouts.contains(scores.place()));
        return new RecordedBaseline(identity, kept);
    }

    BaselineRow row(String question) {
        return requireNonNull(questions.get(question));
    }

    int repeats() {
        return row(questions.firstKey()).scores().size();
    }

    /** Whether the agent gave different results from one repeat to the next. */
    boolean isRandom() {
        return questions.values().stream().anyMatch(BaselineRow::vary);
    }

    /** Why a run's scores do not compare with these.  */
    Optional<String> differenceFrom(RecordedBaseline run) {
        return identity.differenceFrom(run.identity, MUST_MATCH)
                .map(difference -> "it is of another run, as " + difference);
    }

    /** The given questions that this baseline lacks. */
    List<String> lacking(Collection<String> names) {
        return names.stream().filter(name -> !questions.containsKey(name)).toList();
    }
}
