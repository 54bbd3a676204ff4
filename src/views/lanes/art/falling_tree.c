// A tree that falls across the path as the runner nears, and the mark of where it will lie. Its
// thorns point up if it is to be jumped, and hang if it is to be slid under.
#include "core/base/memory.h"
#include "core/world/obstacle.h"
#include "engine/mesh/primitives.h"
#include "scene/props/props.h"
#include "views/lanes/art/lanes_art.h"

#define SHUDDER_SECONDS 0.9 // before it falls
#define DUST_SECONDS 0.7
#define LEAST_GAP 0.4 // under a trunk that is propped up

typedef struct {
    double length, tall, wide; // the last two are radii
    double on_path;            // the share of its length, from its foot, that has thorns
    bool hangs, has_crown;
} Trunk;

static int joints_of(const Trunk *trunk) {
    return (int)clamp(trunk->length * trunk->on_path / 0.5, 2, 24);
}

// The trunk starts at the pen, and lies `along` (1 or -1) its z.
static void add_trunk(const FrameContext *frame, const Pen *pen, Rng *rng, const Trunk *trunk,
                      int along) {
    const Palette *palette = frame->art->palette;
    const double length = along * trunk->length, tall = trunk->tall, wide = trunk->wide;
    const Tint bark = tones_at(palette->bark, 0.8), dark = tones_at(palette->bark, 0.35);
    const double tip = length + along * (trunk->has_crown ? 3 : 0.12);
    const Section sections[] = {{{0, 0, -0.15 * along}, tall * 0.6, wide * 0.6, palette->root},
                                {{0, 0, 0}, tall * 1.2, wide * 1.2, dark},
                                {{0, 0, length * 0.3}, tall * 1.05, wide * 1.05, bark},
                                {{0, 0, length * 0.65}, tall, wide, dark},
                                {{0, 0, length}, tall * 0.92, wide * 0.92, bark},
                                {{0, 0, tip}, tall * 0.4, wide * 0.4, palette->root}};
    pen_loft(pen, &(Loft){sections, COUNT_OF(sections), 8, .up = {0, 1, 0}});
    for (int i = 0; i < 3 && trunk->has_crown; i++)
        mover_add_crown(frame, pen, rng,
                        xyz(0, i % 2 ? 0.9 : 0.1, length + along * (0.9 + 1.1 * i)),
                        1.35 - 0.15 * i);
    const double way = trunk->hangs ? -1 : 1, y = way * tall * 0.25;
    thorn_patch_add(pen, rng,
                    &(ThornPatch){{-wide, y, along * 0.8},
                                  {-wide, y, (length - along * 0.1) * trunk->on_path},
                                  {0, 0.05, 0},
                                  {-0.08, way * (tall * 0.7 + 0.26), 0},
                                  joints_of(trunk)});
}

// A band on the path, and over it a ghost of the trunk with teeth that point as its thorns will.
static void add_mark(const FrameContext *frame, const Box *box, double ground, bool hangs) {
    const Pen pen = pen_finished(mover_pen(frame, xyz(box->min.x, 0, 0)), (Finish){0});
    const double left = max_of(box->min.z, -PATH_HALF_WIDTH),
                 right = min_of(box->max.z, PATH_HALF_WIDTH);
    const double beat = frame->options.flashless ? 0 : sin(frame->seconds * 12);
    const Tint band = tint_fade(accents.thorn.dark, 0.6),
               ghost = tint_fade(accents.thorn.light, 0.3 + 0.08 * beat),
               tooth = tint_fade(accents.thorn.light, 0.9);
    const double y = ground + 0.08, far = box->max.x - box->min.x + 0.5;
    pen_quad(&pen, corner(-1, y, left, band), corner(-1, y, right, band),
             corner(far, y, right, band), corner(far, y, left, band));
    pen_quad(&pen, corner(0, box->min.y, left, ghost), corner(0, box->min.y, right, ghost),
             corner(0, box->max.y, right, ghost), corner(0, box->max.y, left, ghost));
    const double root = hangs ? box->max.y : box->min.y, tip = hangs ? box->min.y : box->max.y;
    const int teeth = (int)clamp((right - left) / 0.9, 1, 8);
    for (int i = 0; i < teeth; i++)
        pen_triangle(&pen, corner(0, root, lerp(left, right, (double)i / teeth), tooth),
                     corner(0, root, lerp(left, right, (i + 1.0) / teeth), tooth),
                     corner(0, tip, lerp(left, right, (i + 0.5) / teeth), tooth));
}

