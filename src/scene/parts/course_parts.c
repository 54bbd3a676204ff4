#include "scene/art/biome_def.h"
#include "scene/parts/course_parts_internal.h"

#define OVERHANG 3.0 // metres that a mesh may reach out of its box, with its glow or its shadow

static PartPainter *const PAINTERS[PART_KIND_COUNT] = {
    [PART_SPRING] = spring_draw,      [PART_ROPE] = rope_draw,       [PART_BRAMBLE] = bramble_draw,
    [PART_CROW] = crow_draw,          [PART_CRUMBLE] = crumble_draw, [PART_UPDRAFT] = updraft_draw,
    [PART_RING] = speed_ring_draw,    [PART_ICE] = ice_draw,         [PART_LIFT] = lift_draw,
    [PART_LIGHTNING] = lightning_draw};

void part_motion_tick(PartMotion *motion, const Run *run) {
    // The run's last tick still has its events.
    if (run->result != RESULT_RUNNING && !run->events)
        motion->overtime += TICK_SECONDS;
    rope_tick(motion, run);
    crumble_tick(motion, run);
    lightning_tick(motion, run);
}

double part_motion_sink(const PartMotion *motion, double blend) {
    return lerp(motion->previous_sink, motion->sink, blend);
}

// All that a part's mesh may cover: a lift's whole track, and a rope's poles.
static Box reach_of(const Part *part, Box now) {
    Box reach = part->kind == PART_LIFT ? box_swept(part->box, part->path.travel) : now;
    if (part->kind == PART_ROPE)
        reach.min.y = -INFINITY;
    return box_grown(reach, OVERHANG);
}

static bool is_behind(const Camera *camera, Box box) {
    const Vec3 forward = camera->forward;
    const Vec3 foremost = {forward.x > 0 ? box.max.x : box.min.x,
                           forward.y > 0 ? box.max.y : max_of(box.min.y, camera->eye.y - 100),
                           forward.z > 0 ? box.max.z : box.min.z};
    return vec_dot(vec_sub(foremost, camera->eye), forward) < 0;
}

static void draw_piece(const PartStage *stage, const Piece *piece, View view, double clock) {
    for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
        PartPainter *paint = PAINTERS[part->kind];
        if (!paint && piece->view == view && needs_stand_in(view, part->kind))
            paint = stand_in_draw;
        if (!paint)
            continue;
        const Box box = part_bounds_at(part, clock), reach = reach_of(part, box);
        if (box_overlaps(&reach, &stage->seen) && !is_behind(&stage->frame->camera, reach) &&
            !frame_crest_hides(stage->frame, reach) && stage_has_room(stage))
            paint(stage, part, box);
    }
}

void course_parts_draw(const Pen *pen, Vec3 origin, const FrameContext *frame, View view,
                       Box seen) {
    const Course *course = frame->run->course;
    const PartStage stage = {
        .pen = *pen,
        .origin = origin,
        .frame = frame,
        .seen = seen,
        .eye = frame->camera.eye,
        .camera = VIEWS[view].camera,
        .seconds = frame->seconds,
        .night = smoothstep(
            0.4, 0.6, max_of(BIOME_BLEND(frame->art->biome, sky.night), frame->surge.overcast))};
    // A mover begins in its piece, and may be as long again as it travels.
    const Pieces pieces = course_pieces(course, seen.min.x - 2 * MOVER_MOST_METRES - OVERHANG,
                                        seen.max.x + MOVER_MOST_METRES + OVERHANG);
    const double clock = run_clock(frame->run, frame->blend);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        if (view_shows(view, course, piece))
            draw_piece(&stage, piece, view, clock);
}
