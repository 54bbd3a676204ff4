#include "core/autopilot/autopilot.h"

#include "core/autopilot/level_study.h"
#include "core/autopilot/wall_pilot.h"
#include "core/base/memory.h"
#include "core/base/rng.h"
#include "core/proof/prove_fork.h"
#include "core/world/difficulty.h"

enum {
    PLAZA_CHOICE_TICKS = 90, // slow enough to watch
    PART_TICK_COST = 2, // a tick of search among parts takes as long as so many plain ones, or more
    // A preview's budget for studying a level. Ruling out every route would take seconds.
    PREVIEW_TICKS_A_METRE = 5000,
    PREVIEW_LEAST_TICKS = 200000,
    PREVIEW_MOST_TICKS = 20000000,
};

#define KITE_LEAD 0.15 // s

// What is still to do before the next input.
typedef enum {
    TASK_OBSERVE, // take in the run's last step
    TASK_STUDY_LEVEL,
    TASK_PLAN_PRESS,
    TASK_PLAN_HOP,
    TASK_NONE
} Task;

struct Autopilot {
    Task task;
    const Run *run;
    MoveContext move_context; // what the planner simulates with
    Planner *planner;
    WallPilot *wall_pilot;
    Rng rng;
    int32_t jitter; // ticks
    bool bold, wants_coins, strict, used_narrow_window, is_preview;
    bool interrupted; // since the last plan, the run has moved the runner or changed its jumps
    uint32_t level_window, plaza_ticks;
    // Levels only. A seeded course comes with its rest points and its windows.
    LevelStudy *study;
    const CourseProof *proof;
    uint32_t window;
    double finish;

    double after;    // the end of the last rest point that it was on
    Box road;        // the last hard road that it set out for
    Box shunned;     // the last that it kept off
    bool is_on_road; // it has neither finished that road nor missed it
    SearchState state;
    Intent intent;
    uint32_t due;      // the run's tick at which to act on the intent
    double air_jumps;  // the count that the intent was planned with
    double expected_x; // to notice a runner who has been moved
};

static void start_study(Autopilot *autopilot) {
    const Course *course = autopilot->run->course;
    autopilot->finish = run_stretch_end(autopilot->run);
    const Vec3 feet = autopilot->run->runner.position;
    const Gate *first = world_next_gate(course_world(course), course_start(course).x);
    const Vec3 start = first && first->x < feet.x ? feet : course_start(course);
    const int64_t preview_budget =
        (int64_t)clamp((autopilot->finish - start.x) * PREVIEW_TICKS_A_METRE, PREVIEW_LEAST_TICKS,
                       PREVIEW_MOST_TICKS);
    level_study_destroy(autopilot->study);
    autopilot->study =
        level_study_create(&(CourseProofSpec){.world = course_world(course),
                                              .move_context = course_move_context(course),
                                              .view = autopilot->run->runner.view,
                                              .start = start,
                                              .finish = autopilot->finish,
                                              .budget = autopilot->is_preview ? preview_budget : 0},
                           autopilot->level_window);
    autopilot->proof = level_study_proof(autopilot->study);
    autopilot->task = TASK_STUDY_LEVEL;
}

static Autopilot *create(const Run *run, uint32_t level_window, uint32_t jitter_ms) {
    Autopilot *autopilot = memory_zeroed(1, sizeof *autopilot);
    autopilot->run = run;
    autopilot->intent.press = PRESS_NONE;
    autopilot->after = autopilot->road.min.x = -INFINITY;
    autopilot->rng = rng_stream(course_seed(run->course), "jitter", 0);
    autopilot->jitter = (int32_t)(jitter_ms * TICKS_PER_SECOND / 1000);
    const Level *level = course_spec(run->course)->level;
    const bool may_not_rest = level && world_has_parts(course_world(run->course));
    autopilot->planner = planner_create(may_not_rest ? MEMO_LARGE : MEMO_SMALL);
    autopilot->wall_pilot =
        wall_pilot_create(run, level ? level_window : 0, autopilot->jitter, &autopilot->rng);
    autopilot->level_window = level ? level_window : 0;
    autopilot->interrupted = true;
    return autopilot;
}

