package io.github.stbench.core.scoring;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Keeps a cell with a handful of questions from swinging the headline: under 20, it weighs less than 1.
 *
 * @param relaxed whether every cell was thin, so that none is treated as such
 */
public record CellWeights(List<Thin> thin, boolean relaxed) {
    public static final CellWeights UNIFORM = new CellWeights(List.of(), false);
    private static final int FULL_SIZE = 20;

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Thin(String job, String ability, NowOrMemory scope, double weight) {
        JobAbilityScopeKey cell() {
            return new JobAbilityScopeKey(job, ability, scope);
        }
    }

    /** The weights for a whole dataset's numbers of questions, whatever a run selects from it. */
    public static CellWeights of(Map<JobAbilityScopeKey, Long> sizes) {
        List<Long> counted = sizes.entrySet().stream()
                .filter(size -> !FamilyAbility.isDiagnostic(size.getKey().ability()))
                .map(Map.Entry::getValue)
                .toList();
        if (!counted.isEmpty() && counted.stream().allMatch(size -> size < FULL_SIZE)) {
            return new CellWeights(List.of(), true);
        }
        List<Thin> thin = new ArrayList<>();
        sizes.forEach((cell, size) -> {
            if (size < FULL_SIZE) {
                thin.add(new Thin(cell.job(), cell.ability(), cell.scope(), (double) size / FULL_SIZE));
            }
        });
        return union(List.of(new CellWeights(thin, false)));
    }

    /** Puts together what several places or shards recorded of one dataset's weights. */
    public static CellWeights union(List<CellWeights> parts) {
        return new CellWeights(
                parts.stream()
                        .flatMap(part -> part.thin.stream())
                        .distinct()
                        .sorted(comparing(Thin::job)
                                .thenComparing(Thin::ability)
                                .thenComparing(cell -> cell.scope().word()))
                        .toList(),
                parts.stream().anyMatch(CellWeights::relaxed));
    }

    public double weightOf(JobAbilityScopeKey cell) {
        if (FamilyAbility.isDiagnostic(cell.ability())) {
            return 0;
        }
        return thin.stream()
                .filter(known -> known.cell().equals(cell))
                .mapToDouble(Thin::weight)
                .findFirst()
                .orElse(1);
    }
}
