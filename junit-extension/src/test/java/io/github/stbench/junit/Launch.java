package io.github.stbench.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.Filter;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.testkit.engine.EngineExecutionResults;
import org.junit.platform.testkit.engine.EngineTestKit;
import org.junit.platform.testkit.engine.Event;
import org.junit.platform.testkit.engine.Events;

/** Runs the engine on the conformance dataset, as a build tool would. */
final class Launch {
    static final Path DATASET = Path.of(System.getProperty("conformance.dir"), "official-layout");
    static final int CASES = 7;
    static final int QUESTIONS = 32;

    /** Three questions at step 4 (a number, a heading, an offset), and one at the end. */
    static final String CASE = "4d3ff510e1759a3c";

    static final String QUESTION = CASE + "_9aefcd2855a366bf";

    private final Map<String, String> parameters = new HashMap<>();
    private final List<Filter<?>> filters = new ArrayList<>();
    private String engine = "stbench";

    Launch(Path out) {
        parameters.put("stbench.out", out.toString());
        parameters.put("stbench.data", DATASET.toString());
        parameters.put("stbench.baseline.dir", out.resolve("baselines").toString());
        parameters.put("stbench.ci", "false");
    }

    Launch set(String parameter, Object value) {
        parameters.put(parameter, value.toString());
        return this;
    }

    Launch agent(Class<?> agent) {
        return set("stbench.system", agent.getName());
    }

    Launch filter(Filter<?> filter) {
        filters.add(filter);
        return this;
    }

    Launch engine(String id) {
        engine = id;
        return this;
    }

    TestDescriptor discover(DiscoverySelector... selectors) {
        return EngineTestKit.discover(engine, request(selectors).build()).getEngineDescriptor();
    }

    LauncherDiscoveryRequestBuilder request(DiscoverySelector... selectors) {
        return LauncherDiscoveryRequestBuilder.request().selectors(selectors).configurationParameters(parameters);
    }

    Seen run(Class<?> testClass) {
        return run(selectClass(testClass));
    }

    Seen run(DiscoverySelector... selectors) {
        Seen seen = attempt(selectors);
        assertThat(seen.containers().failed().list()).as("failed containers").isEmpty();
        return seen;
    }

    /** The same where a container may fail, as a Jupiter test factory does. */
    Seen attempt(DiscoverySelector... selectors) {
        PrintStream console = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            EngineExecutionResults results = EngineTestKit.engine(engine)
                    .selectors(selectors)
                    .filters(filters.toArray(Filter[]::new))
                    .configurationParameters(parameters)
                    .execute();

            return new Seen(results.testEvents(), results.containerEvents(), printed.toString(UTF_8));
        } finally {
            System.setOut(console);
        }
    }

    /** Tests go by the names that build tools report. */
    record Seen(Events tests, Events containers, String printed) {
        List<String> passed() {
            return names(tests.succeeded());
        }

        List<String> skipped() {
            return Stream.concat(names(tests.skipped()).stream(), names(tests.aborted()).stream())
                    .toList();
        }

        List<String> ran() {
            return names(tests.started());
        }

        Map<String, Throwable> failed() {
            return tests.failed().stream()
                    .collect(toMap(
                            Seen::name,
                            event -> event.getRequiredPayload(TestExecutionResult.class)
                                    .getThrowable()
                                    .orElseThrow(),
                            (first, namesake) -> first));
        }

        List<String> displayNames() {
            return tests.started()
                    .map(event -> event.getTestDescriptor().getDisplayName())
                    .toList();
        }

        private static List<String> names(Events events) {
            return events.map(Seen::name).toList();
        }

        private static String name(Event event) {
            TestDescriptor test = event.getTestDescriptor();
            // Jupiter only numbers its dynamic tests.
            return test.getUniqueId().getLastSegment().getType().equals("dynamic-test")
                    ? test.getDisplayName()
                    : test.getLegacyReportingName();
        }
    }
}
