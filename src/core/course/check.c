#include "core/course/check.h"

#include <stdio.h>

#include "core/base/memory.h"
#include "core/course/check_walk.h"
#include "core/course/course.h"
#include "core/proof/prove_fork.h"
#include "core/proof/prove_wall_fork.h"
#include "core/world/difficulty.h"
#include "core/world/gate.h"

static bool has_exits_only_behind(const Level *level) {
    double last = -INFINITY;
    for (const Piece *piece = level->pieces; piece < level->pieces + level->piece_count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++)
            last = part->kind == PART_EXIT ? max_of(last, part->box.min.x) : last;
    return isfinite(last) && last <= level->start.x;
}

bool check_covers(const CourseSpec *spec, Error *error) {
    const Level *level = spec->level;
    const bool has_one_view = level ? !level_has_gate(level) : !spec->all_views;
    for (View view = 0; view < VIEW_COUNT && !course_spec_is_walked(spec); view++)
        if (VIEWS[view].can_walk && spec->tuning.views[view].auto_run == 0 &&
            (!has_one_view || view == (level ? level->view : spec->view)))
            return error_set(error, 0,
                             "with auto_run=0 the checker covers side levels with no gate, such as "
                             "`gen --view side -o FILE.level` writes");
    return !level || course_spec_is_walked(spec) || !has_exits_only_behind(level) ||
           error_set(error, 0,
                     "the exit is behind the start, and the runner cannot turn round: auto_run "
                     "must be 0");
}

CourseSpec check_extract(const CourseSpec *spec, double metres, Level *level) {
    if (spec->level) {
        *level = *spec->level;
        level->finish = min_of(level->finish, level->start.x + metres);
    } else {
        course_unroll(spec, metres, level);
    }
    CourseSpec extract = *spec;
    extract.level = level;
    extract.mode = MODE_ENDLESS; // so that a plaza is only jogged through
    extract.all_views = false;   // and no power-up helps
    for (View view = 0; view < VIEW_COUNT; view++)
        if (VIEWS[view].can_walk)
            extract.tuning.views[view].auto_run = 1;
    return extract;
}

void check_release(const CourseSpec *spec, Level *level) {
    if (!spec->level)
        level_free(level);
}

// From the start or a gate to the next gate or the finish.
typedef struct {
    const Course *course;
    const CheckRequest *request;
    Margin margin;
    Runner start;
    double finish;
} CheckedStretch;

// The generator promises that its rest points are fair in whichever lane the runner arrives.
static Vec3 *entries_of(const CheckedStretch *stretch, size_t *count) {
    const Pieces pieces =
        course_pieces(stretch->course, stretch->start.position.x + SKIN, stretch->finish);
    Vec3 *entries = memory_zeroed(3 * pieces.count, sizeof *entries);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (int lane = -1;
             lane <= 1 && piece->rests && VIEWS[piece->view].steering == STEERING_LANES; lane++)
            entries[(*count)++] = (Vec3){piece->to, piece->rest_y, lane * LANE_WIDTH};
    return entries;
}

static bool may_have_route(const ProofFailure *failure) {
    return failure->reason != REASON_IMPOSSIBLE && failure->reason != REASON_NOT_FOUND;
}

static CourseCheck check_by_search(const CheckedStretch *stretch) {
    size_t entry_count = 0;
    Vec3 *entries = entries_of(stretch, &entry_count);
    CourseProof *proof = course_proof_create(&(CourseProofSpec){
        course_world(stretch->course), course_move_context(stretch->course), stretch->start.view,
        stretch->start.position, stretch->finish, stretch->request->budget, entries, entry_count,
        stretch->request->progress});
    CourseCheck check = {.failure = failure_find(proof, stretch->margin)};
    if (check.failure.reason == REASON_NONE)
        check.failure = forks_prove(proof, stretch->margin);
    check.needs_press = stretch->request->measure && course_proof_needs_press(proof);
    if (check.needs_press && may_have_route(&check.failure))
        course_proof_widest(proof, stretch->finish, WIDEST_WINDOW_TICKS, &check.widest);
    course_proof_destroy(proof);
    free(entries);
    return check;
}

