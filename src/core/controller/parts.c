// The rules of springs, crows, brambles, updrafts, rings, ice, crumbling ground and lightning.
// Ropes and lifts have files of their own.
#include "core/controller/controller_internal.h"

#define ROPE_GAIN_SECONDS 0.15

// Above an updraft a glider sinks by this share of its height a second, until it is so many metres
// over the top. It never dips in again, which would toss it up once more.
#define HOVER_RATE 4.0
#define HOVER_METRES 0.05

// Launches that aim this near to each other are one. A host's spring may move while it is touched.
#define SAME_LAUNCH_METRES 0.75

void parts_update_active(PartMemory *parts) {
    if (parts->surface != SURFACE_ROPE)
        parts->rope_way = 0;
    parts->active = parts->surface || parts->met || parts->launch || parts->crumble ||
                    parts->crumbled || parts->momentum != 0 || parts->carry.x != 0 ||
                    parts->carry.y != 0 || parts->carry.z != 0 || parts->knock.x != 0 ||
                    parts->knock.z != 0;
}

uint32_t parts_find_near(const Step *step, const Box *box, Zone zones[MAX_ZONES]) {
    const Box reach = box_grown(*box, ZONE_REACH);
    return step->geometry.zones(&step->geometry, &reach, zones);
}

static bool holds_jump(const Step *step) {
    return step->input->held & ACTION_BIT(ACTION_JUMP);
}

static void refill(Step *step) {
    Runner *runner = step->runner;
    runner->air_jumps = (uint8_t)step->derived->tuning.air_jumps;
    runner->has_air_dash = true;
    runner->dash_recharge = 0;
}

// Launches: springs and bounces

// A launch aims at a height, and not for a speed. Its top is then the same from a run, a jump or a
// fall, and no assist can add to it.
static void throw_to(Step *step, double top) {
    const double height = max_of(top - step->runner->position.y, 0);
    motion_throw(step, sqrt(2 * step->derived->rise_gravity * height));
}

static bool takes_jump(Step *step) {
    const bool pressed = input_buffer_has(&step->runner->buffer, ACTION_JUMP);
    input_buffer_consume(&step->runner->buffer, ACTION_JUMP);
    return pressed || holds_jump(step);
}

static void begin_launch(Step *step, double top, double held_top, bool boosted, uint8_t ticks) {
    PartMemory *parts = &step->runner->parts;
    throw_to(step, boosted ? held_top : top);
    parts->launch_top = held_top;
    parts->launch = ticks;
    parts->boosted = boosted;
}

static void launch(Step *step, double from, double height, double held_height, Event event) {
    const double held_top = from + max_of(held_height, height);
    if (step->runner->parts.launch &&
        fabs(step->runner->parts.launch_top - held_top) < SAME_LAUNCH_METRES)
        return;
    begin_launch(step, from + height, held_top, takes_jump(step), step->derived->grace_ticks);
    refill(step);
    step_emit(step, event);
}

// Updrafts

// Metres from the feet down to the top of the nearest updraft that could have tossed the runner
// this high. Negative inside one, and infinite where there is none.
static double height_over_updraft(const Step *step) {
    const double speed = step->derived->tuning.updraft_speed;
    const double toss = speed * speed / (2 * step->derived->rise_gravity) + ZONE_REACH;
    const Box column = box_swept(step_body(step), (Vec3){0, -toss, 0});
    Zone zones[MAX_ZONES];
    const uint32_t count = step->geometry.zones(&step->geometry, &column, zones);
    double least = INFINITY;
    for (const Zone *zone = zones; zone < zones + count; zone++)
        if (zone->kind == ZONE_UPDRAFT && box_overlaps(&zone->bounds, &column))
            least = min_of(least, step->runner->position.y - zone->bounds.max.y);
    return least;
}

