package io.github.stbench.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import io.github.stbench.bridges.process.ExternalPrograms;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The system's own browser, offline, with a record of what its pages asked for and complained of. */
final class Chromium implements AutoCloseable {
    final List<String> requests = new ArrayList<>();
    final List<String> complaints = new ArrayList<>();

    private final Playwright playwright;
    private final Browser browser;

    Chromium() {
        Path chromium = program("chromium", "chromium-browser", "google-chrome");
        playwright = Playwright.create(new Playwright.CreateOptions()
                .setEnv(Map.of(
                        "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
                        "1",
                        "PLAYWRIGHT_NODEJS_PATH",
                        program("node").toString())));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(chromium)
                        .setArgs(List.of(
                                "--disable-gpu",
                                "--disable-quic",
                                "--no-first-run",
                                "--disable-background-networking",
                                "--disable-component-update",
                                "--disable-sync")));
    }

    Page newPage() {
        Page page =
                browser.newPage(new Browser.NewPageOptions().setOffline(true).setViewportSize(1366, 768));
        page.onRequest(request -> requests.add(request.url()));
        page.onConsoleMessage(message -> complaints.add(message.text()));
        page.onPageError(complaints::add);
        page.onDialog(dialog -> {
            complaints.add("a dialog: " + dialog.message());
            dialog.dismiss();
        });
        return page;
    }

    @Override
    public void close() {
        playwright.close();
    }

    private static Path program(String... names) {
        Optional<Path> found = Stream.of(names)
                .flatMap(name -> ExternalPrograms.find(name).stream())
                .findFirst();
        assumeTrue(found.isPresent() || System.getenv("CI") != null, "needs " + names[0] + " on the PATH");
        return found.orElseThrow(() -> new AssertionError(names[0] + " is not on the PATH"));
    }
}
