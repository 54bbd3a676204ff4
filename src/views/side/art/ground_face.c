// The cut face of the ground: blocks or beds of rock near the turf, which dissolve into dark earth.
#include "engine/mesh/mesh_math.h"
#include "engine/mesh/primitives.h"
#include "views/side/art/side_art.h"

enum {
    DARK_DEPTH = 6, // metres from the nearest grass at which earth is wholly dark
    OVERHANG = 3    // how many columns past the chunk a block of it may reach
};

// How far each corner of a chunk's tiles is from the nearest grass.
typedef struct {
    int32_t column, row;
    double at[SIDE_CHUNK_COLUMNS + OVERHANG + 1][SIDE_CHUNK_ROWS + 1];
} Depths;

static void lighten_around(Depths *depths, double x, double y) {
    for (int across = 0; across <= SIDE_CHUNK_COLUMNS + OVERHANG; across++)
        for (int up = 0; up <= SIDE_CHUNK_ROWS; up++) {
            // Light reaches less far sideways than down, so cliffs darken towards their feet.
            const Vec3 offset = {(across - x) * 1.3, up - y, 0};
            depths->at[across][up] = min_of(depths->at[across][up], vec_length(offset));
        }
}

static void measure_depths(const SideChunk *chunk, Depths *depths) {
    *depths = (Depths){.column = chunk->column, .row = chunk->row};
    for (int across = 0; across <= SIDE_CHUNK_COLUMNS + OVERHANG; across++)
        for (int up = 0; up <= SIDE_CHUNK_ROWS; up++)
            depths->at[across][up] = DARK_DEPTH;
    for (int across = -SIDE_CHUNK_MARGIN; across < SIDE_CHUNK_COLUMNS + SIDE_CHUNK_MARGIN; across++)
        for (int up = -DARK_DEPTH - 1; up < SIDE_CHUNK_ROWS + DARK_DEPTH; up++) {
            const int32_t x = chunk->column + across;
            const int32_t y = chunk->row + up;
            if (tile_grid_is_surface(chunk->grid, x, y))
                lighten_around(depths, across + 0.5,
                               tile_grid_top(chunk->grid, x, y, 0.5) - chunk->row);
        }
}

// The depth at a point given from the tile's corner.
static double depth_at(const Depths *depths, const TileSite *tile, double right, double up) {
    const double x =
        clamp(tile->x - depths->column + right, 0, SIDE_CHUNK_COLUMNS + OVERHANG - 1e-6);
    const double y = clamp(tile->y - depths->row + up, 0, SIDE_CHUNK_ROWS - 1e-6);
    const double *left = &depths->at[(int)x][(int)y];
    const double *next = &depths->at[(int)x + 1][(int)y];
    return lerp(lerp(left[0], left[1], fraction_of(y)), lerp(next[0], next[1], fraction_of(y)),
                fraction_of(x));
}

static MeshPoint earth_corner(const Depths *depths, const TileSite *tile, Vec3 at,
                              double brightness) {
    const double depth = depth_at(depths, tile, at.x, at.y);
    const Tint tint = tones_at(tile->art->palette->earth, 1.1 - 1.12 * depth / DARK_DEPTH);
    return (MeshPoint){at, tint_scale(tint, brightness)};
}

// The face from one point of the tile's outline to another, and from front to back.
static void add_flank(const Depths *depths, const TileSite *tile, Vec3 from, Vec3 to) {
    pen_quad(&tile->pen, earth_corner(depths, tile, xyz(from.x, from.y, GROUND_FRONT_Z), 0.82),
             earth_corner(depths, tile, xyz(to.x, to.y, GROUND_FRONT_Z), 0.82),
             earth_corner(depths, tile, xyz(to.x, to.y, GROUND_BACK_Z), 0.7),
             earth_corner(depths, tile, xyz(from.x, from.y, GROUND_BACK_Z), 0.7));
}