double parts_glide(Step *step) {
    Runner *runner = step->runner;
    const ViewTuning *tuning = &step->derived->tuning;
    const double before = runner->velocity.y;
    const double height = height_over_updraft(step);
    const double goal =
        height < 0 ? tuning->updraft_speed : -HOVER_RATE * max_of(height - HOVER_METRES, 0);
    runner->velocity.y += clamp(goal - before, -step->derived->rise_gravity * TICK_SECONDS,
                                tuning->updraft_push * TICK_SECONDS);
    return (before + runner->velocity.y) * (TICK_SECONDS / 2);
}

static void end_glide(Step *step) {
    Runner *runner = step->runner;
    if (runner->velocity.y > 0)
        motion_throw(step, runner->velocity.y);
    else
        runner->state = STATE_FALL;
}

static void use_updraft(Step *step) {
    Runner *runner = step->runner;
    const bool rides = runner->parts.met & ZONE_BIT(ZONE_UPDRAFT) && holds_jump(step);
    if (runner->state == STATE_GLIDE && !rides)
        end_glide(step);
    // A press on the ground, or just after a ledge or a wall, is still the jump from there.
    const bool jumps = input_buffer_has(&runner->buffer, ACTION_JUMP) &&
                       (runner->grounded || runner->coyote || runner->wall.coyote);
    const bool is_free = runner->state == STATE_JUMP || runner->state == STATE_FALL ||
                         runner->state == STATE_RUN || runner->state == STATE_ROPE;
    if (!rides || !is_free || jumps)
        return;
    if (runner->grounded) {
        // Ground that climbs as fast as the wind would catch the runner up again at once.
        const double climb = max_of(runner_velocity(runner).y, 0);
        if (climb >= step->derived->tuning.updraft_speed)
            return;
        motion_throw(step, climb);
    }
    input_buffer_consume(&runner->buffer, ACTION_JUMP);
    runner_begin_move(runner, STATE_GLIDE);
    runner->has_ground_jump = false;
    runner->coyote = runner->wall.coyote = 0;
    step_emit(step, EVENT_GLIDE);
}

void parts_use_jump(Step *step) {
    PartMemory *parts = &step->runner->parts;
    if (parts->launch && takes_jump(step) && !parts->boosted) {
        begin_launch(step, parts->launch_top, parts->launch_top, true, parts->launch);
        step_emit(step, EVENT_BOOST);
    }
    use_updraft(step);
}

// Momentum

static double towards(double value, double target, double most) {
    return fabs(target - value) <= most ? target : value + copysign(most, target - value);
}

static void change_momentum(Step *step) {
    const Runner *runner = step->runner;
    PartMemory *parts = &step->runner->parts;
    const ViewTuning *tuning = &step->derived->tuning;
    double goal = 0, rate = tuning->momentum_fade;
    if (parts->surface == SURFACE_ROPE || parts->surface == SURFACE_ICE) {
        const bool is_rope = parts->surface == SURFACE_ROPE;
        goal = (is_rope ? tuning->rope_speed : tuning->ice_speed) - 1;
        rate = parts->momentum < goal ? goal / (is_rope ? ROPE_GAIN_SECONDS : tuning->ice_time)
                                      : rate / AIR_KEEPS;
    } else if (!runner->grounded && runner->state != STATE_WALL_RUN) {
        rate /= AIR_KEEPS;
    }
    parts->momentum = towards(parts->momentum, goal, rate * TICK_SECONDS);
}

static void fade_knock(Runner *runner) {
    VecXZ *knock = &runner->parts.knock;
    const bool grips = (runner->grounded && runner->parts.surface != SURFACE_ICE) ||
                       runner->state == STATE_WALL_RUN;
    const double speed = xz_length(*knock), fade = grips ? CARRY_FADE : CARRY_FADE / AIR_KEEPS;
    if (speed > 0)
        *knock = xz_scale(*knock, towards(speed, 0, fade * TICK_SECONDS) / speed);
}

