package io.github.stbench.report.viewer;

import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.format.SurveyFile;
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
        SurveyFile.Squares floor, SurveyFile.Squares obstacles, Map<Integer, SurveyFile.SurveyPicture> pictures) {

    /** Empty for any other kind of dataset. */
    static Optional<ImportFindings> of(Case source, Set<Integer> carried) {
        int k0 = source.window().k0();
        Path file = new CaseFiles(source.files().root(), source.info().id()).survey();
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        SurveyFile survey = JsonFiles.document(file).bind(SurveyFile.class);
        Map<Integer, SurveyFile.SurveyPicture> pictures = new TreeMap<>();
        survey.pictures().forEach(picture -> pictures.putIfAbsent(picture.k() - k0, picture));
        pictures.keySet().retainAll(carried);
        return Optional.of(new ImportFindings(from(k0, survey.floor()), from(k0, survey.obstacles()), pictures));
    }

    private static SurveyFile.Squares from(int k0, SurveyFile.Squares squares) {
        return new SurveyFile.Squares(
                squares.sideM(),
                squares.found().stream()
                        .map(square -> new SurveyFile.Square(square.x(), square.y(), square.k() - k0))
                        .toList());
    }
}
