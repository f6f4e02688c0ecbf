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

    public static PlaceDiagnostics of(PlaceScoreStatistics place) {
        return new PlaceDiagnostics(
                place.estimate(place.headline(ScoreRow::s)),
                place.estimate(place.headline(ScoreRow::boundedScore)),
                ScoreBreakdowns.by(place, ScoreRow::ability, (ability, among) -> bands(place, among)),
                abstentions(place));
    }

    private static Map<String, Integer> bands(PlaceScoreStatistics place, Predicate<ScoreRow> among) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        BANDS.forEach(band ->
                counts.put(band, place.count(among.and(row -> bandOf(row).equals(band)))));
        return counts;
    }

    private static String bandOf(ScoreRow row) {
        int quartersEarned = (int) ((row.s() + 1e-9) * 4);
        return row.saidUnknown() ? "unknown" : BANDS.get(4 - quartersEarned);
    }

    private static Map<String, AbstentionRates> abstentions(PlaceScoreStatistics place) {
        Map<String, AbstentionRates> table = new LinkedHashMap<>();
        table.put("all", abstention(place, row -> true));
        // "job" sorts just before "job family".
        Map<String, AbstentionRates> lines =
                ScoreBreakdowns.by(place, ScoreRow::job, (job, among) -> abstention(place, among));
        lines.putAll(ScoreBreakdowns.by(
                place, row -> row.job() + " " + row.family(), (label, among) -> abstention(place, among)));
        table.putAll(lines);
        return table;
    }

    private static AbstentionRates abstention(PlaceScoreStatistics place, Predicate<ScoreRow> among) {
        int hits = place.count(among.and(ScoreRow::rightlyUnknown));
        int said = place.count(among.and(ScoreRow::saidUnknown));
        int unanswerable = place.count(among.and(ScoreRow::unanswerable));
        return new AbstentionRates(
                Proportion.of(hits, unanswerable),
                Proportion.of(hits, said),
                Proportion.of(said - hits, place.count(among) - unanswerable));
    }
}
