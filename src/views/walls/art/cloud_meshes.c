// The cloud that fills the chasm.
#include "core/base/memory.h"
#include "engine/mesh/mesh_math.h"
#include "views/walls/art/walls_art.h"

enum {
    BILLOW_STEPS = 5,
    FLOOR_SIDES = 20
};

// Where one billow meets the next, from -1 to 1.
static double cleft_at(const CloudBank *bank, int billow) {
    const bool is_end = billow == 0 || billow == bank->billows;
    const double shift = is_end ? 0 : 0.6 * (noise_cell(bank->seed, billow, 0) - 0.5);
    return (billow + shift) / bank->billows * 2 - 1;
}

static MeshPoint crest_at(const CloudBank *bank, double across, double swell) {
    const double body = 1 - across * across;
    const double opacity = bank->crest.a < 1 ? bank->crest.a * min_of(body * 1.8, 1) : 1;
    return corner(across * bank->half_width, bank->height * (0.4 + 0.45 * body) + swell, 0,
                  tint_fade(bank->crest, opacity));
}

void cloud_mesh_add_bank(const Pen *pen, const CloudBank *bank) {
    static const Vec3 arc[BILLOW_STEPS] = {
        {0.14, 0.55, 0}, {0.37, 0.95, 0}, {0.63, 0.95, 0}, {0.86, 0.55, 0}, {1, 0, 0}};
    MeshPoint last = crest_at(bank, -1, 0);
    for (int billow = 0; billow < bank->billows; billow++) {
        const double from = cleft_at(bank, billow), to = cleft_at(bank, billow + 1);
        const double swell =
            (to - from) * bank->half_width * lerp(0.13, 0.26, noise_cell(bank->seed, billow, 1));
        // Each half of a billow fans in to the foot of its cleft.
        const MeshPoint feet[2] = {corner(from * bank->half_width, 0, 0, bank->foot),
                                   corner(to * bank->half_width, 0, 0, bank->foot)};
        for (int step = 0; step < BILLOW_STEPS; step++) {
            const MeshPoint next = crest_at(bank, lerp(from, to, arc[step].x), swell * arc[step].y);
            pen_triangle(pen, last, next, feet[step > BILLOW_STEPS / 2]);
            if (step == BILLOW_STEPS / 2)
                pen_triangle(pen, next, feet[1], feet[0]);
            last = next;
        }
    }
}

// Fog is worked out at vertices, so the rings are close where it changes fastest.
void cloud_mesh_add_floor(Model *model, const Palette *palette) {
    static const double radii[] = {0, 12, 24, 36, 50, 66, 85, 110, 145, 200, 300, 1150};
    const Pen pen = pen_lit(pen_turned(pen_for(model), AXIS_X, -90), 0);
    for (size_t i = 1; i < COUNT_OF(radii); i++)
        pen_ring(&pen, circle(xyz(0, 0, 0), radii[i], FLOOR_SIDES), radii[i - 1] / radii[i],
                 palette->light.mist, palette->light.mist);
}
