#include "core/proof/wall_route_search.h"

#include "core/base/hash.h"
#include "core/base/memory.h"

// A floor is a place to rest if this many seconds of it are left after landing.
#define REST_SECONDS 0.6
#define REST_CLEARANCE 2.5 // metres above and beside that stretch with no part

// Longer than any hop takes. Where the usual sight ends varies with the world's strips, so whoever
// follows the generator must look further to be sure of seeing what it saw.
#define FAR_SIGHT_SECONDS 3.5

// An error of aim at a distant target adds up, so on a long floor the runner aims along that until
// the target is this near.
#define RUN_UP_SECONDS 1.0
#define LEAST_LINING_UP 0.25

// Metres from an obstacle, of the aim that passes it.
#define BERTH 1.1
#define WIDE_BERTH 1.9

// Sets of TARGET_BITs.
enum {
    TO_FLOORS = TARGET_BIT(TARGET_FLOOR),
    TO_WALLS = TARGET_BIT(TARGET_WALL),
    TO_SOLIDS = TO_FLOORS | TO_WALLS,
    TO_CROWS = TARGET_BIT(TARGET_CROW),
    TO_LAUNCHES = TARGET_BIT(TARGET_SPRING) | TO_CROWS,
    TO_HELD = TO_LAUNCHES | TARGET_BIT(TARGET_UPDRAFT),
    TO_TAPPED =
        TO_LAUNCHES | TARGET_BIT(TARGET_RING) | TARGET_BIT(TARGET_ROPE) | TARGET_BIT(TARGET_LIFT),
    TO_PARTS = TO_TAPPED | TO_HELD,
    TO_OBSTACLES = TO_LAUNCHES | TARGET_BIT(TARGET_BRAMBLE)
};

// A way to make a hop.
typedef struct {
    uint32_t targets;
    HopPress press;
    Lean lean;
    uint32_t air_delay;
    bool far_side;
    bool lines_up;   // runs along the floor underfoot, until the next target is near
    bool passes;     // goes by its target, and not to it
    bool goes_wide;  // of it
    bool needs_part; // only from a waypoint or a ride
    bool leaps;      // only from a wall or a rope, which people jump off where they could drop
    bool drops;      // to a floor that is below already
    bool thorough;   // only for a thorough search
} HopStyle;

// In the order that they are tried, each on every target. Parts come before the floors that would
// catch a miss of them.
// clang-format off
static const HopStyle STYLES[] = {
    {TO_FLOORS,             .press = HOP_NO_PRESS, .lines_up = true},
    {TO_PARTS,              .press = HOP_NO_PRESS},
    {TO_TAPPED & ~TO_CROWS, .press = HOP_TAP},
    {TO_HELD & ~TO_CROWS,   .press = HOP_KEEP},
    {TO_SOLIDS,             .press = HOP_TAP, .leaps = true},
    {TO_FLOORS,             .press = HOP_TAP, .leaps = true, .drops = true},
    {TO_CROWS,              .press = HOP_TAP},
    {TO_CROWS,              .press = HOP_KEEP},
    {TO_TAPPED,             .press = HOP_RELEASE, .lean = LEAN_MIDDLE},
    {TO_WALLS,              .press = HOP_NO_PRESS, .needs_part = true},
    {TO_FLOORS,             .press = HOP_NO_PRESS},
    {TO_SOLIDS,             .press = HOP_TAP},
    {TO_SOLIDS,             .press = HOP_RELEASE, .lean = LEAN_MIDDLE},
    {TO_OBSTACLES,          .press = HOP_NO_PRESS, .passes = true},
    {TO_OBSTACLES,          .press = HOP_NO_PRESS, .passes = true, .far_side = true},

    {TO_OBSTACLES,          .press = HOP_NO_PRESS, .thorough = true, .passes = true, .goes_wide = true},
    {TO_SOLIDS | TO_TAPPED, .press = HOP_TAP, .thorough = true, .lean = LEAN_MIDDLE},
    {TO_WALLS,              .press = HOP_NO_PRESS, .thorough = true},
    {TO_WALLS,              .press = HOP_TAP, .thorough = true, .far_side = true},
    {TO_SOLIDS | TO_TAPPED, .press = HOP_TAP, .thorough = true, .lean = LEAN_EARLY},
    {TO_HELD,               .press = HOP_KEEP, .thorough = true, .lean = LEAN_EARLY},
    {TO_SOLIDS | TO_TAPPED, .press = HOP_TAP, .thorough = true, .lean = LEAN_MIDDLE, .needs_part = true},
    {TO_HELD,               .press = HOP_KEEP, .thorough = true, .lean = LEAN_MIDDLE, .needs_part = true},
    {TO_OBSTACLES,          .press = HOP_TAP, .thorough = true, .passes = true},
    {TO_OBSTACLES,          .press = HOP_TAP, .thorough = true, .passes = true, .far_side = true},
    {TO_SOLIDS | TO_TAPPED, .press = HOP_TAP, .thorough = true, .air_delay = 75},
    {TO_HELD,               .press = HOP_KEEP, .thorough = true, .air_delay = 75},
    {TO_SOLIDS | TO_TAPPED, .press = HOP_TAP, .thorough = true, .air_delay = 45},
    {TO_SOLIDS | TO_TAPPED, .press = HOP_TAP, .thorough = true, .air_delay = 100},
};
// clang-format on

