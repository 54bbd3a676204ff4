// Thorns, which mark whatever ends a run.
#include "engine/mesh/primitives.h"
#include "views/lanes/art/lanes_art.h"

static const Finish vivid = {.lit = 0.25};

void lanes_add_thorn(const Pen *pen, Vec3 foot, Vec3 reach) {
    const Pen own = pen_finished(*pen, vivid);
    pen_limb(&own, (MeshPoint){foot, tones_at(accents.thorn, 0.85)},
             (MeshPoint){vec_add(foot, reach), tint_mix(accents.thorn.light, accents.cream, 0.3)},
             vec_length(reach) * 0.28, 0, 4);
}

void thorn_patch_add(const Pen *pen, Rng *rng, const ThornPatch *patch) {
    const Pen own = pen_finished(*pen, vivid);
    const double stray = vec_length(patch->reach) * 0.25;
    MeshPoint last = {0};
    for (int joint = 0; joint < patch->joints; joint++) {
        const Vec3 on_line = vec_lerp(patch->from, patch->to, joint / (patch->joints - 1.0));
        const MeshPoint next = {vec_along(on_line, patch->wander, joint % 2 ? 1 : -1),
                                tones_at(accents.thorn, joint % 2 ? 0.3 : 0)};
        if (joint > 0)
            pen_limb(&own, last, next, 0.055, 0.055, 3);
        lanes_add_thorn(pen, next.at,
                        vec_add(patch->reach, vec_scatter(rng, xyz(stray, stray, stray))));
        last = next;
    }
}

void thorn_cross_add(const Pen *pen, Rng *rng, Vec3 top) {
    const double z = top.z * 0.72;
    for (int side = -1; side <= 1; side += 2)
        thorn_patch_add(pen, rng,
                        &(ThornPatch){{top.x, top.y * 0.14, side * z},
                                      {top.x + 0.04, top.y * 0.76, -side * z},
                                      {0, 0.07, 0},
                                      {-0.16, 0.3, side * 0.2},
                                      5});
}
