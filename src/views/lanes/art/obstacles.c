// The obstacles of the three-lane path, drawn to fill their collision boxes. Thorns say how each is
// passed: they point up from what is jumped, hang from what is slid under, face the runner on what
// is gone round, and keep off whatever is safe to run on.
#include "core/base/memory.h"
#include "core/world/obstacle.h"
#include "engine/mesh/primitives.h"
#include "scene/props/props.h"
#include "scene/props/trees.h"
#include "views/lanes/art/lanes_art.h"

// A long face is cut up this finely, so that it follows the bend of the picture.
#define LONGEST_FACE 3.0

enum {
    MOST_CUTS = 40 // whatever length a replay claims for an obstacle
};

// The pen is on the ground in the middle of the obstacle's front, with the world's axes.
typedef struct {
    Pen pen;
    Rng *rng;
    const ArtContext *art;
    const Palette *palette;
    double length, height, half;
} ObstacleDraw;

// How many lengths of about `each` to make something of.
static int cuts_of(double length, double each) {
    return (int)clamp(ceil(length / each), 1, MOST_CUTS);
}

// Thorns

// A row of thorns across the front, at one height.
static void add_thorn_row(const ObstacleDraw *draw, double y, Vec3 reach, int joints) {
    const double z = draw->half - 0.12;
    thorn_patch_add(&draw->pen, draw->rng,
                    &(ThornPatch){{-0.02, y, -z}, {-0.02, y, z}, {0, 0.05, 0}, reach, joints});
}

static void add_thorn_cross(const ObstacleDraw *draw, double x) {
    thorn_cross_add(&draw->pen, draw->rng, xyz(x, draw->height, draw->half));
}

// Thorns along both sides, from `from` to the far end.
static void add_side_thorns(const ObstacleDraw *draw, double from, double y) {
    for (int side = -1; side <= 1; side += 2)
        thorn_patch_add(&draw->pen, draw->rng,
                        &(ThornPatch){{from, y, side * draw->half},
                                      {draw->length - 0.2, y, side * draw->half},
                                      {0, 0.22, 0},
                                      {-0.1, 0.2, side * 0.18},
                                      cuts_of(draw->length - from, 1) + 1});
}

// The wagon, with its loading ramp down, to run up and along

static void add_planking(const Pen *pen, Vec3 from, Vec3 to, double left, double right, Tint tint) {
    pen_quad(pen, corner(from.x, from.y, left, tint), corner(from.x, from.y, right, tint),
             corner(to.x, to.y, right, tint), corner(to.x, to.y, left, tint));
}

// One board of the ramp or the deck, with the wagon's sides under it.
static void add_board(const ObstacleDraw *draw, Vec3 from, Vec3 to, double lightness) {
    const Tones wood = {tint_mix(draw->palette->timber.light, draw->palette->root, 0.3),
                        tones_at(draw->palette->timber, 0.7)};
    const Pen *pen = &draw->pen;
    const Tint tint = tones_at(wood, lightness);
    const Tint dark = draw->palette->timber.dark;
    const double z = draw->half;
    const double kerb = z - 0.13;
    const Vec3 joint = vec_lerp(from, to, 0.09);
    add_planking(pen, from, joint, -kerb, kerb, dark);
    add_planking(pen, joint, to, -kerb, kerb, tint);
    add_planking(pen, from, to, -z, -kerb, tint_mix(dark, tint, 0.2));
    add_planking(pen, from, to, kerb, z, tint_mix(dark, tint, 0.2));
    const Tint upper = tones_at(draw->palette->timber, 0.35 + 0.5 * lightness);
    const Tint lower = draw->palette->bark.light;
    for (int side = -1; side <= 1; side += 2)
        pen_quad(pen, corner(from.x, 0, side * z, lower), corner(to.x, 0, side * z, lower),
                 corner(to.x, to.y, side * z, upper), corner(from.x, from.y, side * z, upper));
}

static void add_wheel(const ObstacleDraw *draw, double x, int side) {
    const Tones wood = draw->palette->timber;
    const Pen pen = pen_moved(draw->pen, xyz(x, 0.62, side * (draw->half + 0.03)));
    pen_ring(&pen, circle(xyz(0, 0, side * 0.04), 0.62, 10), 0.78, wood.light, wood.light);
    for (int spoke = 0; spoke < 3; spoke++) {
        const Vec3 out = vec_scale(vec_at_angle(spoke * FULL_TURN / 6 + x), 0.52);
        pen_stroke(&pen, (MeshPoint){out, wood.light}, (MeshPoint){vec_scale(out, -1), wood.light},
                   0.05, 0.05);
    }
}

