package io.github.stbench.core.results;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.identity.IdentityJson;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a {@code results.json}, ours or the Python tool's. The figures are worked out again from the rows. */
final class ResultsReader {
    private ResultsReader() {}

    static RunResults read(LocatedJson file) {
        int version = formatOf(file);
        RunIdentity identity = IdentityJson.read(file);
        List<ResultsCaseEntry> cases = file.get("cases").list(ResultsReader::entry);
        List<ScoreRow> rows = file.get("rows").list(ScoreRow::read);
        Set<String> finished = cases.stream()
                .filter(ResultsCaseEntry::finished)
                .map(ResultsCaseEntry::id)
                .collect(toSet());
        Set<String> withRows = rows.stream().map(ScoreRow::caseId).collect(toSet());
        file.get("rows").require(finished.equals(withRows), "must be those of the finished cases");
        return new RunResults(
                identity,
                file.get("verified").bool(),
                file.get("partial").bool(),
                optionalNumber(file, "max_usd"),
                optionalNumber(file, "cost_usd"),
                cases,
                rows,
                RunResults.layouts(cases, rows, weights(file.get("layouts"))),
                file.get("notes").list(LocatedJson::text),
                version,
                file.find("shard").map(shard -> shard.as(ShardMarker.class)).orElse(null),
                file.find("latency")
                        .map(latency -> latency.as(LatencyReport.class))
                        .orElse(null),
                file.listOrEmpty("bias", family -> family.as(AnswerBias.class)));
    }

    /** The version of a run's results or of a case's summary; 0 for the Python tool's. */
    static int formatOf(LocatedJson file) {
        return file.find("format_version")
                .map(version -> version.formatUpTo(RunResults.FORMAT_VERSION))
                .orElse(0);
    }

    private static ResultsCaseEntry entry(LocatedJson entry) {
        entry.get("id").id();
        Stream.of("script", "layout", "robot", "job", "length", "status")
                .forEach(key -> entry.get(key).text());
        Stream.of("failures", "wall_s", "state_bytes", "tokens")
                .forEach(key -> entry.get(key).asObject());
        entry.get("usage_problems").list();
        return entry.as(ResultsCaseEntry.class);
    }

    private static CellWeights weights(LocatedJson layouts) {
        return CellWeights.union(layouts.keys().stream()
                .flatMap(layout -> layouts.find(layout).stream())
                .map(place -> new CellWeights(
                        place.get("thin").list(cell -> cell.as(CellWeights.Thin.class)),
                        place.get("thin_ignored").bool()))
                .toList());
    }

    private static @Nullable Double optionalNumber(LocatedJson file, String key) {
        return file.get(key).nullable().map(LocatedJson::number).orElse(null);
    }
}