Autopilot *autopilot_create(const Run *run, uint32_t jitter_ms) {
    Autopilot *autopilot = create(run, window_ticks(LEAST_WINDOW_MS), jitter_ms);
    autopilot->wants_coins = true;
    return autopilot;
}

void autopilot_set_wants_coins(Autopilot *autopilot, bool wants_coins) {
    autopilot->wants_coins = wants_coins;
}

void autopilot_set_bold(Autopilot *autopilot, bool bold) {
    autopilot->bold = autopilot->wall_pilot->bold = bold;
}

void autopilot_set_aim_error(Autopilot *autopilot, double degrees) {
    autopilot->wall_pilot->aim_error = degrees;
}

Autopilot *autopilot_create_for_route(const Run *run, uint32_t ticks) {
    return create(run, ticks, 0);
}

Autopilot *autopilot_create_for_preview(const Run *run, uint32_t ticks) {
    Autopilot *autopilot = autopilot_create_for_route(run, ticks);
    autopilot->is_preview = true;
    autopilot->wall_pilot->is_preview = true;
    return autopilot;
}

Autopilot *autopilot_create_for_validator(const Run *run, bool strict) {
    Autopilot *autopilot = autopilot_create(run, 0);
    autopilot->strict = strict;
    return autopilot;
}

bool autopilot_used_narrow_window(const Autopilot *autopilot) {
    return autopilot->used_narrow_window || autopilot->wall_pilot->used_narrow_window;
}

void autopilot_destroy(Autopilot *autopilot) {
    if (!autopilot)
        return;
    planner_destroy(autopilot->planner);
    wall_pilot_destroy(autopilot->wall_pilot);
    level_study_destroy(autopilot->study);
    free(autopilot);
}

// The x at which the rest point under a resting runner ends, or -INFINITY if there is none.
static double rest_end(const Autopilot *autopilot, const Runner *runner) {
    const Vec3 feet = runner->position;
    if (autopilot->proof) {
        const Ledge *ledge = ledges_under(course_proof_ledges(autopilot->proof), feet, 0);
        return ledge && ledge->rest == REST_FAIR && feet.x <= ledge->fair_until ? ledge->fair_until
                                                                                : -INFINITY;
    }
    const Pieces here = course_pieces(autopilot->run->course, feet.x, feet.x);
    return here.count && piece_rests_under(here.at, feet) ? here.at->to : -INFINITY;
}

// The end of a seeded course's next rest point, or 0.
static double next_rest_end(const Autopilot *autopilot) {
    const double x = max_of(autopilot->after, autopilot->run->runner.position.x);
    const Pieces ahead = course_pieces(autopilot->run->course, x + SKIN, INFINITY);
    for (size_t i = 0; i < ahead.count && !autopilot->proof; i++)
        if (ahead.at[i].rests)
            return ahead.at[i].to;
    return 0;
}

static Rest judge(const void *context, const Runner *runner) {
    return isfinite(rest_end(context, runner)) ? REST_FAIR : REST_UNKNOWN;
}

static bool is_wanted(const void *context, uint32_t coin) {
    const Run *run = context;
    return coin >= FIRST_LURE_ID ? course_spec(run->course)->mode == MODE_ADVENTURE
                                 : !run_has_coin(run, coin);
}

// Sets out for a hard road that has come near, or leaves one. Returns whether the plan is outdated.
static bool choose_road(Autopilot *autopilot) {
    const Run *run = autopilot->run;
    const double x = run->runner.position.x;
    if (autopilot->is_on_road) {
        const bool has_missed = runner_is_off_road(&run->runner, &autopilot->road);
        autopilot->is_on_road = !has_missed && x <= autopilot->road.max.x;
        return has_missed;
    }
    const Box *next = fork_next_road(course_world(run->course), max_of(x, autopilot->road.min.x));
    if (!next || next->min.x >= run_stretch_end(run) ||
        x < fork_lead_x(&run->move_context, run->runner.view, next))
        return false;
    autopilot->road = *next;
    autopilot->is_on_road = true;
    return true;
}

