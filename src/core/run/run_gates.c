// A run's way through gates and plazas.
#include "core/run/run_internal.h"
#include "core/world/gate.h"

#define JOG_IN_SECONDS 3.5
#define JOG_OUT_SECONDS 2.2

const Gate *run_next_gate(const Run *run) {
    return world_next_gate(course_world(run->course), run->gates_after);
}

double run_stretch_end(const Run *run) {
    const Gate *gate = run_next_gate(run);
    return min_of(gate ? gate->x : INFINITY, course_finish(run->course));
}

double run_seconds_to_gate(const Run *run) {
    const Gate *gate = run_next_gate(run);
    return gate ? (gate->x - run->runner.position.x) /
                      (run_base_speed(run) * (1 + run->runner.boost))
                : INFINITY;
}

PlazaCheckpoint run_plaza_beyond(const Run *run, const Gate *gate) {
    const double middle = (gate->plaza_from + gate->plaza_to) / 2;
    const Pieces there = course_pieces(run->course, middle, middle);
    return (PlazaCheckpoint){run->adventure.progress.at.plaza + 1,
                             there.count ? (uint32_t)piece_number(there.at, "met") : 0,
                             gate->plaza_from, ROAD_UNCHOSEN};
}

// A save holds whole points of flow and no more of it, so a run that goes on must do the same.
static void head_for_plaza(Run *run, const Gate *gate, Vec3 exit) {
    Adventure *adventure = &run->adventure;
    const Vec3 middle = {(gate->plaza_from + gate->plaza_to) / 2, exit.y, 0};
    run->scripted_move =
        scripted_move_on_foot(SCRIPTED_PLAZA_IN, &run->runner, middle, 0, JOG_IN_SECONDS);
    run->stats.of[STAT_PLAZAS]++;
    const uint32_t bounty = road_bounty(adventure->progress.at.road, adventure->progress.at.plaza);
    run->coins += bounty;
    run->stats.of[STAT_COINS] += bounty;
    run->events |= bounty ? EVENT_BIT(EVENT_COIN) : 0;
    adventure->start.of[STAT_COINS] += bounty; // it is not gathered, as a quest would have it
    adventure->progress.at = run_plaza_beyond(run, gate);
    run->flow = (Flow){.points = floor(run->flow.points)};
}

bool run_gate_leads_to_plaza(const Run *run, const Gate *gate) {
    return course_spec(run->course)->mode == MODE_ADVENTURE && gate->plaza_to > gate->plaza_from;
}

void run_meet_gate(Run *run) {
    const Gate *gate = run_next_gate(run);
    Runner *runner = &run->runner;
    if (!gate || runner->position.x < gate->x || runner->state == STATE_DEAD)
        return;
    const Vec3 exit = gate_exit(&run->move_context, gate, runner->view, runner->position.y);
    const double before = run_base_speed(run),
                 after = move_context_speed(&run->move_context, gate->view, exit.x);
    if (run_gate_leads_to_plaza(run, gate))
        head_for_plaza(run, gate, exit);
    else
        run->scripted_move =
            scripted_move_on_foot(SCRIPTED_GATE, runner, exit, after,
                                  2 * max_of(exit.x - runner->position.x, 1) / (before + after));
    if (runner->state == STATE_WALL_RUN) {
        runner->state = STATE_FALL;
        run_emit(run, EVENT_WALL_END);
    }
    runner->view = gate->view;
    run->gates_after = exit.x;
    run_emit(run, EVENT_GATE);
}

void run_stand_in_plaza(Run *run) {
    Adventure *adventure = &run->adventure;
    adventure->in_plaza = true;
    adventure->arrival = adventure->progress;
    run->runner.state = STATE_STAND;
    run->runner.velocity = (Vec3){0};
    run->storm = 0;
    run_emit(run, EVENT_PLAZA);
}

AdventureSave run_progress_ahead(const Run *run) {
    Adventure adventure = run->adventure;
    adventure_settle(&adventure);
    AdventureSave progress = adventure.progress;
    const double middle = progress.at.x + PLAZA_METRES / 2.0 - course_start(run->course).x;
    const uint64_t metres_left = (uint64_t)max_of(middle, run->metres) - (uint64_t)run->metres;
    progress.score = run->score + metres_left * run_multiplier(run);
    progress.coins = run->coins;
    progress.bumps = run->bumps;
    progress.flow = (uint32_t)run->flow.points;
    return progress;
}