typedef struct {
    HopState start;
    HopTargets targets;
    uint32_t choice;   // the next to try, of STYLES times targets
    uint32_t run_to;   // a bit for each target that it can simply run to, with no need to jump
    bool lets_go;      // see Hop
    bool lines_up;     // its hop does, which is no place for a route to end
    bool has_led_on;   // to the end of a route, or out of room for one
    Arrivals arrivals; // of its hop's trial
} HopFrame;

enum {
    DEAD_END_SLOTS = 1024
};

struct RouteSearch {
    RouteQuery query;
    HopSim sim;
    RunUp run_up;
    HopFrame frames[ROUTE_MAX_HOPS];
    WallRoute route; // `hop_count` is the depth of the search
    uint64_t dead_ends[DEAD_END_SLOTS];
    // Parts and hard roads multiply the ways on, so among them likely repeats and failures are
    // skipped.
    bool prunes;
    bool too_long;
    Vec3 last_terrace;
    bool scanning; // for the press of the next hop
    JumpScan scan;
    // While a whole route is being tried with mistakes.
    bool is_trying;
    uint32_t tried; // hops that have passed, and have not changed since
    HopTrial trial;
    MoveContext contexts[2];
};

RouteSearch *route_search_create(void) {
    return memory_zeroed(1, sizeof(RouteSearch));
}

void route_search_destroy(RouteSearch *route_search) {
    free(route_search);
}

static bool has_part_in(const World *world, const Box *box) {
    if (world_has_zone_in(world, box))
        return true;
    for (Nearby near = spatial_index_near(&world->solid_strips, box->min.x, box->max.x);
         near.at < near.end; near.at++) {
        const Solid *solid = &world->solids[*near.at];
        if (solid->surface != SURFACE_PLAIN && box_overlaps(&solid->bounds, box))
            return true;
    }
    return false;
}

static double rest_metres(const RouteQuery *query, const Runner *runner) {
    return REST_SECONDS * move_context_speed(query->move_context, runner->view, runner->position.x);
}

// Varied routes reach a floor at different places, so nothing may happen on its next stretch.
static bool is_calm(const RouteQuery *query, const HopTarget *target, const Runner *runner) {
    const Vec3 feet = runner->position, run = {rest_metres(query, runner), 0, 0};
    if (target->kind != TARGET_FLOOR || runner->parts.active ||
        target->bounds.max.x - feet.x < run.x)
        return false;
    const Box ahead = {vec_sub(feet, (Vec3){0, SKIN, REST_CLEARANCE}),
                       vec_add(feet, (Vec3){run.x, REST_CLEARANCE, REST_CLEARANCE})};
    const Box body = move_context_body(query->move_context, runner);
    const CollisionQueries *geometry = &query->move_context->geometry;
    return !has_part_in(query->world, &ahead) &&
           geometry->hazard(geometry, &body, &run) == HAZARD_NONE;
}

static bool is_too_soon(const RouteQuery *query, const Runner *runner) {
    return query->rests_after && runner->position.x <= *query->rests_after;
}

