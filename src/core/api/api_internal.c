#include "core/api/api_internal.h"

#include <string.h>

const char *sf_version(void) {
    return SF_VERSION;
}

uint32_t sf_version_number(void) {
    return SF_VERSION_NUMBER;
}

bool error_out(sf_problem *error, const Error *cause) {
    _Static_assert(sizeof error->message == sizeof cause->message, "messages are copied whole");
    if (error) {
        *error = (sf_problem){.line = cause->line};
        memcpy(error->message, cause->message, sizeof error->message);
    }
    return false;
}

bool missing(sf_problem *error, const char *what) {
    Error cause;
    error_set(&cause, 0, "the %s is NULL", what);
    return error_out(error, &cause);
}

Tuning tuning_in(const sf_tuning *tuning, const sf_course *course) {
    Tuning values = level_tuned(course ? &course->level : NULL, tuning_default());
    if (tuning) {
        const TuningChanges given = tuning_changes_of(&tuning->given);
        tuning_apply(&values, &given);
    }
    return values;
}

// NaN counts as 0.
static double within(double value, double low, double high) {
    return isnan(value) ? 0 : clamp(value, low, high);
}

Input input_in(const sf_input *input) {
    if (!input)
        return (Input){0};
    const uint32_t actions = ACTION_BIT(ACTION_COUNT) - 1;
    return (Input){
        .pressed = (uint8_t)(input->pressed & actions),
        .held = (uint8_t)(input->held & actions),
        .strafe = (int8_t)round(within(input->move, -1, 1) * LEVER_FULL),
        .brake = (uint8_t)round(within(input->brake, 0, 1) * LEVER_FULL),
        .wide_aim = input->wide_aim,
        .turn = look_wrapped(look_units(within(input->turn, -1e6, 1e6))),
        .tilt = (int16_t)look_units(within(input->tilt, -178, 178)),
    };
}

sf_input input_out(Input input) {
    return (sf_input){
        .pressed = input.pressed,
        .held = input.held,
        .move = (double)input.strafe / LEVER_FULL,
        .brake = (double)input.brake / LEVER_FULL,
        .turn = look_degrees(input.turn),
        .tilt = look_degrees(input.tilt),
        .wide_aim = input.wide_aim,
    };
}

sf_runner runner_out(const Runner *runner, const MoveContext *move_context) {
    Box body = move_context_body(move_context, runner);
    body.min.y = runner->position.y;
    return (sf_runner){
        .position = vec_out(runner->position),
        .velocity = vec_out(runner->velocity),
        .body = box_out(body),
        .yaw = look_degrees(runner->look.yaw),
        .pitch = look_degrees(runner->look.pitch),
        .view = (sf_view)runner->view,
        .state = (sf_state)runner->state,
        .grounded = runner->grounded,
        .world_velocity = vec_out(runner_velocity(runner)),
        .clock = move_context_keeps_time(move_context, runner->view) ? move_context->geometry.clock
                                                                     : runner->position.x,
        .surface = (sf_surface)runner->parts.surface,
        .crushed = runner->death == DEATH_CRUSH,
    };
}

bool piece_out(Pieces pieces, size_t index, sf_piece *piece) {
    if (index >= pieces.count)
        return false;
    const Piece *found = &pieces.at[index];
    *piece = (sf_piece){.kind = found->kind,
                        .view = (sf_view)found->view,
                        .from = found->from,
                        .to = found->to,
                        .part_count = found->part_count,
                        .coin_count = found->coin_count,
                        .first_coin = found->first_coin,
                        .contents = found};
    return true;
}

Part part_of(const sf_part *part) {
    return (Part){.kind = part_from_name(text_of(part->kind)),
                  .box = box_in(part->box),
                  .path = {vec_in(part->travel), part->period, part->phase},
                  .slant = {part->rise, part->under}};
}

bool spec_of_seed(CourseSpec *spec, const char *seed, sf_view view, const sf_tuning *tuning,
                  Error *error) {
    if (!seed || !seed[0] || strlen(seed) > SEED_MAX_BYTES)
        return error_set(error, 0, "a seed is any text of 1 to %d bytes", SEED_MAX_BYTES);
    if ((unsigned)view > SF_VIEW_ALL)
        return error_set(error, 0, "%d is no sf_view", (int)view);
    *spec = (CourseSpec){.view = view == SF_VIEW_ALL ? VIEW_SIDE : (View)view,
                         .all_views = view == SF_VIEW_ALL,
                         .tuning = tuning_in(tuning, NULL)};
    memcpy(spec->seed, seed, strlen(seed) + 1);
    return true;
}

bool spec_of_course(CourseSpec *spec, const sf_course *course, const sf_tuning *tuning,
                    Error *error) {
    if (!course)
        return error_set(error, 0, "the course is NULL");
    *spec = (CourseSpec){.level = &course->level, .tuning = tuning_in(tuning, course)};
    return course_start_fits(spec, error);
}
