package io.github.stbench.llm.prompt;

import static io.github.stbench.llm.prompt.ProseNumbers.plain;
import static java.util.stream.Collectors.joining;

import io.github.stbench.Answer;
import io.github.stbench.Camera;
import io.github.stbench.Frame;
import io.github.stbench.Lens;
import io.github.stbench.Pose;
import io.github.stbench.Robot;
import io.github.stbench.Vector3;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.robot.JobSpec;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The system prompt. It depends on the robot and its senses, and on nothing of a case.
 *
 * @param mount where the camera is on the base: ahead, left and up
 */
public record SystemPrompt(Robot robot, JobSpec job, Lens lens, Vector3 mount, ModelFrameInputMode senses) {

    /** Raised with any change of wording, so that a run is not resumed under another. */
    public static final int VERSION = 4;

    public static SystemPrompt of(RobotRig rig, ModelFrameInputMode senses) {
        return new SystemPrompt(
                rig.robot(), rig.job(), rig.lens(), rig.spec().camera().mount().vector(), senses);
    }

    /** For an agent that knows its camera only from a frame. */
    public static SystemPrompt of(Robot robot, JobSpec job, Frame frame, ModelFrameInputMode senses) {
        Camera camera = frame.camera();
        Pose base = frame.pose();
        Camera facingAhead = new Camera(camera.lens(), camera.position(), base.yawDeg(), 0);
        Answer.Offset toBase = facingAhead.offsetTo(base.position());
        double up = camera.position().z() - base.z();
        return new SystemPrompt(robot, job, camera.lens(), new Vector3(-toBase.ahead(), -toBase.left(), up), senses);
    }

    public String forPulling() {
        return compose(
                """
                Call next_frame to get the next item. Items come in time order, and nothing moves on until you call it. \
                An item is a task message, a frame, some questions, or the end. %s
                Questions come %s, sometimes in the same item as a frame. They are labelled Q1, Q2 and so on, afresh each \
                time. Before you call next_frame again, call submit_answer once for each, using only what was sensed up \
                to then. When the end comes, reply with one short line and stop.""".formatted(messages(), job.hasEndQuestions() ? "during the job and after it" : "during the job"));
    }

    public String forOneQuestion() {
        return compose("""
                You get the task messages so far, a selection of the frames so far in time order, and one question. %s
                Think as briefly as you can, and end your reply with the answer as one JSON object.""".formatted(messages()));
    }

    /** For a model that is shown one frame, to put what it sees into its memory. */
    public String forOneFrame() {
        return compose("""
You get the latest task message and one frame, and will not see them again. %s
Put into your memory, with its tools, what a later question may need. Then reply with one word.""".formatted(messages()));
    }

    private String compose(String procedure) {
        return String.join(
                "\n\n",
                "You are the brain of a " + robot.name()
                        + " at work. You are told its job, shown what it senses, and asked"
                        + " what it would need to know.",
                section("Frames of reference", """
                The map is in metres, with x east, y north and z up. A heading is in degrees counter-clockwise from \
                east. The camera's pitch is positive upward. It faces the robot's heading and is level from side to side, \
                unless a frame gives a pan (degrees left of that heading) or a roll (degrees with its right side \
                down). An offset starts at the camera and runs along the floor: ahead is the way the camera faces, \
                whatever its pitch and roll, and left is at a right angle to that. Height plays no part in it. The pose comes from a \
                localiser, and may be off by a few centimetres and a degree or two."""),
                section("Camera", camera()),
                section("Body", body()),
                section("Procedure", procedure),
                section("Answers", AnswerSchemas.list(job.answerTypes()) + "\n" + AnswerSchemas.UNKNOWN_RULE),
                section("Credit", new ScoringRulesText(job, robot).bullets()));
    }

    private String messages() {
        return """
                A task message gives the task's number from 0, its clock time, how long the robot went unobserved before it, \
                and the assignment. A frame opens with a header: step and clock, the base's map position and heading, its \
                mean velocity east and north since the last frame, the camera's pitch, the robot's status, and what it is busy with.""" + (senses.hasPictures() ? " Pictures carry no labels." : "");
    }

    private String camera() {
        double field =
                Math.toDegrees(Math.atan(lens.cx() / lens.fx()) + Math.atan((lens.width() - lens.cx()) / lens.fx()));
        String placing = Stream.of(
                        along(mount.x(), "ahead of", "behind"),
                        along(mount.y(), "left of", "right of"),
                        along(mount.z(), "above", "below"))
                .flatMap(Optional::stream)
                .collect(joining(" and "));
        String optics =
                "The camera has %d by %d pixels and a horizontal field of view of %s degrees. It sits %s the base."
                        .formatted(
                                lens.width(),
                                lens.height(),
                                plain(Text.round(field, 1)),
                                placing.isEmpty() ? "at" : placing);
        String estimates = " It is the only sensor, so every distance is your own estimate.";
        return optics
                + intrinsics()
                + switch (senses) {
                    case PICTURES -> estimates;
                    case TEXT_ONLY -> estimates + " In this run no picture is sent: a frame is its header alone.";
                    case DETECTIONS ->
                        " You get no picture and no depth, only detections of what is in view." + DETECTIONS;
                    case PICTURES_AND_DETECTIONS ->
                        " With each picture come detections of what is in view." + DETECTIONS;
                };
    }

    private static final String DETECTIONS = """
                             Each gives the kind, \
                            attributes such as colour, center_map (x, y, z), center_cam (right, down and forward of the \
                            camera), extent_m (its size), bbox_px (left, top, right, bottom), floor_hull (its outline on \
                            the floor, if it has one) and, for a door, its state. Nothing in them \
                            says which detection in one frame is which in another.""";

    /** Only where the field of view does not say it all. */
    private String intrinsics() {
        boolean centred = Math.hypot(lens.cx() - lens.width() / 2.0, lens.cy() - lens.height() / 2.0) < 1;
        return centred && Math.abs(lens.fx() - lens.fy()) < 1
                ? ""
                : " Its optical axis meets the picture %s pixels from the left and %s from the top, and its focal length is %s pixels across and %s down."
                        .formatted(pixels(lens.cx()), pixels(lens.cy()), pixels(lens.fx()), pixels(lens.fy()));
    }

    private static String pixels(double value) {
        return plain(Text.round(value, 1));
    }

    private static Optional<String> along(double metres, String positive, String negative) {
        double rounded = Text.round(metres, 2);
        return rounded == 0
                ? Optional.empty()
                : Optional.of(plain(Math.abs(rounded)) + " m " + (rounded > 0 ? positive : negative));
    }

    private String body() {
        Robot.Body body = robot.body();
        String footprint = body.shape() == Robot.Shape.DISC
                ? "a disc " + plain(body.length()) + " m across"
                : "a rectangle " + plain(body.length()) + " m long and " + plain(body.width()) + " m wide";
        String size = "Seen from above the body is %s, centred on the base. It is %s m tall."
                .formatted(footprint, plain(body.height()));
        return robot.flies()
                ? size
                : size
                        + " It drives over anything up to %s m high, and passes under anything above %s m."
                                .formatted(plain(body.climb()), plain(body.height() + body.underMargin() / 2));
    }

    private static String section(String title, String text) {
        return "## " + title + "\n" + text;
    }
}
