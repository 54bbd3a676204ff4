// What shows a hard road for the prize that it is: a gold flag where it begins, and gold bunting
// along it. One that runs under earth is a tunnel, which is dark inside a frame of pale timber.
#include "engine/mesh/primitives.h"
#include "views/side/art/side_art.h"

#define BEHIND_Z (-1.25)
#define BUNTING_Z 1.34
#define WALL_Z (-1.9)
#define FLAG_HEIGHT 3.6
#define WAY_ON 6.0 // metres before a road's space in which a footing counts as its own

enum {
    MOST_ROADS = 4, // in one chunk
    MOST_TUNNEL_ROWS = 8,
    SCALLOP_SIDES = 5,
    PROP_SPACING = 6 // columns
};

// Like the coins, gold is neither lit nor dimmed.
static Pen gilded(Pen pen, Vec3 offset) {
    return pen_finished(pen_moved(pen, offset), (Finish){0});
}

// A metre of it, hanging from the pen. It is scalloped, since points would look like thorns.
static void add_bunting(const Pen *pen) {
    pen_stroke(pen, corner(0, 0, 0.01, accents.coin), corner(1, 0, 0.01, accents.coin), 0.06, 0.06);
    const MeshPoint middle = corner(0.5, 0, 0, accents.coin_shine);
    MeshPoint last = corner(0, 0, 0, accents.coin);
    for (int i = 1; i <= SCALLOP_SIDES; i++) {
        const Vec3 out = vec_at_angle(FULL_TURN / 2 * i / SCALLOP_SIDES);
        const MeshPoint next = corner(0.5 - 0.5 * out.x, -0.36 * out.y, 0, accents.coin);
        pen_triangle(pen, middle, last, next);
        last = next;
    }
}

// A swallowtail that is `margin` larger all round.
static void add_cloth(const Pen *pen, double margin, Tint hoist, Tint fly) {
    const MeshPoint notch = corner(1.45 + margin, 0, 0, fly);
    for (int side = -1; side <= 1; side += 2)
        pen_quad(pen, corner(-margin, 0, 0, hoist),
                 corner(-margin, side * (0.58 + margin), 0, hoist),
                 corner(2 + 2.5 * margin, side * (0.48 + margin), 0, fly), notch);
}

static void add_flag(const Pen *foot) {
    const Pen pole = gilded(*foot, xyz(0, 0, BEHIND_Z));
    const Pen edge = pen_moved(pole, xyz(0.06, FLAG_HEIGHT - 0.7, 0.1));
    const Pen cloth = pen_moved(edge, xyz(0, 0, 0.03));
    pen_halo(&edge, circle(xyz(0.8, 0, -0.1), 2.4, 14), tint_fade(accents.coin_halo, 0.4));
    pen_stroke(&pole, corner(0, -0.1, 0, accents.coin_rim),
               corner(0, FLAG_HEIGHT, 0, accents.coin_rim), 0.06, 0.05);
    add_cloth(&edge, 0.07, accents.socks, accents.socks);
    add_cloth(&cloth, 0, accents.coin, accents.coin_halo);
    const Pen star = pen_moved(cloth, xyz(0.68, 0, 0.03));
    pen_diamond(&star, xyz(0, 0, 0), xyz(0.44, 0, 0), xyz(0, 0.15, 0), accents.socks);
    pen_diamond(&star, xyz(0, 0, 0), xyz(0.15, 0, 0), xyz(0, 0.44, 0), accents.socks);
}

// Upper storeys

static bool is_footing_of(const Part *part, const Box *road) {
    const Box *box = &part->box;
    return (part_is_solid(part->kind) || part->kind == PART_ROPE) &&
           box->max.x > road->min.x - WAY_ON && box->min.x < road->max.x &&
           box->max.y >= road->min.y - (part->kind == PART_ONE_WAY) && box->max.y < road->max.y;
}

static void add_storey(const SideChunk *chunk, const Box *road) {
    const Pieces pieces =
        course_pieces(chunk->course, road->min.x - WAY_ON - MOVER_MOST_METRES, road->max.x);
    Vec3 first = {INFINITY, 0, 0};
    Pen pen;
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            if (!is_footing_of(part, road))
                continue;
            Vec3 start = {max_of(part->box.min.x, road->min.x - 2 * WAY_ON), part->box.max.y, 0},
                 end;
            if (part->kind == PART_ROPE)
                part_rope_ends(part, &start, &end);
            if (start.x < first.x && !part_moves(part->kind))
                first = start;
            for (int32_t x = chunk->column;
                 part->kind == PART_ONE_WAY && x < chunk->column + SIDE_CHUNK_COLUMNS; x++)
                if (x >= part->box.min.x && x < part->box.max.x &&
                    side_chunk_pen_at(chunk, xyz(x, part->box.max.y, 0), &pen)) {
                    const Pen rail = gilded(pen, xyz(0, -0.28, BUNTING_Z));
                    add_bunting(&rail);
                }
        }
    if (isfinite(first.x) && side_chunk_pen_at(chunk, xyz(first.x + 0.5, first.y, 0), &pen))
        add_flag(&pen);
}

