// The level is cut into small cells for the feet, which are flooded from the start through all
// those in which a body fits. Every flight stays under a few straight lines, which fall away at
// fixed slopes as it travels. Each cell keeps the highest of each that any flight brings there, and
// wherever a flight could begin afresh the lines are raised again.
#include "core/walk/bound.h"

#include "core/base/memory.h"

#define WIDEST_CELL 0.25
#define MOST_CELLS 1.2e7
#define STEEPEST_ROPE 2.0 // that part_check() allows
#define SAME_HEIGHT 0.125 // lines are rounded up to this, which saves flooding again for little

enum {
    LINE_COUNT = 4
};

// The lines' slopes, as shares of that of the steepest fall.
static const double LINE_SHARES[LINE_COUNT] = {0, 0.12, 0.35, 0.8};

typedef enum {
    ROOM_UNKNOWN,
    ROOM_FREE,
    ROOM_BLOCKED
} Room;

typedef struct {
    float lines[LINE_COUNT]; // over the grid's foot
    float climb;             // m/s that a flight from here may begin with, over a jump's own
    uint8_t room;            // a Room
    bool is_footing, is_reached, is_queued;
} BoundCell;

struct WalkBound {
    const WalkLevel *level;
    World bare;
    CollisionQueries geometry; // of `bare`, with crumbling ground gone
    Vec3 origin;
    double cell, speed; // metres, and the most m/s along x but for a dash
    double most_climb;  // of any cell
    double slopes[LINE_COUNT];
    int32_t columns, rows;
    BoundCell *cells; // NULL if there would be too many
    uint32_t *queue;  // a ring
    size_t head, queued;
};

// Flights

// The most that height, plus `slope` for each metre travelled, gains in one arc that begins upwards
// at `speed`.
static double gain_of_arc(const WalkBound *bound, double speed, double slope) {
    const DerivedTuning *derived = walk_level_tuning(bound->level);
    const double easing = 1 / derived->tuning.apex_gravity - 1;
    const double eased = min_of(speed, derived->apex_speed), rate = slope * bound->speed;
    const double height = (speed * speed + eased * eased * easing) / (2 * derived->rise_gravity);
    const double seconds = (speed + eased * easing) / derived->rise_gravity +
                           derived->apex_speed * easing / derived->fall_gravity + 2 * TICK_SECONDS;
    return height + rate * seconds + rate * rate / (2 * derived->fall_gravity) +
           (speed > 0 ? slope * 2 * derived->tuning.corner_slip : 0);
}

// As gain_of_arc(), for a whole flight: a fall off a ledge, the jump that it keeps, the air jumps
// and the dashes.
static double gain_of_flight(const WalkBound *bound, double climb, double slope) {
    const DerivedTuning *derived = walk_level_tuning(bound->level);
    const ViewTuning *tuning = &derived->tuning;
    const double coyote = slope * bound->speed * derived->coyote_ticks * TICK_SECONDS;
    const double fall = tuning->keep_jump_off_ledge != 0 ? gain_of_arc(bound, 0, slope) : 0;
    double gain = tuning->ledge_catch + max_of(coyote, fall) +
                  gain_of_arc(bound, derived->jump_speed + climb, slope) +
                  tuning->air_jumps * gain_of_arc(bound, derived->air_jump_speed, slope);
    if (derived->actions & ACTION_BIT(ACTION_DASH)) {
        // One is at the ledge and one in the air. A jump from coyote time gives the second back.
        const int dashes =
            2 + (derived->recharge_ticks <= derived->dash_ticks + derived->coyote_ticks);
        const double metres =
            derived->dash_ticks * TICK_SECONDS * bound->speed * tuning->dash_speed;
        gain += dashes * (slope * metres + gain_of_arc(bound, 0, slope));
    }
    return gain;
}

static double dash_factor(const DerivedTuning *derived) {
    return derived->actions & ACTION_BIT(ACTION_DASH) ? derived->tuning.dash_speed : 1;
}

// The most m/s of a lift or a crow along each axis.
static Vec3 top_speed_of(const WorldZone *zone, const ViewTuning *tuning) {
    const Vec3 travel = zone->path.travel;
    const double rate = zone->path.period > 0 ? 3 * tuning->start_speed / zone->path.period : 0;
    return (Vec3){fabs(travel.x) * rate, fabs(travel.y) * rate, 0};
}