// Arrows up the ramp, in the runner's own blue: this way.
static void add_ramp_arrows(const ObstacleDraw *draw, double ramp) {
    const Pen paint = pen_finished(pen_turned(pen_moved(draw->pen, xyz(0, 0.025, 0)), AXIS_Z,
                                              atan2(draw->height, ramp) / DEGREE),
                                   (Finish){0});
    for (int arrow = 0; arrow < 3; arrow++)
        for (int side = -1; side <= 1; side += 2) {
            const double x = ramp * (0.12 + 0.3 * arrow);
            const double z = side * draw->half * 0.62;
            pen_quad(&paint, corner(x, 0, z, accents.hood), corner(x + 0.55, 0, z, accents.hood),
                     corner(x + 1.3, 0, 0, accents.trim), corner(x + 0.75, 0, 0, accents.trim));
        }
}

static void draw_wagon(const ObstacleDraw *draw) {
    const double ramp = min_of(WAGON_RAMP_METRES, draw->length / 2);
    const Vec3 profile[] = {{0, 0, 0}, {ramp, draw->height, 0}, {draw->length, draw->height, 0}};
    for (int part = 0; part < 2; part++) {
        const Vec3 from = profile[part];
        const Vec3 to = profile[part + 1];
        const int boards = cuts_of(to.x - from.x, 0.75);
        for (int board = 0; board < boards; board++)
            add_board(draw, vec_lerp(from, to, (double)board / boards),
                      vec_lerp(from, to, (board + 1.0) / boards), rng_unit(draw->rng));
    }
    // The frame: a beam along each edge of the deck, and the boards that close the far end.
    const int beams = cuts_of(draw->length - ramp, LONGEST_FACE);
    for (int beam = 0; beam < beams; beam++) {
        const double from = lerp(ramp, draw->length, (double)beam / beams);
        const double to = lerp(ramp, draw->length, (beam + 1.0) / beams);
        pen_block(&draw->pen,
                  (Box){{from, draw->height - 0.3, -draw->half - 0.07},
                        {to, draw->height - 0.03, draw->half + 0.07}},
                  0, (Tones){draw->palette->timber.dark, draw->palette->bark.light});
        pen_block(&draw->pen,
                  (Box){{from, 0, 0.02 - draw->half}, {to, draw->height - 0.3, draw->half - 0.02}},
                  0, draw->palette->bark);
        for (int side = -1; side <= 1; side += 2)
            add_wheel(draw, (from + to) / 2, side);
    }
    add_ramp_arrows(draw, ramp);
    add_side_thorns(draw, ramp, draw->height * 0.62);
}

// The other obstacles

static void draw_log(const ObstacleDraw *draw) {
    const Palette *palette = draw->palette;
    const double tall = draw->height * 0.52;
    const double wide = draw->length * 0.52;
    const double end = draw->half + 0.04;
    const Tint bark = tones_at(palette->timber, 0.2);
    const Section trunk[] = {{{0, 0, -end - 0.05}, tall * 0.8, wide * 0.8, palette->root},
                             {{0, 0, -end}, tall * 1.04, wide * 1.04, bark},
                             {{0, 0, -0.2}, tall * 0.96, wide * 0.96, tint_scale(bark, 0.88)},
                             {{0, 0, end}, tall, wide, palette->root},
                             {{0, 0, end + 0.05}, tall * 0.8, wide * 0.8, palette->root}};
    const Pen axis = pen_moved(draw->pen, xyz(draw->length / 2, draw->height * 0.48, 0));
    pen_loft(&axis, &(Loft){trunk, COUNT_OF(trunk), 9, {0, 1, 0}, .banded = true});
    stone_moss(&axis, draw->rng, palette, xyz(0.08, tall * 0.85, rng_between(draw->rng, -0.4, 0.4)),
               0.34);
    add_thorn_row(draw, draw->height * 0.62, xyz(-0.08, 0.36, 0), 6);
}

static void draw_hedge(const ObstacleDraw *draw) {
    const Tones dark = {draw->palette->evergreen.light,
                        tint_scale(draw->palette->evergreen.dark, 0.9)};
    const Foliage foliage = {dark,
                             draw->palette->bark,
                             draw->palette->light.direction,
                             vec_unit(xyz(-1, 0.6, 0)),
                             .leaf_size = 0.16,
                             .density = 0.9 * draw->art->detail};
    const Pen bush =
        pen_stretched(draw->pen, xyz(draw->length / 2, draw->height * 1.35, draw->half * 1.15));
    for (int row = 0; row < 2; row++)
        for (int side = -1; side <= 1; side += 2)
            tree_clump(&bush, draw->rng, &foliage, xyz(0.55 + 0.9 * row, 0.3, side * 0.38), 0.52);
    add_thorn_row(draw, draw->height * 0.55, xyz(-0.1, 0.38, 0), 6);
    const Vec3 top = {draw->length / 2, draw->height * 0.88, draw->half * 0.7};
    thorn_patch_add(&draw->pen, draw->rng,
                    &(ThornPatch){{top.x, top.y, -top.z}, top, {0.4, 0, 0}, {0, 0.3, 0}, 5});
}

