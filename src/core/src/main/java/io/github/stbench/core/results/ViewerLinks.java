package io.github.stbench.core.results;

import io.github.stbench.core.Disk;
import io.github.stbench.core.statistics.ScoreRow;
import java.net.URI;
import java.nio.file.Path;

/** A run's page in the viewer, as failures point into it. */
public record ViewerLinks(Path file) {

    public static ViewerLinks in(Path runFolder) {
        return new ViewerLinks(
                runFolder.resolve(RunFolder.VIEW).toAbsolutePath().normalize());
    }

    /** What follows a page's address to open a question. */
    public static String anchor(ScoreRow question) {
        return "#case=" + question.caseId() + "&q=" + question.qid();
    }

    /** The folder of what the page loads: {@code view.files} for {@code view.html}. */
    public Path files() {
        return file.resolveSibling(file.getFileName().toString().replaceFirst("\\.[^.]*$", "") + ".files");
    }

    /** Deletes the cases' scripts and the pictures, and nothing else. */
    public void deleteFiles() {
        Disk.deleteMatching(files(), "\\.dataset\\.js|cases/[0-9a-f]{16}\\.js|frames/[0-9a-f]{16}/\\d{6}\\.jpg");
    }

    public URI link(ScoreRow question) {
        return URI.create(file.toUri() + anchor(question));
    }
}
