package io.github.stbench.episodes;

/**
 * Drives the home helper through one episode. The state of the world decides the verdict, whatever the brain claims.
 *
 * <pre>{@code
 * public final class RedInBin implements Brain {
 *     @Override public void run(Robo robo) {
 *         Observation seen = robo.observe();
 *         robo.moveTo(seen.item("red block").orElseThrow().position(), 0.6, 100);
 *         robo.grip(1);
 *         robo.moveTo(new Point(4, 2));                        // round the cat
 *         robo.moveTo(seen.item("bin").orElseThrow().position(), 0.6, 100);
 *         robo.grip(-1);
 *         robo.done("It is in the bin.");
 *     }
 * }
 * }</pre>
 *
 * Each episode gets a fresh brain, made by its constructor without parameters. Its thread is interrupted when time is
 * up.
 */
@FunctionalInterface
public interface Brain {
    /** Plays the episode. To return without {@link Robo#done} is to give up, and to throw fails the task. */
    void run(Robo robo) throws Exception;
}
