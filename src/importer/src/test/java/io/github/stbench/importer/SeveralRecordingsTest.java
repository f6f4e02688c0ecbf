package io.github.stbench.importer;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.importer.source.Given;
import io.github.stbench.importer.source.Intrinsics;
import io.github.stbench.importer.source.RecordingWriter;
import io.github.stbench.importer.source.RecordingWriter.Format;
import io.github.stbench.importer.source.RecordingWriter.Timed;
import io.github.stbench.importer.source.SourceOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeveralRecordingsTest {
    @TempDir
    Path folder;

    @Test
    @Tag("full")
    void aFolderAndABagBecomeAShiftEachInOnePlace() throws Exception {
        RecordingWriter filmed = BoxRoom.with().film();
        Path tum = Files.move(filmed.write(Format.TUM, folder), folder.resolve("monday"));
        Path bag = filmed.write(Format.ROS1_BAG, folder);
        SourceOptions options = Given.with(filmed.options(Format.ROS1_BAG), Intrinsics.of(BoxRoom.LENS));

        Importer.run(
                List.of(tum, bag),
                new ImportOptions(
                        BuiltInRobots.HELPER, Optional.of("lab"), options, Optional.empty(), Optional.empty()),
                folder.resolve("data"),
                ProgressListener.SILENT);

        assertThat(CaseIndex.read(folder.resolve("data")))
                .hasSize(2)
                .allMatch(info -> info.layout().equals("lab_recorded"))
                .extracting(CaseInfo::shiftId)
                .doesNotHaveDuplicates();
    }

    @Test
    void aLongGapStartsANewCase() throws Exception {
        RecordingWriter filmed = BoxRoom.with().film();
        RecordingWriter twice = new RecordingWriter(
                filmed.lens(),
                againLater(filmed.pictures()),
                againLater(filmed.depths()),
                againLater(filmed.cameraPoses()),
                List.of());

        Imported imported = Imported.from(twice, Format.TUM, folder);

        assertThat(imported.cases())
                .isNotEmpty()
                .allSatisfy(one -> assertThat(one.frames()).hasSize(25));
        assertThat(imported.summary().toString()).contains("kept 50 of 50");
        assertThat(imported.ahead())
                .as("the second pass repeats the first")
                .isNotEmpty()
                .allMatch(row -> row.time() < 10);
    }

    private static <T> List<Timed<T>> againLater(List<Timed<T>> stream) {
        return Stream.concat(stream.stream(), stream.stream().map(each -> new Timed<>(each.time() + 60, each.value())))
                .toList();
    }
}