static void add_faces(const Depths *depths, const TileSite *tile) {
    // Turf rounds off a ledge, and the earth's corner must not poke through it.
    const double turf = tile_grid_is_surface(tile->grid, tile->x, tile->y) ? 0.12 : 0;
    const Vec3 outline[4] = {{0, 0, GROUND_FRONT_Z},
                             {1, 0, GROUND_FRONT_Z},
                             {1, max_of(tile_top(tile, 1) - turf, 0), GROUND_FRONT_Z},
                             {0, max_of(tile_top(tile, 0) - turf, 0), GROUND_FRONT_Z}};
    MeshPoint corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = earth_corner(depths, tile, outline[i], 0.87);
    pen_quad(&tile->pen, corners[0], corners[1], corners[2], corners[3]);
    if (tile_neighbour(tile, 0, -1) != PART_SOLID)
        add_flank(depths, tile, outline[0], outline[1]);
    const PartKind left = tile_neighbour(tile, -1, 0);
    const PartKind right = tile_neighbour(tile, 1, 0);
    if (left != PART_SOLID && left != PART_RAMP_UP)
        add_flank(depths, tile, outline[0], outline[3]);
    if (right != PART_SOLID && right != PART_RAMP_DOWN)
        add_flank(depths, tile, outline[1], outline[2]);
}

static double tile_noise(const TileSite *tile, uint64_t which, int32_t right, int32_t up) {
    return noise_cell(tile->art->seed + which, tile->x + right, tile->y + up);
}

// Whether a tile of the tile's row shares its block with the next. A block is at most two long.
static bool joins_next(const TileSite *tile, int32_t right) {
    return tile_neighbour(tile, right, 0) == PART_SOLID &&
           tile_neighbour(tile, right + 1, 0) == PART_SOLID &&
           tile_noise(tile, 1, right, 0) < 0.5 && tile_noise(tile, 1, right - 1, 0) >= 0.5;
}

// Joints wander inside the earth, and keep to the tiles' edges at its border.
static double upright_joint(const TileSite *tile, int32_t right, int course) {
    const bool inside = tile_neighbour(tile, right - 1, 0) == PART_SOLID &&
                        tile_neighbour(tile, right, 0) == PART_SOLID;
    const double wander = 0.5 * tile_noise(tile, 2, right, 0) - 0.25;
    return right + (inside ? wander + course * (wander > 0 ? -0.42 : 0.42) : 0);
}

static double level_joint(const TileSite *tile, int32_t right, int32_t up) {
    for (int32_t side = -1; side <= 0; side++)
        if (tile_neighbour(tile, right + side, up - 1) != PART_SOLID ||
            tile_neighbour(tile, right + side, up) != PART_SOLID)
            return up;
    const uint64_t seed = tile->art->seed + 100 + (uint64_t)(tile->y + up);
    return up + 0.2 * noise_wave(seed, (tile->x + right) * 0.3);
}

// Eight points, anticlockwise: a quadrilateral with its corners knocked off.
static void outline_block(const TileSite *tile, Rng *rng, const Stonework *work, int course,
                          Vec3 outline[8]) {
    const int32_t length = joins_next(tile, 0) ? 2 : 1;
    Vec3 corners[4];
    for (int i = 0; i < 4; i++) {
        const int32_t right = i == 1 || i == 2 ? length : 0;
        const int above = i / 2;
        const double share = (double)(course + above) / work->courses;
        corners[i] = xyz(upright_joint(tile, right, course) + (right ? -0.025 : 0.025),
                         lerp(level_joint(tile, right, 0), level_joint(tile, right, 1), share) +
                             (above ? -0.025 : 0.025),
                         GROUND_FRONT_Z + 0.01);
    }
    for (int i = 0; i < 8; i++) {
        const Vec3 from = corners[i / 2];
        const Vec3 edge = vec_sub(corners[(i / 2 + (i % 2 ? 1 : 3)) % 4], from);
        const double cut = rng_between(rng, work->least_cut, work->most_cut);
        outline[i] = vec_along(from, vec_unit(edge), min_of(cut, vec_length(edge) * 0.45));
    }
}

