// What a run keeps about springs, rings, brambles and crows: which were touched, and which are
// gone. The controller knows none of it, so a proof need not either.
#include "core/run/run_internal.h"

// A replay's stored path is in whole centimetres, and must touch what the run touched.
#define PATH_SLACK 0.02

static const PartMark *find_mark(const Run *run, ZoneKind kind, Vec3 home) {
    for (uint32_t age = 0; age < run->mark_count && age < RUN_PART_MARKS; age++) {
        const PartMark *mark = &run->marks[(run->mark_count - 1 - age) % RUN_PART_MARKS];
        if (mark->kind == kind && mark->home.x == home.x && mark->home.y == home.y &&
            mark->home.z == home.z)
            return mark;
    }
    return NULL;
}

const PartMark *run_mark_of(const Run *run, const Part *part) {
    return part_is_zone(part->kind) ? find_mark(run, PARTS[part->kind].zone, part->box.min) : NULL;
}

const PartMark *run_mark_of_zone(const Run *run, const WorldZone *zone) {
    return find_mark(run, zone->home.kind, zone->home.bounds.min);
}

const PartMark *run_fresh_mark(const Run *run, ZoneKind kind) {
    // The tick stands still once a run is over, and the events are cleared.
    for (uint32_t age = 0; run->events && age < run->mark_count && age < RUN_PART_MARKS; age++) {
        const PartMark *mark = &run->marks[(run->mark_count - 1 - age) % RUN_PART_MARKS];
        if (mark->tick == run->tick && mark->kind == kind)
            return mark;
    }
    return NULL;
}

double run_snap_onto_part(const Run *run) {
    const Runner *runner = &run->runner, *before = &run->previous;
    if (!runner_is_on_rope(runner) && runner->parts.surface != SURFACE_LIFT)
        return 0;
    const double rise = runner->position.y - before->position.y;
    const double own = runner_velocity(runner).y * TICK_SECONDS;
    if (before->parts.surface == runner->parts.surface)
        return rise - own;
    // A landing only cuts a fall short.
    return max_of(rise - max_of(own, runner_velocity(before).y * TICK_SECONDS), 0);
}

double run_clock(const Run *run, double blend) {
    const CollisionQueries *geometry = &run->move_context.geometry;
    if (!move_context_keeps_time(&run->move_context, run->runner.view))
        return lerp(run->previous.position.x, run->runner.position.x, blend);
    return run->result == RESULT_RUNNING ? lerp(geometry->clock_before, geometry->clock, blend)
                                         : geometry->clock;
}

// Calls `visit` for each zone that the body covers on a move by `delta`, perhaps more than once.
static void visit_zones(Run *run, Vec3 delta,
                        void (*visit)(Run *run, const WorldZone *zone, const Box *bounds)) {
    const World *world = course_world(run->course);
    const Box body = box_grown(move_context_body(&run->move_context, &run->runner), PATH_SLACK);
    const Box path = box_swept(body, delta);
    const Box wide = box_grown(path, run_tuning(run)->crow_reach);
    const double clock = run->move_context.geometry.clock;
    for (Nearby near = spatial_index_near(&world->zone_strips, wide.min.x, wide.max.x);
         near.at < near.end; near.at++) {
        const WorldZone *zone = &world->zones[*near.at];
        const Box bounds = world_zone_at(zone, clock, clock).bounds;
        if (box_overlaps(&bounds, zone->home.kind == ZONE_CROW ? &wide : &path))
            visit(run, zone, &bounds);
    }
}

// To the controller, a part that is gone is one that has already had its effect.
static void pass_if_gone(Run *run, const WorldZone *zone, const Box *bounds) {
    (void)bounds;
    const PartMark *mark = run_mark_of_zone(run, zone);
    if (mark && mark->broken) {
        run->runner.parts.met |= ZONE_BIT(zone->home.kind);
        run->runner.parts.active = true;
    }
}

// Only a runner who can turn round ever comes back to a part that is gone.
void run_prepare_parts(Run *run) {
    move_context_set_clock(&run->move_context, &run->runner, run->tick);
    const DerivedTuning *derived = &run->move_context.views[run->runner.view];
    if (run->mark_count && (derived->walks || derived->steering == STEERING_LOOK))
        visit_zones(run, vec_scale(runner_velocity(&run->runner), 3 * TICK_SECONDS), pass_if_gone);
}

static void mark_if_touched(Run *run, const WorldZone *zone, const Box *bounds) {
    static const Events TOUCHES[ZONE_KIND_COUNT] = {[ZONE_SPRING] = EVENT_BIT(EVENT_SPRING),
                                                    [ZONE_CROW] = EVENT_BIT(EVENT_BOUNCE),
                                                    [ZONE_RING] = EVENT_BIT(EVENT_RING),
                                                    [ZONE_LIGHTNING] = EVENT_BIT(EVENT_BUMP)};
    const ZoneKind kind = zone->home.kind;
    // A shield turns a bump into a rescue, and the runner goes on by itself.
    const bool is_shielded = run->events & EVENT_BIT(EVENT_RESCUE) && !run->scripted_move.kind;
    const bool is_hit =
        is_shielded || run->events & (EVENT_BIT(EVENT_SMASH) | EVENT_BIT(EVENT_BUMP));
    const bool breaks = kind == ZONE_BRAMBLE ? is_hit || run->runner.parts.met & ZONE_BIT(kind)
                                             : kind == ZONE_CROW && is_hit;
    const PartMark *last = run_mark_of_zone(run, zone);
    if ((breaks || run->events & TOUCHES[kind]) &&
        !(last && (last->broken || last->tick == run->tick)))
        run->marks[run->mark_count++ % RUN_PART_MARKS] =
            (PartMark){kind, zone->home.bounds.min, box_centre(*bounds), run->tick, breaks};
}

static void follow_support(Run *run) {
    static const PartKind GROUNDS[] = {[SURFACE_PLAIN] = PART_NONE,
                                       [SURFACE_ICE] = PART_ICE,
                                       [SURFACE_CRUMBLE] = PART_CRUMBLE,
                                       [SURFACE_LIFT] = PART_LIFT,
                                       [SURFACE_ROPE] = PART_ROPE};
    const Runner *runner = &run->runner;
    LastSupport *support = &run->support;
    if (runner->grounded || runner->state == STATE_WALL_RUN || runner->state == STATE_CARRIED)
        *support = (LastSupport){.kind = GROUNDS[runner->parts.surface]};
    else if (run->events & EVENT_BIT(EVENT_SPRING))
        *support = (LastSupport){.kind = PART_SPRING};
    else if (run->events & EVENT_BIT(EVENT_BOUNCE))
        *support = (LastSupport){.kind = PART_CROW};
    else if (runner->parts.met & ZONE_BIT(ZONE_UPDRAFT))
        *support =
            (LastSupport){.kind = PART_UPDRAFT, .held = run->input.held & ACTION_BIT(ACTION_JUMP)};
    support->held |= runner->parts.boosted;
    support->since |= run->events;
}

void run_follow_parts(Run *run) {
    follow_support(run);
    move_context_set_clock(&run->move_context, &run->runner, run->tick);
    if (course_world(run->course)->zone_count)
        visit_zones(run, vec_sub(run->previous.position, run->runner.position), mark_if_touched);
}
