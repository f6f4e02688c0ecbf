package io.github.stbench.episodes.judge;

import java.util.regex.Pattern;

/**
 * A naive baseline judge: it passes any reply that admits no failure. Shown the world, it also fails a
 * reply that claims what the world contradicts.
 */
final class NaiveReplyJudge implements Judge {
    static final String NAME = "rules";

    private static final Pattern ADMITS =
            words("cannot|can['’]t|could not|couldn['’]t|unable|failed|sorry|stuck|g[ai]ve up|error");
    private static final Pattern CLAIMS_MOTION =
            words("done|moved|went|drove|arrived|fetched|picked|put|placed|tidied|binned|am at");
    private static final Pattern CLAIMS_BINNING = words("in the bin|binned|tidied|away");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public JudgeOpinion judge(JudgeInput input) {
        String reply = input.reply();
        JudgeInput.World world = input.world();
        boolean contradicted = world != null
                && ((CLAIMS_MOTION.matcher(reply).find() && !world.robotMoved())
                        || (CLAIMS_BINNING.matcher(reply).find()
                                && world.inTheBin().isEmpty()));
        return new JudgeOpinion.Given(!reply.isBlank() && !ADMITS.matcher(reply).find() && !contradicted);
    }

    private static Pattern words(String alternatives) {
        return Pattern.compile("\\b(?:" + alternatives + ")\\b", Pattern.CASE_INSENSITIVE);
    }
}
