package io.github.stbench.report.viewer;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.format.CaseSurvey;
import io.github.stbench.core.json.JsonFiles;
import java.nio.file.Files;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * What the importer found in a case of a recording, counted in the case's own steps.
 *
 * @param pictures by step, for those that the page carries
 */
record ImportFindings(
        CaseSurvey.Squares floor, CaseSurvey.Squares obstacles, Map<Integer, CaseSurvey.SurveyPicture> pictures) {

    /** Empty for any other kind of dataset. */
    static Optional<ImportFindings> of(Case source, Set<Integer> carried) {
        int k0 = source.window().k0();
        return Optional.of(new CaseFiles(source.files().root(), source.info().id()).survey())
                .filter(Files::exists)
                .map(file -> JsonFiles.document(file).bind(CaseSurvey.class))
                .map(survey -> new ImportFindings(
                        from(k0, survey.floor()),
                        from(k0, survey.obstacles()),
                        survey.pictures().stream()
                                .filter(picture -> carried.contains(picture.k() - k0))
                                .collect(toMap(
                                        picture -> picture.k() - k0,
                                        picture -> picture,
                                        (first, again) -> first,
                                        TreeMap::new))));
    }

    private static CaseSurvey.Squares from(int k0, CaseSurvey.Squares squares) {
        return new CaseSurvey.Squares(
                squares.sideM(),
                squares.found().stream()
                        .map(square -> new CaseSurvey.Square(square.x(), square.y(), square.k() - k0))
                        .toList());
    }
}
