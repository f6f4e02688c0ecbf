package io.github.stbench.core.results;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.statistics.PlaceStatistics;
import io.github.stbench.core.statistics.RepeatSpread;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

final class RunCaveats {
    /** Opens a note that a model did not get, or give, all that it should have. */
    static final String CUT = "cut short: ";

    private RunCaveats() {}

    /** How far the repeats lie apart, if there were any. */
    static Optional<String> spread(Map<String, @Nullable PlaceStatistics> layouts) {
        Map<String, RepeatSpread> spreads = new TreeMap<>();
        layouts.forEach((layout, place) -> {
            if (place != null && place.spread() != null) {
                spreads.put(layout, place.spread());
            }
        });
        String each = spreads.entrySet().stream()
                .map(place -> Text.fixed(place.getValue().sd(), 3) + " in " + Text.oneLine(place.getKey(), 80))
                .collect(joining(", "));
        return spreads.values().stream()
                .findFirst()
                .map(any -> "scores are means of " + any.headlines().size()
                        + " repeats; the standard deviation between repeats is " + each);
    }

    static List<String> caveats(
            RunIdentity identity,
            List<ResultsCaseEntry> cases,
            CellWeights weights,
            RunResults.Circumstances circumstances) {
        long finished = cases.stream().filter(ResultsCaseEntry::finished).count();
        long remote = cases.stream().filter(ResultsCaseEntry::remoteMemory).count();
        long malformed =
                cases.stream().filter(entry -> !entry.usageProblems().isEmpty()).count();
        List<String> notes = new ArrayList<>();
        if (finished < cases.size()) {
            notes.add("partial: " + finished + " of " + cases.size() + " cases finished");
        }
        if (identity.stream().isPrivileged()) {
            notes.add(
                    "privileged: the agent was given depth or detections, so its scores do not compare with those on pictures");
        }
        if (identity.agent().sandbox().equals("none")) {
            notes.add("unverified: the agent ran outside a sandbox, where it could have read the golds");
        }
        if (remote > 0) {
            notes.add("unverified: " + Text.count(remote, "case") + " used a remote store");
        }
        if (malformed > 0) {
            notes.add(Text.count(malformed, "case") + " reported a malformed usage");
        }
        if (circumstances.heldBack() > 0) {
            notes.add("the spend cap held " + Text.count(circumstances.heldBack(), "case") + " back");
        }
        double unknownUsd = circumstances.spending().stream()
                .mapToDouble(line -> line.atMostUsd() - requireNonNullElse(line.usd(), 0.0))
                .sum();
        if (unknownUsd > 1e-6) {
            notes.add("the cost leaves out work whose bill is not known, which a cap counts as $"
                    + Text.fixed(unknownUsd, 2));
        }
        cases.stream()
                .flatMap(entry -> new UsageReport(entry.usage()).caveats().stream())
                .collect(groupingBy(caveat -> caveat, TreeMap::new, counting()))
                .forEach((caveat, count) -> notes.add(CUT + "in " + Text.count(count, "case") + " " + caveat));
        if (weights.relaxed()) {
            notes.add("every cell of this dataset has under 20 questions, so all weigh the same");
        }
        if (circumstances.shard() != null && circumstances.shard().count() > 1) {
            notes.add(circumstances.shard().text() + ": merge it with the others before reading its scores");
        }
        return notes;
    }
}
