#include "app/debug/collision_overlay.h"

#include "core/controller/controller.h"
#include "engine/ui/label.h"
#include "engine/ui/theme.h"

// Query log

typedef struct {
    const CollisionQueries *real;
    QueryLog *log;
} QueryLogger;

static bool log_query(const QueryLogger *logger, LoggedQuery query, const Hit *hit) {
    query.hit = query.has_hit ? *hit : (Hit){.fraction = 1};
    if (logger->log->count < QUERY_LOG_MOST)
        logger->log->at[logger->log->count++] = query;
    return query.has_hit;
}

// The real queries, at the clock that the controller has set on the logged ones.
static CollisionQueries real_of(const CollisionQueries *logged) {
    CollisionQueries real = *((const QueryLogger *)logged->context)->real;
    real.clock = logged->clock;
    real.clock_before = logged->clock_before;
    real.skips_crumble = logged->skips_crumble;
    return real;
}

static bool logged_sweep(const CollisionQueries *self, const Box *box, const Vec3 *delta,
                         Hit *hit) {
    const CollisionQueries real = real_of(self);
    const bool has_hit = real.sweep(&real, box, delta, hit);
    return log_query(self->context, (LoggedQuery){.has_hit = has_hit, .box = *box, .delta = *delta},
                     hit);
}

static bool logged_ray(const CollisionQueries *self, const Vec3 *from, const Vec3 *delta,
                       Hit *hit) {
    const CollisionQueries real = real_of(self);
    const bool has_hit = real.ray(&real, from, delta, hit);
    return log_query(
        self->context,
        (LoggedQuery){.is_ray = true, .has_hit = has_hit, .box = {*from, *from}, .delta = *delta},
        hit);
}

static bool forward_overlaps(const CollisionQueries *self, const Box *box) {
    const CollisionQueries real = real_of(self);
    return real.overlaps(&real, box);
}

static HazardKind forward_hazard(const CollisionQueries *self, const Box *box, const Vec3 *delta) {
    const CollisionQueries real = real_of(self);
    return real.hazard(&real, box, delta);
}

static uint32_t forward_zones(const CollisionQueries *self, const Box *box, Zone found[MAX_ZONES]) {
    const CollisionQueries real = real_of(self);
    return real.zones(&real, box, found);
}

void query_log_of_last_step(QueryLog *queries, const Run *run) {
    queries->count = 0;
    Runner runner = run->previous;
    if (!run->tick || runner.state == STATE_CARRIED || runner.state == STATE_STAND)
        return;
    const QueryLogger logger = {&run->move_context.geometry, queries};
    MoveContext move_context = run->move_context;
    move_context.geometry = (CollisionQueries){.context = &logger,
                                               .sweep = logged_sweep,
                                               .ray = logged_ray,
                                               .overlaps = forward_overlaps,
                                               .hazard = forward_hazard,
                                               .zones = forward_zones,
                                               .clock = logger.real->clock,
                                               .clock_before = logger.real->clock_before,
                                               .keeps_time = logger.real->keeps_time};
    controller_step(&runner, run->input, &move_context);
}

// How far the box or the ray moved before it stopped.
static Vec3 query_travel(const LoggedQuery *query) {
    return vec_scale(query->delta, clamp(query->hit.fraction, 0, 1));
}

static double towards(double normal, double half) {
    return fabs(normal) < 1e-6 ? 0 : -copysign(half, normal);
}

// The middle of the box's face, edge or corner that touched.
static Vec3 query_contact(const LoggedQuery *query) {
    const Vec3 half = box_half(query->box), normal = query->hit.normal;
    const Vec3 out = {towards(normal.x, half.x), towards(normal.y, half.y),
                      towards(normal.z, half.z)};
    return vec_add(vec_add(box_centre(query->box), query_travel(query)), out);
}

// Overlay

#define BEHIND_METRES 16.0
#define AHEAD_METRES 50.0
#define PLAN_METRES 13.0
#define NORMAL_METRES 0.8
#define WINDOW_POST_METRES 0.3
#define DIMMING 0.3f
#define COLOUR_SOLID 0xffffffa0u
#define COLOUR_PLAN_WALL 0xe9dcf0ffu
#define COLOUR_PLAN_FLOOR 0x8a78a8ffu

enum {
    ARC_TICKS = 5 * TICKS_PER_SECOND,
    MOST_OUTLINE_CORNERS = 4 + SOLID_MAX_PLANES
};

static Vec3 feet_of(const OverlaySubject *subject) {
    return vec_lerp(subject->run->previous.position, subject->run->runner.position, subject->blend);
}

static bool is_near(const Run *run, double from, double to) {
    const double x = run->runner.position.x;
    return to > x - BEHIND_METRES && from < x + AHEAD_METRES;
}

