package io.github.stbench.core.baseline;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Provenance;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.Setup;
import io.github.stbench.core.results.Stamp;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a run to compare later ones with. It holds nothing that changes while the scores stay the same.
 *
 * @param dataset null for a run of the Python tool
 * @param questions by name
 */
record Baseline(@Nullable Provenance dataset, Asking asking, SortedMap<String, Scores> questions) {

    /** The options that change what an agent is shown or asked. */
    record Asking(String channel, String brief, boolean during, boolean textOnly) {
        String text() {
            return "channel " + channel + ", brief " + brief + ", during " + (during ? "on" : "off")
                    + (textOnly ? ", text only" : "");
        }
    }

    static Baseline of(List<GradedQuestion> graded, Setup setup) {
        Stamp stamp = setup.stamp();
        SortedMap<String, Scores> questions = new TreeMap<>();
        graded.forEach(question -> questions.put(question.row().key(), Scores.of(question)));
        return new Baseline(
                setup.dataset(),
                new Asking(stamp.channel(), stamp.brief(), stamp.during(), stamp.textOnly()),
                questions);
    }

    int repeats() {
        return requireNonNull(questions.get(questions.firstKey())).scores().size();
    }

    /** Whether the agent gave different results from one repeat to the next. */
    boolean isRandom() {
        return questions.values().stream().anyMatch(Scores::vary);
    }

    /** Why a run's scores do not compare with these. What either does not record cannot differ. */
    Optional<String> differenceFrom(Baseline run) {
        if (dataset != null && run.dataset != null && !dataset.fingerprint().equals(run.dataset.fingerprint())) {
            return Optional.of("it is of other questions: " + Text.oneLine(dataset.text(), 120) + ", not "
                    + Text.oneLine(run.dataset.text(), 120));
        }
        if (!asking.equals(run.asking)) {
            return Optional.of(
                    Text.oneLine("it was recorded with " + asking.text() + ", not " + run.asking.text(), 240));
        }
        return Optional.empty();
    }

    /** Those of some questions that this lacks. */
    List<String> lacking(Collection<String> names) {
        return names.stream().filter(name -> !questions.containsKey(name)).toList();
    }
}
