// The deer that cross the three-lane path.
#include "core/base/memory.h"
#include "engine/mesh/primitives.h"
#include "views/lanes/art/lanes_art.h"

#define BACK_HEIGHT 1.08

enum {
    LEGS = 4 // the two fore legs, then the two hind
};

typedef struct {
    double stride;       // metres
    double swing, fold;  // degrees, of a leg and of its knee
    double hop, rock;    // metres and degrees, of the body
    double phases[LEGS]; // in strides
} Gait;

static const Gait walk = {1.3, 24, 40, 0.02, 1, {0, 0.5, 0.75, 0.25}};
static const Gait bound = {2.8, 52, 70, 0.34, 11, {0, 0.07, 0.5, 0.57}};

static void add_leg(const Pen *body, const Palette *palette, const Gait *gait, int leg,
                    double angle) {
    const bool is_hind = leg >= 2;
    const double own = angle + gait->phases[leg] * FULL_TURN;
    const MeshPoint joint = corner(0, 0, 0, palette->hide);
    Pen pen = pen_moved(*body, xyz(is_hind ? -0.48 : 0.38, -0.04, leg % 2 ? 0.12 : -0.12));
    pen = pen_turned(pen, AXIS_Z, gait->swing * sin(own) - (is_hind ? 14 : 0));
    pen_limb(&pen, joint, corner(0, -0.55, 0, palette->hide), is_hind ? 0.2 : 0.14, 0.06, 4);
    const double fold = gait->fold * max_of(cos(own), 0);
    pen = pen_turned(pen_moved(pen, xyz(0, -0.52, 0)), AXIS_Z, is_hind ? 16 + fold * 0.5 : -fold);
    pen_limb(&pen, joint, corner(0, -0.54, 0, palette->bark.dark), 0.062, 0.045, 4);
}

// Antlers are thorns, like those of every other hazard.
static void add_antler(const Pen *head, double side) {
    const Pen vivid = pen_finished(*head, (Finish){.lit = 0.35});
    MeshPoint last = corner(0, 0.06, side * 0.05, accents.thorn.dark);
    for (int tine = 1; tine <= 3; tine++) {
        const MeshPoint next = corner(tine * (side * 0.07 - 0.1), 0.06 + tine * 0.16,
                                      side * tine * 0.1, tones_at(accents.thorn, tine / 3.0));
        pen_limb(&vivid, last, next, 0.05, 0.045, 3);
        lanes_add_thorn(head, next.at, xyz(0.36 - 0.15 * tine, 0.1 + 0.05 * tine, 0));
        last = next;
    }
}

static void add_head(const Pen *body, const Palette *palette, double nod) {
    const Tint hide = palette->hide;
    const Section neck[] = {{{0, 0, 0}, 0.25, 0.18, hide},
                            {{0.2, 0.32, 0}, 0.16, 0.12, hide},
                            {{0.26, 0.6, 0}, 0.11, 0.1, hide}};
    const Section skull[] = {{{-0.12, 0, 0}, 0.07, 0.07, hide},
                             {{0.04, 0, 0}, 0.14, 0.12, hide},
                             {{0.28, -0.08, 0}, 0.065, 0.06, palette->bark.dark},
                             {{0.34, -0.09, 0}, 0.04, 0.04, palette->bark.dark}};
    const Pen base = pen_turned(pen_moved(*body, xyz(0.42, 0.06, 0)), AXIS_Z, nod);
    const Pen head = pen_moved(base, neck[2].at);
    pen_loft(&base, &(Loft){neck,
                            COUNT_OF(neck),
                            6,
                            {-1, 0, 0},
                            .open = true,
                            .belly = &palette->plaster,
                            .banded = true});
    pen_loft(&head, &(Loft){skull, COUNT_OF(skull), 6, {0, 1, 0}, .banded = true});
    for (int side = -1; side <= 1; side += 2) {
        pen_limb(&head, corner(-0.05, 0.05, side * 0.07, hide),
                 corner(-0.27, 0.16, side * 0.2, palette->plaster), 0.07, 0, 3);
        pen_diamond(&head, xyz(0.09, 0.03, side * 0.112), xyz(0.035, 0, 0), xyz(0, 0.03, 0),
                    accents.eye);
        add_antler(&head, side);
    }
}

void lanes_add_deer(const Pen *pen, const Palette *palette, double metres, bool bounding) {
    const Gait *gait = bounding ? &bound : &walk;
    const double angle = metres / gait->stride * FULL_TURN;
    const Tint hide = palette->hide;
    const Section trunk[] = {{{-0.74, 0.04, 0}, 0.13, 0.12, palette->plaster},
                             {{-0.58, 0, 0}, 0.28, 0.22, hide},
                             {{-0.08, 0, 0}, 0.25, 0.21, hide},
                             {{0.36, 0.02, 0}, 0.32, 0.23, hide},
                             {{0.6, 0.1, 0}, 0.18, 0.15, hide}};
    const Pen body =
        pen_turned(pen_moved(*pen, xyz(0, BACK_HEIGHT + gait->hop * (sin(angle) + 0.7) / 1.7, 0)),
                   AXIS_Z, gait->rock * cos(angle));
    pen_loft(&body, &(Loft){trunk, COUNT_OF(trunk), 6, {0, 1, 0}, .banded = true});
    pen_limb(&body, corner(-0.68, 0.1, 0, palette->plaster),
             corner(-0.92, 0.36, 0, palette->plaster), 0.1, 0, 4);
    add_head(&body, palette, 4 * sin(angle * 2) - gait->rock * cos(angle));
    for (int leg = 0; leg < LEGS; leg++)
        add_leg(&body, palette, gait, leg, angle);
    for (int spine = 0; spine < 4; spine++)
        lanes_add_thorn(&body, xyz(0.2 - 0.24 * spine, 0.22, 0), xyz(-0.1, 0.3 - 0.03 * spine, 0));
}
