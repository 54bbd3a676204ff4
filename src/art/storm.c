#include "art/storm.h"

#include "art/noise.h"
#include "base/memory.h"

#define CREST_HEIGHT 11.0

// One wall of billows. Those behind the course lead and catch the sun; those in front are darkest.
typedef struct {
    double z;
    double lead;     // how far ahead of the front it stands
    double overhang; // how much further its crest leans out, at full menace
    double radius;   // of a billow
    double climb;    // m/s at which billows roll up it
    double lightness;
} Bank;

// From near to far, so that what is hidden is not shaded.
static const Bank banks[] = {
    {4.4, -4.6, 2.5, 1.9, 1.2, 0.0},  {3.6, -2.3, 4.0, 1.5, 1.9, 0.14},
    {2.8, 0, 4.5, 1.15, 2.8, 0.3},    {-5.0, 0.7, 8.0, 1.45, 2.0, 0.52},
    {-6.0, 1.2, 12.5, 1.8, 1.3, 0.8},
};

static double front_at(const Bank *bank, const StormShape *shape, double y) {
    const double rise = smoothstep(1.5, CREST_HEIGHT + 3, y);
    const double skirt = 0.7 * smoothstep(0, -5, y);
    return bank->lead + skirt + lerp(0.12, 1, shape->menace) * bank->overhang * rise;
}

// How bright the lightning is, from 0 to 1. A strike fades without flickering, and they are over a
// second apart, to keep well under the rate that troubles photosensitive players.
static double flash_at(const StormShape *shape, int64_t *strike) {
    const double period = 1.3;
    *strike = (int64_t)floor(shape->seconds / period);
    if (noise_cell(0, *strike, 0) > 0.1 + shape->menace * 1.2)
        return 0;
    return smoothstep(0.36, 0.05, fraction_of(shape->seconds / period));
}

// A disc with a crescent of light on the side of the sun.
static void add_billow(const Pen *pen, Vec3 centre, double radius, Tones body, Tint rim) {
    const int sides = 16;
    const Corner middle = {centre, body.dark};
    Corner last[2];
    for (int side = 0; side <= sides; side++) {
        const Vec3 out = space_heading(FULL_TURN * side / sides);
        const double sunny = max_of(vec_dot(out, xyz(0.82, 0.57, 0)), 0);
        const Tint tint = tones_at(body, sunny);
        const Corner next[2] = {{space_along(centre, out, radius * (1 - 0.13 * sunny)), tint},
                                {space_along(centre, out, radius), tint_mix(tint, rim, sunny)}};
        if (side > 0)
            pen_triangle(pen, middle, last[0], next[0]);
        if (side > 0 && vec_dot(out, xyz(0.82, 0.57, 0)) > -0.4)
            pen_quad(pen, (Corner){last[0].at, last[1].tint}, last[1], next[1],
                     (Corner){next[0].at, next[1].tint});
        last[0] = next[0];
        last[1] = next[1];
    }
}

static void add_bank(const Pen *pen, const Palette *palette, const StormShape *shape, size_t index,
                     double flash) {
    const Bank *bank = &banks[index];
    const double lightness = bank->lightness + 0.14 * flash;
    const Tones body = {tones_at(accents.storm, lightness + 0.12),
                        tones_at(accents.storm, lightness)};
    const Tint rim = tint_mix(tones_at(accents.storm, lightness + 0.36), palette->haze,
                              bank->lightness * bank->lightness * 1.1);
    const double spacing = bank->radius * 0.8;
    const double rolled = shape->seconds * bank->climb;
    const int64_t first = (int64_t)floor((shape->bottom - rolled) / spacing) - 2;
    const int64_t last = (int64_t)floor((shape->top - rolled) / spacing) + 2;
    for (int64_t billow = first; billow <= last; billow++) {
        const double y = (double)billow * spacing + rolled;
        const double luck = noise_cell(index, billow, 1);
        const double swell = sin(shape->seconds * 1.7 + luck * 40);
        const double radius = bank->radius * (0.65 + 0.6 * luck + 0.07 * swell);
        const double front = front_at(bank, shape, y);
        const double x = front - radius + bank->radius * 0.5 * noise_cell(index, billow, 2);
        if (x + radius > shape->left)
            add_billow(pen, xyz(x, y, 0.02 + 0.1 * noise_cell(index, billow, 3)), radius, body,
                       rim);

        // The body of the bank, back to where the one in front of it takes over.
        const double back = index ? banks[index - 1].lead - 3 : shape->left - 1;
        const double edges[2] = {front - bank->radius * 0.7,
                                 front_at(bank, shape, y + spacing) - bank->radius * 0.7};
        if (max_of(edges[0], edges[1]) > max_of(back, shape->left))
            pen_quad(pen, corner(back, y, 0, body.dark), corner(edges[0], y, 0, body.dark),
                     corner(edges[1], y + spacing, 0, body.dark),
                     corner(back, y + spacing, 0, body.dark));
    }
}

