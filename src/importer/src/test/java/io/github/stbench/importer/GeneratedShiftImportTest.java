package io.github.stbench.importer;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.Query;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.RecordingWriter.Format;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole importer, against a scene whose truth is known. */
class GeneratedShiftImportTest {
    private static final double HALF_A_MARGIN = 0.075;
    private static final int CAP_M = 3;
    private static FilmedShift shift;
    private static RecordingWriter recording;

    @TempDir
    Path folder;

    @BeforeAll
    static void film() {
        shift = FilmedShift.of(1);
        recording = shift.film();
    }

    @AfterAll
    static void letThePicturesGo() {
        recording = null;
    }

    @Test
    void aRecordingImportsToTheTrueScenesGolds() throws Exception {
        assertTrueTo(shift, Imported.from(recording, Format.TUM, folder));
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "TUM")
    @Tag("full")
    void soDoesEveryOtherFormat(Format format) throws Exception {
        assertTrueTo(shift, Imported.from(recording, format, folder));
    }

    @ParameterizedTest
    @ValueSource(longs = {2, 3, 4, 5, 6, 7, 8, 9})
    @Tag("full")
    void soDoOtherShifts(long seed) throws Exception {
        FilmedShift other = FilmedShift.of(seed);

        assertTrueTo(other, Imported.from(other.film(), Format.FILE_PER_FRAME, folder));
    }

    private static void assertTrueTo(FilmedShift truth, Imported imported) {
        List<Imported.Row> rows =
                imported.rows().stream().filter(row -> !row.isUnknown()).toList();
        List<Imported.Row> wrong =
                rows.stream().filter(row -> error(truth, row) > HALF_A_MARGIN).toList();
        System.out.println(wrong.size() + " of " + rows.size() + " golds are off by more than half a margin");

        assertThat(rows).hasSizeGreaterThanOrEqualTo(20);
        assertThat(rows).extracting(row -> row.gold().labels().scope()).contains(NowOrMemory.NOW, NowOrMemory.MEMORY);
        assertThat(wrong).hasSizeLessThanOrEqualTo(rows.size() / 20);
    }

    /** For a heading, between the run that the gold gives it and its true run. */
    private static double error(FilmedShift truth, Imported.Row row) {
        if (row.query() instanceof Query.ClearPath path) {
            return Math.abs(
                    row.metres() - truth.trueRun(row.time(), path.direction().degLeft(), CAP_M));
        }
        double turn = ((Answer.Heading) row.gold().answer()).degLeft();
        return Math.abs(row.gold().line().rangeM() - truth.trueRun(row.time(), turn, CAP_M));
    }
}
