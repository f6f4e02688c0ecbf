package io.github.stbench.core.statistics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Figures that explain a place's headline. Reports work them out from the rows; they are not stored.
 *
 * @param unpenalisedCredit the headline of the credit, in which a wrong answer costs no more than unknown
 * @param abstentionBound the headline had the agent known when to say unknown
 * @param creditBands rows by ability, then by band
 * @param abstention for all rows, then each job followed by its families
 */
public record PlaceDiagnostics(
        Estimate unpenalisedCredit,
        Estimate abstentionBound,
        Map<String, Map<String, Integer>> creditBands,
        Map<String, AbstentionRates> abstention) {

    /** The first five are a quarter of the credit apart, from 1 down. */
    public static final List<String> BANDS =
            List.of("full", "within need", "right thing", "direction", "miss", "unknown");

    public record AbstentionRates(Proportion recall, Proportion precision, Proportion onAnswerable) {}

    public static PlaceDiagnostics of(PlaceRows sample) {
        return new PlaceDiagnostics(
                sample.estimate(sample.headline(ScoreRow::s)),
                sample.estimate(sample.headline(ScoreRow::boundedScore)),
                ScoreBreakdowns.by(sample, ScoreRow::ability, (ability, among) -> bands(sample, among)),
                abstentions(sample));
    }

    private static Map<String, Integer> bands(PlaceRows sample, Predicate<ScoreRow> among) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        BANDS.forEach(band ->
                counts.put(band, sample.count(among.and(row -> bandOf(row).equals(band)))));
        return counts;
    }

    private static String bandOf(ScoreRow row) {
        int quartersEarned = (int) ((row.s() + 1e-9) * 4);
        return row.saidUnknown() ? "unknown" : BANDS.get(4 - quartersEarned);
    }

    private static Map<String, AbstentionRates> abstentions(PlaceRows sample) {
        Map<String, AbstentionRates> table = new LinkedHashMap<>();
        table.put("all", abstention(sample, row -> true));
        // "job" sorts just before "job family".
        Map<String, AbstentionRates> lines =
                ScoreBreakdowns.by(sample, ScoreRow::job, (job, among) -> abstention(sample, among));
        lines.putAll(ScoreBreakdowns.by(
                sample, row -> row.job() + " " + row.family(), (label, among) -> abstention(sample, among)));
        table.putAll(lines);
        return table;
    }

    private static AbstentionRates abstention(PlaceRows sample, Predicate<ScoreRow> among) {
        int hits = sample.count(among.and(ScoreRow::rightlyUnknown));
        int said = sample.count(among.and(ScoreRow::saidUnknown));
        int unanswerable = sample.count(among.and(ScoreRow::unanswerable));
        return new AbstentionRates(
                Proportion.of(hits, unanswerable),
                Proportion.of(hits, said),
                Proportion.of(said - hits, sample.count(among) - unanswerable));
    }
}
