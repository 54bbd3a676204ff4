// A rope: a striped line with pennants, tied to poles at its true ends. It dips under the fox.
// Where a runner could pass beneath an end, balloons hold it, since a pole would look like a
// hurdle.
#include "core/base/memory.h"
#include "scene/parts/course_parts_internal.h"

#define RADIUS 0.085
#define STRIPE_METRES 0.5
#define PENNANT_METRES 2.0

#define DIP_DEPTH 0.22
#define DIP_REACH 5.0 // metres either side of the feet
#define DIP_RATE 22.0 // radians a second, of the rope's swing
#define JOINT_GAP 0.02

#define POLE_ASIDE 0.95 // between the lanes, and clear of the body
#define POLE_ABOVE 0.9
#define POLE_BELOW_FALL 13.0 // a pole with no ground goes this far below where a fall kills
#define BALLOON_ROOM 1.7     // under an end, from which it floats
#define BALLOON_RADIUS 0.3

static const Tones HEMP = {HEX(0xFFF0C8), HEX(0xC08A4A)};
static const Tones WOOD = {HEX(0xA8703F), HEX(0x54331F)};

// Motion

void rope_tick(PartMotion *motion, const Run *run) {
    const Runner *runner = &run->runner;
    const bool rides = runner_is_on_rope(runner) && run->result == RESULT_RUNNING;
    motion->previous_dip = motion->dip;
    motion->previous_sink = motion->sink;
    if (rides)
        motion->rope_at = runner->position;
    if (rides && !runner_is_on_rope(&run->previous))
        motion->dip_speed = clamp(-run->previous.velocity.y * 0.4, 0, 5);
    // The fox damps the swing, and a rope that it has left twangs.
    motion->dip_speed += (DIP_RATE * DIP_RATE * ((rides ? DIP_DEPTH : 0) - motion->dip) -
                          (rides ? 16 : 7) * motion->dip_speed) *
                         TICK_SECONDS;
    motion->dip += motion->dip_speed * TICK_SECONDS;
    motion->sink = rides ? lerp(motion->sink, motion->dip, 0.6) : motion->sink * 0.85;
    if (!rides && fabs(motion->dip) + fabs(motion->dip_speed) + fabs(motion->sink) < 1e-3)
        motion->dip = motion->dip_speed = motion->sink = 0;
}

// The line

typedef struct {
    Vec3 from, to;
    bool begins, ends; // there, and goes on as no other rope
    double dip;        // metres down, at `dip_x`
    double dip_from, dip_x, dip_to;
} RopeLine;

static Vec3 straight_at(const RopeLine *line, double x) {
    return vec_lerp(line->from, line->to, (x - line->from.x) / (line->to.x - line->from.x));
}

static Vec3 point_at(const RopeLine *line, double x) {
    Vec3 at = straight_at(line, x);
    if (x > line->dip_from && x < line->dip_to)
        at.y -= line->dip * (x < line->dip_x ? (x - line->dip_from) / (line->dip_x - line->dip_from)
                                             : (line->dip_to - x) / (line->dip_to - line->dip_x));
    return at;
}

// Whether another rope goes on from an end, backwards or forwards.
static bool is_joint(const PartStage *stage, Vec3 end, bool backwards) {
    const CollisionQueries *geometry = &stage->frame->run->move_context.geometry;
    const Box around = box_around(end, xyz(0.1, 0.1, 0.1));
    Zone zones[MAX_ZONES];
    const uint32_t count = geometry->zones(geometry, &around, zones);
    for (const Zone *zone = zones; zone < zones + count; zone++)
        if (zone->kind == ZONE_ROPE &&
            vec_length(vec_sub(backwards ? zone->to : zone->from, end)) < JOINT_GAP)
            return true;
    return false;
}

static RopeLine line_of(const PartStage *stage, const Part *part) {
    const FrameContext *frame = stage->frame;
    const PartMotion *motion = frame->part_motion;
    RopeLine line = {0};
    part_rope_ends(part, &line.from, &line.to);
    line.begins = !is_joint(stage, line.from, true);
    line.ends = !is_joint(stage, line.to, false);
    const Vec3 off = vec_sub(straight_at(&line, motion->rope_at.x), motion->rope_at);
    if (vec_length(off) > run_tuning(frame->run)->rope_reach + 0.1)
        return line;
    line.dip = lerp(motion->previous_dip, motion->dip, frame->blend);
    line.dip_x = runner_is_on_rope(&frame->run->runner) ? frame->fox.feet.x : motion->rope_at.x;
    line.dip_from = max_of(line.dip_x - DIP_REACH, line.begins ? line.from.x : -INFINITY);
    line.dip_to = min_of(line.dip_x + DIP_REACH, line.ends ? line.to.x : INFINITY);
    return line;
}