static double top_speed(const WalkLevel *level, double right) {
    const World *world = level->world;
    const ViewTuning *tuning = &walk_level_tuning(level)->tuning;
    const double base = max_of(tuning->start_speed,
                               move_context_speed(&level->move_context, level->start.view, right));
    double pace = 1, momentum = 0, carried = 0;
    for (const Solid *solid = world->solids; solid && solid < world->solids + world->solid_count;
         solid++) {
        if (!solid_has_level_top(solid))
            pace = max_of(1, max_of(tuning->uphill_speed, tuning->downhill_speed));
        if (solid->surface == SURFACE_ICE)
            momentum = tuning->ice_speed - 1;
    }
    // What is left of a dash's speed is at most that of a run downhill.
    if (dash_factor(walk_level_tuning(level)) > 1)
        pace = max_of(pace, tuning->downhill_speed);
    if (world->zone_kinds & ZONE_BIT(ZONE_ROPE))
        momentum = max_of(momentum, tuning->rope_speed - 1);
    if (world->zone_kinds & ZONE_BIT(ZONE_RING))
        momentum = max_of(momentum, tuning->ring_speed - 1);
    for (const WorldZone *zone = world->zones; zone && zone < world->zones + world->zone_count;
         zone++)
        if (zone->home.kind == ZONE_LIFT)
            carried = max_of(carried, top_speed_of(zone, tuning).x * tuning->lift_jump);
    return base * (pace + momentum) + carried;
}

// Cells

typedef struct {
    int32_t left, right, bottom, top; // all included
} CellRange;

// What lies beyond the grid's sides or top counts as in its outermost cells.
static CellRange cells_in(const WalkBound *bound, Box box) {
    const Vec3 low = vec_scale(vec_sub(box.min, bound->origin), 1 / bound->cell),
               high = vec_scale(vec_sub(box.max, bound->origin), 1 / bound->cell);
    return (CellRange){(int32_t)clamp(low.x, 0, bound->columns - 1),
                       (int32_t)clamp(high.x, 0, bound->columns - 1),
                       (int32_t)clamp(low.y, 0, bound->rows - 1),
                       (int32_t)floor(clamp(high.y, -1, bound->rows - 1))};
}

static BoundCell *cell_at(const WalkBound *bound, int32_t column, int32_t row) {
    return &bound->cells[(size_t)column * (size_t)bound->rows + (size_t)row];
}

static Box feet_touching(const WalkBound *bound, Box thing) {
    const ViewTuning *tuning = &walk_level_tuning(bound->level)->tuning;
    return (Box){vec_sub(thing.min, (Vec3){tuning->body_width / 2, tuning->body_height, 0}),
                 vec_add(thing.max, (Vec3){tuning->body_width / 2, 0, 0})};
}

static void mark_footing(WalkBound *bound, Box feet, double climb) {
    const CellRange range = cells_in(bound, feet);
    bound->most_climb = max_of(bound->most_climb, climb);
    for (int32_t column = range.left; column <= range.right; column++)
        for (int32_t row = range.bottom; row <= range.top; row++) {
            BoundCell *cell = cell_at(bound, column, row);
            cell->is_footing = true;
            cell->climb = (float)max_of(cell->climb, climb);
        }
}

// A top with another solid on it, as within a wall, is nowhere to stand.
static void mark_top(WalkBound *bound, const Solid *solid) {
    const DerivedTuning *derived = walk_level_tuning(bound->level);
    const double from = solid->bounds.min.x, length = solid->bounds.max.x - from;
    const double rise = fabs(solid_top_at(solid, from + length) - solid_top_at(solid, from));
    const double slope = rise / length, reach = derived->tuning.body_width / 2 + bound->cell;
    const double climb = slope <= STEEPEST_SLOPE ? slope * bound->speed * dash_factor(derived) : 0;
    const int64_t steps = (int64_t)(max_of(length, rise) / bound->cell) + 1;
    const double slack = rise / (double)steps + SKIN;
    for (int64_t step = 0; step <= steps; step++) {
        const double x =
            lerp(from + SKIN / 2, from + length - SKIN / 2, (double)step / (double)steps);
        const Vec3 top = {x, solid_top_at(solid, x), bound->level->start.position.z};
        const Box speck =
            box_around(vec_add(top, (Vec3){0, 2 * SKIN, 0}), (Vec3){GRID, GRID, GRID});
        if (!bound->geometry.overlaps(&bound->geometry, &speck))
            mark_footing(bound,
                         (Box){{x - reach, top.y - slack, 0},
                               {x + reach, top.y + slack + derived->tuning.ground_prediction, 0}},
                         climb);
    }
}

static double climb_to(const DerivedTuning *derived, double height) {
    return sqrt(2 * derived->rise_gravity * height);
}