static PlanRequest request_for_road(const Autopilot *autopilot, PlanRequest request) {
    request.presses = presses_with_dash(&autopilot->move_context.views[autopilot->run->runner.view],
                                        request.presses);
    request.goal.road = &autopilot->road;
    request.goal.shunned = NULL;
    request.goal.dashes_to_smash = false;
    request.goal.merges_near = true;
    request.goal.exact_ticks = EXACT_TICKS_FOR_VERDICT;
    request.goal.after = max_of(request.goal.after, autopilot->road.max.x);
    request.window = (uint32_t)min_of(request.window, window_ticks(HARD_WINDOW_MS));
    request.proved_to = 0;
    request.strict = true;
    return request;
}

static uint32_t window_of(const Autopilot *autopilot) {
    return autopilot->proof ? autopilot->window
                            : window_ticks(fair_window_ms(autopilot->run->metres));
}

typedef struct {
    uint8_t zone_kinds;
    bool has_any;
    bool has_phrases; // which the generator proved with Goal.merges_near
} NearParts;

// On a seeded course these are the parts of the section at hand and the start of the next. What
// else has been generated by now depends on how the work was sliced.
static NearParts parts_to_plan_for(const Autopilot *autopilot) {
    const Run *run = autopilot->run;
    const World *world = course_world(run->course);
    if (autopilot->proof)
        return (NearParts){world->zone_kinds, world_has_parts(world), false};
    const double x = run->runner.position.x, rest = next_rest_end(autopilot);
    const double from = clamp(autopilot->after, x - COURSE_BEHIND_METRES, x),
                 to = min_of(max_of(rest, x) + run_base_speed(run), x + COURSE_AHEAD_METRES);
    return (NearParts){world_zone_kinds_between(world, from, to),
                       run->runner.parts.active || world_has_parts_between(world, from, to),
                       VIEWS[run->runner.view].steering == STEERING_NONE};
}

// A seeded course is fair without its hard roads, and a tunnel may be the easier way.
static const Box *road_to_shun(Autopilot *autopilot) {
    const Run *run = autopilot->run;
    const Box *next = fork_next_road(course_world(run->course), run->runner.position.x);
    if (autopilot->proof || !next || next->min.x > next_rest_end(autopilot) + run_base_speed(run))
        return NULL;
    if (next->min.x != autopilot->shunned.min.x)
        planner_forget(autopilot->planner);
    autopilot->shunned = *next;
    return &autopilot->shunned;
}

static void start_plan(Autopilot *autopilot) {
    const Run *run = autopilot->run;
    const SearchState *state = &autopilot->state;
    if (search_state_is_at_rest(state))
        autopilot->after = max_of(autopilot->after, rest_end(autopilot, &run->runner));
    if (!autopilot->proof && autopilot->finish != run_stretch_end(run)) {
        autopilot->finish = run_stretch_end(run);
        planner_forget(autopilot->planner);
    }
    autopilot->move_context = move_context_running(&run->move_context);
    const NearParts near = parts_to_plan_for(autopilot);
    const Presses presses =
        presses_among(&autopilot->move_context.views[run->runner.view], near.zone_kinds);
    const bool has_parts = near.has_any;
    const PlanRequest request = {
        .presses = presses,
        // What the proof of a level found among parts may have taken all of its own budget.
        .budget = has_parts && autopilot->proof ? course_proof_spec(autopilot->proof)->budget : 0,
        .move_context = &autopilot->move_context,
        .strict = autopilot->strict,
        .proved_to = next_rest_end(autopilot),
        .goal = {judge, autopilot, autopilot->after, autopilot->finish, .limit = INFINITY,
                 .shunned = road_to_shun(autopilot), .dashes_to_smash = true,
                 .awaits_dash = presses & PRESS_BIT(PRESS_DASH),
                 .merges_near = has_parts || near.has_phrases,
                 .exact_ticks = has_parts ? EXACT_TICKS_FOR_VERDICT : 0},
        .window = window_of(autopilot),
        // Prefer windows that are wide enough for the jitter.
        .comfort = (uint32_t)max_of(2 * autopilot->jitter + 1, window_ticks(LEAST_WINDOW_MS)),
        .world = course_world(run->course),
        .wanted = autopilot->wants_coins ? is_wanted : NULL,
        .context = run,
        .first_prize = FIRST_LURE_ID,
    };
    const PlanRequest chosen =
        autopilot->is_on_road ? request_for_road(autopilot, request) : request;
    planner_start(autopilot->planner, state, &chosen);
    autopilot->task = TASK_PLAN_PRESS;
}

