package io.github.stbench.core.dataset;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.scoring.FamilyAbility;
import io.github.stbench.core.scoring.Gold;
import io.github.stbench.core.scoring.JobAbilityScopeKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A folder in the official layout, with what depends on the whole of it. */
public record Dataset(CaseReader reader, QuestionSetIdentity provenance, CellWeights weights) {

    /** Opens a folder. Unless its manifest says that all cells weigh the same, that reads every case's golds. */
    public static Dataset open(Path root) {
        return open(root, () -> CaseIndex.read(root));
    }

    /** The same for a caller that may have listed all the folder's cases already. */
    public static Dataset open(Path root, Supplier<List<CaseInfo>> allCases) {
        Optional<GeneratedManifest> manifest = GeneratedManifest.in(root);
        Optional<QuestionSetIdentity> generated = manifest.map(known ->
                new QuestionSetIdentity(known.suite(), known.seed(), known.fingerprint(), null, known.seeds()));
        if (manifest.isPresent() && manifest.get().uniformWeights()) {
            return new Dataset(new CaseReader(root), generated.orElseThrow(), CellWeights.UNIFORM);
        }
        Map<JobAbilityScopeKey, Long> sizes = new HashMap<>();
        List<String> answers = new ArrayList<>();
        for (CaseInfo info : allCases.get()) {
            CaseFiles files = new CaseFiles(root, info.id());
            List<LocatedJson> golds = JsonFiles.lines(files.golds());
            // A gold that is lost changes the weights, whether or not its case is run.
            if (golds.size()
                    < DatasetCompletenessCheck.rowsOf(files.questions()).orElse(0)) {
                CaseReader.requireGolds(files);
            }
            for (LocatedJson row : golds) {
                Gold gold = Gold.read(row);
                String ability = FamilyAbility.named(gold.labels().family()).ability();
                sizes.merge(
                        new JobAbilityScopeKey(
                                info.job(), ability, gold.labels().scope()),
                        1L,
                        Long::sum);
                answers.add(info.id() + gold.qid() + Json.line(AnswerJson.write(gold.answer())));
            }
        }
        QuestionSetIdentity measured = new QuestionSetIdentity(
                null,
                null,
                Sha256.id(answers.toArray()),
                ReleaseManifest.revisionIn(root).orElse(null),
                null);
        return new Dataset(new CaseReader(root), generated.orElse(measured), CellWeights.of(sizes));
    }

    public Path root() {
        return reader.root();
    }

    public Case read(CaseInfo info) {
        return reader.read(info);
    }

    /** Refuses an output folder among a dataset's frames or golds. */
    public static void requireOutside(Path root, Path out) {
        if (Stream.of("scripts", "private")
                .anyMatch(part -> Disk.real(out).startsWith(Disk.real(root.resolve(part))))) {
            throw new BadInputException(out + " lies among the dataset's own files; choose another output folder");
        }
    }
}
