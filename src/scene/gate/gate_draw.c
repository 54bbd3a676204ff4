// Draws a gate in a world: the ring, the causeway that runs through it, and the portal that shows
// the next world.
#include "engine/mesh/mesh_math.h"
#include "scene/art/biome_def.h"
#include "scene/fade.h"
#include "scene/gate/gate.h"

#define SIGHT 130.0
#define APRON 30.0      // of causeway that leads up to a world's start, where it has no course
#define LEAD_OUT 54.0   // of causeway from a world's end into the haze
#define OVER_PATH 0.035 // lift in the lanes view, whose path goes on underneath
#define ASKEW 52.0      // degrees that a ring turns to the side camera, which would see it edge on

// Ring and causeways

void gate_meshes_free(GateMeshes *meshes) {
    chunk_cache_free(&meshes->causeways);
    for (SceneKind kind = 0; kind < SCENE_COUNT; kind++)
        model_free(&meshes->rings[kind]);
}

// Turns a pen at a ring's foot into one at its middle, with +z towards the approaching runner. Only
// the side camera is far enough from the course to turn the ring.
static Pen ring_pen(Pen foot, const FrameContext *frame) {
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
    const Pen pen = ring_pen(pen_for(model), frame);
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

// Portal

#define WINDOW_METRES 46.0 // at full detail: from here on two worlds are drawn
#define LEAST_WINDOW_METRES 25.0
#define IRIS_METRES 11.0
#define WHOLE_PICTURE (72 * DEGREE) // an iris of this angle covers a camera that faces the ring

enum {
    IRIS_SIDES = 48,
    IRIS_BANDS = 8,
    SPARKS = 44
};

static const Tint rim_light = HEX(0xFFF2CC);

Portal portal_at(const GatePlacement *gate, const FrameContext *frame, SceneKind from) {
    const double ahead = gate->foot.x - frame->camera.eye.x;
    const double sight = max_of(WINDOW_METRES * frame->art->detail, LEAST_WINDOW_METRES);
    const double facing =
        scene_kind_is_side_on(from) ? smoothstep(0.86, 0.99, frame->camera.forward.x) : 1;
    return (Portal){smoothstep(sight, sight * 0.7, ahead) * facing,
                    clamp((IRIS_METRES - ahead) / (IRIS_METRES - 1), 0, 1) * facing};
}

// The iris is a cap of a sphere about the eye, so it is right whichever way the player looks. Its
// pen looks down -z at the ring. A hoop is the cosine (x) and sine (y) of an angle from that axis.
static Vec3 hoop_at(double angle) {
    return vec_at_angle(clamp(angle, 0, FULL_TURN / 2));
}

static MeshPoint on_hoop(Vec3 hoop, Vec3 spoke, Tint tint) {
    return corner(spoke.x * hoop.y, spoke.y * hoop.y, -hoop.x, tint);
}

static MeshPoint on_sphere(double angle, double side, Tint tint) {
    return on_hoop(hoop_at(angle), vec_at_angle(FULL_TURN * side / IRIS_SIDES), tint);
}

static void add_band(const Pen *pen, double from, double to, Tint inner, Tint outer) {
    const Vec3 first = hoop_at(from), second = hoop_at(to);
    for (int side = 0; side < IRIS_SIDES; side++) {
        const Vec3 spoke = vec_of_spoke(side, IRIS_SIDES),
                   next = vec_of_spoke(side + 1, IRIS_SIDES);
        pen_quad(pen, on_hoop(first, spoke, inner), on_hoop(second, spoke, outer),
                 on_hoop(second, next, outer), on_hoop(first, next, inner));
    }
}

static void add_rim(const Pen *pen, double angle, double strength, double seconds) {
    const Pen glow = pen_finished(*pen, (Finish){.additive = 0.35});
    const Tint clear = tint_fade(rim_light, 0), soft = tint_fade(rim_light, 0.55 * strength),
               bright = tint_fade(rim_light, 0.98 * strength);
    const double width = angle * 0.02;
    add_band(&glow, angle - 7 * width, angle - width, clear, soft);
    add_band(&glow, angle - width, angle + 0.5 * width, bright, bright);
    add_band(&glow, angle + 0.5 * width, angle + 10 * width, soft, clear);
    for (int spark = 0; spark < SPARKS; spark++) {
        const double side = (spark + noise_cell(5, spark, 0)) * IRIS_SIDES / SPARKS;
        const double age = fraction_of(seconds * 1.7 + noise_cell(5, spark, 1));
        const double middle = angle + width * (1 + 13 * age),
                     half = 3 * width * sin(age * FULL_TURN / 2);
        pen_quad(&glow, on_sphere(middle - half, side, bright),
                 on_sphere(middle, side - 0.06, bright), on_sphere(middle + half, side, bright),
                 on_sphere(middle, side + 0.06, bright));
    }
}

static void add_iris(Model *model, const Camera *camera, Vec3 to_ring, double open, Tint fill,
                     double seconds) {
    const double in_ring = 0.72 * atan2(RING_RADIUS, vec_length(to_ring));
    const double angle =
        lerp(lerp(in_ring, WHOLE_PICTURE, open * open), FULL_TURN / 2, smoothstep(0.88, 1, open));
    // Just past the near plane at the picture's corners, and so in front of all the world.
    const double radius =
        1.1 * camera->near_depth *
        vec_length(xyz(1, camera->spread + fabs(camera->shift), camera->spread * camera->aspect));
    // The iris keeps ahead of an eye that passes beside the ring.
    const Vec3 axis = {max_of(to_ring.x, IRIS_METRES * open), to_ring.y, to_ring.z};
    const Pen pen = pen_finished(
        pen_scaled(pen_seen_along(pen_for(model), axis, xyz(0, 1, 0)), radius), (Finish){0});
    for (int band = 0; band < IRIS_BANDS; band++)
        add_band(&pen, angle * band / IRIS_BANDS, angle * (band + 1) / IRIS_BANDS, fill, fill);
    add_rim(&pen, angle, smoothstep(0.1, 0.4, open) * smoothstep(1, 0.9, open), seconds);
}

void portal_draw(Model *model, DrawList *list, Portal portal, const GatePlacement *gate,
                 const FrameContext *frame, DrawList *world, DrawList *beyond) {
    const Tint fill = beyond->light.fog_far;
    const Vec3 to_foot = vec_sub(gate->foot, world->eye);
    draw_list_begin(list, &world->camera);
    list->light = world->light;
    list->weather = world->weather;
    model_clear(model);
    if (portal.window > 0) {
        const Vec3 bent = bend_offset(&world->bend, to_foot.x);
        const Pen foot = pen_moved(pen_for(model), vec_add(to_foot, bent));
        const Pen ring = ring_pen(foot, frame);
        ring_add_window(&ring, portal.window, fill);
    }
    if (portal.iris > 0)
        add_iris(model, &world->camera, vec_add(to_foot, xyz(0, RING_HEIGHT, 0)), portal.iris, fill,
                 frame->seconds);
    draw_list_add(list, model, list->eye, 1);
    world->opening = list;
    world->beyond = beyond;
}
