// The course is swept a column of small cells at a time. A cell can be reached if a body fits
// there, if free cells join it to the last column, and if it lies under the highest flight from
// some surface that has been reached.
#include "core/proof/reach.h"

#include <string.h>

#include "core/base/memory.h"

#define CELL 0.04
// A body is tested at a cell's middle, and stands for one anywhere in the cell.
#define SHRINK (CELL / 2 + 2 * SKIN)
#define LANE_SAMPLE 0.2

// A larger sweep is not tried, and proves nothing.
#define MOST_CELLS 2e7

// So many tests of a body take about as long as a controller tick.
#define TESTS_A_TICK 2

// Flights

// A bound on every flight from one surface. A flight is a chain of arcs, each begun by a jump, a
// dash or the ledge. It goes furthest for its drop when all its arcs fall for the same time.
typedef struct {
    double x, top;       // where it leaves, and the most height that it can gain there
    double level_metres; // covered before any arc has begun to fall
    double speed, arcs;
} Flight;

static void add_jump(Flight *flight, const DerivedTuning *derived, double speed) {
    const double easing = 1 / derived->tuning.apex_gravity - 1;
    const double eased = min_of(speed, derived->apex_speed);
    flight->top += (speed * speed + eased * eased * easing) / (2 * derived->rise_gravity);
    flight->level_metres +=
        flight->speed * ((speed + eased * easing) / derived->rise_gravity +
                         derived->apex_speed * easing / derived->fall_gravity + TICK_SECONDS);
    flight->arcs++;
}

// `speed` is the fastest that the runner goes without a dash, and `slope` that of the surface.
static Flight flight_from(const DerivedTuning *derived, double x, double y, double speed,
                          double slope) {
    const ViewTuning *tuning = &derived->tuning;
    const bool dashes = derived->actions & ACTION_BIT(ACTION_DASH);
    Flight flight = {x, y + tuning->ground_prediction + tuning->ledge_catch,
                     speed * derived->coyote_ticks * TICK_SECONDS, speed, 1};
    const double climb = slope * speed * (dashes ? tuning->dash_speed : 1);
    add_jump(&flight, derived, derived->jump_speed + climb);
    for (int jump = 0; jump < tuning->air_jumps; jump++)
        add_jump(&flight, derived, derived->air_jump_speed);
    if (!dashes)
        return flight;
    // One dash is at the ledge and one in the air. A coyote jump gives the second back, if there
    // has been time to make both by then.
    const int count = 2 + (derived->recharge_ticks <= derived->dash_ticks + derived->coyote_ticks);
    flight.level_metres += count * derived->dash_ticks * TICK_SECONDS * speed * tuning->dash_speed;
    flight.arcs += count - 1;
    return flight;
}

// A flight that begins with a throw at `launch` m/s, and has every jump still to come.
static Flight flight_thrown(const DerivedTuning *derived, double x, double y, double speed,
                            double launch) {
    Flight flight = flight_from(derived, x, y, speed, 0);
    add_jump(&flight, derived, launch);
    flight.level_metres += speed * derived->grace_ticks * TICK_SECONDS;
    return flight;
}

// The best flight that a zone can begin, from its very top.
static Flight flight_from_zone(const DerivedTuning *derived, const WorldZone *zone, double x,
                               double speed) {
    const ViewTuning *tuning = &derived->tuning;
    const double top = zone->reach.max.y + tuning->fall_speed * TICK_SECONDS;
    const double fastest = speed * (derived->dash_ticks ? tuning->dash_speed : 1);
    const double twice_gravity = 2 * derived->rise_gravity;
    const Vec3 span = vec_sub(zone->home.to, zone->home.from);
    double launch = 0;
    switch (zone->home.kind) {
    case ZONE_SPRING:
        launch = sqrt(twice_gravity * max_of(tuning->spring_height, tuning->spring_held_height));
        break;
    case ZONE_CROW:
        launch = sqrt(twice_gravity * max_of(tuning->crow_height, tuning->crow_held_height));
        break;
    case ZONE_UPDRAFT:
        launch = tuning->updraft_speed;
        break;
    case ZONE_ROPE:
        launch = fastest * fabs(span.y) / span.x + derived->jump_speed +
                 sqrt(twice_gravity * tuning->rope_hop);
        break;
    case ZONE_LIFT:
        launch = tuning->lift_jump * fastest * 3 * fabs(zone->path.travel.y) / zone->path.period +
                 derived->jump_speed;
        break;
    default:
        break;
    }
    return flight_thrown(derived, x, top, speed, launch);
}

