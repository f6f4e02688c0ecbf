package io.github.stbench.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Camera;
import io.github.stbench.Frame;
import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import io.github.stbench.Point;
import io.github.stbench.Pose;
import io.github.stbench.Question;
import io.github.stbench.Ray;
import io.github.stbench.Robot;
import io.github.stbench.Status;
import java.awt.image.BufferedImage;
import java.time.LocalDateTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Drives the agent through a room drawn here: a brown floor, a pale wall at x = 5 and a red drum of a box's size. */
class PlainRoomTest {
    private static final Lens LENS = Lens.of(640, 480, 80);
    private static final Robot.Body BODY = new Robot.Body(Robot.Shape.RECT, 0.34, 0.33, 1.41, 0.01, 0.05);
    private static final double WALL = 5;
    private static final Point BOX = new Point(3.5, 1);

    private static final double BOX_RADIUS = 0.22;
    private static final double BOX_HEIGHT = 0.26;

    private final SampleAgent agent = new SampleAgent();
    private int k;
    private int task;
    private Point box = BOX;
    private boolean rugs;
    private double panDeg;
    private double rollDeg;

    @Test
    void measuresTheWayToAWallOnceItHasLearntTheFloor() {
        driveEastTo(2.5);

        assertThat(ask(AnswerType.NUMBER, "Driving straight ahead, how far could you go? At most, answer 5."))
                .isInstanceOfSatisfying(
                        Answer.Distance.class,
                        run -> assertThat(run.metres()).isCloseTo(WALL - 2.5 - 0.17, within(0.1)));
    }

    @ParameterizedTest
    @CsvSource({"0, 12", "15, 0", "-10, -25"})
    void measuresItThroughACameraThatIsPannedAndRolled(double pan, double roll) {
        panDeg = pan;
        rollDeg = roll;

        measuresTheWayToAWallOnceItHasLearntTheFloor();
    }

    @Test
    void remembersAWallThatIsNowBehindIt() {
        driveEastTo(3);
        agent.observe(frame(new Pose(4, 0, 0, 180), 1.3, -15));

        assertThat(ask(AnswerType.NUMBER, "Going straight back, how far could you go? At most, answer 5."))
                .isInstanceOfSatisfying(
                        Answer.Distance.class, run -> assertThat(run.metres()).isCloseTo(WALL - 4 - 0.17, within(0.1)));
    }

    @Test
    void doesNotGuessAtFloorItNeverSaw() {
        driveEastTo(2.5);

        assertThat(ask(AnswerType.NUMBER, "Turning to your right, how far could you go? At most, answer 5."))
                .isEqualTo(Answer.unknown());
    }

