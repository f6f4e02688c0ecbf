package io.github.stbench.episodes.world;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.robot.MountedCamera;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.rendering.RenderedPicture;
import io.github.stbench.simulator.rendering.Renderer;
import java.util.List;
import java.util.stream.Stream;

public final class EpisodeCamera {
    private static final MountedCamera CAMERA = HelperDimensions.ROBOT.camera();

    private static final double RECOGNISED_WITHIN = 4;

    private final StartingWorld world;
    private final Renderer renderer;

    public EpisodeCamera(StartingWorld world) {
        this.world = world;
        renderer = new Renderer(world.lighting());
    }

    public SceneSnapshot scene(WorldState state) {
        Stream<MovableProp> props = Stream.of(
                        state.things().standing().stream(), state.carried().stream(), state.things().binned().stream())
                .flatMap(some -> some);
        return new SceneSnapshot(
                Stream.concat(world.fixtures().placements().stream(), props.map(MovableProp::placement))
                        .toList());
    }

    public CameraView view(WorldState state) {
        return CameraView.of(CAMERA.lens(), CAMERA.poseOn(state.base()), state.tiltDeg());
    }

    public RenderedPicture picture(WorldState state) {
        return renderer.render(scene(state), view(state));
    }

    public DepthMap depth(WorldState state) {
        return renderer.depth(scene(state), view(state));
    }

    /** Whether the middle of a prop's top is in the picture, with no fixture's box before it. Renders nothing. */
    public boolean shows(WorldState state, MovableProp prop) {
        return shows(view(state), prop.at().atHeight(prop.placement().top()));
    }

    /** The place's own named things that lie on the floor and are shown from near enough to be recognised. Renders nothing. */
    public List<PosedThing> thingsInSight(WorldState state) {
        CameraView view = view(state);
        return world.thingsOnTheFloor().stream()
                .filter(thing -> thing.middle().distance(state.base().at()) < RECOGNISED_WITHIN)
                // Just clear of its own box.
                .filter(thing -> shows(view, thing.middle().atHeight(thing.top() + 0.01)))
                .toList();
    }

    private boolean shows(CameraView view, Vector3 top) {
        Vector3 seen = view.toCamera(top);
        return Math.abs(seen.x()) * view.focal() < seen.z() * view.lens().width() / 2
                && Math.abs(seen.y()) * view.focal() < seen.z() * view.lens().height() / 2
                && world.isOpenBetween(view.eye(), top);
    }
}
