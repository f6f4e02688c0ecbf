package io.github.stbench.episodes.world;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.camera.View;
import io.github.stbench.questions.robot.Camera;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.rendering.Picture;
import io.github.stbench.simulator.rendering.Renderer;
import java.util.stream.Stream;

/** What the robot's camera shows of a setting. */
public final class Optics {
    private static final Camera CAMERA = Helper.SHEET.camera();

    private final Setting setting;
    private final Renderer renderer;

    public Optics(Setting setting) {
        this.setting = setting;
        renderer = new Renderer(setting.lighting());
    }

    public Scene scene(State state) {
        Stream<Prop> props = Stream.of(
                        state.things().standing().stream(), state.carried().stream(), state.things().binned().stream())
                .flatMap(some -> some);
        return new Scene(Stream.concat(setting.fixtures().placements().stream(), props.map(Prop::placement))
                .toList());
    }

    public View view(State state) {
        return View.of(CAMERA.lens(), CAMERA.poseOn(state.base()), state.tiltDeg());
    }

    public Picture picture(State state) {
        return renderer.render(scene(state), view(state));
    }

    public DepthMap depth(State state) {
        return renderer.depth(scene(state), view(state));
    }

    /** Whether the middle of a prop's top is in the picture, with no fixture's box before it. Renders nothing. */
    public boolean shows(State state, Prop prop) {
        View view = view(state);
        Vector3 top = prop.at().atHeight(prop.placement().top());
        Vector3 seen = view.toCamera(top);
        return Math.abs(seen.x()) * view.focal() < seen.z() * view.lens().width() / 2
                && Math.abs(seen.y()) * view.focal() < seen.z() * view.lens().height() / 2
                && setting.isOpenBetween(view.eye(), top);
    }
}