// `relief` is how far the block stands out from the earth around it, from 0 to 1.
static void add_block(const Depths *depths, const TileSite *tile, Rng *rng, const Vec3 outline[8],
                      double relief, bool is_small) {
    const Vec3 middle = vec_lerp(outline[0], outline[4], 0.5);
    const double brightness = 0.9 + relief * rng_between(rng, 0.05, 0.23);
    MeshPoint rim[8];
    MeshPoint face[8];
    for (int i = 0; i < 8; i++) {
        rim[i] = face[i] = earth_corner(depths, tile, outline[i], brightness);
        face[i].at = vec_along(outline[i], vec_unit(vec_sub(middle, outline[i])), 0.09);
        face[i].at.z += 0.055 * relief;
    }
    for (int i = 1; i < 7; i++)
        pen_facet(&tile->pen, face[0], face[i], face[i + 1]);
    // With less detail only the bevels that catch the light are kept.
    const int first = art_is_low_detail(tile->art) ? 5 : is_small ? 3 : 0;
    for (int i = first; i < (first ? 6 : 8); i++) {
        const int next = (i + 1) % 8;
        pen_facet(&tile->pen, rim[i], rim[next], face[next]);
        pen_facet(&tile->pen, rim[i], face[next], face[i]);
    }
}

// Beds of rock run on from tile to tile, and each keeps within its own row.
static void add_bed(const Depths *depths, const TileSite *tile) {
    const uint64_t seed = tile->art->seed + 200 + 2 * (uint64_t)tile->y;
    const double share = smoothstep(0.2, 0.8, BIOME_BLEND(tile->art->biome, side.rock_beds));
    const double luck = noise_cell(seed, 0, 0);
    const double pale = tile->y % 2 ? 0.2 + 0.16 * luck : -0.08 - 0.08 * luck;
    const double brightnesses[] = {0.87 - 0.2 * share, 0.87 + pale * share,
                                   0.87 + (pale + 0.16) * share};
    Vec3 lines[2][4];
    for (int end = 0; end < 2; end++) {
        const double foot = 0.27 + 0.16 * noise_wave(seed, (tile->x + end) * 0.33);
        const double top = 0.76 + 0.2 * noise_wave(seed + 1, (tile->x + end) * 0.27);
        const double heights[] = {foot - 0.09, foot, top - 0.07, top};
        for (int i = 0; i < 4; i++)
            lines[end][i] = xyz(end, heights[i], GROUND_FRONT_Z + 0.008);
    }
    // With less detail, a bed has no shadow below it or light along its top.
    const int edge = art_is_low_detail(tile->art);
    for (int i = edge; i < 3 - edge; i++)
        pen_quad(&tile->pen, earth_corner(depths, tile, lines[0][i], brightnesses[i]),
                 earth_corner(depths, tile, lines[1][i], brightnesses[i]),
                 earth_corner(depths, tile, lines[1][i + 1], brightnesses[i]),
                 earth_corner(depths, tile, lines[0][i + 1], brightnesses[i]));
}

static bool is_border(const TileSite *tile, int32_t right) {
    return !tile_has_earth(tile, right - 1, 0) || !tile_has_earth(tile, right + 1, 0) ||
           !tile_has_earth(tile, right, -1);
}

static void add_pebbles(const TileSite *tile, Rng *rng, Tint earth, double depth) {
    const Tones tones = {tint_mix(earth, tile->art->palette->stone.light, 0.55 - depth * 0.06),
                         tint_scale(earth, 0.9)};
    const int count = art_count(tile->art, rng_int(rng, 1, 3));
    for (int i = 0; i < count; i++) {
        const double size = i ? rng_between(rng, 0.08, 0.15) : rng_between(rng, 0.18, 0.32);
        const Vec3 at =
            vec_add(xyz(0.5, 0.5, GROUND_FRONT_Z + 0.05), vec_scatter(rng, xyz(.4, .4, 0)));
        pen_lump(&tile->pen, rng, at, xyz(size * 1.3, size, size * 0.5), 5, tones);
    }
}

// The biome whose soil a tile has. Over a blend, the two come in patches.
static const SideBiome *soil_of(const TileSite *tile) {
    const double chance = 0.5 + 0.49 * noise_wave(tile->art->seed + 4, tile->x * 0.4 + tile->y);
    return &BIOMES[biome_pick(tile->art, chance)]->side;
}

