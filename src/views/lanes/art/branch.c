// A limb to run along, and the trees beside the path that hold it out. It turns to glass for a
// runner who passes under it, since the chase camera is above it.
#include "core/base/memory.h"
#include "core/world/obstacle.h"
#include "engine/mesh/primitives.h"
#include "scene/fade.h"
#include "scene/props/trees.h"
#include "views/lanes/art/lanes_art.h"

#define TRUNK_Z 4.7
#define TREE_METRES 15.0 // of limb that one tree holds
#define JOINT_METRES 2.5
#define GLASS 0.32

enum {
    MOST_JOINTS = 16
};

void mover_add_crown(const FrameContext *frame, const Pen *pen, Rng *rng, Vec3 at, double radius) {
    const Palette *palette = frame->art->palette;
    const double snowy = BIOME_BLEND(frame->art->biome, snowy);
    Foliage foliage = foliage_of(frame->art);
    foliage.leaves = (Tones){tint_mix(palette->crowns[0].light, palette->snow, snowy),
                             tint_mix(palette->crowns[0].dark, palette->evergreen.dark, snowy)};
    foliage.seen_from = xyz(-1, 0, 0);
    foliage.is_coarse = art_is_low_detail(frame->art);
    foliage.leaf_size = 0.2;
    foliage.tuck = 0.1;
    const Pen own = pen_scaled(pen_moved(*pen, at), radius / 0.75);
    tree_clump(&own, rng, &foliage, xyz(0, 0, 0), 0.75);
}

// The pen is level with the top of the limb, and the trunk goes down `drop` from it.
static void add_tree(const FrameContext *frame, const Pen *pen, Rng *rng, double drop, int side) {
    const Tones bark = frame->art->palette->bark;
    const Section trunk[] = {{{0, -drop - 1, 0}, 1, 1, bark.dark},
                             {{0, 0.8 - drop, 0}, 0.6, 0.6, bark.dark},
                             {{0, -0.5, 0}, 0.6, 0.6, bark.light},
                             {{0, 3.4, side * 0.9}, 0.28, 0.28, bark.dark}};
    pen_loft(pen, &(Loft){trunk, COUNT_OF(trunk), 7, {1, 0, 0}, .open = true});
    for (int i = 0; i < 3; i++)
        mover_add_crown(frame, pen, rng, xyz(0.5 * i - 0.5, 3.4 + 1.2 * (i % 2), side * (0.3 + i)),
                        1.5);
}

// Flat on top, where a pale worn track shows how wide it is.
static void add_limb(const Pen *pen, const Palette *palette, Vec3 size) {
    const int joints = (int)clamp(ceil(size.x / JOINT_METRES), 1, MOST_JOINTS);
    const Tint worn = tint_mix(palette->timber.light, palette->earth.light, 0.6);
    Section sections[MOST_JOINTS + 1];
    for (int i = 0; i <= joints; i++) {
        const double x = size.x * i / joints, next = size.x * (i + 1) / joints;
        sections[i] = (Section){{x, -0.27, 0},
                                0.27,
                                size.z * (i % 2 ? 0.54 : 0.6),
                                tones_at(palette->bark, i % 2 ? 0.6 : 1)};
        const double near = size.z * (i % 2 ? 0.3 : 0.36), far = size.z * 0.66 - near;
        const Tint tint = tint_scale(worn, i % 2 ? 0.9 : 1);
        if (i == joints)
            break;
        pen_quad(pen, corner(x, 0.02, -near, tint), corner(x, 0.02, near, tint),
                 corner(next, 0.02, far, tint), corner(next, 0.02, -far, tint));
        for (int leaf = 0; leaf < 3; leaf++) {
            const double z = (i % 2 ? 1 : -1) * (size.z / 2 + 0.12);
            pen_diamond(pen, xyz(x + 0.5 + 0.35 * leaf, -0.1, z),
                        xyz(0.2 * (leaf - 1), 0.08, z * 0.3), xyz(0.18, 0, 0),
                        tones_at(palette->crowns[0], 0.4 * leaf));
        }
    }
    pen_loft(pen, &(Loft){sections, (size_t)joints + 1, 8, .up = {0, 1, 0}});
}

void branch_draw(const FrameContext *frame, const Part *part) {
    const Palette *palette = frame->art->palette;
    const Box *box = &part->box;
    const Vec3 size = vec_sub(box->max, box->min), feet = frame->fox.feet;
    const Vec3 start = {box->min.x, box->max.y, box_centre(*box).z};
    const Pen pen = mover_pen(frame, start);
    Rng rng = mover_rng(frame, part);
    const int either = rng_chance(&rng, 0.5) ? 1 : -1;
    const int side = fabs(start.z) < 0.5 ? either : start.z > 0 ? 1 : -1;
    const int trees = (int)clamp(ceil(size.x / TREE_METRES), 1, 3);
    const double out = side * max_of(TRUNK_Z, fabs(start.z) + 2) - start.z;
    const double drop = start.y - land_at(frame->run->course, start.x).height;
    for (int i = 0; i < trees; i++) {
        const Pen tree = pen_moved(pen, xyz(size.x * i / trees, 0, out));
        add_tree(frame, &tree, &rng, drop, side);
    }

    const ModelMark first = model_mark(frame->moving);
    add_limb(&pen, palette, size);
    for (int i = 0; i < trees; i++) {
        const double x = size.x * i / trees;
        const Section bough[] = {{{x, -0.75, out}, 0.45, 0.45, palette->bark.dark},
                                 {{x + 0.3, -0.3, out * 0.5}, 0.27, 0.36, palette->bark.light},
                                 {{x + 1.4, -0.28, 0}, 0.24, 0.5, palette->bark.light}};
        pen_loft(&pen, &(Loft){bough, COUNT_OF(bough), 6, {0, 1, 0}, .open = true});
    }
    const double under = smoothstep(1, 1.9, start.y - feet.y) * smoothstep(20, 8, start.x - feet.x);
    const double passed = smoothstep(0, 2, feet.x - box->max.x);
    fade_since(first, lerp(1, GLASS, max_of(under, passed)), vec_sub(frame->camera.eye, feet));

    // Its shadow shows which lane it is over.
    const Pen flat = pen_finished(pen, (Finish){0});
    const Tint shadow = tint_fade(palette->shadow, 0.22);
    const int joints = (int)clamp(ceil(size.x / JOINT_METRES), 1, MOST_JOINTS);
    for (int i = 0; i < joints; i++) {
        const double from = size.x * i / joints, to = size.x * (i + 1) / joints, z = size.z * 0.4;
        const Land land = land_at(frame->run->course, start.x + from);
        const double y = (land.is_water ? CROSSING_LEVEL : land.height) + 0.05 - start.y;
        const double next = y + land.slope * (to - from);
        pen_quad(&flat, corner(from, y, -z, shadow), corner(from, y, z, shadow),
                 corner(to, next, z, shadow), corner(to, next, -z, shadow));
    }
}