    @Test
    void placesAThingItHasSeenFromTwoSides() {
        driveEastTo(1.5);

        assertThat(ask(AnswerType.OFFSET, "Where is the nearest point of the red box you can see now?"))
                .isInstanceOfSatisfying(Answer.Offset.class, offset -> {
                    assertThat(offset.ahead()).isCloseTo(1.80, within(0.08));
                    assertThat(offset.left()).isCloseTo(0.90, within(0.08));
                });
        assertThat(ask(AnswerType.POSITION, "Where did you last see the red box?"))
                .isInstanceOfSatisfying(
                        Answer.Position.class,
                        found -> assertThat(found.place().distanceTo(BOX))
                                .as("a place on the drum")
                                .isLessThan(BOX_RADIUS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"red mug", "blue box", "white box", "floor lamp"})
    void doesNotTakeItForSomethingElse(String name) {
        driveEastTo(1.5);

        assertThat(ask(AnswerType.POSITION, "Where did you last see the " + name + "?"))
                .isEqualTo(Answer.unknown());
    }

    @Test
    void takesARugThatItHasCrossedForFloor() {
        rugs = true;

        measuresTheWayToAWallOnceItHasLearntTheFloor();
    }

    @Test
    void guessesTheFloorBeforeItHasMoved() {
        agent.start(new Robot("helper", "home helper robot", false, BODY));
        agent.observe(frame(new Pose(2.5, -1, 0, 0), 1.3, -15));

        assertThat(ask(AnswerType.NUMBER, "Driving straight ahead, how far could you go? At most, answer 5."))
                .isInstanceOfSatisfying(
                        Answer.Distance.class,
                        run -> assertThat(run.metres()).isCloseTo(WALL - 2.5 - 0.17, within(0.1)));
    }

    @Test
    void keepsWhereAThingWasApartFromWhereItIs() {
        driveEastTo(1.5);
        task = 1;
        box = new Point(3.5, -1);
        drivePast(1.5);
        task = 2;
        agent.observe(frame(new Pose(0, 0, 0, 180), 1.3, -15));

        assertThat(ask(AnswerType.POSITION, "Where was the red box when you last saw it in your first task (task 0)?"))
                .isInstanceOfSatisfying(
                        Answer.Position.class,
                        was -> assertThat(was.place().distanceTo(BOX)).isLessThan(BOX_RADIUS));
        assertThat(ask(AnswerType.POSITION, "Where did you last see the red box?"))
                .isInstanceOfSatisfying(
                        Answer.Position.class,
                        is -> assertThat(is.place().distanceTo(box)).isLessThan(BOX_RADIUS));
        assertThat(ask(AnswerType.POSITION, "Where was the red box when you last saw it in your third task (task 2)?"))
                .isEqualTo(Answer.unknown());
        assertThat(ask(AnswerType.HOURS, "How many hours ago did you last see the red box?"))
                .isEqualTo(Answer.hours(24));
    }

    @Test
    void turnsAwayFromAWallToTheFloorItHasSeen() {
        driveEastTo(4.5);

        assertThat(ask(AnswerType.HEADING, "Which turn lets you drive farthest?"))
                .isInstanceOfSatisfying(
                        Answer.Heading.class,
                        turn -> assertThat(Math.abs(turn.degLeft())).isGreaterThan(120));
    }

    @Test
    void doesNotDeclareARoomEmptyOfPeopleThatItCouldNotRecognise() {
        driveEastTo(1);

        assertThat(ask(AnswerType.NUMBER, "How close will the person you can see come?"))
                .isEqualTo(Answer.unknown());
    }

    @Test
    void saysUnknownToWhatItDoesNotHandle() {
        driveEastTo(1);

        assertThat(ask(AnswerType.POSITIONS, "List the cords on the floor.")).isEqualTo(Answer.unknown());
        assertThat(ask(AnswerType.NUMBER, "What is the time?")).isEqualTo(Answer.unknown());
    }

    private void driveEastTo(double end) {
        agent.start(new Robot("helper", "home helper robot", false, BODY));
        drivePast(end);
    }

    private void drivePast(double end) {
        for (double x = 0; x <= end; x += 0.5) {
            agent.observe(frame(new Pose(x, 0, 0, 0), 1.3, -15));
        }
    }

    private Answer ask(AnswerType type, String text) {
        return agent.answer(Question.builder(type, text).build());
    }

    private Frame frame(Pose pose, double cameraHeight, double pitchDeg) {
        Camera camera =
                new Camera(LENS, pose.position().atHeight(cameraHeight), pose.yawDeg() + panDeg, pitchDeg, rollDeg);
        BufferedImage image = new BufferedImage(LENS.width(), LENS.height(), BufferedImage.TYPE_3BYTE_BGR);
        for (int row = 0; row < LENS.height(); row++) {
            for (int column = 0; column < LENS.width(); column++) {
                image.setRGB(column, row, colourAlong(camera.ray(Pixel.centreOf(column, row))));
            }
        }
        return Frame.builder()
                .k(k++)
                .clock(LocalDateTime.of(2030, 1, 1 + task, 9, 0))
                .status(new Status("driving", task, Map.of()))
                .pose(pose)
                .camera(camera)
                .image(image)
                .build();
    }

    private int colourAlong(Ray ray) {
        for (double z = 0; z <= BOX_HEIGHT; z += BOX_HEIGHT / 4) {
            if (ray.atHeight(z)
                    .filter(place -> place.distanceTo(box) < BOX_RADIUS)
                    .isPresent()) {
                return 0xd01818;
            }
        }
        return ray.atHeight(0)
                .filter(place -> place.x() < WALL)
                .map(place -> rugs && Math.floorMod((int) (place.x() / 0.4), 2) == 1 ? 0x304048 : 0x806850)
                .orElse(0xd8d8d0);
    }
}
