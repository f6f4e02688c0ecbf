package io.github.stbench.cli;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.github.stbench.cli.Fixtures.DATASET;
import static io.github.stbench.cli.Fixtures.eval;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Box;
import io.github.stbench.Drawing;
import io.github.stbench.Frame;
import io.github.stbench.Point;
import io.github.stbench.Question;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.statistics.PlaceStatistics;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.Robo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the viewer from disk, after its runs have been moved and their dataset deleted. */
class ViewerBrowserTest {
    private static final String CASE = "b54c0b1a53c39523";
    private static final String CATASTROPHE = "2986ca3ce8991e0d";

    private static Chromium chromium;
    private static Path runs;

    private Page page;

    @BeforeAll
    static void publish(@TempDir Path temp) throws IOException {
        chromium = new Chromium();
        Path data = temp.resolve("data");
        Path made = temp.resolve("made");
        Disk.copy(DATASET, data, file -> true);
        Path reckless = Runs.reckless(made.resolve("reckless"));
        Path theirs = Runs.asUpstream(reckless, made.resolve("theirs"));
        eval(Runs.Unruly.class.getName(), made.resolve("unruly")).with(ExitCode.PARTIAL);
        Disk.write(
                made.resolve("unruly/cases/" + CASE + "/claude.calls.jsonl"),
                Json.lines(List.of(
                        Map.of("event", "served", "t", 1.5, "k", 3, "content", List.of("[k3] base at")),
                        Map.of("event", "said", "t", 2, "text", Runs.MARKUP))));
        Disk.copy(theirs.resolve("results.json"), made.resolve("bare/results.json"), file -> true);
        for (Path run : List.of(reckless, theirs, made.resolve("unruly"))) {
            stbench("view", run, "--data", data).with(ExitCode.DONE);
        }
        stbench("view", made.resolve("bare")).with(ExitCode.DONE);
        stbench(
                        "view",
                        Runs.perfect(made.resolve("perfect")),
                        theirs,
                        "--data",
                        data,
                        "--frames",
                        "all",
                        "--out",
                        made.resolve("a #2.html"))
                .with(ExitCode.DONE);
        Path trials = made.resolve("trials #1");
        stbench("episodes", "oracle", Heckler.class.getName(), "--tasks", "bakeoff", "--only", "9,10", "--out", trials)
                .with(ExitCode.DONE);
        stbench("view", trials, "--out", made.resolve("episodes.html")).with(ExitCode.DONE);
        eval(Artist.class.getName(), made.resolve("artist")).with(ExitCode.PARTIAL);
        stbench("view", made.resolve("artist"), "--out", made.resolve("local.html"))
                .with(ExitCode.DONE);
        stbench("view", made.resolve("perfect"), made.resolve("artist"), "--out", made.resolve("unfinished.html"))
                .with(ExitCode.DONE);
        stbench(
                        "eval",
                        "all_unknown",
                        "--select",
                        "robot=vacuum",
                        "--select",
                        "robot=amr",
                        "--out",
                        made.resolve("smoke"))
                .with(ExitCode.DONE);
        runs = Files.move(made, temp.resolve("moved élsewhere"));
        Disk.delete(data);
    }

    @AfterAll
    static void quit() {
        if (chromium != null) {
            chromium.close();
        }
    }

    @BeforeEach
    void openATab() {
        chromium.requests.clear();
        chromium.complaints.clear();
        page = chromium.newPage();
    }

    @AfterEach
    void nothingWentWrongOrLeftTheFolder() {
        page.close();
        // A page looks once for the dataset, which is gone.
        assertThat(chromium.complaints)
                .filteredOn(complaint -> !complaint.contains("ERR_FILE_NOT_FOUND"))
                .isEmpty();
        assertThat(chromium.requests)
                .isNotEmpty()
                .allMatch(
                        url -> url.startsWith("file:") && (url.contains("/moved%20") || url.contains("/sensors/rgb/")));
    }

    @Test
    void theOverviewHasTheRunsFiguresAndLoadsNothingElse() {
        PlaceStatistics place =
                StoredRun.open(runs.resolve("reckless")).results().layouts().get("apartment_a");

        open("reckless/view.html", "");

        assertThat(page.getByLabel("apartment_a").locator(".stat strong")).hasText(new String[] {
            Text.signed(place.headline().mean(), 3),
            "+0.096",
            "" + place.catastropheRate().n()
        });
        assertThat(page.getByLabel("apartment_a").locator(".stat.headline"))
                .containsText(place.headline().ci().text());
        assertThat(page.getByLabel("apartment_a").locator(".published"))
                .containsText(Pattern.compile("Claude Opus 5.5\\+0.567.*cover other cases"));
        assertThat(page.getByLabel("Latency")).containsText(Pattern.compile("frame[\\d.]+ ms"));
        page.click("text=Questions >> nth=0");
        assertThat(page.locator("tbody tr")).hasCount(32);
        assertThat(chromium.requests).hasSize(1);
    }

