package io.github.stbench.core.stream;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Sensor;
import io.github.stbench.Task;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.AnswerJson;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Set;

public sealed interface MessageToAgent {
    DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.S", Locale.ROOT);

    /** The request's name on the wire, in statuses and in failure reasons. */
    String op();

    /** The request as an agent outside the JVM gets it. */
    ObjectNode toJson();

    /** Where in the case this is, for people. */
    default String moment() {
        return op();
    }

    private static ObjectNode request(MessageToAgent message) {
        return Json.object().put("op", message.op());
    }

    /** The clock as agents see it: always with seconds and tenths. */
    static String clock(LocalDateTime time) {
        return CLOCK.format(time);
    }

    record Start(String session, RobotRig rig, Set<Sensor> sensors) implements MessageToAgent {
        @Override
        public String op() {
            return "start";
        }

        @Override
        public ObjectNode toJson() {
            ObjectNode json = request(this).put("session", session).set("robot", rig.json());
            json.put("channel", sensors.contains(Sensor.PICTURE) ? "rgb_pose" : "detections");
            SensorChoice.sent(sensors).forEach(json.putArray("sends")::add);
            return json.set("opts", Json.object());
        }
    }

    record NewTask(int index, LocalDateTime clock, double gapSeconds, String brief) implements MessageToAgent {
        @Override
        public String op() {
            return "task";
        }

        @Override
        public ObjectNode toJson() {
            return request(this)
                    .put("index", index)
                    .put("clock", MessageToAgent.clock(clock))
                    .put("gap_s", gapSeconds)
                    .put("brief", brief);
        }

        NewTask withBrief(String other) {
            return new NewTask(index, clock, gapSeconds, other);
        }

        public Task toTask() {
            return new Task(index, clock, Duration.ofNanos(Math.round(gapSeconds * 1e9)), brief);
        }
    }

    record Observe(StreamedFrame frame) implements MessageToAgent {
        @Override
        public String op() {
            return "observe";
        }

        @Override
        public ObjectNode toJson() {
            ObjectNode json = request(this);
            json.putArray("steps").add(Json.objectOf(WireFrame.of(frame)));
            return json;
        }

        @Override
        public String moment() {
            return "observe at step " + frame.k();
        }
    }

    record Ask(QuestionTiming when, int k, LocalDateTime clock, List<CaseQuestion> questions)
            implements MessageToAgent {
        @Override
        public String op() {
            return "ask";
        }

        @Override
        public ObjectNode toJson() {
            ObjectNode json = request(this).put("when", when.word());
            json.putObject("now").put("k", k).put("clock", MessageToAgent.clock(clock));
            ArrayNode asked = json.putArray("questions");
            questions.forEach(question -> asked.add(toJson(question)));
            return json;
        }

        public static ObjectNode toJson(CaseQuestion question) {
            return Json.object()
                    .put("qid", question.qid())
                    .put("text", question.text())
                    .put("answer_type", AnswerJson.word(question.answerType()));
        }

        @Override
        public String moment() {
            return when == QuestionTiming.END ? "answer after the job" : "answer at step " + k;
        }
    }

    record Finish() implements MessageToAgent {
        @Override
        public String op() {
            return "finish";
        }

        @Override
        public ObjectNode toJson() {
            return request(this);
        }
    }
}
