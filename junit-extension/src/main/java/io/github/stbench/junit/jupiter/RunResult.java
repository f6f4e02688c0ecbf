package io.github.stbench.junit.jupiter;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseSelection;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.junit.engine.RecordedExecution;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A finished run, which a {@link Benchmark} gives to any test method that takes one.
 *
 * <pre>
 * &#64;Test
 * void remembersTheApartment(RunResult run) {
 *     assertTrue(run.place("apartment").score(Column.MEMORY) &gt;= 0.10);
 * }
 * </pre>
 *
 * <p>Like a gate, such a test fails if a case did not finish or the agent broke, and sees only the places that
 * {@code stbench.} settings leave whole. If there is none, or it asks for another, it is skipped or, on CI, fails. A run has
 * no score of its own, because places are never pooled.
 */
public final class RunResult {
    private final ScoredRun run;
    private final RecordedExecution recording;

    RunResult(RecordedExecution recording) {
        this.run = recording.soundRun();
        this.recording = recording;
    }

    /** The places, by name. */
    public List<PlaceResult> places() {
        return run.infos().stream().collect(groupingBy(CaseInfo::layout, TreeMap::new, toList())).values().stream()
                .map(cases -> new PlaceResult(run.only(cases)))
                .toList();
    }

    /** One place, such as {@code apartment}, or one layout, such as {@code apartment_a}. Any other name throws. */
    public PlaceResult place(String name) {
        CaseSelection place = CaseSelection.of(List.of(name), List.of());
        requireRun(place::matches);
        List<CaseInfo> cases = place.from(run.infos());
        List<String> layouts =
                cases.stream().map(CaseInfo::layout).distinct().sorted().toList();
        if (layouts.size() > 1) {
            throw new BadInputException(
                    name + " has several layouts, which are never pooled; choose from: " + String.join(", ", layouts));
        }
        return new PlaceResult(run.only(cases));
    }

    /** Every question, case by case. */
    public List<QuestionResult> questions() {
        return QuestionResult.allOf(run);
    }

    /** One question by its {@linkplain QuestionResult#name() name}. Any other name throws. */
    public QuestionResult question(String name) {
        requireRun(info -> name.strip().toLowerCase(Locale.ROOT).startsWith(info.id() + "_"));
        return OptionValueParser.pick("question", name, questions(), QuestionResult::name);
    }

    /** Where {@code results.json}, {@code results.md} and {@code view.html} are. */
    public Path folder() {
        return run.folder();
    }

    private void requireRun(Predicate<CaseInfo> wanted) {
        if (recording.leftOut().stream().anyMatch(wanted)) {
            throw recording.unjudged();
        }
    }

    ScoredRun scored() {
        return run;
    }

    @Override
    public String toString() {
        return places().toString();
    }
}