static bool can_rest(const RouteQuery *query, const HopTarget *target, const Runner *runner) {
    return (!query->road || runner->position.x > query->road->max.x) &&
           !is_too_soon(query, runner) && is_calm(query, target, runner);
}

static void begin_hop(RouteSearch *route_search, const HopState *from) {
    const RouteQuery *query = &route_search->query;
    const double speed =
        move_context_speed(query->move_context, from->runner.view, from->runner.position.x);
    Outlook outlook = hop_outlook(from, query->move_context);
    outlook.sight = max_of(outlook.sight, query->looks_far ? FAR_SIGHT_SECONDS * speed : 0);
    outlook.road = query->road;
    outlook.shuns_roads = route_search->sim.shunned_roads != NULL;
    HopFrame *frame = &route_search->frames[route_search->route.hop_count];
    *frame = (HopFrame){.start = hop_state_restart(from),
                        .targets = hop_targets_from(query->world, &outlook)};
    route_search->sim.has_shunned |= frame->targets.shunned;
    const HopTargets *targets = &frame->targets;
    const HopTarget *last = &targets->at[targets->count ? targets->count - 1 : 0];
    frame->lets_go = from->held && from->runner.grounded &&
                     hop_target_is_underfoot(last, from->runner.position) &&
                     is_calm(query, last, &from->runner);
    frame->start.held &= !frame->lets_go;
}

static void begin_search(RouteSearch *route_search, HopState from, bool shuns_roads) {
    route_search->route.hop_count = route_search->tried = 0;
    route_search->route.ends = (Arrivals){0};
    route_search->is_trying = route_search->scanning = route_search->too_long = false;
    route_search->sim.shunned_roads = shuns_roads ? route_search->query.world : NULL;
    route_search->sim.has_shunned = false;
    for (size_t i = 0; i < DEAD_END_SLOTS; i++)
        route_search->dead_ends[i] = 0;
    begin_hop(route_search, &from);
}

void route_search_start(RouteSearch *route_search, const RouteQuery *query, const HopState *from) {
    route_search->query = *query;
    route_search->sim = (HopSim){.move_context = query->move_context, .finish = query->finish};
    route_search->prunes = query->world->zone_count || query->road;
    route_search->last_terrace = from->runner.position;
    for (size_t turns = 0; turns < COUNT_OF(route_search->contexts); turns++) {
        route_search->contexts[turns] = *query->move_context;
        route_search->contexts[turns].views[from->runner.view].tuning.wall_auto_turn =
            (double)turns;
    }
    begin_search(route_search, *from, !query->road);
}

static bool style_suits(const HopStyle *style, const HopTarget *target, const HopState *from,
                        const Box *road) {
    const Runner *runner = &from->runner;
    const bool glides = runner->state == STATE_GLIDE;
    if (!(style->targets & TARGET_BIT(target->kind)) || (style->air_delay && from->aloft))
        return false;
    const bool leaps = (runner->state == STATE_WALL_RUN || runner_is_on_rope(runner)) &&
                       !(road && target->bounds.max.x > road->max.x);
    const bool is_below = target->kind == TARGET_FLOOR && target->bounds.min.x < runner->position.x;
    if (style->leaps ? !leaps || style->drops != is_below
                     : leaps && style->targets == TO_SOLIDS && style->press == HOP_TAP)
        return false;
    if (style->needs_part && !from->aloft &&
        (style->press != HOP_NO_PRESS || runner->parts.surface < SURFACE_LIFT))
        return false;
    if (style->press == HOP_RELEASE)
        return from->held && (glides || hop_target_launches(target));
    // Neither the updraft nor the wall that the runner is on is a new target.
    if (target->kind == TARGET_UPDRAFT)
        return (from->held || style->press == HOP_KEEP) &&
               !(glides && target->bounds.min.x < runner->position.x + 1);
    return target->kind != TARGET_WALL || runner->state != STATE_WALL_RUN ||
           fabs(hop_target_offset(target, xz_of(runner->position)).z) >= 1.5 ||
           target->start.x >= runner->position.x + 2;
}

