package io.github.stbench.importer;

import io.github.stbench.Answer;
import io.github.stbench.Query;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.core.scoring.Gold;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.source.Given;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.RecordingWriter.Format;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An imported dataset, read back as any dataset is. */
record Imported(Path root, List<String> summary, List<Case> cases) {

    /** A question, with its gold and the frame that it follows. */
    record Row(Query query, Gold gold, StoredFrame frame, double time) {

        boolean isUnknown() {
            return gold.answer().equals(Answer.unknown());
        }

        double metres() {
            return ((Answer.Distance) gold.answer()).metres();
        }
    }

    static Imported from(Path recording, ImportOptions options, Path out) {
        List<String> summary = Importer.run(List.of(recording), options, out, ProgressListener.SILENT)
                .get(0)
                .lines();
        Dataset dataset = Dataset.open(out);
        return new Imported(
                out, summary, CaseIndex.read(out).stream().map(dataset::read).toList());
    }

    static Imported from(RecordingWriter recording, Format format, Path folder)
            throws IOException, InterruptedException {
        return from(
                recording.write(format, folder), Given.forHelper(recording.options(format)), folder.resolve("data"));
    }

    List<Row> rows() {
        return cases.stream()
                .flatMap(one -> one.questions().stream()
                        .map(question -> new Row(
                                Query.parse(question.text(), question.answerType())
                                        .orElseThrow(),
                                one.goldOf(question),
                                one.frames().get(question.step()),
                                one.timeline().times().get(one.window().k0() + question.step()))))
                .toList();
    }

    /** The answerable {@code clear_path} questions straight ahead. */
    List<Row> ahead() {
        return rows().stream()
                .filter(row -> row.query instanceof Query.ClearPath path
                        && path.direction() == Query.Direction.AHEAD
                        && !row.isUnknown())
                .toList();
    }
}
