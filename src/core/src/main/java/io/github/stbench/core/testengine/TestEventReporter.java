package io.github.stbench.core.testengine;

import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;

/** Reports to the platform, always from one thread and always finishing what it has started. */
public record TestEventReporter(EngineExecutionListener listener, BiConsumer<TestDescriptor, String> printer) {
    public TestEventReporter(EngineExecutionListener listener) {
        this(listener, (test, line) -> System.out.println(line));
    }

    /** A line of the output of a test that is running. */
    public void print(TestDescriptor test, String line) {
        printer.accept(test, line);
    }

    public void container(TestDescriptor container, Runnable body) {
        listener.executionStarted(container);
        try {
            body.run();
        } finally {
            listener.executionFinished(container, TestExecutionResult.successful());
        }
    }

    public void test(TestDescriptor test, Supplier<TestExecutionResult> body) {
        listener.executionStarted(test);
        listener.executionFinished(test, resultOf(body));
    }

    public void fail(TestDescriptor test, Throwable cause) {
        test(test, () -> TestExecutionResult.failed(cause));
    }

    public void skip(TestDescriptor test, String reason) {
        listener.executionSkipped(test, reason);
    }

    public TestDescriptor register(TestDescriptor dynamic) {
        listener.dynamicTestRegistered(dynamic);
        return dynamic;
    }

    public void publish(TestDescriptor test, Map<String, String> entries) {
        listener.reportingEntryPublished(test, ReportEntry.from(entries));
    }

    public static TestExecutionResult resultOf(Supplier<TestExecutionResult> body) {
        try {
            return body.get();
        } catch (RuntimeException | LinkageError e) {
            return TestExecutionResult.failed(e);
        }
    }
}