static CourseCheck check_by_steering(const CheckedStretch *stretch) {
    const WallCourseProof proof = {course_world(stretch->course),
                                   course_move_context(stretch->course),
                                   stretch->start,
                                   stretch->finish,
                                   stretch->request->budget,
                                   .progress = stretch->request->progress};
    CourseCheck check = {.failure = wall_course_proof_prove(&proof, stretch->margin)};
    if (check.failure.reason == REASON_NONE)
        check.failure = wall_forks_prove(&proof, stretch->margin);
    check.needs_press = stretch->request->measure && wall_course_proof_needs_press(&proof);
    if (check.needs_press && may_have_route(&check.failure))
        check.widest = wall_course_proof_widest(&proof);
    return check;
}

static bool starts_without_input(const CheckedStretch *stretch) {
    Runner runner = stretch->start;
    for (int tick = 0;
         tick < GATE_CALM_SECONDS * TICKS_PER_SECOND && runner.position.x < stretch->finish; tick++)
        if (controller_step(&runner, (Input){0}, course_move_context(stretch->course)) & MISHAPS)
            return false;
    return true;
}

static ProofFailure gate_failure(const Gate *gate) {
    ProofFailure failure = {.reason = REASON_NARROW, .at = floor(gate->x), .fair_to = gate->x};
    (void)snprintf(failure.words, sizeof failure.words,
                   "the gate at %ld m leads into trouble that needs input within 1.5 s",
                   (long)failure.at);
    return failure;
}

static void merge(CourseCheck *whole, CourseCheck part) {
    if (whole->failure.reason == REASON_NONE)
        whole->failure = part.failure;
    if (part.needs_press && (!whole->needs_press || part.widest < whole->widest))
        whole->widest = part.widest;
    whole->needs_press |= part.needs_press;
}

static CourseCheck check_stretches(CheckedStretch stretch) {
    const MoveContext *move_context = course_move_context(stretch.course);
    const double finish = course_finish(stretch.course);
    CourseCheck check = {0};
    for (const Gate *gate = NULL; stretch.start.position.x < finish;) {
        const Gate *next = world_next_gate(course_world(stretch.course), stretch.start.position.x);
        stretch.finish = next ? min_of(next->x, finish) : finish;
        merge(&check, VIEWS[stretch.start.view].steering == STEERING_LOOK
                          ? check_by_steering(&stretch)
                          : check_by_search(&stretch));
        if (gate && stretch.margin.ticks != 1 && !starts_without_input(&stretch))
            merge(&check, (CourseCheck){.failure = gate_failure(gate)});
        if (!next || (check.failure.reason != REASON_NONE && !stretch.request->measure))
            break;
        gate = next;
        stretch.start = controller_spawn(
            move_context, gate->view,
            gate_exit(move_context, gate, stretch.start.view, stretch.start.position.y));
    }
    return check;
}

static double void_before(const World *world, double start, double finish) {
    double ground_to = start;
    for (const Solid *solid = world->solids; solid && solid < world->solids + world->solid_count;
         solid++)
        if (solid->bounds.min.x <= finish)
            ground_to = max_of(ground_to, solid->bounds.max.x);
    for (const WorldZone *zone = world->zones; zone && zone < world->zones + world->zone_count;
         zone++)
        if ((zone->home.kind == ZONE_ROPE || zone->home.kind == ZONE_LIFT) &&
            zone->reach.min.x <= finish)
            ground_to = max_of(ground_to, zone->reach.max.x);
    return max_of(finish - ground_to, 0);
}

CourseCheck check_course(const CourseSpec *spec, const CheckRequest *request) {
    if (course_spec_is_walked(spec)) {
        WalkResult walk = check_walk(spec, request);
        const CourseCheck check = check_of_walk(spec, request, &walk);
        walk_result_free(&walk);
        return check;
    }
    Level level;
    const CourseSpec extract = check_extract(spec, request->metres, &level);
    Course *course = course_create(&extract);
    const Margin margin = {request->window || !spec->level ? request->window
                                                           : window_ticks(LEAST_WINDOW_MS),
                           fair_window_ms};
    CourseCheck check = check_stretches(
        (CheckedStretch){course, request, margin, course_spawn(course), level.finish});
    check.metres = level.finish - level.start.x;
    for (size_t i = 0; i < level.piece_count && !spec->level; i++)
        tuning_fit_add(&check.fit, &level.pieces[i]);
    if (spec->level && level.finish == spec->level->finish)
        check.void_metres = void_before(course_world(course), level.start.x, level.finish);
    course_destroy(course);
    check_release(spec, &level);
    return check;
}