static bool is_side_on(const Run *run) {
    return VIEWS[run->runner.view].camera == CAMERA_SIDE_ON;
}

// Seen side on, a box is drawn flat.
static void draw_box(const DebugDraw *debug, const Run *run, Box box, float width, Colour colour) {
    if (is_side_on(run))
        box.min.z = box.max.z = 0;
    debug_draw_box(debug, box, width, colour);
}

typedef struct {
    Vec3 corners[MOST_OUTLINE_CORNERS];
    size_t count;
} ShapeOutline;

static ShapeOutline clip_outline(const ShapeOutline *outline, const Plane *plane, Vec3 origin) {
    ShapeOutline kept = {0};
    for (size_t i = 0; i < outline->count; i++) {
        const Vec3 a = outline->corners[i], b = outline->corners[(i + 1) % outline->count];
        const double out_a = vec_dot(plane->normal, vec_sub(a, origin)) - plane->distance,
                     out_b = vec_dot(plane->normal, vec_sub(b, origin)) - plane->distance;
        if (out_a <= SKIN && kept.count < MOST_OUTLINE_CORNERS)
            kept.corners[kept.count++] = a;
        if ((out_a <= SKIN) != (out_b <= SKIN) && kept.count < MOST_OUTLINE_CORNERS)
            kept.corners[kept.count++] = vec_lerp(a, b, clamp(out_a / (out_a - out_b), 0, 1));
    }
    return kept;
}

// Draws a cross-section of the solid. `outline` is a rectangle across its bounds.
static void draw_section(const DebugDraw *debug, const Solid *solid, ShapeOutline outline,
                         float width, Colour colour) {
    for (uint32_t i = 0; i < solid->plane_count; i++)
        outline = clip_outline(&outline, &solid->planes[i], solid->bounds.min);
    for (size_t i = 0; i < outline.count; i++)
        debug_draw_line(debug, outline.corners[i], outline.corners[(i + 1) % outline.count], width,
                        colour);
}

static void draw_solids(const DebugDraw *debug, const Run *run, bool from_above) {
    const World *world = course_world(run->course);
    const double chest = run->runner.position.y + run_tuning(run)->body_height / 2;
    for (size_t i = 0; i < world->solid_count; i++) {
        const Solid *solid = &world->solids[i];
        const Vec3 low = solid->bounds.min, high = solid->bounds.max;
        if (!is_near(run, low.x, high.x) || solid->surface != SURFACE_PLAIN)
            continue;
        const ShapeOutline side = {
            {{low.x, low.y, 0}, {high.x, low.y, 0}, {high.x, high.y, 0}, {low.x, high.y, 0}}, 4};
        const ShapeOutline base = {
            {low, {high.x, low.y, low.z}, {high.x, low.y, high.z}, {low.x, low.y, high.z}}, 4};
        const bool is_wall = high.y > chest;
        if (from_above)
            draw_section(debug, solid, base, is_wall ? 2 : 1.2f,
                         is_wall ? COLOUR_PLAN_WALL : COLOUR_PLAN_FLOOR);
        else if (is_side_on(run))
            draw_section(debug, solid, side, 1.4f, COLOUR_SOLID);
        else if (solid->plane_count == 0 && high.y > run->runner.position.y + SKIN)
            debug_draw_box(debug, solid->bounds, 1.2f, COLOUR_SOLID);
    }
}

static void draw_hazards(const DebugDraw *debug, const Run *run) {
    const World *world = course_world(run->course);
    for (size_t i = 0; i < world->hazard_count; i++) {
        const Hazard *hazard = &world->hazards[i];
        const double past = run->runner.position.x - box_centre(hazard->bounds).x;
        if (is_near(run, hazard->bounds.min.x, hazard->bounds.max.x))
            draw_box(debug, run, box_moved(hazard->bounds, (Vec3){0, 0, hazard->drift * past}),
                     2.2f, COLOUR_HAZARD);
    }
}

// Seen side on, a place is drawn in the runner's plane.
static Vec3 as_seen(const Run *run, Vec3 place) {
    return (Vec3){place.x, place.y, is_side_on(run) ? 0 : place.z};
}