static double flight_height(const Flight *flight, const DerivedTuning *derived, double x) {
    const double seconds =
        max_of(x - flight->x - flight->level_metres, 0) / flight->speed / flight->arcs;
    const double gaining = min_of(seconds, derived->tuning.fall_speed / derived->fall_gravity);
    return flight->top - flight->arcs * derived->fall_gravity * gaining * (seconds - gaining / 2);
}

// The sweep

typedef struct {
    const World *world;
    const MoveContext *move_context;
    const DerivedTuning *derived;
    double z, z_reach; // the runner keeps within `z_reach` of `z`
    double speed;
    int32_t rows; // row 0 is at the height that kills
    bool *before, *reached;
    Flight *flights;
    size_t flight_count, flight_capacity;
    int64_t tests;
} Sweep;

static double height_of(const Sweep *sweep, int32_t row) {
    return sweep->move_context->kill_y + row * CELL;
}

// The row whose cell holds the height `y`. It may lie outside the sweep.
static double row_at(const Sweep *sweep, double y) {
    return floor((y - sweep->move_context->kill_y) / CELL + 0.5);
}

static bool fits(Sweep *sweep, Vec3 feet) {
    sweep->tests++;
    const CollisionQueries *geometry = &sweep->move_context->geometry;
    const bool slides = sweep->derived->actions & ACTION_BIT(ACTION_SLIDE);
    const Box body = derived_tuning_body(sweep->derived, feet, slides);
    const Vec3 half = box_half(body);
    const double across = sweep->z_reach > 0 ? LANE_SAMPLE / 2 : 0;
    const Vec3 solid = {half.x - SHRINK, half.y - SHRINK, max_of(half.z - across, SKIN)};
    const Box shrunk = box_around(box_centre(body), solid);
    if (geometry->overlaps(geometry, &shrunk))
        return false;
    const double margin = sweep->derived->tuning.hazard_margin;
    const Vec3 hurt = {solid.x - margin, solid.y - margin, solid.z - margin};
    const Box touched = box_around(box_centre(body), hurt);
    return min_of(hurt.x, min_of(hurt.y, hurt.z)) <= 0 ||
           geometry->hazard(geometry, &touched, &(Vec3){0}) != HAZARD_THORNS;
}

static bool is_free(Sweep *sweep, double x, int32_t row) {
    const int32_t samples = (int32_t)ceil(sweep->z_reach / LANE_SAMPLE);
    for (int32_t i = -samples; i <= samples; i++)
        if (fits(sweep, (Vec3){x, height_of(sweep, row), sweep->z + i * LANE_SAMPLE}))
            return true;
    return false;
}

// Forgets the flights that are over. Returns the highest row under any other, or -1.
static int32_t highest_row(Sweep *sweep, double x) {
    double highest = -1;
    size_t kept = 0;
    for (size_t i = 0; i < sweep->flight_count; i++) {
        const double y = flight_height(&sweep->flights[i], sweep->derived, x - CELL);
        const double row = row_at(sweep, y);
        highest = max_of(highest, row);
        if (row >= 0)
            sweep->flights[kept++] = sweep->flights[i];
    }
    sweep->flight_count = kept;
    return (int32_t)min_of(highest, sweep->rows - 1);
}

