package io.github.stbench.importer;

import static io.github.stbench.importer.LabelledRoom.BOX;
import static io.github.stbench.importer.LabelledRoom.LABELS;
import static io.github.stbench.importer.LabelledRoom.MAT;
import static io.github.stbench.importer.LabelledRoom.label;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.Answer;
import io.github.stbench.Camera;
import io.github.stbench.Point;
import io.github.stbench.Query;
import io.github.stbench.Thing;
import io.github.stbench.core.Disk;
import io.github.stbench.importer.source.Given;
import io.github.stbench.importer.source.Intrinsics;
import io.github.stbench.importer.source.RecordingWriter.Format;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsImportTest {
    private static Path recording;

    @TempDir
    Path folder;

    @BeforeAll
    static void film(@TempDir Path shared) throws Exception {
        recording = LabelledRoom.film().write(Format.TUM, shared);
    }

    @Test
    void everyGoldLiesOnItsThing() {
        List<Imported.Row> rows = imported(recording, LABELS).rows();

        assertThat(rows.stream().filter(row -> !row.isUnknown()).map(Imported.Row::query))
                .contains(
                        new Query.EgoNow(named("box", "red")),
                        new Query.EgoNow(named("mat", "green")),
                        new Query.EgoMem(named("box", "red")),
                        new Query.ObjectWhere(named("box", "red")),
                        new Query.ObjectWhere(named("mat", "green")));
        assertThat(rows).allSatisfy(row -> {
            BoxRoom.Box thing = row.query().toString().contains("mat") ? MAT : BOX;
            Camera camera = row.frame().camera();
            if (row.gold().answer() instanceof Answer.Offset offset) {
                Point nearest = new Point(
                        Math.max(
                                thing.x0(),
                                Math.min(thing.x1(), camera.position().x())),
                        Math.max(
                                thing.y0(),
                                Math.min(thing.y1(), camera.position().y())));
                assertThat(camera.pointAt(offset.ahead(), offset.left()).distanceTo(nearest))
                        .isLessThan(0.075);
            } else if (row.gold().answer() instanceof Answer.Position position) {
                assertThat(position.place()
                                .distanceTo(new Point((thing.x0() + thing.x1()) / 2, (thing.y0() + thing.y1()) / 2)))
                        .isLessThan(0.04);
            }
        });
        assertThat(rows)
                .filteredOn(row -> row.isUnknown() && row.query() instanceof Query.EgoMem)
                .isNotEmpty()
                .allMatch(row -> row.query().equals(new Query.EgoMem(named("mat", "green"))) && row.time() < 5);
    }

    @Test
    void aThingThatIsTakenAwayIsNotAskedFromMemory() throws Exception {
        Path taken = BoxRoom.with(time -> time < 1 ? List.of(BOX, MAT) : List.of(MAT))
                .film(LabelledRoom::sweep, pose -> pose)
                .write(Format.TUM, folder);

        Imported imported = imported(taken, LABELS);

        assertThat(imported.rows())
                .filteredOn(row -> row.query().toString().contains("box"))
                .isNotEmpty()
                .allMatch(row -> row.query() instanceof Query.EgoNow && row.time() < 1);
        assertThat(imported.summary()).anyMatch(line -> line.contains("left its place"));
    }

    @Test
    void aThingThatBarelyRisesIsOutlinedWhole() throws Exception {
        BoxRoom.Box thick = new BoxRoom.Box(MAT.x0(), MAT.x1(), MAT.y0(), MAT.y1(), 0, 0.016, MAT.rgb());
        Path filmed =
                BoxRoom.with(BOX, thick).film(LabelledRoom::sweep, pose -> pose).write(Format.TUM, folder);

        Imported imported = imported(filmed, LABELS);

        assertThat(imported.summary())
                .anyMatch(line -> line.matches(".*green mat: 0\\.(39|4\\d) x 0\\.(39|4\\d).*"))
                .noneMatch(line -> line.contains("left its place"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "name": "mug", "frame": 99, "box": [1, 1, 50, 50]            | an imported frame, from 0 to 24
            "name": "mug", "frame": "a.png", "box": [1, 1, 50, 50]       | names no picture of run
            "name": "mug", "frame": "0.100000.png", "box": [90, 90, 9, 9] | [left, top, right, bottom]
            "name": "mug", "frame": 1, "box": [140, 190, 180, 225]       | holds nothing that differs from the surface
            "name": "<b>", "frame": 1, "box": [1, 1, 50, 50]             | letters, digits and spaces
            "name": "mug", "frame": 1, "bbox": [1, 1, 50, 50]            | is not a key of this format
            "name": "box", "frame": 1, "box": [1, 1, 50, 50]             | also fits the red box
            """)
    void aBadLabelIsRefusedByItsLine(String entry, String cause) {
        assertThatThrownBy(
                        () -> imported(recording, "{\"things\": [" + label("red box", BOX, 1) + ",\n{" + entry + "}]}"))
                .hasMessageContainingAll("labels.json:2", cause);
        assertThat(folder.resolve("data")).doesNotExist();
    }

    private Imported imported(Path source, String labels) {
        Disk.write(folder.resolve("labels.json"), labels);
        ImportOptions options = Given.forHelper(Given.with(Given.NOTHING, Intrinsics.of(BoxRoom.LENS)));
        return Imported.from(
                source,
                new ImportOptions(
                        options.robot(),
                        options.place(),
                        options.source(),
                        Optional.of(folder.resolve("labels.json")),
                        Optional.empty()),
                folder.resolve("data"));
    }

    private static Thing named(String kind, String colour) {
        return new Thing(kind, Optional.of(colour));
    }
}