static void study_level(Autopilot *autopilot, int64_t *ticks_left) {
    if (!level_study_work(autopilot->study, ticks_left))
        return;
    autopilot->finish = level_study_finish(autopilot->study);
    autopilot->window = level_study_window(autopilot->study);
    start_plan(autopilot);
}

static void plan_press(Autopilot *autopilot, int64_t *ticks_left) {
    if (!planner_resume(autopilot->planner, ticks_left, &autopilot->intent))
        return;
    const uint32_t margin = planner_margin(autopilot->planner);
    if (autopilot->is_on_road && !margin) {
        autopilot->is_on_road = false;
        start_plan(autopilot);
        return;
    }
    // A press may have run on past a rest point, and the parts beyond that may need other presses.
    const double rest = next_rest_end(autopilot), x = autopilot->run->runner.position.x;
    if (!margin && rest > x && rest < x + run_base_speed(autopilot->run)) {
        autopilot->after = rest;
        start_plan(autopilot);
        return;
    }
    autopilot->used_narrow_window |= !autopilot->is_on_road && margin + 1 < window_of(autopilot);
    int64_t delay = autopilot->intent.tick;
    if (autopilot->intent.press != PRESS_NONE)
        delay += rng_int(&autopilot->rng, -autopilot->jitter, autopilot->jitter);
    const uint32_t wait = autopilot->state.wait;
    autopilot->due = autopilot->run->tick + (delay > wait ? (uint32_t)delay : wait);
    autopilot->task = TASK_NONE;
}

static void plan_hop(Autopilot *autopilot, int64_t *ticks_left) {
    if (wall_pilot_plan(autopilot->wall_pilot, ticks_left, &autopilot->intent))
        autopilot->task = TASK_NONE;
}

uint8_t autopilot_plaza_choice(const Run *run) {
    const Adventure *adventure = &run->adventure;
    if (!adventure->in_plaza)
        return CHOICE_NONE;
    if (adventure->progress.at.plaza == LAST_PLAZA)
        return CHOICE_RETIRE;
    if (!adventure->progress.at.road)
        return CHOICE_ROAD + (course_spec(run->course)->road == ROAD_WILD ? ROAD_WILD : ROAD_CALM);
    for (uint8_t quest = 0; quest < QUESTS_TAKEN_MOST && quest < adventure->quest_count; quest++)
        if (!adventure_has_taken(adventure, quest))
            return (uint8_t)(CHOICE_QUEST + quest);
    uint8_t choice = CHOICE_LEAVE;
    uint32_t highest_price = 0;
    for (Powerup powerup = 0; powerup < POWERUP_COUNT && adventure->purchase_count < 2; powerup++) {
        const uint32_t price = shop_price(&adventure->progress, powerup);
        if (price > highest_price && adventure_allows(adventure, (uint8_t)(CHOICE_BUY + powerup))) {
            choice = (uint8_t)(CHOICE_BUY + powerup);
            highest_price = price;
        }
    }
    return choice;
}

// Climbs if it would otherwise pass under the middle of the next cloud.
static Input fly_kite(const Run *run) {
    const Kite *kite = &run->kite;
    const Vec3 feet = run->runner.position;
    uint32_t next = 0;
    while (next < kite->coin_count && kite->coins[next].x < feet.x)
        next++;
    if (next == kite->coin_count)
        return (Input){0};
    const double wanted = kite->coins[next - next % KITE_CLOUD_COINS].y;
    const double heading = feet.y + run_tuning(run)->body_height / 2 + KITE_LEAD * kite->climb;
    return (Input){.held = heading < wanted ? ACTION_BIT(ACTION_JUMP) : 0};
}

static void restart_planning(Autopilot *autopilot) {
    planner_forget(autopilot->planner);
    autopilot->after = autopilot->road.min.x = -INFINITY;
    autopilot->is_on_road = false;
    autopilot->interrupted = false;
}

