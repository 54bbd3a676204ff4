#include "core/run/run.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/level/level.h"
#include "core/run/run_internal.h"

enum {
    STEP_TICKS = 10 // a step without search takes about as long as so many controller ticks
};

Run *run_create_on(Course *course) {
    Run *run = memory_zeroed(1, sizeof *run);
    run->course = course;
    for (Road road = ROAD_CALM; road < ROAD_COUNT && course_spec(course)->mode == MODE_ADVENTURE;
         road++)
        run->validators[road] = quest_validator_create(course_spec(course));
    run->move_context = *course_move_context(run->course);
    for (View view = 0; view < VIEW_COUNT; view++)
        run->air_jumps[view] = run->move_context.views[view].tuning.air_jumps;
    run->runner = run->previous = course_spawn(run->course);
    run->gates_after = run->runner.position.x;
    run->steps_hash = HASH_START;
    if (course_spec(course)->level)
        run->scenery_shift = (double)level_biome(course_spec(course)->level) * BIOME_METRES;
    return run;
}

Run *run_create(const CourseSpec *spec) {
    return run_create_on(course_create(spec));
}

// The plaza's own piece gives the view, since a stored course may follow another schedule than
// ours. Only a forged replay has no piece there.
static View view_after_plaza(const Course *course, PlazaCheckpoint plaza) {
    const double middle = plaza.x + PLAZA_METRES / 2.0;
    const Pieces there = course_pieces(course, middle, middle);
    return there.count ? there.at->view : course_start_view(course);
}

// Creates a run `metres` into the plaza that its course begins with.
static Run *create_in_plaza(Course *course, double metres) {
    const CourseSpec *spec = course_spec(course);
    Run *run = run_create_on(course);
    const View view = view_after_plaza(run->course, spec->from);
    const Vec3 feet = {spec->from.x + metres, VIEWS[view].gate_height, 0};
    run->runner = run->previous = controller_spawn(&run->move_context, view, feet);
    run->metres = feet.x - course_start(run->course).x;
    run->gates_after = feet.x;
    run->adventure.progress.at = spec->from;
    run->scenery_shift = road_scenery_shift(spec->from.road);
    return run;
}

Run *run_create_for_validator(Course *course) {
    Run *run = create_in_plaza(course, PLAZA_METRES);
    run->is_validating = true;
    return run;
}

Run *run_resume_with_board(const CourseSpec *spec, const AdventureSave *progress,
                           const QuestBoard *board) {
    CourseSpec onward = *spec;
    onward.from = progress->at;
    Run *run = create_in_plaza(course_create(&onward), PLAZA_METRES / 2.0);
    run->adventure.progress = run->origin = *progress;
    run->score = progress->score;
    run->coins = progress->coins;
    run->bumps = progress->bumps;
    run->flow.points = min_of(progress->flow, MOST_FLOW);
    run_stand_in_plaza(run);
    run->previous = run->runner;
    const bool has_board = board && board->plaza == progress->at.plaza;
    run->awaits_quests = progress->at.road && !has_board;
    if (progress->at.road && has_board)
        run_offer_quests(run, board);
    return run;
}

static Run *resume(const CourseSpec *spec, const AdventureSave *progress, QuestBoards boards) {
    Run *run = run_resume_with_board(spec, progress, quest_boards_find(boards, progress->at.plaza));
    run_find_quests(run, &(int64_t){INT64_MAX});
    return run;
}

Run *run_resume(const CourseSpec *spec, const AdventureSave *progress) {
    return resume(spec, progress, (QuestBoards){0});
}

Run *run_create_with_boards(const CourseSpec *spec, const AdventureSave *progress,
                            QuestBoards boards) {
    Run *run = progress->at.plaza ? resume(spec, progress, boards) : run_create(spec);
    run->stored_boards = boards;
    return run;
}

void run_destroy(Run *run) {
    if (!run)
        return;
    for (Road road = ROAD_CALM; road < ROAD_COUNT; road++)
        quest_validator_destroy(run->validators[road]);
    course_destroy(run->course);
    free(run);
}

static void step_controlled(Run *run, Input input, Pieces near) {
    run_prepare_parts(run);
    const uint32_t revision = course_world(run->course)->revision;
    if (run->free_space_revision != revision || run->free_space_view != run->runner.view)
        run->free_space = (FreeSpaceCache){0};
    run->free_space_revision = revision;
    run->free_space_view = run->runner.view;
    run->events = controller_step_in(&run->runner, &input, &run->move_context, &run->free_space);
    run_try_rescue(run);
    run_update_storm(run);
    if (run->runner.death == DEATH_STORM)
        run_try_rescue(run);
    run_update_flow(run, near);
    run_tick_powerups(run);
    if (!run->scripted_move.kind)
        run_meet_gate(run);
}

static void save_plaza_progress(Run *run) {
    AdventureSave *progress = &run->adventure.progress;
    progress->score = run->score;
    progress->coins = run->coins;
    progress->bumps = run->bumps;
    progress->flow = (uint32_t)run->flow.points;
    run->adventure.arrival = *progress;
}

