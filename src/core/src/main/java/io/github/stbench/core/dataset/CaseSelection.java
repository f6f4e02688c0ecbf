package io.github.stbench.core.dataset;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import java.util.List;
import java.util.function.Function;

/**
 * Chooses cases. Values of one kind are alternatives, different kinds must all hold, and no value means any. Letter case
 * does not matter.
 */
public record CaseSelection(List<String> places, List<String> jobs, List<String> lengths, List<String> ids) {
    /** One way to tell cases apart, and the names that a case goes by in it. */
    private record Criterion(String noun, List<String> wanted, Function<CaseInfo, List<String>> names) {
        boolean holds(CaseInfo info) {
            return wanted.isEmpty() || wanted.stream().anyMatch(value -> goesBy(info, value));
        }

        boolean goesBy(CaseInfo info, String value) {
            return names.apply(info).stream().anyMatch(value.strip()::equalsIgnoreCase);
        }
    }

    /** Cases of any length and id. */
    public static CaseSelection of(List<String> places, List<String> jobs) {
        return new CaseSelection(places, jobs, List.of(), List.of());
    }

    public boolean matches(CaseInfo info) {
        return criteria().stream().allMatch(criterion -> criterion.holds(info));
    }

    /**
     * The chosen cases, in their order.
     *
     * @throws BadInputException if there is none, or any one value fits no case: a typo must not shrink a run silently
     */
    public List<CaseInfo> from(List<CaseInfo> cases) {
        for (Criterion criterion : criteria()) {
            for (String value : criterion.wanted()) {
                if (!isSpareLength(criterion, value)
                        && cases.stream().noneMatch(info -> criterion.goesBy(info, value))) {
                    List<String> known = cases.stream()
                            .map(info -> criterion.names().apply(info).get(0))
                            .toList();
                    throw OptionValueParser.unknown(criterion.noun(), value, known);
                }
            }
        }
        List<CaseInfo> chosen = cases.stream().filter(this::matches).toList();
        if (chosen.isEmpty()) {
            throw new BadInputException("no case has "
                    + criteria().stream()
                            .filter(criterion -> !criterion.wanted().isEmpty())
                            .map(criterion -> criterion.noun() + " " + String.join(" or ", criterion.wanted()))
                            .collect(joining(" and "))
                    + "; widen the selection");
        }
        return chosen;
    }

    /** A real length that a dataset happens to lack is no typo. */
    private static boolean isSpareLength(Criterion criterion, String value) {
        return criterion.noun().equals("length") && CaseInfo.LENGTHS.stream().anyMatch(value.strip()::equalsIgnoreCase);
    }

    private List<Criterion> criteria() {
        return List.of(
                new Criterion("place", places, info -> List.of(info.place(), info.layout())),
                new Criterion("job", jobs, info -> List.of(info.robot(), info.job())),
                new Criterion("length", lengths, info -> List.of(info.length())),
                new Criterion("case with questions", ids, info -> List.of(info.id())));
    }
}