static bool has_control(const Run *run) {
    return run->result == RESULT_RUNNING && !run->scripted_move.kind && !run->adventure.in_plaza;
}

static bool is_steering(const Run *run) {
    return VIEWS[run->runner.view].steering == STEERING_LOOK;
}

static void observe(Autopilot *autopilot, int64_t *ticks_left) {
    const Run *run = autopilot->run;
    --*ticks_left;
    autopilot->task = TASK_NONE;
    if (!has_control(run)) {
        autopilot->interrupted = true;
        autopilot->state = (SearchState){0};
        return;
    }
    autopilot->interrupted |= autopilot->air_jumps != run_tuning(run)->air_jumps;
    autopilot->air_jumps = run_tuning(run)->air_jumps;
    if (is_steering(run)) {
        autopilot->task = wall_pilot_observe(autopilot->wall_pilot) ? TASK_PLAN_HOP : TASK_NONE;
        return;
    }
    autopilot->state.runner = run->runner;
    search_state_settle(&autopilot->state);
    // A runner who walks is pushed on all the time, and is planned for once it is up to speed.
    const bool walks = run->move_context.views[run->runner.view].walks;
    const bool speeding_up =
        walks && run->runner.grounded && run->runner.velocity.x > run->previous.velocity.x + 0.1;
    const bool surprised = speeding_up || run->events & EVENT_BIT(EVENT_BUMP) ||
                           run->previous.position.x != autopilot->expected_x;
    const bool done = autopilot->intent.press == PRESS_NONE ? run->tick >= autopilot->due
                                                            : run->tick > autopilot->due;
    autopilot->expected_x = run->runner.position.x;
    const bool interrupted = autopilot->interrupted;
    if (interrupted)
        restart_planning(autopilot);
    const bool changes_road = autopilot->bold && choose_road(autopilot);
    if (interrupted && autopilot->level_window)
        start_study(autopilot);
    else if (interrupted || surprised || done || changes_road)
        start_plan(autopilot);
}

// The wall pilot counts the cost of its own ticks.
static int64_t tick_cost(const Autopilot *autopilot) {
    const Run *run = autopilot->run;
    return !is_steering(run) && world_has_parts(course_world(run->course)) ? PART_TICK_COST : 1;
}

bool autopilot_think(Autopilot *autopilot, int64_t *ticks_left) {
    static void (*const TASKS[])(Autopilot *, int64_t *) = {[TASK_OBSERVE] = observe,
                                                            [TASK_STUDY_LEVEL] = study_level,
                                                            [TASK_PLAN_PRESS] = plan_press,
                                                            [TASK_PLAN_HOP] = plan_hop};
    while (autopilot->task != TASK_NONE && *ticks_left > 0) {
        const int64_t cost = tick_cost(autopilot), slice = (*ticks_left - 1) / cost + 1;
        int64_t left = slice;
        TASKS[autopilot->task](autopilot, &left);
        *ticks_left -= (slice - left) * cost;
    }
    return autopilot->task == TASK_NONE;
}

Input autopilot_input(Autopilot *autopilot) {
    const Run *run = autopilot->run;
    autopilot_think(autopilot, &(int64_t){INT64_MAX});
    autopilot->task = TASK_OBSERVE;
    if (run->result == RESULT_RUNNING && run->adventure.in_plaza &&
        ++autopilot->plaza_ticks % PLAZA_CHOICE_TICKS == 0)
        return (Input){.choice = autopilot_plaza_choice(run)};
    if (!has_control(run))
        return run->scripted_move.kind == SCRIPTED_KITE ? fly_kite(run) : (Input){0};
    if (is_steering(run))
        return wall_pilot_input(autopilot->wall_pilot);
    Input input = search_state_input(
        &autopilot->state, run->tick == autopilot->due ? autopilot->intent.press : PRESS_NONE);
    input.strafe = run->move_context.views[run->runner.view].walks ? LEVER_FULL : 0;
    return input;
}

const Intent *autopilot_intent(const Autopilot *autopilot) {
    return &autopilot->intent;
}