    @Test
    void aLinkOpensItsQuestionAndLoadsOnlyItsFrames() {
        open("reckless/view.html", "case=" + CASE + "&q=" + CATASTROPHE);

        assertThat(question())
                .containsText(Pattern.compile("approach_mem.*person last seen.*0.40 m.*50.00 m-3.00Catastrophe"));
        assertThat(question().locator(".quarters li")).hasCount(4);
        assertThat(page.locator(".map .mark.gold")).hasCount(1);
        showsFrame(18);
        page.getByLabel("Go to frame 15").click();
        showsFrame(15);
        assertThat(chromium.requests.stream()
                        .map(url -> url.replaceAll("#.*|.*/", ""))
                        .distinct())
                .containsExactlyInAnyOrder("view.html", CASE + ".js", "000015.jpg", "000018.jpg");
    }

    @Test
    void thePlayerFollowsKeysScrubberAndTimeline() {
        open("reckless/view.html", "case=" + CASE);
        showsFrame(4);
        String robot = page.getAttribute(".map .robot.now", "transform");

        page.keyboard().press("ArrowRight");
        assertThat(page.locator(".screen")).containsText("Frame 5 is not in this copy");
        page.keyboard().press("Shift+ArrowRight");
        showsFrame(15);
        assertThat(page.locator(".map .robot.now")).not().hasAttribute("transform", robot);
        page.getByLabel("Frame", new Page.GetByLabelOptions().setExact(true)).fill("10");
        page.keyboard().press("ArrowRight");
        showsFrame(11);

        page.keyboard().press("p");
        page.keyboard().press("p");
        assertThat(question().locator("h2")).hasText("clear_path");
        page.keyboard().press("p");
        assertThat(question().locator("h2")).hasText("open_heading");
        assertThat(page).hasURL(Pattern.compile("#case=" + CASE + "&q=d19c4aa507040593$"));
        page.click(".marker[title^='frame 18: ego_mem']");
        showsFrame(18);
        assertThat(page.locator(".map .subject")).hasText("black bag");

        page.locator(".map").click();
        page.keyboard().press("Space");
        showsFrame(20);
        assertThat(question().locator("h2")).hasText("object_where");
        assertThat(page.locator(".play")).hasText("Play");

        page.getByLabel("Next question").click();
        page.getByLabel("Previous question").click();
        showsFrame(10);
    }

    @Test
    void filtersNarrowTheListAndSurviveGoingBack() {
        long catastrophes = StoredRun.open(runs.resolve("reckless")).results().rows().stream()
                .filter(ScoreRow::catastrophe)
                .count();
        open("reckless/view.html", "view=questions");
        assertThat(page.locator("tbody .chip").first()).hasText("-3.00");

        page.getByLabel("Show").selectOption("catastrophes");
        assertThat(page.locator("tbody tr")).hasCount((int) catastrophes);
        page.getByLabel("Family").selectOption("approach_mem");
        page.getByLabel("Place").selectOption("apartment_a");
        page.locator("tbody a").press("Enter");
        assertThat(page).hasURL(Pattern.compile("q=" + CATASTROPHE));
        showsFrame(18);

        page.goBack();
        assertThat(page.locator("[role=status]")).hasText("1 of 32 questions");
        page.getByLabel("Family").selectOption("way_to");
        assertThat(page.locator(".list")).hasText("No question fits these filters.");

        page.click("nav >> text=Cases");
        page.getByLabel("Job").selectOption("drone/1");
        page.getByLabel("Order").selectOption("by id");
        assertThat(page.locator("tbody a")).hasText(new String[] {"531ecc280ffacf49", "c708cb2305fc7e19"});
    }

    @Test
    void twoRunsStandSideBySide() {
        open("a #2.html", "");
        assertThat(page.getByLabel("apartment_a").locator(".stat .verdict")).hasText("worse (rough: 2 shifts)");

        page.getByLabel("apartment_a")
                .locator(".scores a", new Locator.LocatorOptions().setHasText("memory"))
                .click();
        assertThat(page.locator("tbody tr")).hasCount(16);
        assertThat(page.locator("tbody tr").first()).containsText("+1.00-3.00-4.00approach_mem");
        page.locator("tbody a").first().click();

        assertThat(question().locator(".reply .chip")).hasText(new String[] {"+1.00", "-3.00"});
        assertThat(page.locator(".map .mark")).hasCount(3);
        page.keyboard().press("ArrowLeft");
        showsFrame(17);
    }

