#include "core/autopilot/steering_help.h"

#include "core/proof/prove_fork.h"

// The assist leaves the view alone until the player has been still this long.
enum {
    PATIENCE_TICKS = 12
};

#define LAUNCH_SECONDS 1.5

static bool is_beside(const HopTarget *target, const Runner *runner) {
    const VecXZ offset = hop_target_offset(target, xz_of(runner->position));
    return target->kind == TARGET_WALL && runner->state == STATE_WALL_RUN &&
           target->start.x < runner->position.x + 2 && offset.x > -2;
}

// A spring just before a hard road is the way up to it.
static bool leads_to_road(const HopTarget *target, const Run *run) {
    const Box *road = fork_next_road(course_world(run->course), target->bounds.min.x);
    return target->kind == TARGET_SPRING && road &&
           road->min.x < target->bounds.max.x + LAUNCH_SECONDS * run_base_speed(run);
}

// A lawn is a floor that lies along a longer one, which is the way on.
static bool is_lawn(const HopTarget *target, const HopTargets *targets) {
    const Box *lawn = &target->bounds;
    for (const HopTarget *way = targets->at; way < targets->at + targets->count; way++)
        if (target->kind == TARGET_FLOOR && way->kind == TARGET_FLOOR &&
            way->bounds.max.y == lawn->max.y && way->bounds.min.x < lawn->min.x &&
            way->bounds.max.x > lawn->max.x)
            return true;
    return false;
}

// Over the floor underfoot, a crow is in the way, and it is too late for a wall or a rope that has
// begun.
static bool is_worth_aiming_at(const HopTarget *target, const HopTarget *last, const Run *run) {
    const Runner *runner = &run->runner;
    const bool is_over_floor = last->kind == TARGET_FLOOR && target != last &&
                               hop_target_is_underfoot(last, runner->position) &&
                               target->bounds.min.x < last->bounds.max.x;
    const bool is_missed = target->kind == TARGET_CROW || target->bounds.min.x < runner->position.x;
    return target->kind != TARGET_BRAMBLE && !(is_over_floor && is_missed) &&
           !is_beside(target, runner) && !leads_to_road(target, run);
}

// A floor that a wall or a rope passes over counts from its end, so that other holds come first.
static double nearness_of(const HopTarget *target, const Runner *runner) {
    const bool is_below = target->kind == TARGET_FLOOR && target->bounds.min.x < runner->position.x;
    return is_below ? target->bounds.max.x : target->bounds.min.x;
}

// The target is the nearest, chosen on a floor, a wall or a part, and kept through the air.
static void choose_target(SteeringHelp *help, const Run *run) {
    const Runner *runner = &run->runner;
    const World *world = course_world(run->course);
    Outlook outlook = hop_outlook(&help->state, &run->move_context);
    // The help keeps to a hard road that the player has got onto, and leads onto none.
    outlook.road = fork_road_under(world, runner);
    outlook.shuns_roads = true;
    const HopTargets targets = hop_targets_from(world, &outlook);
    help->has_hop = false;
    for (const HopTarget *target = targets.at; target < targets.at + targets.count; target++) {
        const bool is_nearer =
            nearness_of(target, runner) < nearness_of(&help->hop.target, runner) &&
            !hop_target_is_underfoot(target, runner->position);
        if ((!help->has_hop || is_nearer) && !is_lawn(target, &targets) &&
            is_worth_aiming_at(target, &targets.at[targets.count - 1], run)) {
            help->hop = (Hop){.target = *target};
            help->has_hop = true;
        }
    }
}

static bool needs_target(const SteeringHelp *help, const Run *run) {
    const Runner *runner = &run->runner;
    const HopTarget *target = &help->hop.target;
    const Events arrivals = EVENT_BIT(EVENT_LAND) | EVENT_BIT(EVENT_WALL_START) |
                            EVENT_BIT(EVENT_SPRING) | EVENT_BIT(EVENT_BOUNCE);
    return !help->has_hop || run->events & arrivals || runner->position.x > target->bounds.max.x ||
           (runner->grounded && hop_target_is_underfoot(target, runner->position)) ||
           (hop_target_is_waypoint(target) && runner->position.x > target->bounds.max.x - 1);
}

Input steering_help(SteeringHelp *help, const Run *run, Input input) {
    const Runner *runner = &run->runner;
    if (VIEWS[runner->view].steering != STEERING_LOOK || run->scripted_move.kind ||
        run->adventure.in_plaza) {
        *help = (SteeringHelp){0};
        return input;
    }
    help->state.runner = *runner;
    hop_state_follow(&help->state, run->events);
    if (needs_target(help, run))
        choose_target(help, run);
    help->idle_ticks = input.turn ? 0 : help->idle_ticks + 1;
    if (help->has_hop && help->idle_ticks > PATIENCE_TICKS) {
        Input steered;
        hop_input(&help->hop, &help->state, false, 0, &steered);
        input.turn = steered.turn;
    } else {
        help->state.turn = 0;
    }
    return input;
}