// The x up to which the runner would line up on `floor`, or NAN if that is not worth doing.
static double lining_up_end(const RouteQuery *query, const HopFrame *frame,
                            const HopTarget *floor) {
    const Runner *runner = &frame->start.runner;
    double x = floor->bounds.max.x;
    for (const HopTarget *target = frame->targets.at; target < floor; target++)
        x = min_of(x, target->bounds.min.x);
    const double speed = move_context_speed(query->move_context, runner->view, x);
    x -= RUN_UP_SECONDS * speed;
    return runner->grounded && hop_target_is_underfoot(floor, runner->position) &&
                   x > runner->position.x + LEAST_LINING_UP * speed
               ? x
               : NAN;
}

// A runner who runs on from one floor to a broader one keeps to the middle of where they meet.
static void narrow_to_footing(const HopFrame *frame, HopTarget *target) {
    const HopTarget *footing = &frame->targets.at[frame->targets.count - 1];
    const Box *from = &footing->bounds;
    Box *to = &target->bounds;
    if (target->kind == TARGET_FLOOR && footing->kind == TARGET_FLOOR && to->min.x <= from->max.x &&
        to->min.z <= from->min.z && to->max.z >= from->max.z &&
        hop_target_is_underfoot(footing, frame->start.runner.position)) {
        to->min.z = from->min.z;
        to->max.z = from->max.z;
    }
}

// Whether the target lies along the floor underfoot, and not beyond it.
static bool is_beside_footing(const HopFrame *frame, const HopTarget *target) {
    const HopTarget *footing = &frame->targets.at[frame->targets.count - 1];
    return footing->kind == TARGET_FLOOR && target != footing &&
           hop_target_is_underfoot(footing, frame->start.runner.position) &&
           target->bounds.max.x <= footing->bounds.max.x;
}

// The x to which a runner runs on along its own floor: where it may rest, or else the finish.
static double run_on_end(const RouteQuery *query, const Runner *runner) {
    return is_too_soon(query, runner) ? *query->rests_after : INFINITY;
}

// Sets up the frame's next choice as a hop. Returns whether it is worth trying.
static bool begin_choice(RouteSearch *route_search, HopFrame *frame) {
    const RouteQuery *query = &route_search->query;
    const HopStyle *style = &STYLES[frame->choice / frame->targets.count];
    const uint32_t index = frame->choice++ % frame->targets.count;
    HopTarget target = frame->targets.at[index];
    if (style->press == HOP_TAP && !style->passes && frame->run_to & 1u << index)
        return false;
    const bool is_beside = is_beside_footing(frame, &frame->targets.at[index]);
    if (is_beside && target.kind == TARGET_FLOOR && !query->thorough)
        return false;
    if (style->press == HOP_NO_PRESS)
        narrow_to_footing(frame, &target);
    if (style->far_side && !style->passes)
        target.side = -target.side;
    if ((style->thorough && !query->thorough) ||
        !style_suits(style, &target, &frame->start, query->road))
        return false;
    const double lined_up =
        style->lines_up ? lining_up_end(query, frame, &frame->targets.at[index]) : 0;
    if (isnan(lined_up))
        return false;
    frame->lines_up = style->lines_up;
    const uint32_t depth = route_search->route.hop_count;
    route_search->tried = (uint32_t)min_of(route_search->tried, depth);
    Hop *hop = &route_search->route.hops[depth];
    *hop = (Hop){.target = style->passes ? hop_target_passage(&target, style->far_side,
                                                              style->goes_wide ? WIDE_BERTH : BERTH)
                                         : target,
                 .beyond = -INFINITY,
                 .presses_aloft = style->needs_part,
                 .leaps = style->leaps,
                 .lets_go = frame->lets_go,
                 .keeps_to_road = query->road != NULL,
                 .press = style->press,
                 .air_delay = style->air_delay};
    if (query->road)
        hop->road = *query->road;
    const Runner *runner = &frame->start.runner;
    if (style->lines_up) {
        hop->beyond = lined_up;
    } else if (hop->press == HOP_NO_PRESS && hop_target_is_underfoot(&target, runner->position)) {
        hop->settles = runner->parts.active;
        hop->beyond = hop->settles ? -INFINITY : run_on_end(query, runner);
    }
    route_search->scanning = hop->press != HOP_NO_PRESS;
    // A late jump at a wall that stands on the floor would waste most of that wall.
    const Lean lean = style->lean == LEAN_LATE && is_beside && target.kind == TARGET_WALL
                          ? LEAN_SOON
                          : style->lean;
    if (route_search->scanning)
        route_search->scan = jump_scan_begin(&route_search->sim, &route_search->run_up,
                                             &frame->start, query->window, lean, hop);
    route_search->scan.gives_up_early = route_search->prunes;
    return true;
}