// Whatever is left of a timed power-up is lost: the next section begins with them all full.
static void arrive_in_plaza(Run *run) {
    adventure_settle(&run->adventure);
    for (Powerup powerup = 0; powerup < POWERUP_COUNT; powerup++)
        if (!powerup_kind(powerup)->is_spent)
            run_grant(run, powerup, 0);
    run_stand_in_plaza(run);
}

static void take_road(Run *run, Road road) {
    run->adventure.progress.at.road = road;
    run->scenery_shift = road_scenery_shift(road);
    course_take_road(run->course, run->adventure.progress.at);
    run_offer_road_quests(run);
}

static void grant_bought_powerups(Run *run) {
    const uint8_t *levels = run->adventure.progress.levels;
    for (Powerup powerup = 0; powerup < POWERUP_COUNT; powerup++)
        if (levels[powerup] && powerup != POWERUP_HEAD_START)
            run_grant(run, powerup, levels[powerup] * powerup_kind(powerup)->amount);
    if (levels[POWERUP_HEAD_START])
        run_begin_head_start(run, levels[POWERUP_HEAD_START]);
}

void run_step_scripted_move(Run *run) {
    const ScriptedMoveKind kind = run->scripted_move.kind;
    if (kind == SCRIPTED_KITE)
        run_steer_kite(run, run->input);
    if (!scripted_move_step(&run->scripted_move, &run->runner, &run->move_context))
        return;
    run->scripted_move.kind = SCRIPTED_NONE;
    if (kind == SCRIPTED_PLAZA_IN)
        arrive_in_plaza(run);
    else if (kind == SCRIPTED_PLAZA_OUT)
        grant_bought_powerups(run);
    else if (kind != SCRIPTED_GATE)
        run_emit(run, EVENT_LAND);
    if (kind == SCRIPTED_HEAD_START)
        run_grant(run, POWERUP_HEAD_START, 0);
    if (kind == SCRIPTED_KITE)
        run_emit(run, EVENT_POWER_END);
}

static void head_for_plaza_exit(Run *run) {
    const Vec3 exit = {run->adventure.progress.at.x + PLAZA_METRES, run->runner.position.y, 0};
    const double speed = move_context_speed(&run->move_context, run->runner.view, exit.x);
    run->scripted_move = scripted_move_on_foot(SCRIPTED_PLAZA_OUT, &run->runner, exit, speed,
                                               min_of(JOG_OUT_SECONDS, PLAZA_METRES / speed));
}

void run_follow_scripted_moves(Run *run) {
    ScriptedMove *move = &run->scripted_move;
    const Runner shown = run->runner;
    const Gate *gate = run_next_gate(run);
    const bool stands = shown.state == STATE_STAND;
    move->tick += move->tick < move->ticks;
    if (stands || (move->tick == move->ticks && move->kind != SCRIPTED_PLAZA_IN))
        move->kind = SCRIPTED_NONE;
    if (gate && run->events & EVENT_BIT(EVENT_GATE)) {
        run->runner.view = run->previous.view;
        run->runner.position.x = max_of(shown.position.x, gate->x); // a path is rounded
        run_meet_gate(run);
        run->runner = shown;
    }
    if (run->adventure.in_plaza && !stands)
        head_for_plaza_exit(run);
    run->adventure.in_plaza = stands;
    run->adventure.quest_count = 0; // a path does not say how they went
}

void run_stay_in_plaza(Run *run, uint8_t choice) {
    Adventure *adventure = &run->adventure;
    if (adventure_road_of(adventure, choice))
        take_road(run, adventure_road_of(adventure, choice));
    if (!adventure_allows(adventure, choice))
        return;
    run->events |= adventure_choose(adventure, choice);
    if (choice == CHOICE_RETIRE) {
        run->result = RESULT_FINISHED;
        run_emit(run, EVENT_FINISH);
    } else if (choice == CHOICE_LEAVE) {
        head_for_plaza_exit(run);
        adventure->start = run->stats;
    } else {
        return;
    }
    adventure->in_plaza = false;
}