// Tunnels

// The height of the earth over a floor, or 0 if the sky is open there.
static int32_t headroom_at(const TileGrid *grid, int32_t x, int32_t floor_y) {
    for (int32_t rows = 0; rows <= MOST_TUNNEL_ROWS; rows++)
        if (tile_grid_is_earth(grid, x, floor_y + rows))
            return rows;
    return 0;
}

// The same in every biome, so that a tunnel shows by night, and its coins show in it.
static const Tones TUNNEL_DARK = {HEX(0x2C1C24), HEX(0x0C0810)};
static const Tones TUNNEL_TIMBER = {HEX(0xE0B088), HEX(0x8C5838)};

// The pen is at the foot of a metre of it.
static void add_wall_and_beam(const Pen *pen, double height) {
    const Tint low = TUNNEL_DARK.light, high = TUNNEL_DARK.dark;
    pen_quad(pen, corner(0, -0.5, WALL_Z, low), corner(1, -0.5, WALL_Z, low),
             corner(1, height + 0.2, WALL_Z, high), corner(0, height + 0.2, WALL_Z, high));
    const Pen beam = pen_moved(*pen, xyz(0, height + 0.14, BUNTING_Z));
    pen_quad(&beam, corner(0, 0, 0, TUNNEL_TIMBER.dark), corner(1, 0, 0, TUNNEL_TIMBER.dark),
             corner(1, 0.4, 0, TUNNEL_TIMBER.light), corner(0, 0.4, 0, TUNNEL_TIMBER.light));
}

static void add_pit_prop(const Pen *foot, double height, Tint wood) {
    const Pen pen = pen_moved(*foot, xyz(0.5, 0, WALL_Z + 0.1));
    pen_stroke(&pen, corner(0, 0, 0, wood), corner(0, height, 0, wood), 0.13, 0.13);
}

static void add_tunnel_column(const SideChunk *chunk, int32_t x, int32_t floor_y) {
    const int32_t height = headroom_at(chunk->grid, x, floor_y);
    Pen pen;
    if (!height || !side_chunk_pen_at(chunk, xyz(x, floor_y, 0), &pen))
        return;
    pen = pen_finished(pen, (Finish){0});
    int32_t to_mouth = 1;
    while (to_mouth < 4 && headroom_at(chunk->grid, x - to_mouth, floor_y) &&
           headroom_at(chunk->grid, x + to_mouth, floor_y))
        to_mouth++;
    add_wall_and_beam(&pen, height);
    if (to_mouth == 1 || (to_mouth == 4 && x % PROP_SPACING == 0))
        add_pit_prop(&pen, height,
                     tint_mix(TUNNEL_DARK.light, TUNNEL_TIMBER.dark, to_mouth == 1 ? 1 : 0.3));
}

// Whether earth lies on top of the middle of the road's space.
static bool is_tunnel(const Course *course, const Box *road) {
    const Vec3 middle = box_centre(*road);
    const Box lid = {{middle.x - 0.1, middle.y, -0.1}, {middle.x + 0.1, road->max.y + 1.5, 0.1}};
    const Pieces pieces = course_pieces(course, road->min.x - 1, road->max.x);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            if (part->kind == PART_SOLID && part->box.max.y > road->max.y &&
                box_overlaps(&part->box, &lid))
                return true;
    return false;
}

static void add_tunnel(const SideChunk *chunk, const Box *road) {
    const int32_t floor_y = (int32_t)floor(road->min.y + 0.5);
    for (int32_t x = chunk->column; x < chunk->column + SIDE_CHUNK_COLUMNS; x++)
        if (x >= road->min.x - WAY_ON && x < road->max.x + WAY_ON)
            add_tunnel_column(chunk, x, floor_y);
    const double x = road->min.x - 2.5;
    Pen pen;
    if (x >= chunk->column && x < chunk->column + SIDE_CHUNK_COLUMNS &&
        side_chunk_pen_at(chunk, xyz(x, tile_grid_ground(chunk->grid, x, floor_y + 0.5), 0), &pen))
        add_flag(&pen);
}

void side_chunk_add_hard_roads(const SideChunk *chunk) {
    const World *world = course_world(chunk->course);
    int count = 0;
    for (const Box *road = world->hard_roads;
         road < world->hard_roads + world->hard_road_count && count < MOST_ROADS; road++) {
        if (road->min.x - 3 * WAY_ON > chunk->column + SIDE_CHUNK_COLUMNS ||
            road->max.x + 3 * WAY_ON < chunk->column)
            continue;
        count++;
        (is_tunnel(chunk->course, road) ? add_tunnel : add_storey)(chunk, road);
    }
}
