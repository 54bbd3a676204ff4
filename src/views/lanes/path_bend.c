// The three-lane path's cosmetic bends and hills.
#include "engine/mesh/mesh_math.h"
#include "views/lanes/lanes_view_internal.h"

static BendWave wave_at(uint64_t seed, double x, double amplitude, double wavelength) {
    const double start = noise_cell(seed, (int64_t)wavelength, 0);
    return (BendWave){amplitude, FULL_TURN / wavelength,
                      fraction_of(start + x / wavelength) * FULL_TURN};
}

// The wavelengths share no factor, so the path does not repeat itself.
Bend path_bend_at(uint64_t seed, double x) {
    return (Bend){.winding = {wave_at(seed, x, 2.6, 113), wave_at(seed, x, 5, 293)},
                  .rolling = {wave_at(seed, x, 0.4, 109), wave_at(seed, x, 1.5, 233)},
                  .brow = 57,
                  .drop = 0.016};
}

void path_bend_straighten(Bend *bend, const Course *course, double x) {
    const double ahead = 120, behind = 52;
    const Pieces pieces = course_pieces(course, x - behind, x + ahead);
    double share = 1;
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (part_is_gate(part->kind) || part->kind == PART_PLAZA)
                share = min_of(share, smoothstep(35, ahead, part->box.min.x - x) +
                                          smoothstep(8, behind, x - part->box.max.x));
    for (int i = 0; i < BEND_WAVES; i++) {
        bend->winding[i].amplitude *= share;
        bend->rolling[i].amplitude *= share;
    }
}