// Fills `reached` from `before`. Returns whether any cell is reached.
static bool reach_column(Sweep *sweep, double x) {
    const int32_t highest = highest_row(sweep, x);
    memset(sweep->reached, 0, (size_t)sweep->rows);
    bool any = false;
    for (int32_t low = 0, high; low <= highest; low = high + 1) {
        for (high = low; high <= highest && is_free(sweep, x, high);)
            high++;
        bool joins = false;
        for (int32_t row = low ? low - 1 : 0; high > low && row <= high && row < sweep->rows; row++)
            joins |= sweep->before[row];
        memset(sweep->reached + low, joins, (size_t)(high - low));
        any |= joins;
    }
    return any;
}

static bool is_reached_between(const Sweep *sweep, double low, double high) {
    const int32_t last = (int32_t)clamp(row_at(sweep, high), -1, sweep->rows - 1);
    for (int32_t row = (int32_t)clamp(row_at(sweep, low - SKIN), 0, sweep->rows); row <= last;
         row++)
        if (sweep->reached[row])
            return true;
    return false;
}

// A top with another solid on it, as within a wall, is nowhere to stand.
static bool is_buried(const Sweep *sweep, const Solid *solid, double x) {
    const Box *box = &solid->bounds;
    const Vec3 above = {clamp(x, box->min.x + SKIN, box->max.x - SKIN), box->max.y + 2 * SKIN,
                        sweep->z};
    const Box speck = box_around(above, (Vec3){SKIN / 2, SKIN / 2, SKIN / 2});
    return sweep->z_reach == 0 && !solid->plane_count &&
           sweep->move_context->geometry.overlaps(&sweep->move_context->geometry, &speck);
}

// A later flight from the same height takes the place of an earlier one.
static void add_flight(Sweep *sweep, Flight flight) {
    size_t i = 0;
    while (i < sweep->flight_count && (sweep->flights[i].top != flight.top ||
                                       sweep->flights[i].level_metres != flight.level_metres))
        i++;
    sweep->flights = memory_reserve(sweep->flights, &sweep->flight_capacity, i + 1, sizeof flight);
    if (i < sweep->flight_count)
        flight.x = max_of(flight.x, sweep->flights[i].x);
    sweep->flight_count += i == sweep->flight_count;
    sweep->flights[i] = flight;
}

// A jump waits while the corner of a ceiling slips past its head.
static void lengthen_flights_under(Sweep *sweep, const Box *ceiling) {
    const ViewTuning *tuning = &sweep->derived->tuning;
    const double feet = ceiling->min.y - tuning->body_height;
    if (!is_reached_between(sweep, feet - CELL, feet + CELL))
        return;
    for (size_t i = 0; i < sweep->flight_count; i++)
        sweep->flights[i].x += tuning->corner_slip + sweep->speed * TICK_SECONDS;
}

static void meet_solids(Sweep *sweep, double x) {
    const ViewTuning *tuning = &sweep->derived->tuning;
    const double half = tuning->body_width / 2 + SHRINK;
    const World *world = sweep->world;
    for (Nearby near = spatial_index_near(&world->solid_strips, x - half, x + half);
         near.at < near.end; near.at++) {
        const Solid *solid = &world->solids[*near.at];
        const Box *box = &solid->bounds;
        if (box->max.x < x - half || box->min.x > x + half ||
            box->max.z < sweep->z - sweep->z_reach - half ||
            box->min.z > sweep->z + sweep->z_reach + half)
            continue;
        if (!solid->one_way && x <= box->max.x && box->max.x < x + CELL)
            lengthen_flights_under(sweep, box);
        const bool is_cut = !solid_has_level_top(solid);
        const double lowest = is_cut ? box->min.y : box->max.y;
        if (is_reached_between(sweep, lowest, box->max.y + tuning->ground_prediction) &&
            !is_buried(sweep, solid, x))
            add_flight(sweep, flight_from(sweep->derived, x + CELL, box->max.y, sweep->speed,
                                          is_cut ? STEEPEST_SLOPE : 0));
    }
}

