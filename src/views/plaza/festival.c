// The festival in an adventure's last plaza.
#include "views/plaza/plaza_art.h"

enum {
    ROCKETS = 6,
    STARS = 26,
    CONFETTI = 140,
    SKY_LANTERNS = 26
};

static void add_firework(const Pen *glow, int rocket, double seconds) {
    const double time = seconds / 2.3 + rocket * 0.37, age = fraction_of(time);
    const int64_t shot = (int64_t)time;
    // Fireworks burst over the sea, clear of the lighthouse.
    const Vec3 heart = {(rocket % 3 ? 7 : -21) + 8 * noise_cell(6, rocket, shot),
                        lerp(5.5, 8.5, noise_cell(7, rocket, shot)), -15};
    const double reach = 1.9 * (1 - pow(1 - age, 3)), left = 0.98 * smoothstep(1, 0.55, age);
    const Tint tint = plaza_dye(rocket + (int)(shot % 5));
    pen_halo(glow, circle(heart, 3, 14), tint_fade(tint, 0.5 * (1 - age) * (1 - age)));
    for (int star = 0; star < STARS; star++) {
        const Vec3 out =
            vec_scale(vec_at_angle(FULL_TURN * star / STARS), reach * (star % 2 ? 1 : 0.66));
        const Vec3 tip = vec_sub(vec_add(heart, out), xyz(0, 0.6 * age * age, 0));
        pen_stroke(glow, (MeshPoint){tip, tint_fade(tint, left)},
                   (MeshPoint){vec_along(heart, out, 0.4), tint_fade(tint, 0)}, 0.05, 0);
        pen_glint(glow, tip, 0.16 * left, tint_fade(plaza_dye(3), left));
    }
}

void festival_add(const Pen *pen, const ArtContext *art, double seconds) {
    const Pen glow = pen_finished(*pen, (Finish){.additive = 0.4}),
              paper = pen_finished(*pen, (Finish){0});
    for (int rocket = 0; rocket < ROCKETS; rocket++)
        add_firework(&glow, rocket, seconds);
    for (int i = 0; i < SKY_LANTERNS; i++) {
        const double risen = fraction_of(seconds * 0.025 + noise_cell(8, i, 0));
        const Vec3 at = {lerp(-26, 26, noise_cell(8, i, 1)) + 3 * risen, 2 + 20 * risen,
                         lerp(-30, -16, noise_cell(8, i, 2))};
        const double size = smoothstep(0, 0.1, min_of(risen, 1 - risen));
        pen_disc(&paper, (Oval){at, 0.22 * size, 0.3 * size, 6}, art->palette->flame.light,
                 art->palette->flame.dark);
    }
    for (int i = 0; i < art_count(art, CONFETTI); i++) {
        const double fallen = fraction_of(seconds * 0.12 + noise_cell(9, i, 0)),
                     flutter = seconds * 5 + i;
        const Vec3 at = {lerp(-10, 10, noise_cell(9, i, 1)) + 0.2 * sin(flutter * 0.4),
                         8 * (1 - fallen), lerp(-8, 7, noise_cell(9, i, 2))};
        const Vec3 along = vec_scale(vec_at_angle(flutter * 0.5),
                                     0.085 * smoothstep(0, 0.05, min_of(fallen, 1 - fallen)));
        pen_diamond(&paper, at, along, vec_scale(xyz(-along.y, along.x, 0), 0.7 * sin(flutter)),
                    plaza_dye(i));
    }
}
