package io.github.stbench.core.run;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Usage;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.results.ModelPrices;
import io.github.stbench.core.suite.Suite;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a language model is likely to cost, before anything is generated or sent.
 *
 * @param tokens for one play of each case
 */
public record CostForecast(String model, List<Usage.Tokens> tokens) {

    /** For a case that is not generated yet. No suite asks more densely than {@code smoke}, which is about this. */
    private static final int FRAMES_PER_QUESTION = 3;

    public static CostForecast of(LanguageModelAgent agent, Suite suite, List<CaseInfo> cases) {
        Map<CaseInfo, Integer> frames = suite.frames(cases);
        List<Usage.Tokens> tokens = new ArrayList<>();
        for (CaseInfo info : cases) {
            int length = requireNonNull(frames.get(info));
            tokens.add(agent.forecast(length, questions(new CaseFiles(suite.folder(), info.id()), length)));
        }
        return new CostForecast(agent.model(), tokens);
    }

    private static int questions(CaseFiles files, int frames) {
        int guess = frames / FRAMES_PER_QUESTION + 1;
        try {
            return JsonFiles.isBlank(files.questions())
                    ? guess
                    : JsonFiles.lines(files.questions()).size();
        } catch (BadInputException notPreparedYet) {
            return guess;
        }
    }

    public long inputTokens() {
        return tokens.stream().mapToLong(Usage.Tokens::in).sum();
    }

    /** The cases' dollars; empty for a model without a known price. */
    public Optional<DoubleSummaryStatistics> usd() {
        return ModelPrices.of(model)
                .map(prices -> tokens.stream().mapToDouble(prices::usdFor).summaryStatistics());
    }
}
