// The pens, lines, shadows and cells that the meshes of parts are made with.
#include "engine/mesh/outline.h"
#include "scene/ground.h"
#include "scene/parts/course_parts_internal.h"
#include "scene/props/ground_cover.h"

#define FAR_METRES 42.0 // at full detail
#define SHADOW_REACH 14.0
#define TURF_REACH 0.28 // in front of the tiles

enum {
    MOST_TRIANGLES = 25000
};

Pen stage_pen(const PartStage *stage, Vec3 at) {
    return pen_finished(pen_moved(stage->pen, vec_sub(at, stage->origin)),
                        (Finish){.lit = 0.5, .fog = stage_is_side_on(stage) ? 0 : 0.35});
}

Pen stage_facing_pen(const PartStage *stage, Vec3 at) {
    const Camera *camera = &stage->frame->camera;
    // The line of sight, held off the camera's own up and down, where it would have no bearing.
    const Vec3 sight = vec_along(vec_unit(vec_sub(at, stage->eye)), camera->forward, 0.1);
    return pen_seen_along(pen_lit(stage_pen(stage, at), 0), sight, camera->up);
}

bool stage_has_room(const PartStage *stage) {
    return model_triangles(stage->pen.model) < MOST_TRIANGLES;
}

bool stage_is_far(const PartStage *stage, Vec3 at) {
    if (stage_is_side_on(stage) || stage->frame->is_survey)
        return stage->seen.max.x - stage->seen.min.x > 3 * FAR_METRES;
    return vec_length(vec_sub(at, stage->eye)) >
           FAR_METRES * lerp(0.45, 1, stage->frame->art->detail);
}

double stage_passed_scale(const PartStage *stage, double x) {
    return stage->camera == CAMERA_CHASE && !stage->frame->is_survey
               ? smoothstep(2, 5, x - stage->eye.x)
               : 1;
}

double stage_hairline(const PartStage *stage, Vec3 at) {
    return vec_length(vec_sub(at, stage->eye)) * stage->frame->camera.spread * 0.0025;
}

double stage_mark_age(const PartStage *stage, const PartMark *mark) {
    const FrameContext *frame = stage->frame;
    return mark ? (frame->run->tick - mark->tick + frame->blend) * TICK_SECONDS +
                      frame->part_motion->overtime
                : INFINITY;
}

double stage_ground_under(const PartStage *stage, Vec3 at) {
    const Run *run = stage->frame->run;
    const double depth = max_of(at.y - course_kill_y(run->course), 1);
    return ground_below(&run->move_context.geometry, at, depth, -INFINITY);
}

void stage_line(const PartStage *stage, MeshPoint from, MeshPoint to, double from_half,
                double to_half) {
    const Vec3 across = vec_unit(vec_cross(vec_sub(to.at, from.at), vec_sub(from.at, stage->eye)));
    const Vec3 start = vec_sub(from.at, stage->origin), end = vec_sub(to.at, stage->origin);
    const Pen pen = pen_finished(stage->pen, (Finish){.fog = stage_is_side_on(stage) ? 0 : 0.35});
    pen_quad(&pen, (MeshPoint){vec_along(start, across, from_half), from.tint},
             (MeshPoint){vec_along(start, across, -from_half), from.tint},
             (MeshPoint){vec_along(end, across, -to_half), to.tint},
             (MeshPoint){vec_along(end, across, to_half), to.tint});
}

void stage_shadow(const PartStage *stage, Vec3 at, double radius) {
    if (stage_is_side_on(stage))
        return;
    const double ground = stage_ground_under(stage, at);
    if (at.y - ground > SHADOW_REACH)
        return;
    const Pen pen =
        pen_turned(pen_lit(stage_pen(stage, xyz(at.x, ground + 0.07, at.z)), 0), AXIS_X, -90);
    const Tint tint = stage->frame->art->palette->shadow;
    pen_disc(&pen, circle(xyz(0, 0, 0), radius, 10), tint_fade(tint, 0.5), tint_fade(tint, 0.25));
}

void stage_outline(const PartStage *stage, ModelMark start, Vec3 at) {
    if (!stage_is_side_on(stage) && stage->night == 0)
        return;
    const Outline outline = {
        .eye = pen_locate(&stage->pen, vec_sub(stage->eye, stage->origin)),
        .width = min_of(1.6 * stage_hairline(stage, at), stage_is_side_on(stage) ? 0.05 : 0.08),
        .tint = tint_mix(accents.eye, tint_mix(accents.trim, accents.cream, 0.6), stage->night)};
    outline_add(start, &outline, 1);
}

Box stage_ground_box(const PartStage *stage, Box box) {
    if (stage_is_side_on(stage) && box.min.z < 0 && box.max.z > 0) {
        box.min.z = GROUND_BACK_Z;
        box.max.z = GROUND_FRONT_Z + TURF_REACH;
    }
    return box;
}

void part_chevron(const Pen *pen, Vec3 tip, double size, double thickness, Tint tint) {
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 end = vec_add(tip, xyz(-size * 0.8, side * size, 0));
        const Vec3 back = {-thickness, 0, 0};
        pen_quad(pen, (MeshPoint){tip, tint}, (MeshPoint){end, tint},
                 (MeshPoint){vec_add(end, back), tint}, (MeshPoint){vec_add(tip, back), tint});
    }
}

// Cells

static int32_t count_of(double length, double size, int32_t most) {
    return (int32_t)clamp(floor(length / size + 0.5), 1, most);
}

Cells cells_of(Box box, Vec3 size, Cell most) {
    const Vec3 whole = vec_sub(box.max, box.min);
    const Cell count = {count_of(whole.x, size.x, most.x), count_of(whole.y, size.y, most.y),
                        count_of(whole.z, size.z, most.z)};
    return (Cells){box, {whole.x / count.x, whole.y / count.y, whole.z / count.z}, count};
}

Box cells_box(const Cells *cells, Cell cell) {
    const Vec3 min = vec_add(cells->box.min, vec_stretch(cells->size, xyz(cell.x, cell.y, cell.z)));
    return (Box){min, vec_add(min, cells->size)};
}

static Cell cell_at(const Cells *cells, Vec3 at) {
    const Vec3 in = vec_sub(at, cells->box.min);
    return (Cell){(int32_t)clamp(in.x / cells->size.x, 0, cells->count.x - 1),
                  (int32_t)clamp(in.y / cells->size.y, 0, cells->count.y - 1),
                  (int32_t)clamp(in.z / cells->size.z, 0, cells->count.z - 1)};
}

void cells_within(const Cells *cells, Box within, Cell *first, Cell *last) {
    *first = cell_at(cells, within.min);
    *last = cell_at(cells, within.max);
}

double part_noise(Vec3 at, int stream) {
    return noise_cell((uint64_t)(llround(at.z * 64) * 32 + stream), llround(at.x * 64),
                      llround(at.y * 64));
}