void run_step(Run *run, Input input) {
    run->previous = run->runner;
    run->events = 0;
    run->fresh_coin_count = 0;
    run->flow.feat = FEAT_NONE;
    if (run->result != RESULT_RUNNING)
        return;
    run->tick++;
    run->input = input;
    const double x = run->runner.position.x;
    const Pieces near = course_pieces(run->course, x - 2, x + 2);
    if (run->scripted_move.kind)
        run_step_scripted_move(run);
    else if (run->adventure.in_plaza)
        run_stay_in_plaza(run, input.choice);
    else
        step_controlled(run, input, near);
    run_follow_parts(run);
    run_follow_surge(run);
    run_reward_surge(run);
    run_collect_coins(run);
    run_use_kite(run);
    run_update_distance(run);
    stats_step(&run->stats, near, &run->previous, &run->runner, run->events);
    if (run->events & EVENT_BIT(EVENT_PLAZA))
        save_plaza_progress(run);
    else if (!run->adventure.in_plaza && run->result == RESULT_RUNNING)
        run->events |= adventure_follow(&run->adventure, &run->stats);
    if (run->runner.state == STATE_DEAD) {
        run->result = RESULT_DEAD;
    } else if (course_is_finished(run->course, &run->runner)) {
        run->result = RESULT_FINISHED;
        run_emit(run, EVENT_FINISH);
    }
    run->steps_hash = hash_word(runner_hash(run->steps_hash, &run->runner), run->events);
    // The generator and the quests take turns, so that a step has one slice of search at most.
    const int64_t generating = course_advance(run->course, run->runner.position.x);
    run->step_cost = STEP_TICKS + (generating ? generating : run_validate_quests(run));
}

// Where a level has no rest points marked, the highest floor with room over it will do.
static bool find_footing(const Run *run, double x, Vec3 *feet) {
    const MoveContext *move_context = &run->move_context;
    const Vec3 above = {x, run->runner.position.y + 600, 0}, down = {0, -1200, 0};
    Hit floor;
    if (!move_context->geometry.ray(&move_context->geometry, &above, &down, &floor) ||
        floor.normal.y < 1)
        return false;
    *feet = (Vec3){x, above.y + down.y * floor.fraction, 0};
    const Box body = derived_tuning_body(&move_context->views[run->runner.view], *feet, false);
    const Vec3 run_up = {3, 0, 0};
    return !move_context->geometry.overlaps(&move_context->geometry, &body) &&
           !move_context->geometry.hazard(&move_context->geometry, &body, &run_up);
}

void run_skip_to(Run *run, double metres) {
    const double x = min_of(course_start(run->course).x + metres, course_finish(run->course) - 1);
    Vec3 feet = run->runner.position;
    if (course_spec(run->course)->level) {
        for (int32_t back = 0; x - back > run->runner.position.x; back++) {
            Vec3 found;
            if (find_footing(run, x - back, &found)) {
                feet = found;
                break;
            }
        }
    } else {
        // A section may be longer than the course keeps in memory, so go one rest point at a time.
        for (bool moved = true; moved;) {
            course_advance(run->course, feet.x);
            const Pieces ahead = course_pieces(run->course, feet.x + 1, x);
            moved = false;
            for (const Piece *piece = ahead.at; piece < ahead.at + ahead.count && !moved; piece++) {
                moved = piece->rests && piece->to <= x;
                if (moved)
                    feet = (Vec3){piece->to, piece->rest_y, piece->rest_z};
            }
        }
    }
    run_place(run, feet);
}

void run_place(Run *run, Vec3 feet) {
    run->runner = run->previous = controller_spawn(
        &run->move_context, course_pieces(run->course, feet.x, feet.x).at->view, feet);
    run->gates_after = feet.x - SKIN;
    run->scripted_move.kind = SCRIPTED_NONE;
    run->result = RESULT_RUNNING;
    run->storm = 0;
    run->surge = (Surge){0};
    run_update_distance(run);
}

const ViewTuning *run_tuning(const Run *run) {
    return &run->move_context.views[run->runner.view].tuning;
}

double run_base_speed(const Run *run) {
    return move_context_speed(&run->move_context, run->runner.view, run->runner.position.x);
}

uint64_t run_hash(const Run *run) {
    const AdventureSave *progress = &run->adventure.progress;
    const uint64_t counts[] = {run->coins,      run->bumps,      run->score,
                               progress->spent, progress->taken, progress->discount};
    uint64_t hash = hash_number(run->steps_hash, run->storm);
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        hash = hash_word(hash, counts[i]);
    return hash;
}

const char *run_result_name(RunResult result) {
    static const char *const NAMES[] = {
        [RESULT_RUNNING] = "running", [RESULT_FINISHED] = "finished", [RESULT_DEAD] = "dead"};
    return NAMES[result];
}
