#include "views/view_switcher.h"

#include "core/base/memory.h"
#include "scene/art/biome_def.h"
#include "scene/effects/surge.h"

#define PRELOAD_METRES 110.0 // before a gate
#define HEAD_HEIGHT 1.3

static const SceneView *const scene_views[SCENE_COUNT] = {
    [SCENE_SIDE] = &side_view,
    [SCENE_LANES] = &lanes_view,
    [SCENE_WALLS] = &walls_view,
    [SCENE_PLAZA] = &plaza_view,
};

void view_switcher_init(ViewSwitcher *switcher) {
    for (SceneKind kind = 0; kind < SCENE_COUNT; kind++)
        switcher->states[kind] = memory_zeroed(1, scene_views[kind]->state_size);
}

static void release(ViewSwitcher *switcher, SceneKind kind) {
    scene_views[kind]->release(switcher->states[kind]);
    model_free(&switcher->moving[kind]);
}

void view_switcher_free(ViewSwitcher *switcher) {
    for (SceneKind kind = 0; kind < SCENE_COUNT; kind++) {
        release(switcher, kind);
        free(switcher->states[kind]);
    }
    model_free(&switcher->portal_model);
    gate_meshes_free(&switcher->gate_meshes);
}

static const TileGrid *tile_grid_of(ViewSwitcher *switcher, const Run *run, bool afresh) {
    const SceneView *view = scene_views[switcher->current];
    return view->grid ? view->grid(switcher->states[switcher->current], run, afresh) : NULL;
}

static void preload(ViewSwitcher *switcher, SceneKind kind, const Run *run, Vec3 feet) {
    if (switcher->preloaded != kind)
        scene_views[kind]->reset(switcher->states[kind], run, feet);
    switcher->preloaded = kind;
}

static void find_next_gate(ViewSwitcher *switcher, const Run *run, Vec3 feet) {
    switcher->next_gate = gate_placement_leaving(switcher->current, run);
    if (switcher->next_gate.to != SCENE_COUNT &&
        switcher->next_gate.foot.x - feet.x < PRELOAD_METRES &&
        !camera_transition_is_on(&switcher->transition))
        preload(switcher, switcher->next_gate.to, run, feet);
}

void view_switcher_reset(ViewSwitcher *switcher, const Run *run, FoxAnimation *fox) {
    switcher->current = scene_kind_of(run);
    switcher->preloaded = SCENE_COUNT;
    switcher->transition = (CameraTransition){0};
    fox_animation_reset(fox, run, tile_grid_of(switcher, run, true));
    scene_views[switcher->current]->reset(switcher->states[switcher->current], run,
                                          fox->current.feet);
    find_next_gate(switcher, run, fox->current.feet);
}

// The old view is no longer ticked, so its camera stays where it was.
static void begin_transition(ViewSwitcher *switcher, const Run *run, Vec3 feet) {
    const SceneKind to = scene_kind_of(run);
    if (switcher->next_gate.to != to)
        switcher->next_gate = (GatePlacement){to, feet, feet.x};
    switcher->transition =
        camera_transition_begin(switcher->current, switcher->next_gate, run, feet);
    preload(switcher, to, run, feet);
    switcher->current = to;
    switcher->preloaded = SCENE_COUNT;
}

void view_switcher_tick(ViewSwitcher *switcher, const Run *run, FoxAnimation *fox) {
    if (scene_kind_of(run) != switcher->current)
        begin_transition(switcher, run, fox->current.feet);
    switcher->transition.seconds =
        min_of(switcher->transition.seconds + TICK_SECONDS, switcher->transition.length);
    fox_animation_tick(fox, run,
                       tile_grid_of(switcher, run, switcher->transition.seconds == TICK_SECONDS));
    const Vec3 feet = fox->current.feet;
    scene_views[switcher->current]->tick(switcher->states[switcher->current], run, feet);
    if (scene_views[switcher->current]->stepped)
        fox->stepped = scene_views[switcher->current]->stepped(switcher->states[switcher->current]);
    if (switcher->preloaded != SCENE_COUNT)
        scene_views[switcher->preloaded]->tick(switcher->states[switcher->preloaded], run, feet);
    find_next_gate(switcher, run, feet);
}

static GatePlacement ring_in(const ViewSwitcher *switcher, SceneKind kind, const Run *run) {
    if (kind == SCENE_PLAZA)
        return gate_placement_leaving(kind, run);
    if (camera_transition_is_on(&switcher->transition) && kind == switcher->transition.from)
        return switcher->transition.gate;
    return kind == switcher->current ? switcher->next_gate : (GatePlacement){.to = SCENE_COUNT};
}

// A camera that looks along the course has to see far, so a surge dims its distance less.
#define OVERCAST_AHEAD 0.85

