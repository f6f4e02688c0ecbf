package io.github.stbench.report.viewer;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseReader;
import io.github.stbench.report.viewer.PageAssetsFolder.PagePicture;
import java.io.File;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that the page shows of one case.
 *
 * @param stage null if the dataset cannot supply it
 * @param problem why not, if the dataset is there
 * @param endings for each run, the frame at which the case ended early, or null
 * @param frameTimes for each run, the milliseconds it took over each frame
 * @param journals for each run, empty unless it was a language model's
 */
record CasePageData(
        String id,
        @Nullable CaseScene stage,
        @Nullable String problem,
        List<QuestionCardData> questions,
        List<@Nullable Integer> endings,
        List<List<Double>> frameTimes,
        List<List<JournalLine>> journals,
        @JsonIgnore List<PagePicture> pictures) {

    static CasePageData of(CaseAnswers answers, Optional<CaseReader> dataset, PictureInclusionMode frames) {
        if (dataset.isEmpty()) {
            return bare(answers, null);
        }
        try {
            return staged(answers, CaseGroundTruth.of(dataset.get().read(answers.info())), frames);
        } catch (BadInputException e) {
            return bare(
                    answers,
                    String.valueOf(e.getMessage()).replace(dataset.get().root() + File.separator, ""));
        }
    }

    List<OverviewData.ListedQuestion> lines() {
        return questions.stream().map(question -> question.line(id)).toList();
    }

    private static CasePageData bare(CaseAnswers answers, @Nullable String problem) {
        return new CasePageData(
                answers.info().id(),
                null,
                problem,
                cards(answers, Optional.empty()),
                answers.endings(),
                answers.frameTimes(),
                answers.journalLines(),
                List.of());
    }

    private static CasePageData staged(CaseAnswers answers, CaseGroundTruth truth, PictureInclusionMode frames) {
        Case source = truth.source();
        List<QuestionCardData> cards = cards(answers, Optional.of(truth));
        IntStream wanted = switch (frames) {
            case QUESTIONS ->
                IntStream.concat(
                        cards.stream().flatMapToInt(QuestionCardData::stepsShown),
                        answers.endings().stream().flatMap(Stream::ofNullable).mapToInt(step -> step));
            case ALL -> IntStream.range(0, source.window().steps());
            case NONE -> IntStream.empty();
        };
        Map<Integer, PagePicture> pictures = new TreeMap<>();
        wanted.forEach(step -> pictures.put(
                step, new PagePicture(source.files(), source.window().k0() + step)));
        pictures.values().removeIf(picture -> !Files.isRegularFile(picture.source()));
        return new CasePageData(
                answers.info().id(),
                CaseScene.of(truth, pictures),
                null,
                cards,
                answers.endings(),
                answers.frameTimes(),
                answers.journalLines(),
                List.copyOf(pictures.values()));
    }

    private static List<QuestionCardData> cards(CaseAnswers answers, Optional<CaseGroundTruth> truth) {
        return answers.questions().stream()
                .map(question -> QuestionCardData.of(
                        question,
                        answers.answersTo(question.row().qid()),
                        truth.flatMap(known -> known.about(question.row().qid()))))
                .sorted(comparing(QuestionCardData::atEnd).thenComparing(card -> requireNonNullElse(card.step(), 0)))
                .toList();
    }
}
