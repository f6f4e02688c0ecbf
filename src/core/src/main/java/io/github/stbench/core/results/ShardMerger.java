package io.github.stbench.core.results;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.scoring.CellWeights;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Joins the parts of a run that were played apart. The outcome is what one run of all their cases would have given. */
public final class ShardMerger {
    private final List<StoredRun> parts;
    private final SortedMap<String, StoredRun> owners = new TreeMap<>();
    private final SortedMap<String, CaseResult> cases = new TreeMap<>();

    /**
     * Checks that the parts make one whole.
     *
     * @throws BadInputException if they are of different runs, overlap, or leave a gap
     */
    public ShardMerger(List<StoredRun> parts) {
        this.parts = parts;
        parts.forEach(this::requireSameRun);
        parts.forEach(this::take);
        ShardMarker shard = parts.get(0).results().shard();
        if (shard != null && !cases.keySet().containsAll(shard.cases())) {
            Set<Integer> given = parts.stream()
                    .map(part -> requireNonNull(part.results().shard()).index())
                    .collect(toSet());
            throw new BadInputException(
                    "there is a gap of " + Text.count(shard.cases().size() - cases.size(), "case") + "; add shard "
                            + IntStream.rangeClosed(1, shard.count())
                                    .filter(index -> !given.contains(index))
                                    .mapToObj(index -> index + "/" + shard.count())
                                    .collect(joining(", ")));
        }
    }

    /** Writes the whole, replacing an earlier merge of the same run. */
    public RunResults writeTo(RunFolder out) {
        if (parts.stream().anyMatch(part -> Disk.real(part.folder()).equals(out.path()))) {
            throw new BadInputException(out.path() + " is one of the runs to merge; choose another output folder");
        }
        RunIdentity identity = parts.get(0).results().identity();
        out.requireResumable(identity);
        CellWeights weights = CellWeights.union(
                parts.stream().map(part -> part.results().weights()).toList());
        // The identity goes first, so that a merge that is killed can simply be repeated.
        List<CaseResult> pending = cases.values().stream()
                .<CaseResult>map(done -> new CaseResult.Pending(done.info()))
                .toList();
        out.write(RunResults.of(identity, weights, pending, RunResults.Circumstances.NONE));
        owners.forEach((id, part) -> {
            out.caseFolder(id).delete();
            Disk.copy(part.caseFolder(id).path(), out.caseFolder(id).path(), file -> true);
        });
        List<SpendLedger.LedgerLine> spending = parts.stream()
                .flatMap(part -> new SpendLedger(part.folder()).tries().stream())
                .toList();
        spending.forEach(out.spending()::add);
        RunResults whole = RunResults.of(
                identity, weights, List.copyOf(cases.values()), new RunResults.Circumstances(null, 0, null, spending));
        out.write(whole);
        return whole;
    }

    private void requireSameRun(StoredRun part) {
        StoredRun first = parts.get(0);
        Optional<String> difference = first.results()
                .identity()
                .differenceFrom(part.results().identity(), RunIdentity.EVERY_PART)
                .or(() -> wholeOf(first).equals(wholeOf(part))
                        ? Optional.empty()
                        : Optional.of("they are not shards of one selection"));
        if (difference.isPresent()) {
            throw new BadInputException(
                    first.folder() + " and " + part.folder() + " are different runs: " + difference.get());
        }
    }

    private static Optional<ShardMarker> wholeOf(StoredRun part) {
        return Optional.ofNullable(part.results().shard())
                .map(shard -> new ShardMarker(0, shard.count(), shard.cases()));
    }

    private void take(StoredRun part) {
        for (CaseResult result : part.cases()) {
            String id = result.info().id();
            if (!result.finished()) {
                throw new BadInputException(part.folder() + " leaves a gap: case " + id + " is not finished ("
                        + Text.oneLine(result.status(), 200) + "); run it again");
            }
            if (!(result instanceof CaseResult.Played)) {
                throw new BadInputException(part.caseFolder(id).path()
                        + " is missing or does not match the results; merging needs each run's whole folder");
            }
            StoredRun earlier = owners.put(id, part);
            if (earlier != null) {
                throw new BadInputException(earlier.folder() + " and " + part.folder() + " overlap in case " + id
                        + "; give each shard once");
            }
            cases.put(id, result);
        }
    }
}