    @Test
    void everyQuestionOfEveryFamilyIsDrawnAndExplained() {
        List<ScoreRow> rows = StoredRun.open(runs.resolve("perfect")).results().rows();
        assertThat(rows.stream().map(ScoreRow::family).distinct()).hasSize(11);
        for (ScoreRow row : rows) {
            open("a #2.html", "case=" + row.caseId() + "&q=" + row.qid());
            assertThat(question().locator("a[href$='" + row.qid() + "']")).hasCount(1);
            assertThat(question().locator(".why").first())
                    .containsText(row.unanswerable() ? "said so" : "100% of the credit");
            assertThat(page.locator(".map .mark.run-0").count() > 0)
                    .isEqualTo(!row.unanswerable() && !"empty".equals(row.answerClass()));
        }
    }

    @Test
    void aModelsJournalIsShownAsTextAndLeadsToItsFrames() {
        open("unruly/view.html", "case=" + CASE);
        page.click("text=Journal (2 lines)");

        assertThat(page.locator(".journal li.model")).containsText(Runs.MARKUP);
        page.locator(".journal li.model button").click();
        assertThat(page.getByRole(AriaRole.SLIDER)).hasValue("3");
    }

    @Test
    void anAgentsWordsStayText() {
        open("unruly/view.html", "case=" + CASE);
        assertThat(question().locator(".notice")).containsText(Runs.MARKUP);

        open("unruly/view.html", "view=cases");
        assertThat(page.locator("tbody tr").first()).containsText(Runs.MARKUP);
        page.locator("tbody a").first().click();
        assertThat(page.locator(".notice"))
                .containsText("Not scored: ended: start: IllegalStateException: " + Runs.MARKUP);

        assertThat(page.locator("img[src=x], a[href^=http]")).hasCount(0);
        assertThat(page.textContent("main")).doesNotContain("\u001b");
    }

    @Test
    void thePythonToolsResultsOpenWithOrWithoutTheirFoldersAndDataset() {
        open("theirs/view.html", "case=" + CASE + "&q=" + CATASTROPHE);
        assertThat(question()).containsText(Pattern.compile("person last seen.*0.40 m.*50.00 m"));
        showsFrame(18);

        open("bare/view.html", "");
        assertThat(page.locator(".notice").first()).containsText("The dataset was not found");
        assertThat(page.getByLabel("Latency")).containsText("recorded no times");
        open("bare/view.html", "case=" + CASE + "&q=" + CATASTROPHE);
        assertThat(question()).containsText("not kept-3.00Catastrophe");
        page.keyboard().press("p");
        assertThat(question().locator("h2")).hasText("ego_mem");
    }

    @Test
    void aStaleLinkSaysSo() {
        open("reckless/view.html", "case=../../x");
        assertThat(page.locator(".notice")).containsText("no such case");
        open("reckless/view.html", "case=" + CASE + "&q=0&step=999");
        assertThat(page.locator(".notice")).containsText("no such scored question");
        showsFrame(20);
    }

    @Test
    void everyViewFitsAPhoneAndFollowsTheDarkScheme() {
        page.setViewportSize(360, 740);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        Map.of("", ".place", "view=questions", "#family", "view=cases", "#job", "case=" + CASE, ".map")
                .forEach((route, landmark) -> {
                    open("a #2.html", route);
                    assertThat(page.locator(landmark).first()).isVisible();
                    assertThat(page.evaluate("document.documentElement.scrollWidth"))
                            .as(route)
                            .isEqualTo(360);
                });
        assertThat(page.locator("body")).hasCSS("background-color", "rgb(18, 21, 24)");
    }