static void meet_zones(Sweep *sweep, double x) {
    const ViewTuning *tuning = &sweep->derived->tuning;
    const double margin =
        tuning->body_width / 2 + ZONE_REACH + sweep->speed * tuning->dash_speed * TICK_SECONDS;
    const World *world = sweep->world;
    for (Nearby near = spatial_index_near(&world->zone_strips, x - margin, x + margin);
         near.at < near.end; near.at++) {
        const WorldZone *zone = &world->zones[*near.at];
        const Box *box = &zone->reach;
        if (!zone_is_obstacle(zone->home.kind) && box->max.x >= x - margin &&
            box->min.x <= x + margin &&
            is_reached_between(sweep, box->min.y - tuning->body_height - ZONE_REACH,
                               box->max.y + ZONE_REACH))
            add_flight(sweep, flight_from_zone(sweep->derived, zone, x + CELL, sweep->speed));
    }
}

// Where a sweep begins: on `flight` at best, with the feet between the heights `low` and `high`.
typedef struct {
    Flight flight;
    double low, high;
} SweepStart;

struct Reach {
    Sweep sweep;
    World without_lifts;
    MoveContext emptiest;
    double to;
    SweepStart starts[2];
    size_t start_count, start; // `start` is that of the sweep under way
    int64_t column;
    bool is_blocked;
};

static void add_start(Reach *reach, SweepStart start) {
    if (reach->sweep.rows * (reach->to - start.flight.x) / CELL <= MOST_CELLS)
        reach->starts[reach->start_count++] = start;
}

static void begin_sweep(Sweep *sweep, const SweepStart *start) {
    for (int32_t row = 0; row < sweep->rows; row++)
        sweep->before[row] =
            start->low <= height_of(sweep, row) && height_of(sweep, row) <= start->high;
    sweep->flight_count = 0;
    sweep->speed = start->flight.speed;
    add_flight(sweep, start->flight);
}

static void sweep_column(Reach *reach) {
    Sweep *sweep = &reach->sweep;
    const SweepStart *start = &reach->starts[reach->start];
    if (!reach->column)
        begin_sweep(sweep, start);
    const double x = start->flight.x + (double)reach->column++ * CELL;
    if (x >= reach->to - CELL) {
        reach->start++;
        reach->column = 0;
        return;
    }
    reach->is_blocked = !reach_column(sweep, x);
    meet_solids(sweep, x);
    meet_zones(sweep, x);
    memcpy(sweep->before, sweep->reached, (size_t)sweep->rows);
}

bool reach_work(Reach *reach, int64_t *ticks_left) {
    while (!reach->is_blocked && reach->start < reach->start_count) {
        if (*ticks_left <= 0)
            return false;
        reach->sweep.tests = 0;
        sweep_column(reach);
        *ticks_left -= 1 + reach->sweep.tests / TESTS_A_TICK;
    }
    return true;
}

bool reach_is_blocked(const Reach *reach) {
    return reach->is_blocked;
}

// A stretch of the course, and the base speed that is its highest.
typedef struct {
    double from, to, speed;
} Stretch;

// No runner is faster, in m/s, with whatever the parts have given.
static double fastest_speed(const ViewTuning *tuning, double speed) {
    const double gain = max_of(tuning->ring_speed, max_of(tuning->rope_speed, tuning->ice_speed));
    const double pace = max_of(1, max_of(tuning->uphill_speed, tuning->downhill_speed));
    return speed * max_of(tuning->dash_speed, pace + gain - 1);
}

// Hopping keeps momentum for long, but it loses at least this much in each metre. Lifts are left
// out: see carry_end().
static double momentum_fade_a_metre(const ViewTuning *tuning, double speed) {
    return tuning->momentum_fade / AIR_KEEPS / fastest_speed(tuning, speed);
}

