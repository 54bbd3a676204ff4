// What the meshes of parts share.
#pragma once

#include "engine/mesh/model_mark.h"
#include "engine/mesh/primitives.h"
#include "scene/art/palette.h"
#include "scene/parts/course_parts.h"

// What a part is drawn into, and from where it is seen.
typedef struct {
    Pen pen;
    Vec3 origin; // of the pen, in the world
    const FrameContext *frame;
    Box seen;
    Vec3 eye;
    CameraKind camera;
    double seconds;
    double night; // 0 by day, to 1
} PartStage;

// Each draws a part that now fills `box`, and has a file of its own.
typedef void PartPainter(const PartStage *stage, const Part *part, Box box);
PartPainter spring_draw, rope_draw, bramble_draw, crow_draw, crumble_draw, updraft_draw,
    speed_ring_draw, ice_draw, lift_draw, lightning_draw, stand_in_draw;

// For a kind with no painter of its own here: whether stand_in_draw() must show it in this view.
bool needs_stand_in(View view, PartKind kind);

void crumble_tick(PartMotion *motion, const Run *run);
void lightning_tick(PartMotion *motion, const Run *run);
void rope_tick(PartMotion *motion, const Run *run);

// The stage (part_stage.c)

static inline bool stage_is_side_on(const PartStage *stage) {
    return stage->camera == CAMERA_SIDE_ON;
}

// A pen at a place in the world. It takes little shade or fog, so a part keeps its colours.
Pen stage_pen(const PartStage *stage, Vec3 at);

// An unlit pen at a place in the world, turned so that +z faces the eye.
Pen stage_facing_pen(const PartStage *stage, Vec3 at);

// A level can heap any number of parts in one place, so a painter of many cells asks before each.
bool stage_has_room(const PartStage *stage);

// Whether a place is too far off for small details.
bool stage_is_far(const PartStage *stage, Vec3 at);

// From 1 down to 0 for a thing that has been passed, and would come between the chase camera and
// the fox. Always 1 for other cameras, and in a survey.
double stage_passed_scale(const PartStage *stage, double x);

// Half the width of the thinnest line that shows well at a place.
double stage_hairline(const PartStage *stage, Vec3 at);

// Seconds since a mark was made. Infinite for NULL.
double stage_mark_age(const PartStage *stage, const PartMark *mark);

// The height of the first solid under a point, or minus infinity.
double stage_ground_under(const PartStage *stage, Vec3 at);

// A flat line between two places in the world, which faces the eye.
void stage_line(const PartStage *stage, MeshPoint from, MeshPoint to, double from_half,
                double to_half);

// A soft shadow on whatever is under `at`, which shows its lane and its height. None side-on.
void stage_shadow(const PartStage *stage, Vec3 at, double radius);

// A line round the solids drawn since `start`: dark by day, and pale by night.
void stage_outline(const PartStage *stage, ModelMark start, Vec3 at);

// Side-on, ground reaches as far back and forward as the turf beside it.
Box stage_ground_box(const PartStage *stage, Box box);

// An arrowhead that points along the pen's +x and faces +z.
void part_chevron(const Pen *pen, Vec3 tip, double size, double thickness, Tint tint);

// A box cut into equal cells (part_stage.c)

typedef struct {
    int32_t x, y, z;
} Cell;

typedef struct {
    Box box;
    Vec3 size; // of one cell
    Cell count;
} Cells;

// Cells of about `size`, or larger where there would be more than `most`.
Cells cells_of(Box box, Vec3 size, Cell most);
Box cells_box(const Cells *cells, Cell cell);

// The first and last cells that `within` reaches, or the nearest if it reaches none.
void cells_within(const Cells *cells, Box within, Cell *first, Cell *last);

// From 0 up to 1, fixed for a place in the world. Each `stream` is unrelated to the others.
double part_noise(Vec3 at, int stream);