// One slanting strand, over a dark line that parts the rope from any sky. Its top is at the feet.
static void add_strand(const PartStage *stage, Vec3 from, Vec3 to, Tones tones) {
    const Vec3 ends[2] = {from, to}, along = vec_unit(vec_sub(to, from));
    const Vec3 across = vec_unit(vec_cross(along, vec_sub(from, stage->eye)));
    const Pen pen = pen_lit(stage_pen(stage, from), 0);
    MeshPoint light[2], dark[2], back[2];
    double edge[2];
    for (int i = 0; i < 2; i++) {
        const double hairline = stage_hairline(stage, ends[i]),
                     half = max_of(RADIUS, 1.5 * hairline);
        const Vec3 at = vec_add(ends[i], xyz(0, -RADIUS / 2, 0));
        const Vec3 slant = vec_along(vec_scale(across, half), along, 0.1);
        light[i] = (MeshPoint){vec_add(vec_sub(at, from), slant), tones.light};
        dark[i] = (MeshPoint){vec_sub(vec_sub(at, from), slant), tones.dark};
        back[i] = (MeshPoint){vec_along(at, vec_unit(vec_sub(at, stage->eye)), 0.05 + hairline * 4),
                              accents.eye};
        edge[i] = half + max_of((stage_is_side_on(stage) ? 1.4 : 0.8) * hairline, 0.016);
    }
    pen_quad(&pen, light[0], light[1], dark[1], dark[0]);
    stage_line(stage, back[0], back[1], edge[0], edge[1]);
}

// Pennants show only side-on. From along the rope they would hide it.
static void add_pennant(const PartStage *stage, const RopeLine *line, double x) {
    const Vec3 at = point_at(line, x);
    const Vec3 along = vec_unit(vec_sub(line->to, line->from));
    const Vec3 half = vec_scale(along, 0.24);
    const Pen pen = pen_lit(stage_pen(stage, vec_add(at, xyz(0, -2 * RADIUS, 0))), 0);
    const double flutter = 0.09 * sin(stage->seconds * 7 + x * 1.7);
    pen_triangle(&pen, (MeshPoint){half, accents.boost.light},
                 (MeshPoint){vec_scale(half, -1), accents.boost.light},
                 corner(flutter, -0.52, flutter, tones_at(accents.boost, 0.3)));
}

// A line on the ground, which shows the lane that the rope is over.
static void add_shadow(const PartStage *stage, Vec3 from, Vec3 to) {
    const double ground = stage_ground_under(stage, from);
    if (isinf(ground) || fabs(stage_ground_under(stage, to) - ground) > 0.01)
        return;
    const Pen pen = pen_lit(stage_pen(stage, xyz(from.x, ground + 0.07, from.z)), 0);
    const Tint tint = tint_fade(stage->frame->art->palette->shadow, 0.35);
    const Vec3 span = vec_sub(to, from);
    pen_quad(&pen, corner(0, 0, -0.09, tint), corner(0, 0, 0.09, tint),
             corner(span.x, 0, span.z + 0.09, tint), corner(span.x, 0, span.z - 0.09, tint));
}

// Stripes and pennants are placed by x, so they run on evenly across a joint.
static void add_line(const PartStage *stage, const RopeLine *line) {
    const double end = min_of(line->to.x, stage->seen.max.x + 1);
    double x = max_of(line->from.x, floor(stage->seen.min.x - 1));
    while (x < end && stage_has_room(stage)) {
        const Vec3 from = point_at(line, x);
        const bool is_far = stage_is_far(stage, from);
        const double step = is_far ? PENNANT_METRES : STRIPE_METRES, index = floor(x / step);
        const double next = min_of((index + 1) * step, line->to.x);
        const Tones pale = {HEMP.light, tones_at(HEMP, 0.45)};
        const Tones dyed = {accents.boost.light, tones_at(accents.boost, 0.3)};
        add_strand(stage, from, point_at(line, next), fmod(index, 2) == 0 ? pale : dyed);
        if (stage_is_side_on(stage) && fmod(next, PENNANT_METRES) == 0 &&
            next < line->to.x - (line->ends ? 0.5 : -1) &&
            next > line->from.x + (line->begins ? 0.5 : 0))
            add_pennant(stage, line, next);
        if (stage->camera == CAMERA_CHASE)
            add_shadow(stage, from, straight_at(line, next));
        x = next;
    }
}

// The ends