static void add_buried(const TileSite *tile, Rng *rng, Tint earth, double depth) {
    const Pen pen = pen_moved(tile->pen, xyz(0.5, 0.5, GROUND_FRONT_Z + 0.09));
    soil_of(tile)->buried(&pen, rng,
                          tint_mix(earth, tile->art->palette->straw, 0.6 - depth * 0.07));
}

typedef struct {
    Vec3 at;
    double angle; // from straight down
    double half_width;
} RootTip;

// Grows the root by one length, unless that would leave the earth.
static bool grow_root(const Depths *depths, const TileSite *tile, Rng *rng, RootTip *tip,
                      double length) {
    const Vec3 end = vec_along(tip->at, xyz(sin(tip->angle), -cos(tip->angle), 0), length);
    if (tile_neighbour(tile, (int32_t)floor(end.x), (int32_t)floor(end.y)) != PART_SOLID)
        return false;
    const Tint earth = earth_corner(depths, tile, tip->at, 1).tint;
    const Tint root = tile->art->palette->root;
    const double thinner = tip->half_width * 0.66;
    pen_stroke(&tile->pen, (MeshPoint){tip->at, tint_mix(root, earth, -tip->at.y * 0.22)},
               (MeshPoint){end, tint_mix(root, earth, -end.y * 0.22)}, tip->half_width, thinner);
    *tip = (RootTip){end, tip->angle * 0.7 + rng_between(rng, -0.7, 0.7), thinner};
    return true;
}

static void add_root(const Depths *depths, const TileSite *tile, Rng *rng) {
    const double size = rng_between(rng, 0.6, 1.3);
    RootTip tip = {{0.5, 0.6, GROUND_FRONT_Z + 0.08}, rng_between(rng, -0.6, 0.6), size * 0.18};
    for (int joint = 0; joint < 5 && grow_root(depths, tile, rng, &tip, size); joint++) {
        RootTip side = {tip.at, tip.angle + (joint % 2 ? 1 : -1), tip.half_width * 0.7};
        for (int left = 3 - joint; left > 0 && grow_root(depths, tile, rng, &side, size * 0.55);)
            left--;
    }
}

// Under floating earth: stones behind the way, and vines too short to reach a coin.
static void add_underside(const TileSite *tile, Rng *rng) {
    const Palette *palette = tile->art->palette;
    const Tones tones = {tones_at(palette->earth, 0.8), tones_at(palette->earth, 0.3)};
    const bool at_end = !tile_has_earth(tile, -1, 0) || !tile_has_earth(tile, 1, 0);
    const double drop = rng_between(rng, 0.35, 0.62) * (at_end ? 0.55 : 1);
    const bool is_tunnel = tile_has_earth(tile, 0, -2) || tile_has_earth(tile, 0, -3);
    if (!is_tunnel)
        pen_lump(&tile->pen, rng, xyz(0.5, -0.12, -0.85), xyz(at_end ? 0.5 : 0.72, drop, 0.45), 6,
                 tones);
    if (rng_chance(rng, 0.5))
        return;
    const double x = rng_between(rng, 0.2, 0.8);
    const int leaves = rng_int(rng, 3, 5);
    for (int i = 0; i < leaves; i++) {
        const double side = i % 2 ? 0.06 : -0.06;
        pen_diamond(&tile->pen, xyz(x + side, 0.45 - i * 0.14, GROUND_FRONT_Z + 0.09),
                    xyz(side, -0.11, 0), xyz(0.075, 0, 0),
                    tones_at(palette->grass, 0.5 - i * 0.06));
    }
}

static void add_details(const Depths *depths, const TileSite *tile, Rng *rng) {
    const double depth = depth_at(depths, tile, 0.5, 0.5);
    const Tint earth = earth_corner(depths, tile, xyz(0.5, 0.5, 0), 1).tint;
    const double luck = rng_unit(rng);
    if (tile_neighbour(tile, 0, -1) == PART_NONE)
        add_underside(tile, rng);
    else if (is_border(tile, 0))
        return;
    else if (tile_neighbour(tile, 0, 1) == PART_NONE && tile->x % 4 == 0 &&
             luck < soil_of(tile)->roots)
        add_root(depths, tile, rng);
    else if (depth > 1.2 && luck < (depth < DARK_DEPTH ? 0.09 : 0.035))
        add_pebbles(tile, rng, earth, depth);
    else if (depth > 1.2 && luck > 0.95)
        add_buried(tile, rng, earth, depth);
}

