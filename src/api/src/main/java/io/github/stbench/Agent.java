package io.github.stbench;

/**
 * A robot's brain: it watches the camera one frame at a time and answers questions about what is around it.
 *
 * <pre>{@code
 * public final class MyAgent implements Agent {
 *     private final Map<String, Point> lastSeen = new HashMap<>();
 *
 *     @Override public void observe(Frame frame) {
 *         for (Found found : detect(frame.image())) {       // your own vision
 *             frame.camera().floorPoint(found.foot()).ifPresent(at -> lastSeen.put(found.name(), at));
 *         }
 *     }
 *
 *     @Override public Answer answer(Question question) {
 *         if (question.query().orElse(null) instanceof Query.ObjectWhere where
 *                 && lastSeen.containsKey(where.thing().name())) {
 *             return Answer.position(lastSeen.get(where.thing().name()));
 *         }
 *         return Answer.unknown();
 *     }
 * }
 * }</pre>
 *
 * <h2>Life cycle</h2>
 *
 * Each case gets a fresh agent, made by its constructor, which takes nothing or {@link Params}, or by an {@link AgentFactory}, and calls it
 * from one thread:
 *
 * <ol>
 *   <li>{@link #start};
 *   <li>for each task, {@link #task}, then {@link #observe} for each frame, some followed by {@link #answer};
 *   <li>{@link #answer} for each question that comes after the job;
 *   <li>{@link #finish}, and {@link #close} whether or not the case went well.
 * </ol>
 *
 * An agent is never told how it scored and never sees a frame twice. Anything thrown by {@code answer} fails that
 * question. Anything thrown by another method, or a call that runs past the time-out, ends the case.
 */
public interface Agent extends AutoCloseable {

    /** Introduces the robot, before anything else. */
    default void start(Robot robot) throws Exception {}

    /** Announces a task. Things may have been moved, unseen, since the last one. */
    default void task(Task task) throws Exception {}

    /** Shows the next frame. The agent may keep it. */
    void observe(Frame frame) throws Exception;

    /**
     * Answers from the frames so far.
     *
     * @return an answer of the question's {@linkplain Question#answerType() type}, or {@link Answer#unknown()}; never
     *     null
     */
    Answer answer(Question question) throws Exception;

    /**
     * Shows what the agent believes, after it has answered a question. It is called outside all timed calls, and so not at all in
     * real time or in the latency fork. It must change nothing that the agent remembers. What it throws is shown, and costs no score.
     */
    default void draw(Question question, Drawing drawing) throws Exception {}

    /** Ends the case, and reports the language-model tokens it took. They are priced but never scored. */
    default Usage finish() throws Exception {
        return Usage.none();
    }

    /** Releases what this one agent holds. */
    @Override
    default void close() {}
}
