package io.github.stbench.junit.config;

import static java.util.stream.Collectors.toCollection;

import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * How many of a check's cases are run. Places are never pooled, so each that is run in full can be judged.
 *
 * @param promised the cases that the check covers
 * @param missing those of them that settings leave out
 */
public record GateCaseCoverage(List<CaseInfo> promised, List<CaseInfo> missing) {

    static GateCaseCoverage of(List<CaseInfo> promised, List<CaseInfo> selected) {
        Set<CaseInfo> run = Set.copyOf(selected);
        return new GateCaseCoverage(
                promised, promised.stream().filter(info -> !run.contains(info)).toList());
    }

    public boolean isWhole() {
        return missing.isEmpty();
    }

    /** Whether settings have left no place whole. */
    public boolean isNowhere() {
        return !isWhole() && judged(promised).isEmpty();
    }

    public Set<String> layoutsLeftOut() {
        return missing.stream().map(CaseInfo::layout).collect(toCollection(TreeSet::new));
    }

    /** The given cases whose place is run in full. */
    public List<CaseInfo> judged(List<CaseInfo> cases) {
        Set<String> leftOut = layoutsLeftOut();
        return cases.stream().filter(info -> !leftOut.contains(info.layout())).toList();
    }

    /** What is not judged, and why. */
    public String omission() {
        return "not judged in " + Text.oneLine(String.join(", ", layoutsLeftOut()), 200)
                + ", since stbench settings leave out " + missing.size() + " of its cases";
    }
}
