package io.github.stbench.junit.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.junit.engine.CaseOutputSorter.Reporting;
import io.github.stbench.junit.engine.StandardStreamTap.Piece;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class CaseOutputSorterTest {
    private final ByteArrayOutputStream console = new ByteArrayOutputStream();
    private final CaseOutputSorter sorter = new CaseOutputSorter(Reporting.AFTER_THE_RUN);

    @Test
    void aSharedThreadsLineStaysWholeWhenAnotherCaseBeginsHalfwayThroughIt() throws Exception {
        List<CaseInfo> cases = CaseIndex.read(Path.of(System.getProperty("conformance.dir"), "official-layout"));
        ExecutorService shared = Executors.newSingleThreadExecutor();
        sorter.start(false);
        try {
            shared.submit(() -> {
                        sorter.playBegins(cases.get(0));
                        write("first");
                        sorter.playBegins(cases.get(1));
                        write(" line\n");
                        write("second line\n");
                        return null;
                    })
                    .get();
        } finally {
            shared.shutdown();
            sorter.stop();
        }

        sorter.print(cases.get(0));
        assertThat(console.toString(UTF_8)).isEqualTo("first line\n");
        sorter.printAll();
        assertThat(console.toString(UTF_8)).isEqualTo("first line\nsecond line\n");
    }

    private void write(String text) {
        assertThat(sorter.holds(new Piece(new PrintStream(console, true, UTF_8), text.getBytes(UTF_8))))
                .isTrue();
    }
}
