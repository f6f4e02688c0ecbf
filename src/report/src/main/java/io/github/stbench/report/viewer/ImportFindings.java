package io.github.stbench.report.viewer;

import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.format.FloorSurveyFile;
import io.github.stbench.core.json.JsonFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * What the importer found in a case of a recording, counted from the case's first frame.
 *
 * @param pictures by frame, for those that the page carries
 */
record ImportFindings(
        FloorSurveyFile.Squares floor,
        FloorSurveyFile.Squares obstacles,
        Map<Integer, FloorSurveyFile.SurveyPicture> pictures) {

    /** Empty for any other kind of dataset. */
    static Optional<ImportFindings> of(Case source, Set<Integer> carried) {
        int k0 = source.window().k0();
        Path file = new CaseFiles(source.files().root(), source.info().id()).survey();
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        FloorSurveyFile survey = JsonFiles.document(file).bind(FloorSurveyFile.class);
        Map<Integer, FloorSurveyFile.SurveyPicture> pictures = new TreeMap<>();
        survey.pictures().forEach(picture -> pictures.putIfAbsent(picture.k() - k0, picture));
        pictures.keySet().retainAll(carried);
        return Optional.of(new ImportFindings(from(k0, survey.floor()), from(k0, survey.obstacles()), pictures));
    }

    private static FloorSurveyFile.Squares from(int k0, FloorSurveyFile.Squares squares) {
        return new FloorSurveyFile.Squares(
                squares.sideM(),
                squares.found().stream()
                        .map(square -> new FloorSurveyFile.Square(square.x(), square.y(), square.k() - k0))
                        .toList());
    }
}