// A tall picture shows much of the dark earth, so great stones lie there, one to a square of tiles.
static void add_bedrock(const Depths *depths, const TileSite *tile, Rng *rng) {
    if (tile->x % 3 || (tile->y + tile->x / 3) % 2 ||
        depth_at(depths, tile, 0.5, 0.5) < DARK_DEPTH || rng_chance(rng, 0.3))
        return;
    for (int32_t right = -2; right <= 2; right++)
        for (int32_t up = -1; up <= 1; up++)
            if (tile_neighbour(tile, right, up) != PART_SOLID ||
                tile_grid_has_own_mesh(tile->grid, tile->x + right, tile->y + up))
                return;
    const Tint tint =
        tint_scale(tones_at(tile->art->palette->earth, rng_between(rng, 0.08, 0.24)), 0.87);
    const Tint dark = earth_corner(depths, tile, xyz(0.5, 0.5, 0), 0.87).tint;
    const Vec3 centre =
        vec_add(xyz(0.5, 0.5, GROUND_FRONT_Z + 0.02), vec_scatter(rng, xyz(0.4, 0.2, 0)));
    const double size = rng_between(rng, 0.55, 1);
    MeshPoint rim[6];
    for (int i = 0; i < 6; i++) {
        const Vec3 out = vec_at_angle((i + rng_between(rng, -0.25, 0.25)) * FULL_TURN / 6);
        rim[i] = (MeshPoint){vec_add(centre, xyz(out.x * 1.45 * size, out.y * 0.9 * size, 0)),
                             tint_mix(dark, tint, 0.65 + 0.35 * out.y)};
    }
    pen_quad(&tile->pen, rim[0], rim[1], rim[2], rim[3]);
    pen_quad(&tile->pen, rim[3], rim[4], rim[5], rim[0]);
}

static void add_masonry(const Depths *depths, const TileSite *tile, Rng *rng) {
    const Stonework *work = &soil_of(tile)->stonework;
    if (BIOME_BLEND(tile->art->biome, side.rock_beds) > 0.2)
        add_bed(depths, tile);
    if (joins_next(tile, -1))
        return;
    const double depth = depth_at(depths, tile, 0.5, 0.5);
    const double reach = 2.6 + 1.1 * noise_wave(tile->art->seed + 3, tile->x * 0.45);
    const bool borders = is_border(tile, 0) || (joins_next(tile, 0) && is_border(tile, 1));
    const double relief = max_of(smoothstep(6.5, 1, depth), borders ? 0.55 : 0);
    for (int course = 0; course < work->courses; course++)
        if (borders || depth < reach + rng_between(rng, 0, 1.6) - (work->courses - 1) * 0.8) {
            Vec3 outline[8];
            outline_block(tile, rng, work, course, outline);
            add_block(depths, tile, rng, outline, relief, work->courses > 1);
        }
}

void side_chunk_add_ground_face(const SideChunk *chunk) {
    Depths depths;
    measure_depths(chunk, &depths);
    for (int32_t across = 0; across < SIDE_CHUNK_COLUMNS; across++)
        for (int32_t up = 0; up < SIDE_CHUNK_ROWS; up++) {
            const TileSite tile = side_chunk_tile(chunk, across, up);
            if (!tile_has_earth(&tile, 0, 0) || tile_grid_has_own_mesh(tile.grid, tile.x, tile.y))
                continue;
            add_faces(&depths, &tile);
            if (tile_neighbour(&tile, 0, 0) != PART_SOLID)
                continue;
            Rng rng = tile_rng(&tile, "earth");
            add_masonry(&depths, &tile, &rng);
            add_details(&depths, &tile, &rng);
            add_bedrock(&depths, &tile, &rng);
        }
}