static void mark_zone(WalkBound *bound, const WorldZone *zone) {
    const DerivedTuning *derived = walk_level_tuning(bound->level);
    const ViewTuning *tuning = &derived->tuning;
    Box space = box_grown(zone->reach, ZONE_REACH);
    double climb = 0;
    switch (zone->home.kind) {
    case ZONE_SPRING:
        climb = climb_to(derived, max_of(tuning->spring_height, tuning->spring_held_height));
        break;
    case ZONE_CROW:
        climb = climb_to(derived, max_of(tuning->crow_height, tuning->crow_held_height));
        break;
    case ZONE_UPDRAFT:
        climb = tuning->updraft_speed;
        space.max.y += climb * climb / (2 * derived->rise_gravity);
        break;
    case ZONE_ROPE:
        climb = STEEPEST_ROPE * bound->speed * dash_factor(derived);
        break;
    case ZONE_LIFT:
        climb = top_speed_of(zone, tuning).y * tuning->lift_jump + derived->jump_speed / 2;
        space.max.y += tuning->ground_prediction;
        break;
    case ZONE_RING: // it gives the air jumps back, in the midst of any arc
        climb = bound->most_climb + derived->jump_speed / 2;
        break;
    default:
        return;
    }
    // A flight counts a jump on top of the climb, and a throw has at most half of one.
    mark_footing(bound, feet_touching(bound, space), max_of(climb - derived->jump_speed / 2, 0));
}

// A body is tested at the cell's middle, and shrunk to stand for one anywhere in the cell.
static bool has_room(const WalkBound *bound, Vec3 middle) {
    const DerivedTuning *derived = walk_level_tuning(bound->level);
    const Box body =
        box_grown(derived_tuning_body(derived, middle, false), -bound->cell / 2 - 2 * SKIN);
    const Vec3 half = box_half(body);
    const double inset = derived->tuning.hazard_margin + 0.05;
    const Box hurt = box_around(box_centre(body), (Vec3){half.x - inset, half.y - inset, GRID});
    // A box that is inside out overlaps only what covers all that it could stand for.
    return !bound->geometry.overlaps(&bound->geometry, &body) &&
           (half.y <= inset || !bound->geometry.hazard(&bound->geometry, &hurt, &(Vec3){0}));
}

// Flooding

static float rounded_up(double height) {
    return (float)(ceil(height / SAME_HEIGHT) * SAME_HEIGHT);
}

static void raise_lines(const WalkBound *bound, BoundCell *cell, int32_t row) {
    for (int line = 0; line < LINE_COUNT; line++)
        cell->lines[line] = (float)max_of(
            cell->lines[line], rounded_up((row + 1 + bound->slopes[line] * 2) * bound->cell +
                                          gain_of_flight(bound, cell->climb, bound->slopes[line])));
}

static void enqueue(WalkBound *bound, BoundCell *cell) {
    const size_t count = (size_t)bound->columns * (size_t)bound->rows;
    if (!cell->is_queued)
        bound->queue[(bound->head + bound->queued++) % count] = (uint32_t)(cell - bound->cells);
    cell->is_queued = cell->is_reached = true;
}

static void spread(WalkBound *bound, const BoundCell *from, int32_t column, int32_t row,
                   double across) {
    if (column < 0 || column >= bound->columns || row < 0 || row >= bound->rows)
        return;
    BoundCell *cell = cell_at(bound, column, row);
    float lines[LINE_COUNT];
    bool is_higher = !cell->is_reached;
    for (int line = 0; line < LINE_COUNT; line++) {
        lines[line] = from->lines[line] - (float)(bound->slopes[line] * across);
        if (lines[line] < row * bound->cell)
            return;
        is_higher |= lines[line] > cell->lines[line];
    }
    if (cell->room == ROOM_UNKNOWN) {
        const Vec3 offset = {(column + 0.5) * bound->cell, (row + 0.5) * bound->cell, 0};
        cell->room = has_room(bound, vec_add(bound->origin, offset)) ? ROOM_FREE : ROOM_BLOCKED;
    }
    if (!is_higher || cell->room == ROOM_BLOCKED)
        return;
    for (int line = 0; line < LINE_COUNT; line++)
        cell->lines[line] = (float)max_of(cell->lines[line], lines[line]);
    if (cell->is_footing && !cell->is_reached)
        raise_lines(bound, cell, row);
    enqueue(bound, cell);
}

static void flood(WalkBound *bound) {
    const Vec3 feet = bound->level->start.position;
    const CellRange start = cells_in(bound, (Box){feet, feet});
    raise_lines(bound, cell_at(bound, start.left, start.bottom), start.bottom);
    enqueue(bound, cell_at(bound, start.left, start.bottom));
    for (; bound->queued; bound->queued--) {
        const uint32_t number = bound->queue[bound->head];
        const int32_t column = (int32_t)number / bound->rows, row = (int32_t)number % bound->rows;
        BoundCell *cell = &bound->cells[number];
        // A tick's travel past the finish ends the run.
        if (bound->origin.x + column * bound->cell <= bound->level->finish + 1)
            spread(bound, cell, column + 1, row, bound->cell);
        spread(bound, cell, column - 1, row, bound->cell);
        spread(bound, cell, column, row + 1, 0);
        spread(bound, cell, column, row - 1, 0);
        cell->is_queued = false;
        bound->head = (bound->head + 1) % ((size_t)bound->columns * (size_t)bound->rows);
    }
}