// How far a runner can go before the speed that a lift has given is gone.
static double carry_metres(const ViewTuning *tuning, double speed) {
    const double carry = tuning->lift_jump * speed;
    return (fastest_speed(tuning, speed) + carry) * carry / (CARRY_FADE / AIR_KEEPS);
}

static double momentum_left(const ViewTuning *tuning, Stretch stretch, const Box *part,
                            double factor) {
    if (part->min.x >= stretch.to + ZONE_REACH)
        return 0;
    const double behind = stretch.from - part->max.x - ZONE_REACH - tuning->body_width;
    return factor - 1 - max_of(behind, 0) * momentum_fade_a_metre(tuning, stretch.speed);
}

// The most share of the base speed that parts can add in a stretch.
static double most_momentum(const World *world, const ViewTuning *tuning, Stretch stretch) {
    double most = 0;
    for (const Solid *solid = world->solids; solid && solid < world->solids + world->solid_count;
         solid++)
        if (solid->surface == SURFACE_ICE)
            most = max_of(most, momentum_left(tuning, stretch, &solid->bounds, tuning->ice_speed));
    for (const WorldZone *zone = world->zones; zone && zone < world->zones + world->zone_count;
         zone++) {
        const ZoneKind kind = zone->home.kind;
        const double factor = kind == ZONE_ROPE   ? tuning->rope_speed
                              : kind == ZONE_RING ? tuning->ring_speed
                                                  : 1;
        most = max_of(most, momentum_left(tuning, stretch, &zone->reach, factor));
    }
    return most;
}

// The x beyond which no lift before `to` has any speed left in the runner. Such a lift can take a
// runner backwards, so the bound does not hold near it.
static double carry_end(const World *world, const ViewTuning *tuning, double to, double speed) {
    double end = -INFINITY;
    for (const WorldZone *zone = world->zones; zone && zone < world->zones + world->zone_count;
         zone++)
        if (zone->home.kind == ZONE_LIFT && zone->path.travel.x != 0 &&
            zone->reach.min.x < to + ZONE_REACH)
            end = max_of(end, zone->reach.max.x + ZONE_REACH + tuning->body_width +
                                  carry_metres(tuning, speed));
    return end;
}

// No flight on the course is higher, longer or slower to fall.
static Flight best_flight(const World *world, const DerivedTuning *derived, Flight best) {
    for (const WorldZone *zone = world->zones; zone && zone < world->zones + world->zone_count;
         zone++) {
        const Flight flight = flight_from_zone(derived, zone, 0, best.speed);
        best.top = max_of(best.top, flight.top);
        best.level_metres = max_of(best.level_metres, flight.level_metres);
        best.arcs = max_of(best.arcs, flight.arcs);
    }
    return best;
}

// The best flight of all, for a runner who may be anywhere in `stretch`. It leaves from x 0.
static Flight best_flight_in(const World *world, const DerivedTuning *derived, double start_y,
                             Stretch stretch) {
    const ViewTuning *tuning = &derived->tuning;
    double highest = start_y, pace = 1, slope = 0;
    for (const Solid *solid = world->solids; solid && solid < world->solids + world->solid_count;
         solid++) {
        highest = max_of(highest, solid->bounds.max.y);
        if (solid->plane_count) {
            pace = max_of(1, max_of(tuning->uphill_speed, tuning->downhill_speed));
            slope = STEEPEST_SLOPE;
        }
    }
    const double speed = (pace + most_momentum(world, tuning, stretch)) * stretch.speed;
    return best_flight(world, derived, flight_from(derived, 0, highest, speed, slope));
}

static double flight_metres(const Flight *flight, const DerivedTuning *derived, double kill_y) {
    double metres = flight->level_metres;
    while (flight_height(flight, derived, metres) > kill_y)
        metres += 1 + metres / 8;
    return metres;
}

