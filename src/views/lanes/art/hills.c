// Hills: the lift of a level chunk onto the land, and the cliff where the land steps up or down.
#include "core/base/memory.h"
#include "core/world/obstacle.h"
#include "engine/mesh/primitives.h"
#include "scene/props/props.h"
#include "views/lanes/art/lanes_art.h"

#define LEAST_STEP 0.05
#define LIP_METRES 2.2 // long, since it is seen almost edge on

void lanes_lift_onto_land(Mesh *mesh, size_t first, const Land *land, double origin) {
    for (size_t i = first; i < mesh->count && (land->height != 0 || land->slope != 0); i++) {
        Vertex *vertex = &mesh->vertices[i];
        vertex->position[1] += (float)land_height(land, origin + vertex->position[0]);
        // The light is from the side, and would show a slope no differently from the level.
        const double light = 1 + clamp(land->slope, -0.3, 0.3) * 0.5 * vertex->normal[1] / INT8_MAX;
        for (int channel = 0; channel < 3; channel++)
            vertex->colour[channel] = (uint8_t)min_of(vertex->colour[channel] * light, UINT8_MAX);
    }
}

// The face is turned away from a runner who comes to a drop. What shows is a dark lip across the
// path with the arrows of a way to go, a pennant at each end, and a row of rocks across the land.
static void add_brink(const LanesChunk *chunk, const Pen *pen) {
    const Palette *palette = chunk->art->palette;
    const Pen paint = pen_finished(*pen, (Finish){.fog = 0.3});
    Rng rng = lanes_chunk_rng(chunk, "brink", chunk->to, 0);
    for (int lane = -1; lane <= 1; lane++) {
        const double z = lane * LANE_WIDTH, half = LANE_WIDTH / 2 + 0.35 * abs(lane);
        const Tint dark = tones_at(palette->obstacle, 0.35 + 0.15 * abs(lane));
        pen_block(pen, (Box){{-LIP_METRES, -0.4, z - half}, {0.03, 0.03 + 0.005 * lane, z + half}},
                  0, (Tones){dark, palette->obstacle.dark});
        pen_triangle(&paint, corner(0.2 - LIP_METRES, 0.06, z - 0.75, accents.chevron),
                     corner(0.2 - LIP_METRES, 0.06, z + 0.75, accents.chevron),
                     corner(-0.15, 0.06, z, accents.chevron));
    }
    for (int side = -1; side <= 1; side += 2) {
        const double z = side * (PATH_HALF_WIDTH + 0.3);
        pen_limb(pen, corner(-0.3, 0, z, palette->bark.dark),
                 corner(-0.3, 2.7, z, palette->timber.light), 0.1, 0.07, 4);
        pen_triangle(&paint, corner(-0.3, 2.7, z, accents.hood), corner(-0.3, 1.8, z, accents.hood),
                     corner(-0.3, 2.2, z + side * 1.4, accents.trim));
        for (int i = 0; i < 16; i++) {
            const double size = 0.5 + 0.04 * i, out = side * (4.1 + i * (0.95 + 0.04 * i));
            const double y = lanes_ground_height(chunk->art->seed, chunk->to, out);
            pen_lump(pen, &rng, xyz(-0.3, y, out), xyz(0.6, size * rng_between(&rng, 0.6, 1), size),
                     5, palette->stone);
        }
    }
}

void lanes_chunk_add_cliff(const LanesChunk *chunk, const Course *course) {
    static const double columns[] = {0, 3.2, 6, 10, 14, 17, 21, 27, 35, 48, 80, 200};
    const double step = land_at(course, chunk->to).height - land_height(&chunk->land, chunk->to);
    if (fabs(step) < LEAST_STEP)
        return;
    const Pen pen = lanes_chunk_pen(chunk, xyz(chunk->to, 0, 0));
    const Tones stone = chunk->art->palette->obstacle;
    for (int side = -1; side <= 1; side += 2)
        for (size_t i = 0; i + 1 < COUNT_OF(columns); i++) {
            const double z = side * columns[i], next_z = side * columns[i + 1];
            const double y = lanes_ground_height(chunk->art->seed, chunk->to, z);
            const double next_y = lanes_ground_height(chunk->art->seed, chunk->to, next_z);
            const double top = max_of(step, 0), foot = min_of(step, 0) - 0.3;
            pen_quad(&pen, corner(0, y + top, z, stone.light),
                     corner(0, next_y + top, next_z, stone.light),
                     corner(0, next_y + foot, next_z, stone.dark),
                     corner(0, y + foot, z, stone.dark));
        }
    if (step < 0)
        add_brink(chunk, &pen);
}
