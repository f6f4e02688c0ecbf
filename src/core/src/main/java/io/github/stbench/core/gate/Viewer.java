package io.github.stbench.core.gate;

import io.github.stbench.core.statistics.Row;
import java.net.URI;
import java.nio.file.Path;

/** A run's page, as failures point into it. */
public record Viewer(Path page) {

    public static Viewer in(Path runFolder) {
        return new Viewer(runFolder.resolve("view.html").toAbsolutePath().normalize());
    }

    public URI link(Row question) {
        return URI.create(page.toUri() + "#case=" + question.caseId() + "&q=" + question.qid());
    }
}
