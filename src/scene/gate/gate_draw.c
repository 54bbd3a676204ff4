// Draws a gate in a world: the ring, and the causeway that runs through it.
#include "engine/mesh/mesh_math.h"
#include "scene/art/biome_def.h"
#include "scene/fade.h"
#include "scene/gate/gate.h"

#define SIGHT 130.0
#define APRON 30.0      // of causeway that leads up to a world's start, where it has no course
#define LEAD_OUT 54.0   // of causeway from a world's end into the haze
#define OVER_PATH 0.035 // lift in the lanes view, whose path goes on underneath
#define ASKEW 52.0      // degrees that a ring turns to the side camera, which would see it edge on

void gate_meshes_free(GateMeshes *meshes) {
    chunk_cache_free(&meshes->causeways);
    for (SceneKind kind = 0; kind < SCENE_COUNT; kind++)
        model_free(&meshes->rings[kind]);
}

Pen gate_ring_pen(Pen foot, const FrameContext *frame) {
    const Pen middle = pen_facing_back(pen_moved(foot, xyz(0, RING_HEIGHT, 0)));
    return pen_turned(middle, AXIS_Y, ASKEW * smoothstep(5, 36, frame->camera.eye.z));
}

static int32_t night_percent_at(double x) {
    const BiomeMix mix = biome_at(x);
    return (int32_t)lround(100 * BIOME_BLEND(mix, sky.night));
}

// The id holds the night in per cent, and the length and the rise in millimetres.
static void build_causeway(Model *model, ChunkId id, void *context) {
    (void)context;
    causeway_add(model, (double)id.x / 1000, (double)id.y / 1000);
    causeway_moonlight(model, id.kind / 100.0);
}

static void draw_span(ChunkCache *cache, DrawList *list, Vec3 from, double length, double rise,
                      double shift) {
    const ChunkId id = {night_percent_at(from.x + shift), llround(length * 1000),
                        llround(rise * 1000)};
    const Model *model = chunk_cache_get(cache, id, NEED_NOW, build_causeway, NULL);
    if (model)
        draw_list_add_bent(list, model, from);
}

// The heights at which the top of a causeway or a plaza begins and ends.
static void heights_of(const Part *part, double *from, double *to) {
    *from = part->kind == PART_CAUSEWAY_UP ? part->box.min.y : part->box.max.y;
    *to = part->kind == PART_CAUSEWAY_DOWN ? part->box.min.y : part->box.max.y;
}

// Lanes are drawn on past the end of their course, under the causeway.
static bool has_endless_path(SceneKind kind) {
    return kind < SCENE_PLAZA && VIEWS[kind].steering == STEERING_LANES;
}

static void draw_causeway(ChunkCache *cache, DrawList *list, const Piece *piece, SceneKind kind,
                          SceneKind leads_to, double shift) {
    double from_y, to_y;
    heights_of(&piece->parts[piece->part_count - 1], &from_y, &to_y);
    const double lift = has_endless_path(kind) ? OVER_PATH : 0;
    const Vec3 from = {piece->from, from_y + lift, 0};
    draw_span(cache, list, from, piece->to - piece->from, to_y - from_y, shift);
    if (kind == leads_to)
        draw_span(cache, list, vec_sub(from, xyz(APRON, 0, 0)), APRON, 0, shift);
    else if (!has_endless_path(kind))
        draw_span(cache, list, xyz(piece->to, to_y, 0), LEAD_OUT, 0, shift);
}

// A level's causeways are parts among the others. A flat one may be only the base of a ramp.
static void draw_level_causeways(ChunkCache *cache, DrawList *list, const Course *course) {
    const CollisionQueries *geometry = &course_move_context(course)->geometry;
    const Pieces pieces = course_pieces(course, list->eye.x - SIGHT, list->eye.x + SIGHT);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            if (part->kind < PART_CAUSEWAY || part->kind > PART_CAUSEWAY_DOWN)
                continue;
            const Box box = part->box;
            const Vec3 middle = box_centre(box);
            const Box above =
                box_around(xyz(middle.x, box.max.y + 0.1, middle.z), xyz(0.02, 0.02, 0.02));
            double from_y, to_y;
            heights_of(part, &from_y, &to_y);
            if (!geometry->overlaps(geometry, &above))
                draw_span(cache, list, xyz(box.min.x, from_y, middle.z), box.max.x - box.min.x,
                          to_y - from_y, 0);
        }
}

// The world after a plaza draws the plaza as a causeway, and leaves out the gate before it.
static void draw_causeways(ChunkCache *cache, DrawList *list, const Course *course, SceneKind kind,
                           double shift) {
    const Pieces pieces =
        course_pieces(course, list->eye.x - SIGHT, list->eye.x + SIGHT + PLAZA_METRES);
    const Piece *end = pieces.at + pieces.count;
    for (const Piece *piece = pieces.at; piece < end; piece++) {
        if (!piece_is_between_views(piece) || !piece->part_count ||
            piece->from > list->eye.x + SIGHT)
            continue;
        const bool is_next_view = kind == (SceneKind)piece->view;
        const bool plaza_follows = piece + 1 < end && is_plaza_piece(piece + 1);
        if (is_plaza_piece(piece) ? is_next_view : !(plaza_follows && is_next_view))
            draw_causeway(cache, list, piece, kind,
                          plaza_follows ? SCENE_PLAZA : (SceneKind)piece->view, shift);
    }
}

void gate_meshes_draw(GateMeshes *meshes, DrawList *list, const FrameContext *frame, SceneKind kind,
                      const GatePlacement *gate) {
    draw_causeways(&meshes->causeways, list, frame->run->course, kind, frame->art->shift);
    if (course_spec(frame->run->course)->level)
        draw_level_causeways(&meshes->causeways, list, frame->run->course);
    const double ahead = gate->foot.x - list->eye.x;
    if (gate->to == SCENE_COUNT ||
        ahead > (scene_kind_is_side_on(kind) ? frame->camera.aspect * 40 : SIGHT))
        return;
    Model *model = &meshes->rings[kind];
    model_clear(model);
    const Pen pen = gate_ring_pen(pen_for(model), frame);
    // The side camera watches the fox go through, so for it the picture melts away.
    const double to_go = gate->foot.x - frame->fox.feet.x;
    const double opacity = scene_kind_is_side_on(kind) ? smoothstep(-1, 3.5, to_go) : 1;
    if (opacity > 0)
        ring_add_picture(&pen, gate->to,
                         biome_dominant(biome_at(gate->foot.x + frame->art->shift)));
    if (opacity < 1)
        fade_sheets(model, opacity);
    ring_add(&pen, gate->to, frame->seconds);
    causeway_moonlight(model, night_percent_at(gate->foot.x + frame->art->shift) / 100.0);
    if (kind != SCENE_PLAZA)
        ring_add_beacon(&pen, gate->to, smoothstep(SIGHT, SIGHT - 30, ahead));
    draw_list_add_bent(list, model, gate->foot);
}