static Stretch whole_stretch(const MoveContext *move_context, View view, double from, double to) {
    return (Stretch){from, to,
                     max_of(move_context_speed(move_context, view, from),
                            move_context_speed(move_context, view, to))};
}

double reach_part_metres(const World *world, const MoveContext *move_context, View view, Vec3 start,
                         double to) {
    const DerivedTuning *derived = &move_context->views[view];
    const ViewTuning *tuning = &derived->tuning;
    const Stretch whole = whole_stretch(move_context, view, start.x, to);
    const Flight best = best_flight_in(world, derived, start.y, whole);
    const bool carries = isfinite(carry_end(world, tuning, to, whole.speed));
    return flight_metres(&best, derived, move_context->kill_y) +
           most_momentum(world, tuning, whole) / momentum_fade_a_metre(tuning, whole.speed) +
           (carries ? carry_metres(tuning, whole.speed) : 0);
}

Reach *reach_create(const World *world, const MoveContext *move_context, View view, Vec3 start,
                    double suspect, double to) {
    const DerivedTuning *derived = &move_context->views[view];
    const ViewTuning *tuning = &derived->tuning;
    const bool has_lanes = derived->steering == STEERING_LANES;
    Reach *reach = memory_zeroed(1, sizeof *reach);
    // Neither lifts nor crumbling ground are sure to be in the way.
    reach->without_lifts = *world;
    reach->without_lifts.zone_kinds = 0;
    reach->emptiest = *move_context;
    reach->emptiest.geometry = world_geometry(&reach->without_lifts);
    reach->emptiest.geometry.skips_crumble = true;
    Sweep *sweep = &reach->sweep;
    *sweep = (Sweep){world, &reach->emptiest, derived, has_lanes ? 0 : start.z,
                     .z_reach = has_lanes ? LANE_WIDTH + tuning->glance : 0};
    Stretch stretch = whole_stretch(move_context, view, start.x, to);
    const Flight anywhere = best_flight_in(world, derived, start.y, stretch);
    const double longest = flight_metres(&anywhere, derived, move_context->kill_y);
    // Away from the start nothing is known of the runner, which may be on the best flight of all.
    // The sweep begins so far back that such a flight is over before the suspect place. What lies
    // further on is another place's trouble.
    stretch.from = suspect - longest;
    stretch.to = reach->to = min_of(to, suspect + 4 * longest);
    const double carried_to = carry_end(world, tuning, reach->to, stretch.speed);
    // Momentum is not reckoned to fade over as many metres as lifts may have sped up.
    Stretch fading = stretch;
    fading.from -= max_of(carried_to - start.x, 0);
    Flight best = best_flight_in(world, derived, start.y, fading);
    best.x = suspect - flight_metres(&best, derived, move_context->kill_y);
    const double rows = (anywhere.top - move_context->kill_y) / CELL + 2;
    if (rows / CELL > MOST_CELLS || carried_to > stretch.from)
        return reach;
    sweep->rows = (int32_t)rows;
    sweep->before = memory_zeroed((size_t)sweep->rows, sizeof(bool));
    sweep->reached = memory_zeroed((size_t)sweep->rows, sizeof(bool));
    if (best.x > start.x)
        add_start(reach, (SweepStart){best, -INFINITY, INFINITY});
    // A sweep from the start also knows which roads were shut long before, but it takes longer.
    // At the foot of a gate's ramp, the body's heels are higher than `start`.
    if (!isfinite(carried_to))
        add_start(reach, (SweepStart){flight_from(derived, start.x, start.y, anywhere.speed, 0),
                                      start.y - CELL,
                                      start.y + CELL + tuning->body_width * STEEPEST_SLOPE});
    return reach;
}

void reach_destroy(Reach *reach) {
    if (!reach)
        return;
    free(reach->sweep.before);
    free(reach->sweep.reached);
    free(reach->sweep.flights);
    free(reach);
}