    @Test
    void episodesReplaySideBySideOnOneClockAndABrainsWordsStayText() {
        open("episodes.html", "");
        assertThat(page.locator("tr:has(a) .chip")).hasText(new String[] {"pass", "fail", "pass", "fail"});

        page.click("text=09-go");
        Locator oracle = page.locator(".brain").first();
        Locator heckler = page.locator(".brain").last();
        String atTheEnd = oracle.locator(".robot").getAttribute("transform");
        assertThat(oracle.locator(".trace [aria-current]")).containsText("done");
        assertThat(heckler.locator(".why")).containsText("at: the robot is");
        assertThat(heckler.locator("q")).hasText(Heckler.MARKUP);
        assertThat(heckler.locator(".trace")).containsText(Pattern.compile("ran into wall.*text=</script>"));

        page.getByLabel("Step").fill("0");
        assertThat(oracle.locator("img[src$='/0000.jpg']")).hasJSProperty("naturalWidth", 640);
        assertThat(oracle.locator(".robot")).not().hasAttribute("transform", atTheEnd);
        assertThat(heckler.locator(".bump")).hasCount(0);
        page.click("text=Play");
        assertThat(heckler.locator(".bump")).hasCount(1);

        page.setViewportSize(360, 740);
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(360);
    }

    @Test
    void everyFamilysMarksLieWhereItsNumbersSay() {
        open("a #2.html", "");
        assertThat(new MarkChecker(page, runs.resolve("a #2.html"), DATASET).checkAll())
                .hasSize(11);
    }

    @Test
    void aThingThatWasTakenAwayIsDrawnHollowWhereItWasLastSeen() {
        open("smoke/view.html", "case=e146999ba09ba9bc&q=a90b8463c0274a2f");

        assertThat(question()).containsText("blue traffic cone");
        assertThat(page.locator(".map .thing.subject.hollow")).isInViewport();
    }

    @Tag("full")
    @Test
    void aLongCaseOfWeekHasItsMarksInPlaceToo(@TempDir Path out) {
        Suite week = SuiteResolver.named("week", 1, CacheFolder.locate());
        // One with every family of history; look_first is too rare to be in each.
        CaseInfo shift = week.cases().stream()
                .filter(info -> info.id().equals("3b2615b75ba1cf99"))
                .findFirst()
                .orElseThrow();
        stbench("eval", "all_unknown", "--suite", "week", "--cases", shift.id(), "--out", out)
                .with(ExitCode.DONE);

        assertThat(new MarkChecker(page, out.resolve("view.html"), week.folder()).check(List.of(shift)))
                .contains("object_was", "area_changes", "look_first", "last_seen");
        chromium.requests.removeIf(url -> url.startsWith(out.toUri().toString()));
        open("reckless/view.html", "");
    }

    @Test
    void theAddressFollowsThePlayerAndTheKeysFollowTheFrame() {
        open("a #2.html", "case=" + CASE);
        page.getByLabel("Frame", new Page.GetByLabelOptions().setExact(true)).fill("16");
        assertThat(page).hasURL(Pattern.compile("step=16$"));
        page.reload();
        showsFrame(16);

        page.keyboard().press("n");
        showsFrame(18);
        page.locator(".asked nav button").first().click();
        page.getByLabel("Speed").selectOption("8");
        page.locator(".asked nav button").first().click();
        page.evaluate(
                "() => { window.shown = new Set(); new MutationObserver(() => shown.add(document.querySelector('.question a').hash)).observe(document.querySelector('.account'), {childList: true}); }");
        page.keyboard().press("Space");
        showsFrame(20);
        assertThat(page.locator(".play")).hasText("Play");
        assertThat(page.evaluate("shown.size"))
                .isEqualTo(page.locator(".asked nav button").count() - 1);
    }

    @Test
    void aListKeepsItsRowsItsPlaceAndItsOrderAndCanBeSearched() {
        open("smoke/view.html", "view=questions");
        page.click("text=Show more");
        Locator row = page.locator("tbody a").nth(120);
        String following = page.locator("tbody a").nth(121).getAttribute("href");
        row.click();
        assertThat(page.locator(".onward")).containsText("121 of ");
        page.keyboard().press("j");
        assertThat(page).hasURL(Pattern.compile(following.substring(following.indexOf("&q="))));
        page.goBack();
        page.goBack();
        assertThat(row).isInViewport();

        page.getByLabel("Search").fill("GREEN toy");
        assertThat(page.locator("tbody tr:not([title*='green toy'])")).hasCount(0);
        assertThat(page.locator("tbody tr").first()).isVisible();
        open("smoke/view.html", "view=questions&family=tangle");
        assertThat(page.locator(".notice")).containsText("There is no family \"tangle\"");
        open("episodes.html", "task=99");
        assertThat(page.locator(".notice")).containsText("no task \"99\"");
    }

