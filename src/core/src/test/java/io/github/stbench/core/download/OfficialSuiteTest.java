package io.github.stbench.core.download;

import static io.github.stbench.core.Conformance.SHORT_CASE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.ProgressListener;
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
        assertThat(suite().cases()).isEqualTo(CaseIndex.read(Conformance.DATASET));
        assertThat(suite().frames(ONE_CASE)).containsValue(7);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void fetchesDepthInsteadOfPicturesForTheDetectionsChannel() {
        suite().prepareDepth(ONE_CASE, ProgressListener.SILENT);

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
        suite().prepare(ONE_CASE, ProgressListener.SILENT);

        assertThat(hub.fetched())
                .doesNotHaveDuplicates()
                .noneMatch(path -> path.matches(".*(depth|perception|visibility|render_log).*"));
        assertThat(hub.fetched())
                .filteredOn(path -> path.endsWith(".jpg"))
                .hasSize(7)
                .contains(PICTURE);
        Dataset dataset = Dataset.open(folder);
        assertThat(dataset.provenance())
                .isEqualTo(new QuestionSetIdentity(
                        null,
                        null,
                        Dataset.open(Conformance.DATASET).provenance().fingerprint(),
                        "v0.11.1",
                        null));
        assertThat(StreamWrappers.NONE.streamOf(dataset.read(ONE_CASE.get(0))).questions())
                .hasSize(4);

        hub.requests.clear();
        suite().prepare(suite().cases().subList(0, 1), ProgressListener.SILENT);
        assertThat(hub.requests).isEmpty();
    }

    @Test
    void theTokenGoesToTheHubAloneAndIntoNoFile() throws IOException {
        suite().prepare(ONE_CASE, ProgressListener.SILENT);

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
        assertThatThrownBy(() -> suite().prepare(ONE_CASE, ProgressListener.SILENT))
                .hasMessageContainingAll(PICTURE, "another size or hash", "run again");
        assertThat(folder.resolve(PICTURE)).doesNotExist();

        hub.mischief = exchange -> false;
        hub.requests.clear();
        suite().prepare(ONE_CASE, ProgressListener.SILENT);
        assertThat(hub.fetched()).containsExactly(PICTURE);

        Files.write(folder.resolve(PICTURE), flipped);
        suite().prepare(ONE_CASE, ProgressListener.SILENT);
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

        suite().prepare(ONE_CASE, (work, done, total, unit) -> reports.add(work + " " + total));

        assertThat(reports).startsWith("waiting for the Hub's rate limit 1");
        assertThat(folder.resolve(PICTURE)).exists();
    }

    @ParameterizedTest
    @CsvSource({"401, HF_TOKEN is missing", "404, check HF_ENDPOINT and the revision", "302, too many redirects"})
    void aRefusalNamesItsCauseButNotTheToken(int status, String advice) {
        hub.mischief = exchange -> FakeHub.reply(exchange, status, new byte[0], "Location", "/again");
        assertThatThrownBy(() -> suite().cases())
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
            assertThat(suite().cases()).hasSize(7);
            assertThat(hub.requests).isEmpty();

            proxy.requests.clear();
            environment.put("no_proxy", "example.com, 127.0.0.1");
            assertThat(suite().cases()).hasSize(7);
            assertThat(proxy.requests).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"HF_TOKEN_PATH, saved, saved", "HF_HOME, hf, hf/token", "XDG_CACHE_HOME, cache, cache/huggingface/token"
    })
    void aSavedLoginIsUsedUnlessATokenIsGivenOrThatIsTurnedOff(
            String variable, String value, String file, @TempDir Path home) {
        Disk.write(home.resolve(file), "hf_savedAndMadeUp\n");
        environment.put(variable, home.resolve(value).toString());

        assertThat(authorization()).isEqualTo("Bearer " + TOKEN);
        environment.remove("HF_TOKEN");
        assertThat(authorization()).isEqualTo("Bearer hf_savedAndMadeUp");
        environment.put("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
        assertThat(authorization()).isNull();
    }

    @Test
    void anExpiredLoginInTheHomeFolderIsDoneWithout(@TempDir Path home) {
        Disk.write(home.resolve(".cache/huggingface/token"), "hf_expiredAndMadeUp");
        environment.remove("HF_TOKEN");
        environment.putAll(Map.of("HOME", home.toString(), "USERPROFILE", home.toString()));
        hub.mischief = exchange ->
                exchange.getRequestHeaders().containsKey("Authorization") && FakeHub.reply(exchange, 401, new byte[0]);

        assertThat(suite().cases()).hasSize(7);
        assertThat(hub.requests.get(0).authorization()).isEqualTo("Bearer hf_expiredAndMadeUp");
    }

    @Test
    void offlineNothingIsAskedAndWhatIsThereIsUsed() {
        suite().prepare(ONE_CASE, ProgressListener.SILENT);
        hub.requests.clear();
        environment.put("HF_HUB_OFFLINE", "true");

        suite().prepare(ONE_CASE, ProgressListener.SILENT);
        assertThatThrownBy(() -> suite().prepare(suite().cases(), ProgressListener.SILENT))
                .hasMessageContaining("HF_HUB_OFFLINE is set");
        assertThat(hub.requests).isEmpty();
    }

    @Test
    void anEmptyListingIsNotKept() {
        hub.mischief = exchange -> exchange.getRequestURI().getPath().contains("/tree/")
                && FakeHub.reply(exchange, 200, "[]".getBytes(UTF_8));
        assertThatThrownBy(() -> suite().prepare(ONE_CASE, ProgressListener.SILENT))
                .hasMessageContaining("lists no file release.json");

        hub.mischief = exchange -> false;
        assertThat(suite().prepare(ONE_CASE, ProgressListener.SILENT).resolve(PICTURE))
                .exists();
    }

    @ParameterizedTest
    @CsvSource({
        ".v0.11.1.listing.jsonl, ''",
        ".v0.11.1.listing.jsonl, {",
        "release.json, {",
        ".revision, {",
        "private/" + SHORT_CASE + "/case.json, {",
        "private/" + SHORT_CASE + "/gold.jsonl, ''"
    })
    void anyDamagedFileIsFetchedAgain(String file, String content) {
        suite().prepare(ONE_CASE, ProgressListener.SILENT);
        Disk.write(folder.resolve(file), content);

        Suite later = suite();
        assertThat(later.cases()).hasSize(7);
        assertThat(later.frames(ONE_CASE)).containsValue(7);
        later.prepare(ONE_CASE, ProgressListener.SILENT);
        assertThat(later.dataset().read(ONE_CASE.get(0)).questions()).hasSize(4);
    }

    @Test
    void framesThatAnotherRevisionInTheCacheHasAreNotDownloaded() throws IOException {
        Conformance.copyDataset(OfficialSuite.folderIn(folder, "v0.11.0"));

        Path copy = new OfficialSuite(
                        OfficialSuite.folderIn(folder, OfficialSuite.REVISION), OfficialSuite.REVISION, environment)
                .prepare(ONE_CASE, ProgressListener.SILENT);

        assertThat(copy.resolve(PICTURE)).exists();
        assertThat(hub.fetched()).isEmpty();
    }

    private String authorization() {
        hub.requests.clear();
        suite().cases();
        return hub.requests.get(0).authorization();
    }

    private Suite suite() {
        return new OfficialSuite(folder, OfficialSuite.REVISION, environment);
    }
}
