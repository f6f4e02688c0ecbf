package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Answer;
import io.github.stbench.Usage;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.DepthPng;
import io.github.stbench.core.dataset.format.QuestionLine;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.core.stream.StreamedFrame;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.mapping.CellObservation;
import io.github.stbench.questions.mapping.DepthClassifier;
import io.github.stbench.questions.reader.DepthAndDetections;
import io.github.stbench.questions.reader.ForgettingStrategy;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.suites.BuiltInQuestionSchedules;
import io.github.stbench.simulator.suites.StandardSuite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;

/** The reader on one case. It takes poses, depth and detections as they are delivered, and from the dataset only identities and each question's slots. */
final class ReaderSession implements AgentSession {
    private final Case played;
    private final Optional<ForgettingStrategy> forgetting;
    private final QuestionSchedule schedule;
    private final DetectionIdentities identities;
    private final Map<String, QuestionLine> questions;
    private final List<DepthAndDetections> frames = new ArrayList<>();

    ReaderSession(Case played, Optional<ForgettingStrategy> forgetting) {
        this.played = played;
        this.forgetting = forgetting;
        schedule = BuiltInQuestionSchedules.of(played.rig().spec(), StandardSuite.PACE);
        identities = new DetectionIdentities(played.files());
        questions = new CaseFiles(played.files().root(), played.info().id())
                .readQuestions().stream().collect(Collectors.toMap(QuestionLine::qid, line -> line));
    }

    @Override
    public void start(MessageToAgent.Start start) {}

    @Override
    public void task(MessageToAgent.NewTask task) {}

    @Override
    public Delivery stage(MessageToAgent.Observe observe) {
        StreamedFrame frame = observe.frame();
        RobotLogEntry at = CaseUnderCheck.entry(frame, played.window().startClock());
        return () -> frames.add(new DepthAndDetections(
                at,
                identities.delivered(
                        played, frame.k(), frame.sensors().detections().orElseThrow()),
                schedule.usesMap() ? survey(frame, at) : Map.of()));
    }

    @Override
    public void ask(MessageToAgent.Ask ask, Consumer<AgentReply> replies) {
        ReaderMemory whole = ReaderMemory.of(List.copyOf(frames), ReaderMemory.Tracking.BY_IDENTITY);
        ReaderMemory memory = forgetting.map(way -> way.applyTo(whole)).orElse(whole);
        for (CaseQuestion asked : ask.questions()) {
            long began = System.nanoTime();
            QuestionFamily family = OptionValueParser.pick(
                    "family", played.goldOf(asked).labels().family(), schedule.families(), QuestionFamily::name);
            Answer answer = family.read(
                    new QuestionSlots(requireNonNull(questions.get(asked.qid())).slots()),
                    memory,
                    schedule.tolerances());
            replies.accept(
                    new AgentReply(asked.qid(), AnswerJson.write(answer), Optional.empty(), System.nanoTime() - began));
        }
    }

    @Override
    public JsonNode finish() {
        return AgentSession.report(Usage.none());
    }

    @Override
    public void close() {}

    private Map<GridCell, CellObservation> survey(StreamedFrame frame, RobotLogEntry at) {
        RobotWithCamera robot = schedule.tolerances().robot();
        IntToDoubleFunction depths = DepthPng.decode(
                frame.sensors().depth().orElseThrow().bytes(),
                frame.pose().camera().lens(),
                robot.spec().depth());
        return DepthClassifier.of(
                depths::applyAsDouble,
                CameraView.of(
                        robot.camera().lens(),
                        at.camera(),
                        frame.pose().camera().pitchDeg()),
                robot);
    }
}
