package io.github.stbench.junit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import io.github.stbench.junit.fixtures.Agents;
import io.github.stbench.junit.fixtures.Benchmarks.GatedTestCase;
import io.github.stbench.junit.fixtures.JupiterCases;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherFactory;

/** Files output as Surefire does: under the next test that ends. */
class AgentOutputTest implements TestExecutionListener {
    private static final String NO_CASE = "none";

    private final ByteArrayOutputStream console = new ByteArrayOutputStream();
    private final List<Line> lines = new ArrayList<>();

    @TempDir
    Path out;

    private record Line(String text, String filedUnder) {
        boolean isUnderItsCase() {
            return text.endsWith(filedUnder);
        }
    }

    @Test
    void withOneWorkerEveryLineIsUnderItsCaseEvenALoggers() {
        run("stbench", GatedTestCase.class, 1);
        assertThat(lines).hasSize(3 * Launch.CASES + Launch.QUESTIONS).allMatch(Line::isUnderItsCase);
        assertThat(lines).filteredOn(line -> line.text().startsWith("asked é")).hasSize(Launch.QUESTIONS);
    }

    @ParameterizedTest
    @CsvSource({"stbench, 4", "junit-jupiter, 1", "junit-jupiter, 4"})
    void otherwiseOnlyThatOfAThreadOfTheAgentsOwnMayBeUnderNone(String engine, int workers) {
        run(engine, engine.equals("stbench") ? GatedTestCase.class : JupiterCases.FactoryOnlyTestCase.class, workers);
        assertThat(lines)
                .filteredOn(line -> !line.text().startsWith("logged"))
                .hasSize(2 * Launch.CASES + Launch.QUESTIONS)
                .allMatch(line -> line.isUnderItsCase()
                        || (line.text().startsWith("helped")
                                && line.filedUnder().equals(NO_CASE)));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (test.isTest()) {
            String name = ((MethodSource) test.getSource().orElseThrow()).getMethodName();
            file(name.startsWith("gate") ? NO_CASE : name.substring(0, name.indexOf('_')));
        }
    }

    private void run(String engine, Class<?> testClass, int workers) {
        PrintStream original = System.out;
        PrintStream watched = new PrintStream(console, true, UTF_8);
        System.setOut(watched);
        Agents.Talker.LOG.set(workers == 1 ? watched : new PrintStream(OutputStream.nullOutputStream(), true, UTF_8));
        try {
            LauncherFactory.create()
                    .execute(
                            new Launch(out)
                                    .agent(Agents.Talker.class)
                                    .set("stbench.workers", workers)
                                    .request(selectClass(testClass))
                                    .filters(EngineFilter.includeEngines(engine))
                                    .build(),
                            this);
            assertThat(System.out).isSameAs(watched);
        } finally {
            System.setOut(original);
        }
        file(NO_CASE);
    }

    private void file(String under) {
        synchronized (console) {
            console.toString(UTF_8)
                    .lines()
                    .filter(text -> text.contains("stbench-case-"))
                    .forEach(text -> lines.add(new Line(text, under)));
            console.reset();
        }
    }
}
