// An updraft: a pale column of air, in which streaks, arrows and leaves rise from foot to top.
#include "scene/parts/course_parts_internal.h"

#define RISE 7.0   // m/s
#define STOREY 6.0 // metres in which each cell's streak repeats
#define VEIL_OPACITY 0.2
#define VEIL_METRES 4.0 // of a length of the veil, which has to follow a bent path

static const Tint AIR = HEX(0xC8FFF4);
static const Tones LEAF = {HEX(0xD6F06A), HEX(0x3E9A4A)};

// From 0 at the ends of the column and close to the eye, to 1.
static double presence(const PartStage *stage, const Box *box, Vec3 at) {
    return smoothstep(box->min.y, box->min.y + 0.5, at.y) *
           smoothstep(box->max.y, box->max.y - 0.7, at.y) *
           smoothstep(1.5, 6, vec_length(vec_sub(at, stage->eye)));
}

// An upright sheet between two points of the foot. It thins towards the top, and as the eye nears.
static void add_veil(const PartStage *stage, Vec3 from, Vec3 to, double height) {
    const Pen pen = pen_lit(stage_pen(stage, from), 0);
    const Vec3 span = vec_sub(to, from);
    const double away = xz_length(xz_of(vec_sub(vec_lerp(from, to, 0.5), stage->eye)));
    const double opacity =
        VEIL_OPACITY * smoothstep(3, 12, away) * (stage_is_side_on(stage) ? 1.3 : 1.1);
    const Tint foot = tint_fade(accents.boost.light, 1.5 * opacity),
               top = tint_fade(AIR, 0.55 * opacity);
    if (opacity > 0)
        pen_quad(&pen, corner(0, 0, 0, foot), (MeshPoint){span, foot},
                 corner(span.x, height, span.z, top), corner(0, height, 0, top));
}

// The top of a length, which shows a glider above it how far the wind will bear.
static void add_lid(const PartStage *stage, Box length) {
    const double opacity = 1.4 * VEIL_OPACITY * smoothstep(0.2, 1.2, stage->eye.y - length.max.y);
    if (opacity == 0)
        return;
    const Vec3 span = vec_sub(length.max, length.min);
    const Pen pen = pen_lit(stage_pen(stage, xyz(length.min.x, length.max.y, length.min.z)), 0);
    const Tint tint = tint_fade(accents.boost.light, opacity);
    pen_quad(&pen, corner(0, 0, 0, tint), corner(0, 0, span.z, tint),
             corner(span.x, 0, span.z, tint), corner(span.x, 0, 0, tint));
}

// Whether the updraft goes on past one of its ends along x, as it does where a level has cut it.
static bool goes_on(const PartStage *stage, const Box *box, double x) {
    const CollisionQueries *geometry = &stage->frame->run->move_context.geometry;
    const Vec3 centre = box_centre(*box);
    const Box speck = box_around(xyz(x, centre.y, centre.z), xyz(0.01, 0.01, 0.01));
    Zone zones[MAX_ZONES];
    const uint32_t count = geometry->zones(geometry, &speck, zones);
    for (const Zone *zone = zones; zone < zones + count; zone++)
        if (zone->kind == ZONE_UPDRAFT)
            return true;
    return false;
}

static void add_edge(const PartStage *stage, const Box *box, double x, double z) {
    const Vec3 foot = {x, box->min.y, z}, top = {x, box->max.y, z};
    const Vec3 level = {x, clamp(stage->eye.y, foot.y, top.y), z};
    const double half = 1.3 * stage_hairline(stage, level);
    const double opacity = smoothstep(1, 5, vec_length(vec_sub(level, stage->eye)));
    stage_line(stage, (MeshPoint){foot, tint_fade(accents.boost.light, 0.9 * opacity)},
               (MeshPoint){top, tint_fade(AIR, 0.3 * opacity)}, half, half);
}

static void add_bounds(const PartStage *stage, const Box *box) {
    const double height = box->max.y - box->min.y, y = box->min.y;
    const bool is_side_on = stage_is_side_on(stage);
    const double sides[2] = {box->min.z, box->max.z}, ends[2] = {box->min.x, box->max.x};
    const Cells lengths = cells_of(*box, xyz(VEIL_METRES, INFINITY, INFINITY), (Cell){32, 1, 1});
    for (int side = 0; side < (is_side_on ? 1 : 2); side++)
        for (Cell cell = {0}; cell.x < lengths.count.x; cell.x++) {
            const Box length = cells_box(&lengths, cell);
            add_veil(stage, xyz(length.min.x, y, sides[side]), xyz(length.max.x, y, sides[side]),
                     height);
        }
    for (Cell cell = {0}; !is_side_on && cell.x < lengths.count.x; cell.x++)
        add_lid(stage, cells_box(&lengths, cell));
    for (int end = 0; end < 2; end++) {
        if (goes_on(stage, box, ends[end] + (end ? 0.05 : -0.05)))
            continue;
        add_edge(stage, box, ends[end], sides[0]);
        if (is_side_on)
            continue;
        add_edge(stage, box, ends[end], sides[1]);
        add_veil(stage, xyz(ends[end], y, sides[0]), xyz(ends[end], y, sides[1]), height);
    }
}