static void add_pole(const Pen *pen, double foot) {
    const Section pole[] = {{{0, min_of(foot, -0.3), 0}, 0.13, 0.13, WOOD.dark},
                            {{0, -0.16, 0}, 0.1, 0.1, WOOD.light},
                            {{0, POLE_ABOVE, 0}, 0.09, 0.09, WOOD.light}};
    const Section coil[] = {{{0, -0.17, 0}, 0.16, 0.16, HEMP.dark},
                            {{0, 0.14, 0}, 0.16, 0.16, HEMP.light}};
    const Section knob[] = {{{0, POLE_ABOVE - 0.08, 0}, 0, 0, accents.boost.dark},
                            {{0, POLE_ABOVE + 0.12, 0}, 0.2, 0.2, accents.boost.light},
                            {{0, POLE_ABOVE + 0.4, 0}, 0, 0, accents.cream}};
    pen_loft(pen, &(Loft){pole, 3, 6, .up = {1, 0, 0}, .open = true});
    pen_loft(pen, &(Loft){coil, 2, 6, .up = {1, 0, 0}});
    pen_loft(pen, &(Loft){knob, 3, 6, .up = {1, 0, 0}});
}

static void add_balloon(const PartStage *stage, Vec3 at) {
    // How high up the skin is, and how far out, in radii.
    static const double PROFILE[][2] = {{0, 0.15},   {0.55, 0.7}, {1.15, 1},
                                        {1.75, 0.9}, {2.2, 0.5},  {2.35, 0}};
    const double radius =
        BALLOON_RADIUS * (stage_is_side_on(stage) ? 1.6 : 1) * stage_passed_scale(stage, at.x);
    if (radius <= 0)
        return;
    const Pen pen = stage_pen(stage, at);
    const Vec3 neck = {0.07 * sin(stage->seconds * 2.1 + at.x + at.z), 2 * radius, 0};
    Section skin[COUNT_OF(PROFILE)];
    for (size_t i = 0; i < COUNT_OF(PROFILE); i++)
        skin[i] = (Section){vec_add(neck, xyz(0, PROFILE[i][0] * radius, 0)),
                            PROFILE[i][1] * radius, PROFILE[i][1] * radius,
                            i < 4 ? tones_at(accents.boost, 0.4 + 0.2 * (double)i) : accents.cream};
    const ModelMark before = model_mark(stage->pen.model);
    pen_loft(&pen, &(Loft){skin, COUNT_OF(skin), 8, .up = {1, 0, 0}});
    stage_outline(stage, before, at);
    pen_limb(&pen, corner(0, 0, 0, HEMP.dark), (MeshPoint){neck, HEMP.light}, 0.03, 0.025, 4);
}

static void add_holder(const PartStage *stage, Vec3 end, Vec3 aside, bool floats) {
    const Vec3 at = vec_add(end, aside);
    const Pen pen = stage_pen(stage, at);
    // Side-on the pole stands behind the way, on ground that is only drawn.
    const Vec3 probe = vec_add(stage_is_side_on(stage) ? end : at, xyz(0, 0.05, 0));
    const double lowest = course_kill_y(stage->frame->run->course) - POLE_BELOW_FALL;
    if (floats)
        add_balloon(stage, at);
    else
        add_pole(&pen, max_of(stage_ground_under(stage, probe), lowest) - at.y);
    pen_limb(&pen, corner(0, 0, 0, HEMP.dark),
             (MeshPoint){vec_sub(xyz(0, -RADIUS / 2, 0), aside), HEMP.light}, 0.055, 0.055, 4);
}

// No pole is solid, so none stands in the runner's way: one behind it, or one to each side.
static void add_end(const PartStage *stage, const RopeLine *line, Vec3 end) {
    if (end.x < stage->seen.min.x - 2 || end.x > stage->seen.max.x + 2)
        return;
    const Vec3 along = vec_unit(xyz(line->to.x - line->from.x, 0, line->to.z - line->from.z));
    const Vec3 aside = vec_scale(xyz(-along.z, 0, along.x), POLE_ASIDE);
    // An end that is tied at a ledge's edge stands on that ledge.
    double ground = -INFINITY;
    for (int way = -1; way <= 1; way += 2)
        ground = max_of(ground, stage_ground_under(stage, vec_along(vec_add(end, xyz(0, 0.3, 0)),
                                                                    along, way * 0.05)));
    // Side-on, a pole out of a chasm would be a long bare line across the picture.
    const bool floats =
        (isfinite(ground) || stage_is_side_on(stage)) && end.y - ground >= BALLOON_ROOM;
    add_holder(stage, end, vec_scale(aside, -1), floats);
    if (!stage_is_side_on(stage))
        add_holder(stage, end, aside, floats);
    const Pen pen = stage_pen(stage, vec_add(end, xyz(0, -RADIUS / 2, 0)));
    Rng rng = rng_stream(0, "knot", 0);
    pen_lump(&pen, &rng, xyz(0, 0, 0), xyz(0.17, 0.17, 0.17), 5, HEMP);
}

void rope_draw(const PartStage *stage, const Part *part, Box box) {
    (void)box;
    const RopeLine line = line_of(stage, part);
    add_line(stage, &line);
    if (line.begins)
        add_end(stage, &line, line.from);
    if (line.ends)
        add_end(stage, &line, line.to);
}