static void add_stone(const ObstacleDraw *draw, double bottom, double top, double left,
                      double right) {
    stone_block(&draw->pen, draw->rng, draw->palette,
                (Box){{0, bottom, left}, {draw->length, top, right}});
}

// Open above its thorns, so that the lane beyond is seen through it.
static void draw_arch(const ObstacleDraw *draw) {
    const double inner = draw->half - ARCH_POST_WIDTH, outer = draw->half + 0.12;
    const double spring = draw->height - 0.4;
    const Tint bar = draw->palette->bark.dark;
    for (int side = -1; side <= 1; side += 2) {
        const double left = min_of(side * inner, side * outer);
        const double right = max_of(side * inner, side * outer);
        add_stone(draw, 0, ARCH_CLEARANCE, left, right);
        add_stone(draw, ARCH_CLEARANCE, spring + 0.1, left, right);
    }
    // Wedges that fan out from a point under the path, with a keystone, and bars down from them.
    for (int stone = -2; stone <= 2; stone++) {
        const Pen wedge =
            pen_turned(pen_moved(draw->pen, xyz(0, draw->height - 1.3, 0)), AXIS_X, stone * 17);
        const double proud = stone == 0 ? 0.06 : 0, z = stone * 0.3;
        stone_block(&wedge, draw->rng, draw->palette,
                    (Box){{-proud, 1.09, -0.2}, {0.3, 1.3 + proud, 0.2}});
        if (abs(stone) < 2)
            pen_limb(&draw->pen, corner(0.1, ARCH_CLEARANCE + 0.25, z, bar),
                     corner(0.1, draw->height - 0.15, z, bar), 0.03, 0.03, 3);
    }
    const ObstacleDraw front = {pen_moved(draw->pen, xyz(-0.08, 0, 0)), draw->rng,
                                .half = draw->half};
    add_thorn_row(&front, ARCH_CLEARANCE + 0.3, xyz(-0.04, -0.36, 0), 7);
}

static void draw_rail(const ObstacleDraw *draw) {
    const Tones wood = draw->palette->timber;
    for (int side = -1; side <= 1; side += 2) {
        const double z = side * (draw->half - ARCH_POST_WIDTH / 2);
        pen_block(&draw->pen,
                  (Box){{0.06, 0, z - ARCH_POST_WIDTH / 2},
                        {draw->length - 0.06, draw->height + 0.08, z + ARCH_POST_WIDTH / 2}},
                  0.04, (Tones){tones_at(wood, 0.3), draw->palette->bark.dark});
    }
    pen_block(&draw->pen,
              (Box){{0, RAIL_CLEARANCE + 0.04, -draw->half - 0.08},
                    {draw->length, draw->height, draw->half + 0.08}},
              0.05, (Tones){tones_at(wood, 0.55), wood.dark});
    add_thorn_row(draw, draw->height - 0.1, xyz(-0.06, -0.3, 0), 7);
}

static void draw_boulder(const ObstacleDraw *draw) {
    const Pen middle = pen_moved(draw->pen, xyz(draw->length / 2, 0, 0));
    stone_rock(&middle, draw->rng, draw->palette, xyz(draw->length, draw->height, draw->half * 2));
    stone_moss(&middle, draw->rng, draw->palette, xyz(0, draw->height - 0.03, 0), 0.52);
    add_thorn_cross(draw, -0.04);
}

static void draw_pillar(const ObstacleDraw *draw) {
    static const struct {
        double top, inset; // as shares of its height and in metres
    } drums[] = {{0.16, -0.04}, {0.5, 0.1}, {0.84, 0.12}, {1, -0.02}};
    double bottom = 0;
    for (size_t i = 0; i < COUNT_OF(drums); i++) {
        const double inset = drums[i].inset;
        const double top = drums[i].top * draw->height;
        stone_block(&draw->pen, draw->rng, draw->palette,
                    (Box){{inset, bottom, inset - draw->half},
                          {draw->length - inset, top, draw->half - inset}});
        bottom = top;
    }
    stone_moss(&draw->pen, draw->rng, draw->palette, xyz(draw->length * 0.4, draw->height, 0.25),
               0.5);
    add_thorn_cross(draw, 0);
}