void parts_before_move(Step *step) {
    Runner *runner = step->runner;
    PartMemory *parts = &runner->parts;
    if (runner->state == STATE_ROPE)
        runner->state = STATE_RUN;
    change_momentum(step);
    fade_knock(runner);
    if (parts->surface != SURFACE_LIFT) {
        // Where lifts keep time, a jump comes down on the lift that it left.
        const double in_air =
            move_context_keeps_time(step->move_context, runner->view) ? 0 : CARRY_FADE / AIR_KEEPS;
        const bool grips = runner->grounded || runner->blocked || runner->state == STATE_WALL_RUN;
        const double fade = (grips ? CARRY_FADE : in_air) * TICK_SECONDS;
        parts->carry.x = towards(parts->carry.x, 0, fade);
        parts->carry.z = towards(parts->carry.z, 0, fade);
        if (runner->grounded || !runner->coyote)
            parts->carry.y = 0;
    }
    if (parts->launch && (runner->grounded || !--parts->launch)) {
        parts->launch_top = parts->launch = 0;
        parts->boosted = false;
    }
}

static void pass_ring(Step *step) {
    Runner *runner = step->runner;
    const double momentum = step->derived->tuning.ring_speed - 1;
    runner->parts.momentum = max_of(runner->parts.momentum, momentum);
    if (step->derived->walks)
        runner->velocity.x =
            runner_facing(runner) * (1 + momentum) *
            move_context_speed(step->move_context, runner->view, runner->position.x);
    if (runner->state == STATE_FALL)
        runner->velocity.y = max_of(runner->velocity.y, 0);
    refill(step);
    step_emit(step, EVENT_RING);
}

// Crumbling ground

static void update_crumble(Step *step) {
    Runner *runner = step->runner;
    PartMemory *parts = &runner->parts;
    if (parts->crumbled) {
        // The ground is whole again once the body is out of it.
        const Box body = box_swept(step_body(step), (Vec3){0, runner->grounded ? 0 : -2 * SKIN, 0});
        step->geometry.skips_crumble = false;
        Hit one_way; // overlaps nothing
        parts->crumbled = step->geometry.overlaps(&step->geometry, &body) ||
                          (!runner->grounded && collide_ground(step, SKIN, &one_way) &&
                           one_way.surface == SURFACE_CRUMBLE);
    }
    parts->crumble = parts->surface == SURFACE_CRUMBLE ? (uint8_t)(parts->crumble + 1) : 0;
    if (parts->crumble >= step->derived->crumble_ticks) {
        parts->crumble = 0;
        parts->crumbled = true;
        step_emit(step, EVENT_CRUMBLE);
    }
    step->geometry.skips_crumble = parts->crumbled;
}

// Meeting zones

// The body's part in one tick's meetings.
typedef struct {
    Box path;       // that it covered
    double highest; // of the feet
    uint8_t met;    // as PartMemory.met, for the next tick
} Meeting;

// The inside of a bramble, a crow or a fire, which is what bumps.
static bool hits_core(const Step *step, const Zone *zone, const Box *path) {
    const Vec3 half = box_half(zone->bounds);
    const double margin = step->derived->tuning.bramble_margin;
    const Box core =
        box_around(box_centre(zone->bounds),
                   (Vec3){max_of(half.x - margin, half.x / 2), max_of(half.y - margin, half.y / 2),
                          max_of(half.z - margin, half.z / 2)});
    return box_overlaps(&core, path);
}

// These two return whether the zone has had its effect.
static bool meet_bramble(Step *step, const Zone *bramble, const Meeting *meeting) {
    const RunnerState state = step->runner->state;
    if (state == STATE_DASH || state == STATE_SLIDE)
        step_emit(step, EVENT_SMASH);
    else if (hits_core(step, bramble, &meeting->path))
        step_emit(step, EVENT_BUMP);
    else
        return false;
    return true;
}

static bool meet_crow(Step *step, const Zone *crow, const Meeting *meeting) {
    const Runner *runner = step->runner;
    const ViewTuning *tuning = &step->derived->tuning;
    const Box *box = &crow->bounds;
    const bool is_above =
        !runner->grounded && meeting->highest >= box->min.y + (box->max.y - box->min.y) / 4;
    if (runner->state == STATE_DASH)
        step_emit(step, EVENT_SMASH);
    else if (is_above && runner->position.y <= box->max.y &&
             (runner->velocity.y <= 0 || box_overlaps(box, &meeting->path)))
        launch(step, box->max.y, tuning->crow_height, tuning->crow_held_height, EVENT_BOUNCE);
    else if (!is_above && hits_core(step, crow, &meeting->path))
        step_emit(step, EVENT_BUMP);
    else
        return false;
    return true;
}