// A rope is its line. A mover is its box at the present clock, and the path of its centre. What has
// been broken is faint.
static void draw_zone(const DebugDraw *debug, const OverlaySubject *subject,
                      const WorldZone *zone) {
    const Run *run = subject->run;
    if (zone->home.kind == ZONE_ROPE) {
        const Vec3 ends[2] = {as_seen(run, zone->home.from), as_seen(run, zone->home.to)};
        debug_draw_bold_line(debug, ends[0], ends[1], 2.2f, COLOUR_ZONE);
        debug_draw_dot(debug, ends[0], 3, COLOUR_ZONE);
        debug_draw_dot(debug, ends[1], 3, COLOUR_ZONE);
        return;
    }
    const PartMark *mark = run_mark_of_zone(run, zone);
    const Colour colour = colour_faded(COLOUR_ZONE, mark && mark->broken ? 0.3f : 1);
    const double clock = run_clock(run, subject->blend);
    draw_box(debug, run, world_zone_at(zone, clock, clock).bounds, 2, colour);
    if (zone->path.period == 0 || vec_length(zone->path.travel) == 0)
        return;
    const Vec3 home = as_seen(run, box_centre(zone->home.bounds));
    const Vec3 far = as_seen(run, vec_add(home, zone->path.travel));
    debug_draw_line(debug, home, far, 1.2f, colour);
    debug_draw_dot(debug, home, 2, colour);
    debug_draw_dot(debug, far, 2, colour);
}

static void draw_parts(const DebugDraw *debug, const OverlaySubject *subject) {
    const Run *run = subject->run;
    const World *world = course_world(run->course);
    for (size_t i = 0; i < world->hard_road_count; i++)
        if (is_near(run, world->hard_roads[i].min.x, world->hard_roads[i].max.x))
            draw_box(debug, run, world->hard_roads[i], 1.6f, COLOUR_HARD_ROAD);
    for (size_t i = 0; i < 2 * world->surge_count; i++) {
        const double x = i % 2 ? world->surges[i / 2].max.x : world->surges[i / 2].min.x;
        const Vec3 foot = {x, run->runner.position.y, 0}, top = {x, foot.y + 4, 0};
        if (!is_near(run, x, x))
            continue;
        debug_draw_bold_line(debug, foot, top, 2.2f, COLOUR_ZONE);
        debug_draw_tag(debug, top, -12, i % 2 ? "Surge ends" : "Surge", COLOUR_ZONE);
    }
    for (size_t i = 0; i < world->solid_count; i++) {
        const Solid *solid = &world->solids[i];
        if (solid->surface != SURFACE_PLAIN &&
            is_near(run, solid->bounds.min.x, solid->bounds.max.x))
            draw_box(debug, run, solid->bounds, 2.4f,
                     solid->surface == SURFACE_ICE ? COLOUR_ICE : COLOUR_CRUMBLE);
    }
    for (size_t i = 0; i < world->zone_count; i++)
        if (is_near(run, world->zones[i].reach.min.x, world->zones[i].reach.max.x))
            draw_zone(debug, subject, &world->zones[i]);
}

static void draw_body(const DebugDraw *debug, const OverlaySubject *subject) {
    const Run *run = subject->run;
    const Box body = box_moved(move_context_body(&run->move_context, &run->runner),
                               vec_sub(feet_of(subject), run->runner.position));
    const double margin = run_tuning(run)->hazard_margin;
    const Vec3 half = box_half(body);
    const Vec3 hurtbox = {max_of(half.x - margin, 0), max_of(half.y - margin, 0),
                          max_of(half.z - margin, 0)};
    draw_box(debug, run, box_around(box_centre(body), hurtbox), 1.2f, COLOUR_HAZARD);
    draw_box(debug, run, body, 2, COLOUR_BODY);
}

static void draw_queries(const DebugDraw *debug, const Run *run, bool with_bodies) {
    QueryLog queries;
    query_log_of_last_step(&queries, run);
    for (const LoggedQuery *query = queries.at; query < queries.at + queries.count; query++) {
        const Vec3 from = box_centre(query->box), travel = query_travel(query);
        if (!query->is_ray && with_bodies)
            draw_box(debug, run, box_moved(query->box, travel), 1, COLOUR_SWEEP);
        if (with_bodies)
            debug_draw_line(debug, from, vec_add(from, travel), 1.6f,
                            query->is_ray ? colour_faded(COLOUR_RAY, query->has_hit ? 1 : 0.55f)
                                          : COLOUR_SWEEP);
    }
    for (const LoggedQuery *query = queries.at; query < queries.at + queries.count; query++) {
        if (!query->has_hit)
            continue;
        const Vec3 contact = query_contact(query);
        debug_draw_line(debug, contact,
                        vec_add(contact, vec_scale(query->hit.normal, NORMAL_METRES)), 2.4f,
                        COLOUR_NORMAL);
        debug_draw_dot(debug, contact, 3, COLOUR_NORMAL);
    }
}

