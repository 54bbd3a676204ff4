#include "app/pages/death_message.h"

#include "core/course/land.h"

#define WITHIN_REACH 1.5 // metres from the body's middle to what it hit
#define TOUCHING 0.05    // metres

static DeathMessage message_for(PartKind kind) {
    return (DeathMessage){PARTS[kind].death_headline, PARTS[kind].death_advice};
}

static double distance_to(const Box *box, Vec3 point) {
    const Vec3 nearest = {clamp(point.x, box->min.x, box->max.x),
                          clamp(point.y, box->min.y, box->max.y),
                          clamp(point.z, box->min.z, box->max.z)};
    return vec_length(vec_sub(nearest, point));
}

// Ice, crumbling ground and lifts are also floors and come in any size, so one is blamed only if it
// is against the body's front.
static bool is_run_into(const Run *run, const Box *box) {
    const Box body = move_context_body(&run->move_context, &run->runner);
    const Box ahead = box_moved(box_grown(body, -2 * SKIN), (Vec3){TOUCHING, 0, 0});
    return run->runner.death == DEATH_CRASH && box_overlaps(box, &ahead);
}

static const char *advice_for_block(const Run *run, const Box *box) {
    const ViewTuning *tuning = run_tuning(run);
    const double feet = run->runner.position.y;
    if (!run->runner.grounded)
        return box->max.y - feet < tuning->body_height / 2 ? "Jump so as to land on top of it"
                                                           : "Keep out of its way";
    if (tuning->slide_time > 0 && box->min.y - feet > tuning->slide_height)
        return "Slide under it";
    return box->max.y - feet <= tuning->jump_height ? "Jump onto it" : "Too tall to jump: go round";
}

// The message of the nearest part that could have caused the death, or `otherwise`.
static DeathMessage nearest_cause(const Run *run, DeathMessage otherwise) {
    const Vec3 middle = vec_add(run->runner.position, (Vec3){0, 0.5, 0});
    const bool by_spikes = run->runner.death == DEATH_SPIKES;
    const double reach = WITHIN_REACH + MOVER_MOST_METRES;
    const Pieces pieces = course_pieces(run->course, middle.x - reach, middle.x + reach);
    double least = WITHIN_REACH;
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            const PartDef *def = &PARTS[part->kind];
            const Box box = part_bounds_at(part, run_clock(run, 1));
            if (def->death_headline && !def->death_advice && is_run_into(run, &box))
                return (DeathMessage){def->death_headline, advice_for_block(run, &box)};
            const double distance = distance_to(&box, middle);
            if (def->death_advice && part_is_spikes(part->kind) == by_spikes && distance < least) {
                least = distance;
                otherwise = message_for(part->kind);
            }
        }
    return otherwise;
}

// Whether, at the runner or in the last half second's run, some lanes had a floor and its own none.
static bool had_another_lane(const Run *run) {
    const CollisionQueries *geometry = &run->move_context.geometry;
    const Vec3 down = {0, -1, 0};
    for (int step = 0; step <= 5; step++) {
        const double x = run->runner.position.x - run_base_speed(run) * 0.1 * step;
        bool own = false, any = false;
        for (int lane = -1; lane <= 1; lane++) {
            Hit hit;
            const bool has_floor =
                geometry->ray(geometry, &(Vec3){x, 0.5, lane * LANE_WIDTH}, &down, &hit);
            own |= has_floor && lane == run->runner.lane;
            any |= has_floor;
        }
        if (any && !own)
            return true;
    }
    return false;
}

// A runner who is deep enough carries on under the far bank.
static bool is_in_river(const Run *run) {
    const Vec3 feet = run->runner.position;
    const double sunk = run->runner.death == DEATH_FALL ? 0.25 * run_base_speed(run) : 0;
    return feet.y < -TOUCHING &&
           (land_at(run->course, feet.x).is_water || land_at(run->course, feet.x - sunk).is_water);
}

static const char *advice_after_a_fall(const Run *run) {
    if (run->runner.view == VIEW_LANES && had_another_lane(run))
        return is_in_river(run) ? "Change lane to keep to the bridge"
                                : "Change lane to where the path goes on";
    if (course_is_walked(run->course) && run->runner.position.x < 0)
        return "The level ends at its left edge";
    if (VIEWS[run->runner.view].runs_on_walls)
        return "Look along the next wall, and jump at it";
    return run_tuning(run)->air_jumps > 0 ? "Hold jump, and press it again in the air"
                                          : "Jump at the very edge";
}

static DeathMessage after_a_fall(const Run *run) {
    const LastSupport *support = &run->support;
    const bool jumped = support->since & (EVENT_BIT(EVENT_JUMP) | EVENT_BIT(EVENT_AIR_JUMP));
    const char *const depths = is_in_river(run) ? "Fell in the river" : "Lost to the depths";
    if (support->kind == PART_CRUMBLE && support->since & EVENT_BIT(EVENT_CRUMBLE) && !jumped)
        return (DeathMessage){"The ground gave way", "Jump off cracked ground before it falls"};
    if (support->kind == PART_ROPE && !jumped)
        return support->since & EVENT_BIT(EVENT_LANE_CHANGE)
                   ? (DeathMessage){"Hopped off the rope", "Change lane only onto another rope"}
                   : (DeathMessage){"Ran out of rope", "Jump from its end, and keep the speed"};
    if (support->kind == PART_LIFT && !jumped)
        return (DeathMessage){"Fell off a lift", "Jump from it, and keep its speed"};
    if (support->kind == PART_SPRING && !support->held)
        return (DeathMessage){depths, "Hold jump on a spring to go higher"};
    if (support->kind == PART_CROW && !support->held)
        return (DeathMessage){depths, "Hold jump on a crow to bounce higher"};
    if (support->kind == PART_UPDRAFT && !support->held)
        return (DeathMessage){depths, "Keep jump held to ride an updraft"};
    return (DeathMessage){depths, advice_after_a_fall(run)};
}

DeathMessage death_message_of(const Run *run) {
    switch (run->runner.death) {
    case DEATH_SPIKES:
        return nearest_cause(run, message_for(PART_SPIKES_UP));
    case DEATH_CRASH:
        if (is_in_river(run)) // against the far bank, or the end of a bridge
            return after_a_fall(run);
        return nearest_cause(run, (DeathMessage){"Crashed head-on", "Jump it, or go round"});
    case DEATH_CRUSH:
        return (DeathMessage){"Crushed by a lift", "Keep clear of where it is heading"};
    case DEATH_FALL:
        return after_a_fall(run);
    case DEATH_STORM:
        return (DeathMessage){"Taken by the storm", "It gains whenever you bump or stop"};
    default:
        break;
    }
    const bool is_adventure = course_spec(run->course)->mode == MODE_ADVENTURE;
    return (DeathMessage){is_adventure ? "Letter delivered" : "Finished!", NULL};
}
