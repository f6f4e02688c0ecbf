package io.github.stbench.episodes.drive;

import io.github.stbench.Answer;
import io.github.stbench.episodes.brain.Truth;
import io.github.stbench.episodes.world.Helper;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.channel.LogEntry;
import io.github.stbench.questions.channel.Percept;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.Survey;
import io.github.stbench.simulator.robots.helper.HelperJob;
import java.util.ArrayList;
import java.util.List;

/** The simulator's perfect reader, which gets true depth in place of pictures, with a flaw. */
final class ReaderGuide implements Guide {
    private final Truth truth;
    private final Flaw flaw;
    private final Dice dice;
    private final List<Percept> frames = new ArrayList<>();
    private Recollection memory = Recollection.of(List.of(), Recollection.Tracking.BY_IDENTITY);

    ReaderGuide(Truth truth, Flaw flaw) {
        this.truth = truth;
        this.flaw = flaw;
        dice = Dice.of("flaw", truth.task().id(), truth.task().seed());
    }

    @Override
    public void look() {
        Pose base = truth.state().base();
        Pose camera = Helper.SHEET.camera().poseOn(base);
        // Corridors are read from the map and the pose alone.
        LogEntry entry = new LogEntry(frames.size(), 0, 0, base, camera, Vec2.ZERO, HelperJob.NAVIGATING, "");
        frames.add(new Percept(entry, List.of(), Survey.of(truth.depth(), truth.view(), Helper.SHEET)));
        memory = Recollection.of(List.copyOf(frames), Recollection.Tracking.BY_IDENTITY);
    }

    @Override
    public Answer ask(Enquiry enquiry) {
        return flaw.spoil(enquiry.family().read(enquiry.slots(), memory, Helper.SYLLABUS.standards()), dice);
    }
}
