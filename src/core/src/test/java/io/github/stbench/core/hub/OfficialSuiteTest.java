package io.github.stbench.core.hub;

import static io.github.stbench.core.Conformance.SHORT_CASE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.Index;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.core.suite.Suite;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OfficialSuiteTest {
    private static final String TOKEN = "hf_madeUpForThisTest";
    private static final String PICTURE = "scripts/" + Conformance.ITS_SHIFT + "/sensors/rgb/000009.jpg";
    private static final List<CaseInfo> ONE_CASE = List.of(Conformance.info(SHORT_CASE));

    @TempDir
    Path folder;

    private final FakeHub hub = new FakeHub();
    private final Map<String, String> environment =
            new HashMap<>(Map.of("HF_ENDPOINT", hub.endpoint() + "/", "HF_TOKEN", TOKEN + "\n"));

    @AfterEach
    void stop() {
        hub.close();
    }

    @Test
    void knowsItsCasesAndTheirFramesWithoutWriting() {
        assertThat(suite(false).cases()).isEqualTo(Index.read(Conformance.DATASET));
        assertThat(suite(false).frames(ONE_CASE)).containsValue(7);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void fetchesDepthInsteadOfPicturesForTheDetectionsChannel() {
        suite(false).prepareDepth(ONE_CASE, Progress.SILENT);

        assertThat(hub.fetched())
                .noneMatch(path -> path.endsWith(".jpg"))
                .anyMatch(path -> path.endsWith("perception_ids.jsonl"));
        assertThat(StreamWrappers.of(Map.of("channel", "detections"))
                        .streamOf(Dataset.open(folder).read(ONE_CASE.get(0)))
                        .questions())
                .hasSize(4);
    }

    @Test
    void fetchesEveryGoldButOnlyTheSelectedFramesAndThenNeedsNoNetwork() {
        suite(false).prepare(ONE_CASE, Progress.SILENT);

        assertThat(hub.fetched())
                .doesNotHaveDuplicates()
                .noneMatch(path -> path.matches(".*(depth|perception|visibility|render_log).*"));
        assertThat(hub.fetched())
                .filteredOn(path -> path.endsWith(".jpg"))
                .hasSize(7)
                .contains(PICTURE);
        Dataset dataset = Dataset.open(folder);
        assertThat(dataset.provenance())
                .isEqualTo(Dataset.open(Conformance.DATASET).provenance());
        assertThat(StreamWrappers.NONE.streamOf(dataset.read(ONE_CASE.get(0))).questions())
                .hasSize(4);

        hub.requests.clear();
        suite(true).prepare(suite(true).cases().subList(0, 1), Progress.SILENT);
        assertThat(hub.requests).isEmpty();
    }

    @Test
    void theTokenGoesToTheHubAloneAndIntoNoFile() throws IOException {
        suite(false).prepare(ONE_CASE, Progress.SILENT);

        assertThat(hub.requests)
                .filteredOn(FakeHub.Request::toHub)
                .isNotEmpty()
                .allMatch(request -> request.authorization().equals("Bearer " + TOKEN));
        assertThat(hub.requests)
                .filteredOn(request -> !request.toHub())
                .hasSize(7)
                .allMatch(request -> request.authorization() == null);
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.ISO_8859_1)
                            .doesNotContain(TOKEN));
        }
    }

    @Test
    void aSpoiltFileIsNeverKeptAndTheNextRunGoesOn() throws IOException {
        byte[] flipped = Files.readAllBytes(Conformance.DATASET.resolve(PICTURE));
        flipped[100] ^= 1;
        hub.mischief = exchange ->
                exchange.getRequestURI().getPath().endsWith(PICTURE) && FakeHub.reply(exchange, 200, flipped);
        assertThatThrownBy(() -> suite(false).prepare(ONE_CASE, Progress.SILENT))
                .hasMessageContainingAll(PICTURE, "another size or hash", "run again");
        assertThat(folder.resolve(PICTURE)).doesNotExist();

        hub.mischief = exchange -> false;
        hub.requests.clear();
        suite(false).prepare(ONE_CASE, Progress.SILENT);
        assertThat(hub.fetched()).containsExactly(PICTURE);

        Files.write(folder.resolve(PICTURE), flipped);
        suite(true).prepare(ONE_CASE, Progress.SILENT);
        assertThat(folder.resolve(PICTURE)).hasSameBinaryContentAs(Conformance.DATASET.resolve(PICTURE));
    }

    @Test
    void waitsOutARateLimitAndRetriesAServerError() {
        AtomicInteger calls = new AtomicInteger();
        hub.mischief = exchange -> switch (calls.incrementAndGet()) {
            case 1 -> FakeHub.reply(exchange, 429, new byte[0], "RateLimit", "\"api\";r=0;t=1");
            case 2 -> FakeHub.reply(exchange, 503, new byte[0]);
            default -> false;
        };
        List<String> reports = new CopyOnWriteArrayList<>();

        suite(false).prepare(ONE_CASE, (work, done, total, unit) -> reports.add(work + " " + total));

        assertThat(reports).startsWith("waiting for the Hub's rate limit 1");
        assertThat(folder.resolve(PICTURE)).exists();
    }

    @ParameterizedTest
    @CsvSource({"401, HF_TOKEN is missing", "404, check HF_ENDPOINT and the revision", "302, too many redirects"})
    void aRefusalNamesItsCauseButNotTheToken(int status, String advice) {
        hub.mischief = exchange -> FakeHub.reply(exchange, status, new byte[0], "Location", "/again");
        assertThatThrownBy(() -> suite(false).cases())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(advice)
                .hasMessageNotContaining(TOKEN);
    }

    @Test
    void goesThroughAProxyWithItsPasswordUnlessTheHostIsExempt() {
        try (FakeHub proxy = new FakeHub()) {
            String login = "Basic " + Base64.getEncoder().encodeToString("robot:open sesame".getBytes(UTF_8));
            proxy.mischief =
                    exchange -> !login.equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))
                            && FakeHub.reply(exchange, 407, new byte[0], "Proxy-Authenticate", "Basic realm=\"test\"");
            environment.put("HTTP_PROXY", proxy.endpoint().replace("//", "//robot:open%20sesame@"));
            assertThat(suite(false).cases()).hasSize(7);
            assertThat(hub.requests).isEmpty();

            proxy.requests.clear();
            environment.put("no_proxy", "example.com, 127.0.0.1");
            assertThat(suite(false).cases()).hasSize(7);
            assertThat(proxy.requests).isEmpty();
        }
    }

    private Suite suite(boolean distrust) {
        return new OfficialSuite(folder, OfficialSuite.REVISION, distrust, environment);
    }
}
