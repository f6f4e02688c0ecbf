package io.github.stbench.core.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.json.Json;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageReportTest {
    private static final String COUNTS =
            "{\"tokens_in\": 120000, \"tokens_cached_in\": 90000, \"tokens_cache_write_in\": 20000, \"tokens_out\": 1500}";

    @Test
    void pricesEachKindOfToken() throws IOException {
        UsageReport usage = report("{\"models\": {\"claude-sonnet-5-5\": " + COUNTS + "}, \"price\": 9}");
        assertThat(usage.cost()).isEqualTo(new UsageReport.Cost(0.103, null));
        assertThat(usage.tokens()).containsEntry("tokens_in", 120_000L).containsEntry("tokens_out", 1500L);
        assertThat(usage.json().has("price")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            claude-sonnet-5-5 | mystery | no price for mystery
            1500              | null    | a token count of claude-sonnet-5-5 is unknown
            1500              | 1500.0  | usage: tokens_out of "claude-sonnet-5-5" is not a whole number of 0 or more
            120000            | 100     | usage: tokens_in of "claude-sonnet-5-5" is less than its two cache counts
            models            | other   | no token counts reported
            """)
    void saysWhyItCannotBePriced(String good, String bad, String note) throws IOException {
        UsageReport usage = report(("{\"models\": {\"claude-sonnet-5-5\": " + COUNTS + "}}").replace(good, bad));
        assertThat(usage.cost()).isEqualTo(new UsageReport.Cost(null, note));
    }

    @Test
    void noModelCostsNothingAndAnyRemoteStoreCounts() throws IOException {
        UsageReport usage = report("{\"models\": {}, \"remote_store_bytes\": 0}");
        assertThat(usage.cost().usd()).isZero();
        assertThat(usage.remoteMemory()).isTrue();
    }

    private static UsageReport report(String json) throws IOException {
        return new UsageReport(UsageReport.normalise(Json.MAPPER.readTree(json)));
    }
}