// A crow is wider than it looks, for those who mean to hit it.
static Box trigger_of(const Step *step, const Zone *zone) {
    const double reach = zone->kind == ZONE_CROW ? step->derived->tuning.crow_reach : 0;
    return (Box){vec_sub(zone->bounds.min, (Vec3){reach, 0, reach}),
                 vec_add(zone->bounds.max, (Vec3){reach, 0, reach})};
}

static void meet_zone(Step *step, const Zone *zone, Meeting *meeting) {
    const ViewTuning *tuning = &step->derived->tuning;
    const Box trigger = trigger_of(step, zone);
    if (!box_overlaps(&trigger, &meeting->path))
        return;
    const uint8_t bit = ZONE_BIT(zone->kind);
    bool met = (step->runner->parts.met | meeting->met) & bit;
    switch (zone->kind) {
    case ZONE_SPRING:
        launch(step, zone->bounds.max.y, tuning->spring_height, tuning->spring_held_height,
               EVENT_SPRING);
        // However short the grace, it is one launch for as long as the body is in the spring.
        if (step->runner->parts.launch < 2)
            step->runner->parts.launch = 2;
        break;
    case ZONE_BRAMBLE:
        met = met || meet_bramble(step, zone, meeting);
        break;
    case ZONE_CROW:
        met = met || meet_crow(step, zone, meeting);
        break;
    case ZONE_LIGHTNING:
        if (!met && hits_core(step, zone, &meeting->path)) {
            step_emit(step, EVENT_BUMP);
            met = true;
        }
        break;
    case ZONE_RING:
        if (!met)
            pass_ring(step);
        met = true;
        break;
    case ZONE_UPDRAFT:
        met = true;
        break;
    default:
        break;
    }
    meeting->met |= met ? bit : 0;
}

static bool may_meet_movers(const Step *step) {
    return step_may_meet(step, ZONE_BIT(ZONE_LIFT) | ZONE_BIT(ZONE_CROW)) ||
           step->runner->parts.surface == SURFACE_LIFT;
}

void parts_after_move(Step *step, Vec3 from) {
    Runner *runner = step->runner;
    Box path = box_swept(step_body(step), vec_sub(from, runner->position));
    Zone zones[MAX_ZONES];
    uint32_t count = parts_find_near(step, &path, zones);
    const bool keeps_time = move_context_keeps_time(step->move_context, runner->view);
    if (!count && !runner->parts.active && runner->parts.surface == SURFACE_PLAIN) {
        step_follow_runner(step);
        return;
    }
    if (!keeps_time && may_meet_movers(step)) {
        lifts_follow_runner(step);
        path = box_swept(step_body(step), vec_sub(from, runner->position));
        count = runner->state == STATE_DEAD ? 0 : parts_find_near(step, &path, zones);
    } else if (!keeps_time) {
        parts_update_active(&runner->parts);
    }
    Meeting meeting = {path, max_of(from.y, runner->position.y), 0};
    for (const Zone *zone = zones; zone < zones + count; zone++) {
        if (zone->kind == ZONE_ROPE)
            rope_catch(step, zone, from);
        else
            meet_zone(step, zone, &meeting);
    }
    runner->parts.met = meeting.met;
    if (runner->state == STATE_GLIDE && !(meeting.met & ZONE_BIT(ZONE_UPDRAFT))) {
        if (isinf(height_over_updraft(step)))
            end_glide(step);
        else
            runner->parts.met |= ZONE_BIT(ZONE_UPDRAFT);
    }
    update_crumble(step);
    if (runner->state == STATE_RUN && runner_is_on_rope(runner))
        runner->state = STATE_ROPE;
    parts_update_active(&runner->parts);
}