static void add_bolt(const Pen *pen, Rng *rng, Vec3 from, double drop, double flash) {
    const Pen glow = pen_finished(*pen, (Finish){.additive = 0.8});
    const Tint core = tint_fade(accents.lightning, min_of(flash * 1.5, 0.99));
    const int joints = 9;
    pen_halo(&glow, (Oval){vec_add(from, xyz(-1, -drop / 2, -0.1)), 3.2, drop * 0.62, 10},
             tint_fade(accents.storm.light, 0.55 * flash));
    for (int joint = 0; joint < joints; joint++) {
        const double aside = (joint % 2 ? 0.7 : -1.1) * rng_between(rng, 0.2, 1);
        const Vec3 to = vec_add(from, xyz(aside, -drop / joints * rng_between(rng, 0.6, 1.4), 0));
        const double half = 0.011 * (joints - joint);
        pen_stroke(pen, (Corner){from, core}, (Corner){to, core}, half + 0.011, half);
        if (joint % 3 == 1)
            pen_stroke(pen, (Corner){to, core},
                       (Corner){vec_add(to, xyz(rng_between(rng, -1.6, 1.6), -1.3, 0)), core},
                       half * 0.6, 0);
        from = to;
    }
}

static void add_rain(const Pen *pen, const StormShape *shape) {
    const int drops = (int)(14 + 70 * shape->menace);
    const double reach = 2 + 6 * shape->menace;
    const Vec3 slant = {0.42, -1, 0};
    for (int drop = 0; drop < drops; drop++) {
        const double fallen = fraction_of(shape->seconds * 1.3 + noise_cell(1, drop, 0));
        const Vec3 start = {lerp(-10, reach - 4, noise_cell(1, drop, 1)), CREST_HEIGHT, 0};
        const Vec3 head = space_along(start, slant, fallen * 17);
        const Tint tint = tint_fade(accents.lightning, 0.42 * sin(fallen * FULL_TURN / 2));
        pen_stroke(pen, (Corner){head, tint},
                   (Corner){space_along(head, slant, -1.1), tint_fade(tint, 0)}, 0.022, 0);
    }
}

// A pen for the plane at depth `z`, scaled so that it is seen to line up with the plane z = 0.
static Pen pen_at_depth(const Pen *pen, const StormShape *shape, Vec3 vanishing_point, double z) {
    const double share = z / shape->eye_distance;
    const Vec3 offset = {vanishing_point.x * share, vanishing_point.y * share, z};
    return pen_finished(pen_scaled(pen_moved(*pen, offset), 1 - share), (Finish){0});
}

void storm_add(const Pen *pen, const Palette *palette, const StormShape *shape,
               Vec3 vanishing_point) {
    int64_t strike;
    const double flash = flash_at(shape, &strike);
    for (size_t i = 0; i < COUNT_OF(banks); i++) {
        const Pen bank = pen_at_depth(pen, shape, vanishing_point, banks[i].z);
        add_bank(&bank, palette, shape, i, flash);
    }
    const Pen nearest = pen_at_depth(pen, shape, vanishing_point, 5);
    add_rain(&nearest, shape);
    if (flash > 0) {
        Rng rng = rng_stream(0, "lightning", (uint64_t)strike);
        const Vec3 from = {rng_between(&rng, -1.5, 0.5) + shape->menace, CREST_HEIGHT - 1, 0};
        add_bolt(&nearest, &rng, from, CREST_HEIGHT - 1, flash);
    }
}