static void draw_arcs(const DebugDraw *debug, const OverlaySubject *subject) {
    const Events jumps = EVENT_BIT(EVENT_JUMP) | EVENT_BIT(EVENT_AIR_JUMP) |
                         EVENT_BIT(EVENT_WALL_JUMP) | EVENT_BIT(EVENT_SPRING) |
                         EVENT_BIT(EVENT_BOUNCE);
    const uint32_t now = subject->run->tick;
    for (uint32_t tick = now; tick > 0 && now - tick < ARC_TICKS; tick--) {
        const RewindFrame *after = rewind_at(subject->history, tick),
                          *before = rewind_at(subject->history, tick - 1);
        if (!after || !before)
            break;
        if (after->in_flight || before->in_flight)
            debug_draw_line(debug, before->feet, after->feet, 2.6f, COLOUR_ARC);
        if (after->events & jumps)
            debug_draw_dot(debug, before->feet, 4, COLOUR_ARC);
    }
}

static ShortString window_label(const TakeOff *window, const Run *run) {
    static const char *const names[PRESS_COUNT] = {
        [PRESS_HOLD] = "Hold",   [PRESS_TAP] = "Jump",       [PRESS_DASH] = "Dash",
        [PRESS_SLIDE] = "Slide", [PRESS_LEFT] = "Left",      [PRESS_RIGHT] = "Right",
        [PRESS_KEEP] = "Hold",   [PRESS_RELEASE] = "Let go", [PRESS_NONE] = "Jump"};
    const bool is_tap = window->press == PRESS_TAP && run_tuning(run)->early_fall != 0;
    return label_format("%s, %u ms", is_tap ? "Tap" : names[window->press],
                        window_ms(window->ticks));
}

// Draws a level bar between two posts. A window often closes far down a fall, and a line to that
// place would look like part of the route.
void collision_overlay_draw_window(const DebugDraw *debug, const TakeOff *window, const Run *run,
                                   bool is_named) {
    const Vec3 opens = window->opens, closes = {window->closes.x, opens.y, window->closes.z};
    const Vec3 post = {0, WINDOW_POST_METRES, 0};
    debug_draw_bold_line(debug, opens, vec_add(opens, post), 3, COLOUR_ROUTE);
    debug_draw_bold_line(debug, closes, vec_add(closes, post), 3, COLOUR_ROUTE);
    debug_draw_bold_line(debug, opens, closes, 4, COLOUR_ROUTE);
    if (is_named)
        debug_draw_tag(debug, vec_lerp(opens, closes, 0.5), -20, window_label(window, run).string,
                       COLOUR_ROUTE);
}

static void draw_route(const DebugDraw *debug, const OverlaySubject *subject, bool with_labels) {
    const Route *route = subject->route;
    const Run *run = subject->run;
    for (size_t i = 1; route && i < route->path_count; i += 2)
        if (is_near(run, route->path[i].x, route->path[i].x))
            debug_draw_bold_line(debug, route->path[i - 1], route->path[i], 2.2f, COLOUR_ROUTE);
    // Seen along the course, the words of later windows would pile up behind those of the next.
    const bool is_side = is_side_on(run);
    for (size_t i = 0; route && i < route->take_off_count; i++) {
        const TakeOff *window = &route->take_offs[i];
        if (!is_near(run, window->opens.x, window->closes.x))
            continue;
        const bool is_named = with_labels && (is_side || window->closes.x > run->runner.position.x);
        collision_overlay_draw_window(debug, window, run, is_named);
        with_labels &= is_side || !is_named;
    }
}

void collision_overlay_draw(const DebugDraw *debug, const OverlaySubject *subject) {
    const Run *run = subject->run;
    const bool sees_body = VIEWS[run->runner.view].camera != CAMERA_FIRST_PERSON;
    // Dim the picture, so that thin lines stand out from it.
    canvas_gradient(debug->canvas, debug->rect, colour_faded(COLOUR_DARK, DIMMING),
                    colour_faded(COLOUR_DARK, DIMMING));
    if (sees_body)
        draw_solids(debug, run, false);
    draw_hazards(debug, run);
    draw_parts(debug, subject);
    draw_route(debug, subject, true);
    if (sees_body)
        draw_arcs(debug, subject);
    draw_queries(debug, run, sees_body);
    if (sees_body)
        draw_body(debug, subject);
}

DebugDraw collision_overlay_begin_plan(Canvas *canvas, Rect rect, const OverlaySubject *subject,
                                       bool mirrored) {
    canvas_rounded(canvas, rect, 14, COLOUR_CARD);
    const Vec3 centre = vec_add(feet_of(subject), (Vec3){1.5, 0, 0});
    const DebugDraw plan =
        debug_draw_from_above(canvas, rect_inset(rect, 4), centre, PLAN_METRES, mirrored);
    draw_solids(&plan, subject->run, true);
    return plan;
}

void collision_overlay_draw_on_plan(const DebugDraw *plan, const OverlaySubject *subject) {
    draw_parts(plan, subject);
    draw_route(plan, subject, false);
    draw_arcs(plan, subject);
    draw_queries(plan, subject->run, true);
    draw_body(plan, subject);
}