    @Test
    void theMapIsDraggedAndZoomedAndEveryFrameIsThereWhileTheDatasetIs() {
        open("local.html", "case=" + CASE + "&step=5");
        showsFrame(5);
        page.locator(".map").hover();
        String middle = page.locator(".readout").textContent();
        String robot = page.getAttribute(".map .robot.now", "transform");
        BoundingBox map = page.locator(".map").boundingBox();
        page.mouse().down();
        page.mouse().move(map.x + 40, map.y + 40);
        page.mouse().up();
        page.mouse().wheel(0, -100);

        assertThat(page.locator(".map .robot.now")).not().hasAttribute("transform", robot);
        assertThat(middle).matches("x -?[\\d.]+, y -?[\\d.]+");
        page.click("text=Reset");
        assertThat(page.locator(".map .robot.now")).hasAttribute("transform", robot);
        page.keyboard().press("e");
        assertThat(page.locator(".screen").boundingBox().width).isGreaterThan(1.9 * map.width);
    }

    @Test
    void anAgentsDrawingIsShownAndStaysText() {
        open("local.html", "case=" + CASE + "&q=" + CATASTROPHE);

        assertThat(question().locator(".agent-note")).containsText(Runs.MARKUP);
        assertThat(page.locator(".belief text")).hasText(new String[] {Runs.MARKUP, Runs.MARKUP});
        assertThat(page.locator(".map .belief path")).hasCount(2);
        assertThat(page.locator("img[src=x], a[href^=http]")).hasCount(0);
        page.keyboard().press("b");
        assertThat(page.locator(".belief")).hasCount(0);
    }

    @Test
    void aCrashedCaseOpensOnItsFrameAndAComparisonKeepsToTheSharedQuestions() {
        open("local.html", "case=" + Fixtures.CASE);
        assertThat(page.getByAltText("Frame 5")).isVisible();
        assertThat(page.locator(".screen")).containsText("The case ended at this frame");

        open("unfinished.html", "");
        Locator place = page.getByLabel("apartment_a");
        assertThat(place.locator("header")).containsText("shared questions");
        List<Double> figures = place.locator(".stat strong").allTextContents().stream()
                .limit(3)
                .map(Double::valueOf)
                .toList();
        assertThat(figures.get(1) - figures.get(0)).isCloseTo(figures.get(2), within(0.0015));
    }

    @Test
    void familiesAreRankedByThePointsThatTheyLost() {
        open("smoke/view.html", "");
        Locator families =
                page.getByLabel("apartment_gen").locator(".scores").first().locator("tbody tr:not(.main)");

        assertThat(families.first()).containsText("always unknown");
        assertThat(families.locator("td:nth-of-type(2)").allTextContents())
                .hasSize(6)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(page.getByLabel("Where the points went").first()).containsText("said unknown");
    }

    @Test
    void theReplayHasThePlayersKeysAndAddress() {
        open("episodes.html", "task=09-go");
        assertThat(page.getByLabel("Step")).isVisible();
        page.keyboard().press("Home");
        page.keyboard().press("Shift+ArrowRight");

        assertThat(page).hasURL(Pattern.compile("task=09-go&step=10$"));
    }

    /** Draws markup, and breaks in its first case. */
    static final class Artist implements Agent {
        private static final AtomicBoolean HAS_BROKEN = new AtomicBoolean();
        private Point place = new Point(0, 0);

        @Override
        public void observe(Frame frame) {
            place = frame.pose().position();
            if (frame.k() == 5 && !HAS_BROKEN.getAndSet(true)) {
                throw new IllegalStateException("lens cap on");
            }
        }

        @Override
        public Answer answer(Question question) {
            return Answer.unknown();
        }

        @Override
        public void draw(Question question, Drawing drawing) {
            drawing.note(Runs.MARKUP);
            drawing.label(place, Runs.MARKUP);
            drawing.box(new Box(10, 10, 200, 100), Runs.MARKUP);
            drawing.grid(place, 0.1, 4, 4, (column, row) -> column % 2);
        }
    }

    /** Backs into a wall, and says so in markup. */
    static final class Heckler implements Brain {
        static final String MARKUP = "</script><img src=x onerror=alert(1)>";

        @Override
        public void run(Robo robo) {
            robo.drive(-3);
            robo.done(MARKUP);
        }
    }

    private void open(String file, String route) {
        page.navigate(runs.resolve(file).toUri() + "#" + route);
    }

    private Locator question() {
        return page.locator(".question");
    }

    private void showsFrame(int step) {
        assertThat(page.locator(".caption strong")).hasText("Frame " + step);
        assertThat(page.locator(".screen:not(.absent) img[src$='" + ShiftFiles.frameName(step) + ".jpg']"))
                .hasJSProperty("naturalWidth", 640);
    }
}
