package io.github.stbench.bridges;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.CaseSummary;
import io.github.stbench.core.run.AgentTimeouts;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way in which a program can break the protocol, with a real one. */
class WireFailuresTest {
    private Bench bench;

    @BeforeEach
    void prepare(@TempDir Path temp) throws IOException {
        bench = new Bench(temp);
    }

    @AfterEach
    void noProcessOutlivesTheCase() throws IOException {
        if (bench != null) {
            bench.assertNoProcessIsLeft();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start   | error      | ended: start: RuntimeError: null                                   | case ended: start   | 4
            start   | exit       | ended: start: TransportError: the agent exited with code 7         | case ended: start   | 4
            task    | empty      | ended: task: RuntimeError: the reply lacks "ok": true              | case ended: task    | 4
            task    | chatter    | ended: task: TransportError: a reply is not a JSON object          | case ended: task    | 4
            observe | error      | ended: observe: RuntimeError                                       | case ended: observe | 4
            observe | two        | ended: observe: TransportError: a reply is not a JSON object       | case ended: observe | 4
            observe | deep       | ended: observe: TransportError: a reply is not a JSON object       | case ended: observe | 4
            observe | unfinished | ended: observe: TransportError: the agent exited with code 0       | case ended: observe | 4
            observe | oversized  | ended: observe: TransportError: a reply is longer than the limit   | case ended: observe | 4
            observe | largest    | complete                                                           |                     | 0
            ask     | list       | ended: ask: TransportError                                         | case ended: ask     | 4
            ask     | exit       | ended: ask: TransportError                                         | case ended: ask     | 4
            ask     | error      | complete                                                           | ask error           | 1
            ask     | empty      | complete                                                           | ask error           | 1
            ask     | missing    | complete                                                           | missing             | 1
            ask     | twice      | complete                                                           | answered twice      | 1
            ask     | scalar     | complete                                                           | not an object       | 1
            finish  | largest    | ended: finish: RuntimeError: the reply lacks a "usage" object      |                     | 0
            finish  | exit       | ended: finish: TransportError                                      |                     | 0
            """)
    void endsAsTheProtocolSays(String op, String how, String status, String reason, long failed)
            throws InterruptedException {
        CaseSummary summary = bench.play(wire(op, how)).summary();

        assertThat(summary.status()).startsWith(status);
        assertThat(summary.failures()).isEqualTo(reason == null ? Map.of() : Map.of(reason, failed));
        assertThat(summary.usage() != null).as("has usage").isEqualTo(status.equals("complete"));
    }

    @Test
    void nanSpoilsOneAnswerAndIsStoredAsGiven() throws InterruptedException {
        CaseResult.Played played = bench.play(wire("ask", "nan"));

        assertThat(played.finished()).isTrue();
        assertThat(played.questions())
                .extracting(question -> question.fault().isPresent())
                .containsExactly(true, false, false, false);
        assertThat(played.questions().get(0).row().score()).isEqualTo(-1);
        assertThat(bench.out.resolve("answers.jsonl")).content().contains("\"value\":NaN");
    }

    @Test
    void anExitQuotesTheAgentsLastWords() throws InterruptedException {
        assertThat(bench.play(wire("observe", "exit")).ending().orElseThrow()).hasStackTraceContaining("last words");
        assertThat(bench.out.resolve("agent.log")).hasContent("last words");
    }

    @Test
    void aHangIsKilledWithItsChildren() throws InterruptedException {
        bench.timeouts = new AgentTimeouts(
                Duration.ofMinutes(1), Duration.ofSeconds(2), Duration.ofMinutes(1), Duration.ofHours(1));
        assertThat(bench.play(wire("ask", "hang")).status()).startsWith("ended: ask: SystemTimeout");
        assertThat(bench.notes.resolve("pids")).content().hasLineCount(2);
    }

    @Test
    void aProgramThatReadsNothingTimesOut() throws InterruptedException {
        bench.timeouts = AgentTimeouts.each(Duration.ofSeconds(1));
        assertThat(bench.play("exec:sleep 600").status()).startsWith("ended: start: SystemTimeout");
    }

    @Test
    void aProgramThatDoesNotExistSaysSo() throws InterruptedException {
        assertThat(bench.play("exec:no-such-program").ending().orElseThrow())
                .hasMessageContaining("code 127")
                .hasStackTraceContaining("not found");
    }

    @Test
    void theCaseCapFailsWhatIsLeft() throws InterruptedException {
        bench.timeouts =
                new AgentTimeouts(Duration.ofMinutes(1), Duration.ofMinutes(1), Duration.ofMinutes(1), Duration.ZERO);
        CaseSummary summary = bench.play(wire("never", "exit")).summary();
        assertThat(summary.status()).isEqualTo("ended: case cap");
        assertThat(summary.failures()).isEqualTo(Map.of("case cap", 4L));
    }

    @Test
    void aFailureToCloseEndsACompleteCaseAndFailsNoQuestion() throws InterruptedException {
        AgentUnderTest real = bench.agent(wire("never", "exit"));
        AgentUnderTest closesBadly = intercept(
                AgentUnderTest.class,
                real,
                "launch",
                launched -> intercept(
                        AgentUnderTest.Launched.class,
                        launched,
                        "open",
                        session -> intercept(AgentSession.class, session, "close", closed -> {
                            throw new IllegalStateException("stuck");
                        })));

        CaseSummary summary = bench.play(closesBadly).summary();

        assertThat(summary.status()).isEqualTo("ended: close: IllegalStateException: stuck");
        assertThat(summary.failures()).isEmpty();
    }

    /** The same object, with one method's result passed through a function. */
    private static <T> T intercept(Class<T> type, Object target, String methodName, UnaryOperator<Object> change) {
        return type.cast(
                Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    Object result = method.invoke(target, arguments);
                    return method.getName().equals(methodName) ? change.apply(result) : result;
                }));
    }

    private static String wire(String op, String how) {
        return "exec:python3 '" + Bench.AGENTS.resolve("wire.py") + "' " + op + " " + how;
    }
}