// Plays the frame's next choice, or goes on with the one that is under way.
static HopStatus try_choice(RouteSearch *route_search, HopFrame *frame, HopState *hop_state) {
    WallRoute *route = &route_search->route;
    route_search->sim.aim_error = route->hop_count ? 0 : route_search->query.first_aim;
    route_search->sim.is_direct = !route_search->query.thorough;
    if (!route_search->scanning && !begin_choice(route_search, frame))
        return HOP_FAILED;
    if (route_search->scanning) {
        if (jump_scan_step(&route_search->scan))
            return HOP_UNDER_WAY;
        route_search->scanning = false;
        if (!jump_scan_finish(&route_search->scan, &route->windows[route->hop_count]))
            return HOP_FAILED;
    }
    *hop_state = frame->start;
    return hop_sim_play(&route_search->sim, &route->hops[route->hop_count], hop_state, 0);
}

// States that are this alike count as one dead end, or a chain of parts would be ruled out once for
// each way into it.
static uint64_t dead_end_key(const HopState *hop_state) {
    const Runner *runner = &hop_state->runner;
    const double coarse[] = {
        2 * runner->position.x, 4 * runner->position.y,
        runner->position.z,     runner->velocity.y,
        runner->velocity.z / 2, 10 * max_of(runner->boost, runner->parts.momentum),
        runner->state,          runner->air_jumps,
        hop_state->held};
    uint64_t key = 1;
    for (size_t i = 0; i < COUNT_OF(coarse); i++)
        key = hash_word(key, (uint64_t)(int64_t)floor(coarse[i] + 0.5));
    return key;
}

static uint64_t *dead_end_slot(RouteSearch *route_search, uint64_t key) {
    return &route_search->dead_ends[(key >> 32) % DEAD_END_SLOTS];
}

static Verdict back_out(RouteSearch *route_search) {
    WallRoute *route = &route_search->route;
    const HopFrame *frame = &route_search->frames[route->hop_count];
    if (route->hop_count) {
        const uint64_t key = dead_end_key(&frame->start);
        if (route_search->prunes && !frame->has_led_on)
            *dead_end_slot(route_search, key) = key;
        route->hop_count--;
    } else if (route_search->sim.has_shunned && route_search->query.thorough) {
        HopState from = frame->start;
        from.held |= frame->lets_go;
        begin_search(route_search, from, false);
    } else {
        return route_search->too_long ? VERDICT_BUDGET : VERDICT_UNFAIR;
    }
    return VERDICT_PENDING;
}

static void note_arrival(RouteSearch *route_search, HopFrame *frame) {
    const WallRoute *route = &route_search->route;
    const Hop *hop = &route->hops[route->hop_count];
    const Box *bounds = &hop->target.bounds;
    const Runner *from = &frame->start.runner, *to = &route->end.runner;
    const bool is_floor = hop->target.kind == TARGET_FLOOR;
    const bool is_level = is_floor ? fabs(to->position.y - from->position.y) < SKIN
                                   : hop->target.kind == TARGET_SPRING && !frame->start.held;
    if (hop->press == HOP_NO_PRESS && from->grounded && is_level &&
        !hop_target_is_underfoot(&hop->target, from->position))
        frame->run_to |= 1u << (frame->choice - 1) % frame->targets.count;
    if (is_floor && to->position.x > route_search->last_terrace.x &&
        bounds->max.x - bounds->min.x >= rest_metres(&route_search->query, to))
        route_search->last_terrace = to->position;
}

bool route_has_press(const WallRoute *route) {
    for (uint32_t i = 0; i < route->hop_count; i++)
        if (route->hops[i].press != HOP_NO_PRESS)
            return true;
    return false;
}

uint32_t route_branch(const WallRoute *route, const Box *road) {
    uint32_t branch = 0;
    for (uint32_t i = 1; i < route->hop_count; i++) {
        const HopTarget *from = &route->hops[i - 1].target;
        branch = from->kind == TARGET_WALL && from->bounds.max.x < road->min.x ? i : branch;
    }
    return branch;
}