static void draw_world(ViewSwitcher *switcher, SceneKind kind, FrameContext frame, DrawList *list) {
    Palette palette;
    const double x = frame.fox.feet.x + scene_views[kind]->biome_ahead;
    const ArtContext art =
        kind == SCENE_PLAZA ? *frame.art : biome_art_at(frame.art, (View)kind, x, &palette);
    frame.art = &art;
    frame.moving = &switcher->moving[kind];
    model_clear(frame.moving);
    scene_views[kind]->draw(switcher->states[kind], &frame, list);
    surge_set_light(list, &frame.surge,
                    scene_kind_camera(kind) == CAMERA_SIDE_ON ? 1 : OVERCAST_AHEAD);
    const GatePlacement ring = ring_in(switcher, kind, frame.run);
    gate_meshes_draw(&switcher->gate_meshes, list, &frame, kind, &ring);
}

// `frame` is the old world's. A world that cannot be seen is left out of the picture.
static DrawList *draw_both_worlds(ViewSwitcher *switcher, const FrameContext *frame, SceneKind from,
                                  const GatePlacement *gate, Portal portal) {
    DrawList *world = &switcher->lists[0], *beyond = &switcher->lists[2];
    FrameContext next = *frame;
    next.camera_blend = 1 - frame->camera_blend;
    next.begins_at = gate->begins_at;
    next.is_preloading = portal.window == 0 && portal.iris == 0;
    draw_world(switcher, gate->to, next, beyond);
    if (portal.iris >= 1)
        return beyond;
    draw_world(switcher, from, *frame, world);
    if (!next.is_preloading)
        portal_draw(&switcher->portal_model, &switcher->lists[1], portal, gate, frame, world,
                    beyond);
    return world;
}

static DrawList *draw_transition(ViewSwitcher *switcher, FrameContext frame) {
    const CameraTransition *transition = &switcher->transition;
    const TransitionShares shares = camera_transition_shares(transition, frame.blend);
    FrameContext last = frame;
    last.blend = 1;
    last.fox.feet = transition->feet;
    const Camera from =
        scene_views[transition->from]->camera(switcher->states[transition->from], &last);
    frame.camera =
        camera_transition_camera(transition, shares, from, &frame.camera, frame.fox.feet);
    frame.camera_blend = clamp(shares.travel, 1e-6, 1 - 1e-6);
    const Vec3 head = vec_add(frame.fox.feet, xyz(0, HEAD_HEIGHT, 0));
    frame.fox_opacity = smoothstep(1, 2.8, vec_length(vec_sub(frame.camera.eye, head)));

    Portal portal = portal_at(&transition->gate, &frame, transition->from);
    if (transition->from == SCENE_PLAZA)
        portal.window *= smoothstep(0, 0.35, transition->seconds);
    portal.iris = max_of(portal.iris, shares.opening);
    return draw_both_worlds(switcher, &frame, transition->from, &transition->gate, portal);
}

DrawList *view_switcher_draw(ViewSwitcher *switcher, const FrameContext *frame) {
    FrameContext own = *frame;
    own.camera = scene_views[switcher->current]->camera(switcher->states[switcher->current], frame);
    own.begins_at = -INFINITY;
    own.fox_opacity = scene_kind_camera(switcher->current) != CAMERA_FIRST_PERSON;
    chunk_cache_begin_frame(&switcher->gate_meshes.causeways, frame->art->detail);
    if (camera_transition_is_on(&switcher->transition))
        return draw_transition(switcher, own);
    for (SceneKind kind = 0; kind < SCENE_COUNT; kind++)
        if (kind != switcher->current && kind != switcher->preloaded)
            release(switcher, kind);
    if (switcher->preloaded == SCENE_COUNT || switcher->preloaded != switcher->next_gate.to) {
        draw_world(switcher, switcher->current, own, &switcher->lists[0]);
        return &switcher->lists[0];
    }
    // A plaza's ring stays shut until the fox sets out.
    const Portal portal = switcher->current == SCENE_PLAZA
                              ? (Portal){0}
                              : portal_at(&switcher->next_gate, &own, switcher->current);
    return draw_both_worlds(switcher, &own, switcher->current, &switcher->next_gate, portal);
}

DrawList *view_switcher_survey(ViewSwitcher *switcher, const FrameContext *frame,
                               const Survey *survey) {
    const SceneKind kind = (SceneKind)survey->view;
    if (kind != switcher->current)
        scene_views[kind]->reset(switcher->states[kind], frame->run, frame->fox.feet);
    switcher->current = kind;
    Palette palette;
    const ArtContext art =
        biome_art_at(frame->art, survey->view, box_centre(survey->seen).x, &palette);
    FrameContext own = *frame;
    own.art = &art;
    own.moving = &switcher->moving[kind];
    model_clear(own.moving);
    scene_views[kind]->survey(switcher->states[kind], &own, &survey->seen, &switcher->lists[0]);
    return &switcher->lists[0];
}