static void add_streak(const PartStage *stage, const Box *box, Vec3 head, double length) {
    const Vec3 tail = {head.x, max_of(head.y - length, box->min.y), head.z};
    head.y = min_of(head.y, box->max.y);
    if (head.y <= tail.y)
        return;
    const Vec3 thickest = vec_lerp(tail, head, 0.8);
    const double half = max_of(0.03, 1.8 * stage_hairline(stage, head));
    const Tint tint = tint_fade(accents.cream, 0.9 * presence(stage, box, thickest));
    stage_line(stage, (MeshPoint){tail, tint_fade(AIR, 0)}, (MeshPoint){thickest, tint}, half / 3,
               half);
    stage_line(stage, (MeshPoint){thickest, tint}, (MeshPoint){head, tint}, half, 0);
}

static void add_leaf(const PartStage *stage, const Box *box, Vec3 at, double luck) {
    const double size = presence(stage, box, at), spin = stage->seconds * 6 + luck * 40;
    if (size == 0)
        return;
    const Pen pen = stage_facing_pen(stage, vec_add(at, xyz(0.2 * sin(spin), 0, 0.2 * cos(spin))));
    const Vec3 way = vec_scale(vec_at_angle(spin * 0.7), size);
    pen_diamond(&pen, xyz(0, 0, 0), vec_scale(way, 0.19), xyz(-way.y * 0.1, way.x * 0.1, 0),
                tones_at(LEAF, 0.5 + 0.5 * sin(spin)));
}

static void add_arrow(const PartStage *stage, const Box *box, Vec3 at) {
    const double opacity =
        0.9 * presence(stage, box, at) * smoothstep(4, 9, vec_length(vec_sub(at, stage->eye)));
    if (opacity == 0)
        return;
    const Pen pen = pen_turned(stage_facing_pen(stage, at), AXIS_Z, 90);
    part_chevron(&pen, xyz(0.05, 0, -0.02), 0.4, 0.28, tint_fade(accents.band.dark, 0.5 * opacity));
    part_chevron(&pen, xyz(0, 0, 0), 0.36, 0.17, tint_fade(accents.cream, opacity));
}

// What rises through one cell of the ground plan: the same again in each storey.
static void add_risers(const PartStage *stage, const Box *box, Box cell, bool has_arrows) {
    const Vec3 centre = box_centre(cell);
    const double bottom = max_of(box->min.y, stage->seen.min.y - STOREY);
    const double top = min_of(box->max.y, stage->seen.max.y) + STOREY / 2;
    const bool is_plain = stage_is_far(stage, xyz(centre.x, stage->eye.y, centre.z));
    for (int riser = 0; riser < (is_plain ? 2 : 4); riser++) {
        const bool is_arrow = riser == 1;
        const double luck = part_noise(cell.min, riser);
        const double risen =
            stage->seconds * RISE * (is_arrow ? 0.6 : lerp(0.8, 1.4, luck)) + luck * 97;
        const double gap = is_arrow ? STOREY * 0.6 : STOREY;
        const int64_t first = (int64_t)ceil((bottom - risen) / gap);
        for (int64_t i = first; risen + (double)i * gap < top && stage_has_room(stage); i++) {
            const Vec3 at = {
                lerp(cell.min.x, cell.max.x, noise_cell((uint64_t)(luck * 1e9), i, 0)),
                risen + (double)i * gap,
                lerp(cell.min.z, cell.max.z, noise_cell((uint64_t)(luck * 1e9), i, 1))};
            if (is_arrow && has_arrows)
                add_arrow(stage, box, xyz(centre.x, at.y, centre.z));
            else if (riser == 3)
                add_leaf(stage, box, at, luck);
            else if (!is_arrow)
                add_streak(stage, box, at, lerp(1.4, 2.8, luck));
        }
    }
}

void updraft_draw(const PartStage *stage, const Part *part, Box box) {
    (void)part;
    const bool is_side_on = stage_is_side_on(stage);
    if (is_side_on) {
        box.min.z = box_centre(box).z - 0.6;
        box.max.z = box.min.z + 0.4;
    }
    add_bounds(stage, &box);
    const double size =
        (is_side_on
             ? clamp((box.max.x - box.min.x) / 5, 0.8, 1.7)
             : clamp(sqrt((box.max.x - box.min.x) * (box.max.z - box.min.z)) / 3, 1.2, 3.5)) *
        (art_is_low_detail(stage->frame->art) ? 1.5 : 1);
    const Cells cells = cells_of(box, xyz(size, INFINITY, size), (Cell){INT32_MAX, 1, 6});
    Cell first, last;
    cells_within(&cells, stage->seen, &first, &last);
    for (Cell cell = first; cell.x <= last.x; cell.x++)
        for (cell.z = first.z; cell.z <= last.z; cell.z++)
            add_risers(stage, &box, cells_box(&cells, cell),
                       cell.x % 3 == (cells.count.x - 1) / 2 % 3 &&
                           cell.z % 2 == (cells.count.z - 1) / 2 % 2);
}