// The stump that it breaks from, and for one that hangs the rock that its top comes down on.
static void add_rests(const FrameContext *frame, Rng *rng, const Trunk *trunk, Vec3 hinge,
                      Vec3 far_foot) {
    const Palette *palette = frame->art->palette;
    const Pen stump = mover_pen(frame, xyz(hinge.x, far_foot.y, hinge.z));
    const double height = hinge.y - far_foot.y;
    pen_limb(&stump, corner(0, -1, 0, palette->bark.dark),
             corner(0, height + 0.1, 0, palette->bark.light), trunk->wide * 1.9, trunk->wide * 1.15,
             7);
    pen_limb(&stump, corner(0, height + 0.1, 0, palette->root),
             corner(0, height + 0.45, 0, palette->root), trunk->wide * 1.15, 0, 7);
    const Pen rock = mover_pen(frame, far_foot);
    if (trunk->hangs && trunk->has_crown)
        stone_rock(&rock, rng, palette, xyz(1.3, height - trunk->tall + 0.1, 1.1));
}

void falling_tree_draw(const FrameContext *frame, const Part *part) {
    const Box *box = &part->box;
    const Vec3 middle = box_centre(*box), half = box_half(*box);
    Rng rng = mover_rng(frame, part);
    const int either = rng_chance(&rng, 0.5) ? 1 : -1;
    const int side = fabs(middle.z) < 0.01 ? either : middle.z > 0 ? 1 : -1;
    const double ground = land_at(frame->run->course, middle.x).height;
    const double far_z = middle.z - side * half.z;
    const bool spans = -side * far_z > PATH_HALF_WIDTH;
    const Trunk trunk = {
        2 * half.z, half.y, half.x, spans ? 0.88 : 1, box->min.y - ground > LEAST_GAP, spans};
    const Vec3 hinge = {middle.x, middle.y, middle.z + side * half.z};
    add_rests(frame, &rng, &trunk, hinge, xyz(middle.x, ground, far_z + side * 0.3));

    const double away = tree_seconds_away(&frame->run->move_context, part, mover_runner_x(frame));
    const double fallen =
        clamp((TREE_FALL_SECONDS - away) / (TREE_FALL_SECONDS - TREE_DOWN_SECONDS), 0, 1);
    const double since = (TREE_DOWN_SECONDS - away) / DUST_SECONDS;
    const double shudder = 2.5 * sin(away * 34) * (1 - fallen) *
                           smoothstep(SHUDDER_SECONDS, 0, away - TREE_FALL_SECONDS);
    const double bounce = since > 0 && since < 0.3 ? 2.5 * sin(since / 0.3 * FULL_TURN / 2) : 0;
    const Pen pen = pen_turned(mover_pen(frame, hinge), AXIS_X,
                               side * (86 * (1 - fallen * fallen) + shudder + bounce));
    add_trunk(frame, &pen, &rng, &trunk, -side);

    const Pen flat = pen_finished(mover_pen(frame, xyz(middle.x, ground + 0.05, 0)), (Finish){0});
    const Tint shadow = tint_fade(frame->art->palette->shadow, 0.42 * fallen);
    pen_quad(&flat, corner(-0.7, 0, box->min.z, shadow), corner(-0.7, 0, box->max.z, shadow),
             corner(0.7, 0, box->max.z, shadow), corner(0.7, 0, box->min.z, shadow));
    if (fallen < 1)
        add_mark(frame, box, ground, trunk.hangs);
    // Behind the trunk, whose thorns must show.
    for (int puff = 0; since > 0 && since < 1 && puff < 7; puff++)
        mover_add_dust(frame,
                       xyz(box->max.x + 0.4, ground + 0.4 + since * (1 + puff % 2),
                           lerp(box->min.z, box->max.z, puff / 6.0)),
                       1.1, since);
}