static void begin_trial(RouteSearch *route_search) {
    const RouteQuery *query = &route_search->query;
    const uint32_t index = route_search->tried;
    HopFrame *frame = &route_search->frames[index];
    frame->arrivals = (Arrivals){0};
    route_search->sim.aim_error = 0;
    route_search->sim.is_direct = false;
    route_search->is_trying = true;
    // Up to where the roads part, the safe road's proof has tried the rest.
    const WallRoute *route = &route_search->route;
    const bool is_shared = query->road && index < route_branch(route, query->road);
    route_search->trial = (HopTrial){
        {query->window, AIM_ERROR_DEGREES + query->spare_aim, query->only_worst || is_shared},
        &route_search->sim,
        route_search->contexts,
        &route_search->run_up,
        &route_search->route.hops[index],
        &frame->start,
        index ? &frame[-1].arrivals : &query->entries,
        &frame->arrivals,
        .is_last = index + 1 == route_search->route.hop_count && !route_search->route.finishes};
}

static Verdict search(RouteSearch *route_search) {
    WallRoute *route = &route_search->route;
    HopFrame *frame = &route_search->frames[route->hop_count];
    if (!route_search->scanning && frame->choice >= COUNT_OF(STYLES) * frame->targets.count)
        return back_out(route_search);
    const HopStatus status = try_choice(route_search, frame, &route->end);
    if (status == HOP_FAILED || status == HOP_UNDER_WAY)
        return VERDICT_PENDING;
    route->finishes = status == HOP_FINISHED;
    const bool ends =
        route->finishes ||
        (!frame->lines_up &&
         can_rest(&route_search->query, &route->hops[route->hop_count].target, &route->end.runner));
    const bool is_full = route->hop_count + 1 == ROUTE_MAX_HOPS;
    for (uint32_t i = 0; i <= route->hop_count && (ends || is_full); i++)
        route_search->frames[i].has_led_on = true;
    if (ends) {
        route->hop_count++;
        if (route_search->query.unproved || route_search->query.window == 1)
            return VERDICT_FAIR;
        begin_trial(route_search);
        return VERDICT_PENDING;
    }
    route_search->too_long |= is_full;
    if (route_search->prunes)
        note_arrival(route_search, frame);
    const uint64_t key = dead_end_key(&route->end);
    if (!is_full && *dead_end_slot(route_search, key) != key) {
        route->hop_count++;
        begin_hop(route_search, &route->end);
    }
    return VERDICT_PENDING;
}

static Verdict try_mistake(RouteSearch *route_search) {
    const Verdict verdict = hop_trial_step(&route_search->trial);
    if (verdict == VERDICT_UNFAIR) {
        // The search goes on with other ways to make the hop that failed.
        route_search->route.hop_count = route_search->tried;
        route_search->is_trying = false;
    } else if (verdict == VERDICT_FAIR) {
        if (++route_search->tried == route_search->route.hop_count) {
            route_search->route.ends = *route_search->trial.arrivals;
            return VERDICT_FAIR;
        }
        begin_trial(route_search);
    }
    return VERDICT_PENDING;
}

Verdict route_search_resume(RouteSearch *route_search, int64_t *ticks_left) {
    route_search->sim.free_space = (FreeSpaceCache){0}; // the world may have been refilled
    Verdict verdict = VERDICT_PENDING;
    while (verdict == VERDICT_PENDING && *ticks_left > 0) {
        const int64_t before = route_search->sim.ticks;
        if (before > route_search->query.budget && !route_search->scanning)
            return VERDICT_BUDGET;
        verdict = route_search->is_trying ? try_mistake(route_search) : search(route_search);
        *ticks_left -= route_search->sim.ticks - before;
    }
    return verdict;
}

Verdict route_search_solve(RouteSearch *route_search, const RouteQuery *query,
                           const HopState *from) {
    int64_t ticks_left = INT64_MAX;
    route_search_start(route_search, query, from);
    return route_search_resume(route_search, &ticks_left);
}

const WallRoute *route_search_route(const RouteSearch *route_search) {
    return &route_search->route;
}

Vec3 route_search_last_terrace(const RouteSearch *route_search) {
    return route_search->last_terrace;
}