// The bound

// All that is in the level, with empty air beside it and above it.
static Box extent_of(const WalkLevel *level) {
    const World *world = level->world;
    const Vec3 feet = level->start.position;
    Box all = {feet, {isfinite(level->finish) ? level->finish : feet.x, feet.y, 0}};
    for (size_t i = 0; i < world->solid_count; i++)
        all = box_joined(all, world->solids[i].bounds);
    for (size_t i = 0; i < world->hazard_count; i++)
        all = box_joined(all, world->hazards[i].bounds);
    for (size_t i = 0; i < world->zone_count; i++)
        all = box_joined(all, world->zones[i].reach);
    for (size_t i = 0; i < world->pickup_count; i++)
        all = box_joined(all, world->pickups[i].bounds);
    for (size_t i = 0; i < world->exit_count; i++)
        all = box_joined(all, world->exits[i]);
    const DerivedTuning *derived = walk_level_tuning(level);
    const double toss =
        derived->tuning.updraft_speed * derived->tuning.updraft_speed / (2 * derived->rise_gravity);
    all = box_grown(all, 2 + ZONE_REACH);
    all.max.y += derived->tuning.ground_prediction + toss;
    all.min = (Vec3){floor(all.min.x), floor(level->move_context.kill_y) - 1, feet.z};
    return all;
}

WalkBound *walk_bound_create(const WalkLevel *level) {
    const ViewTuning *tuning = &walk_level_tuning(level)->tuning;
    const Box all = extent_of(level);
    WalkBound *bound = memory_zeroed(1, sizeof *bound);
    *bound = (WalkBound){.level = level,
                         .bare = world_without_zones(level->world),
                         .origin = all.min,
                         .cell = min_of(WIDEST_CELL, tuning->body_width / 2),
                         .speed = top_speed(level, all.max.x)};
    bound->geometry = world_geometry(&bound->bare);
    bound->geometry.skips_crumble = true;
    const double columns = ceil((all.max.x - all.min.x) / bound->cell),
                 rows = ceil((all.max.y - all.min.y) / bound->cell);
    if (columns * rows > MOST_CELLS)
        return bound;
    bound->columns = (int32_t)columns;
    bound->rows = (int32_t)rows;
    bound->cells = memory_zeroed((size_t)(columns * rows), sizeof *bound->cells);
    bound->queue = memory_zeroed((size_t)(columns * rows), sizeof *bound->queue);
    for (int line = 0; line < LINE_COUNT; line++)
        bound->slopes[line] = LINE_SHARES[line] * tuning->fall_speed / bound->speed;
    for (size_t i = 0; i < level->world->solid_count; i++)
        mark_top(bound, &level->world->solids[i]);
    for (int rings = 0; rings <= 1; rings++)
        for (size_t i = 0; i < level->world->zone_count; i++)
            if ((level->world->zones[i].home.kind == ZONE_RING) == rings)
                mark_zone(bound, &level->world->zones[i]);
    flood(bound);
    return bound;
}

void walk_bound_destroy(WalkBound *bound) {
    free(bound->cells);
    free(bound->queue);
    free(bound);
}

bool walk_bound_allows(const WalkBound *bound, Box feet) {
    if (!bound->cells)
        return true;
    const CellRange range = cells_in(bound, box_grown(feet, SKIN));
    for (int32_t column = range.left; column <= range.right; column++)
        for (int32_t row = range.bottom; row <= range.top; row++)
            if (cell_at(bound, column, row)->is_reached)
                return true;
    return false;
}

// The body takes coins all along a tick's move, and so a little to either side of it.
bool walk_bound_touches(const WalkBound *bound, Box thing) {
    return walk_bound_allows(bound, feet_touching(bound, box_grown(thing, bound->cell)));
}

bool walk_bound_finishes(const WalkBound *bound) {
    const WalkLevel *level = bound->level;
    if (isfinite(level->finish))
        return walk_bound_allows(bound,
                                 (Box){{level->finish, -INFINITY, 0}, {INFINITY, INFINITY, 0}});
    for (size_t i = 0; i < level->world->exit_count; i++)
        if (walk_bound_allows(bound, feet_touching(bound, level->world->exits[i])))
            return true;
    return false;
}