static void draw_wall(const ObstacleDraw *draw) {
    const int courses = 3;
    const int stones = cuts_of(draw->length, 1.8);
    for (int course = 0; course < courses; course++)
        for (int stone = 0; stone < stones + course % 2; stone++) {
            const double from = (stone - 0.5 * (course % 2)) / stones;
            const Box box = {
                {max_of(from, 0) * draw->length, draw->height * course / courses, -draw->half},
                {min_of(from + 1.0 / stones, 1) * draw->length,
                 draw->height * (course + 1) / courses, draw->half}};
            stone_block(&draw->pen, draw->rng, draw->palette, box);
            if (course == courses - 1 && stone % 2 == 0)
                stone_moss(
                    &draw->pen, draw->rng, draw->palette,
                    xyz(box_centre(box).x, draw->height - 0.02, rng_between(draw->rng, -0.3, 0.3)),
                    0.5);
        }
    add_thorn_cross(draw, -0.04);
    add_side_thorns(draw, 0.2, draw->height * 0.5);
}

// A level's own solid: dressed stone, in slabs.
static void draw_box(const ObstacleDraw *draw) {
    const int along = cuts_of(draw->length, LONGEST_FACE);
    const int across = (int)min_of(cuts_of(draw->half * 2, LONGEST_FACE), 8);
    const Tones stone = draw->palette->stone;
    for (int i = 0; i < along; i++)
        for (int j = 0; j < across; j++) {
            const Box box = {{draw->length * i / along, 0, draw->half * (2.0 * j / across - 1)},
                             {draw->length * (i + 1) / along, draw->height,
                              draw->half * (2.0 * (j + 1) / across - 1)}};
            const Vec3 half = box_half(box);
            pen_block(&draw->pen, box, min_of(0.05, min_of(half.x, min_of(half.y, half.z)) / 2),
                      (Tones){tones_at(stone, rng_between(draw->rng, 0.65, 0.95)), stone.dark});
        }
}

// A floor above or below the path: a bank of the same stone, with the path's own earth on top.
static void draw_floor(const ObstacleDraw *draw) {
    const double topping = min_of(0.22, draw->height / 2);
    const int along = cuts_of(draw->length, LONGEST_FACE);
    const Tones earth = draw->palette->earth;
    ObstacleDraw bank = *draw;
    bank.height -= topping;
    draw_box(&bank);
    for (int i = 0; i < along; i++) {
        const Box box = {
            {draw->length * i / along - (i ? 0 : 0.05), bank.height, -draw->half - 0.05},
            {draw->length * (i + 1) / along, draw->height, draw->half + 0.05}};
        pen_block(&draw->pen, box, 0,
                  (Tones){tones_at(earth, rng_between(draw->rng, 0.88, 1)), tones_at(earth, 0.6)});
    }
}

static void (*const painters[PART_KIND_COUNT])(const ObstacleDraw *draw) = {
    [PART_BOX] = draw_box,     [PART_LOG] = draw_log,       [PART_HEDGE] = draw_hedge,
    [PART_ARCH] = draw_arch,   [PART_RAIL] = draw_rail,     [PART_BOULDER] = draw_boulder,
    [PART_WALL] = draw_wall,   [PART_PILLAR] = draw_pillar, [PART_WAGON] = draw_wagon,
    [PART_FLOOR] = draw_floor,
};

void obstacle_add(Model *model, const ArtContext *art, const Part *part, double origin) {
    if (!painters[part->kind] || (part->kind == PART_FLOOR && fabs(part->box.max.y) < PATH_FLUSH))
        return;
    const Vec3 centre = vec_sub(box_centre(part->box), xyz(origin, 0, 0));
    const Vec3 half = box_half(part->box);
    Rng rng = rng_stream(art->seed + (uint64_t)obstacle_lane(part), "obstacle",
                         (uint64_t)(int64_t)part->box.min.x);
    Pen pen = pen_turned(pen_moved(pen_for(model), centre), AXIS_Y, -part->yaw);
    // Less fog than the scenery has makes an obstacle stand out.
    pen = pen_finished(pen_moved(pen, xyz(-half.x, -half.y, 0)), (Finish){.lit = 1, .fog = 0.6});
    Palette palette = *art->palette;
    palette.stone = palette.obstacle;
    const ShadowCaster caster = lanes_shadow_begin(&pen);
    painters[part->kind](&(ObstacleDraw){pen, &rng, art, &palette, half.x * 2, half.y * 2, half.z});
    // A level's boxes have no ground under them.
    if (part->kind != PART_BOX && part->kind != PART_FLOOR)
        lanes_shadow_cast(&caster, art, xyz(origin, 0, 0));
}
