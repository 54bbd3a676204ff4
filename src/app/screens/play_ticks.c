// The play screen's clock: which ticks a frame takes, and all that follows each.
#include "app/screens/play_screen_internal.h"

static void queue_rumble(AppContext *context, const Run *run) {
    if (context->settings.rumble && context->controls.device == DEVICE_PAD)
        context->rumble = rumble_with_storm(rumble_with(context->rumble, run->events), run);
}

static void save_lesson_progress(PlayScreen *play) {
    const uint8_t passed = (uint8_t)tutorial_lessons_passed(play->run);
    if (play->run->result == RESULT_FINISHED) {
        play->tutorial_done = true;
        saves_finish_lessons(play->context->saves);
    } else if (passed > play->options.lessons_passed) {
        play->options.lessons_passed = passed;
        saves_pass_lessons(play->context->saves, passed);
    }
}

// Says once that the course does not serve the run's tuning.
static void warn_of_fallback(PlayScreen *play) {
    const Course *course = play->run->course;
    if (play->knows_fallback || tuning_is_standard(&course_spec(course)->tuning))
        return;
    const FitWords fit = tuning_fit_words(course_fit(course));
    play->knows_fallback = fit.string[0];
    if (play->knows_fallback)
        notices_add(&play->context->notices, "On this course, %s.", fit.string);
}

static void step_run(PlayScreen *play, Input input) {
    if (!play->autopilot && course_spec(play->run->course)->assists.steering)
        input = steering_help(&play->steering, play->run, input);
    if (play->options.is_tutorial)
        tutorial_prompts_tick(&play->tutorial_prompts, play->run);
    run_step(play->run, input);
    if (play->run->tick % TICKS_PER_SECOND == 1)
        warn_of_fallback(play);
    if (play->options.is_tutorial)
        save_lesson_progress(play);
    if (!play->autopilot) {
        queue_rumble(play->context, play->run);
        part_help_tick(&play->part_help, play->run, saves_profile(play->context->saves)->explained);
    }
    rewind_record(play->rewind, play->run);
    if (play->options.session)
        level_session_step(play->options.session, play->run, input);
    if (play->options.replay_file && !play->is_practice)
        replay_file_step(play->options.replay_file, input);
    saves_step_run(play->context->saves, input, play->autopilot ? ASSIST_AUTOPILOT : ASSIST_NONE);
    if (play->run->result != RESULT_RUNNING)
        play_end_run(play);
}

static void show_missions(AppContext *context) {
    const Mission *missions = saves_run_missions(context->saves);
    if (!missions)
        return;
    Quest quests[MISSION_COUNT];
    for (size_t i = 0; i < MISSION_COUNT; i++)
        quests[i] = missions[i].quest;
    hud_tick_missions(&context->presentation.hud, quests, MISSION_COUNT);
}

static void tick(PlayScreen *play, Input input) {
    AppContext *context = play->context;
    play->phase_ticks++;
    play->page_ticks++;
    play->calm_ticks++;
    if (play->phase == PHASE_RUNNING)
        step_run(play, input);
    else if (play->phase == PHASE_RESULTS)
        run_step(play->run, (Input){0});
    presentation_tick(&context->presentation, play->run);
    ghost_race_tick(&play->ghost_race, &context->presentation, play->run, play_has_started(play));
    // In an Adventure the HUD has the quests.
    if (!play->autopilot && course_spec(play->run->course)->mode != MODE_ADVENTURE)
        show_missions(context);
    play_menus_follow(play);
}

void play_choose(PlayScreen *play, uint8_t choice) {
    const bool is_ready = run_prepare_choice(play->run, choice, &(int64_t){AWAITED_SEARCH_TICKS});
    play->due_choice = is_ready ? CHOICE_NONE : choice;
    if (!is_ready)
        return;
    tick(play, (Input){.choice = choice});
    saves_flush(play->context->saves);
}

// Drops input during gates, rescues and plazas, so that none is left over afterwards. A kite heeds
// jump alone.
static Input take_input(PlayScreen *play, uint32_t due) {
    Controls *controls = &play->context->controls;
    const Run *run = play->run;
    if (!run->scripted_move.kind && !run->adventure.in_plaza)
        return controls_take_input(controls, &run->runner, due);
    Input input = {0};
    if (run->scripted_move.kind == SCRIPTED_KITE) {
        const Input all = controls_take_input(controls, &run->runner, due);
        input.held = (all.held | all.pressed) & ACTION_BIT(ACTION_JUMP);
    } else {
        controls_drop_presses(controls);
    }
    aim_drop(&controls->aim);
    return input;
}

static double game_speed(const PlayScreen *play) {
    return 1 - course_spec(play->run->course)->assists.slowdown / 100.0;
}

// Rewinding makes the run practice, and revives one that has ended.
static void rewind_run(PlayScreen *play, uint32_t ticks) {
    AppContext *context = play->context;
    if (!time_controls_rewind(context, play->rewind, play->run, ticks))
        return;
    play_begin_practice(play);
    ghost_race_free(&play->ghost_race);
    play->tutorial_prompts = (TutorialPrompts){0};
    play->part_help = (PartHelp){0};
    play->steering = (SteeringHelp){0};
    paced_autopilot_destroy(play->autopilot);
    play->autopilot = NULL;
    play_start_autopilot(play);
    play->phase = PHASE_RUNNING;
    play->phase_ticks = play->run->tick;
    play_menus_follow(play);
    play->page_ticks = play->run->tick;
}

static bool must_ask_to_practise(const PlayScreen *play) {
    if (play->is_practice || play->autopilot)
        return false;
    return course_spec(play->run->course)->mode == MODE_ADVENTURE ||
           (!play->knows_practice && saves_run_counts(play->context->saves));
}

// Only a run that is under way is slowed or stopped. Pages keep their own pace.
static uint32_t take_ticks(PlayScreen *play, double seconds) {
    TimeControls *time_controls = &play->time_controls;
    const bool can_alter = play->phase == PHASE_RUNNING && !play->page.def;
    if (can_alter && time_controls_alter_time(time_controls) && must_ask_to_practise(play)) {
        play_ask(play, QUESTION_PRACTICE);
        return 0;
    }
    const uint32_t back = time_controls_take_rewind(time_controls, seconds);
    if (can_alter && (time_controls_alter_time(time_controls) || back))
        play_begin_practice(play);
    if (back && (can_alter || play->phase == PHASE_RESULTS))
        rewind_run(play, back);
    if (play->phase == PHASE_RUNNING && !play->page.def)
        return time_controls_take_ticks(time_controls, &play->timestep, seconds, game_speed(play));
    time_controls->frozen = false;
    time_controls->steps = 0;
    return timestep_advance(&play->timestep, seconds, 1);
}

// Takes the ticks that are due, except for those that would have to wait for a search.
static void run_ticks(PlayScreen *play, double seconds) {
    int64_t search_ticks = play->waited > 0 ? STILL_FRAME_SEARCH_TICKS : FRAME_SEARCH_TICKS;
    for (uint32_t due = take_ticks(play, seconds); due > 0; due--) {
        Input input = take_input(play, due);
        if (!run_prepare_choice(play->run,
                                play->autopilot ? autopilot_plaza_choice(play->run) : CHOICE_NONE,
                                &search_ticks) ||
            (play->autopilot && !paced_autopilot_input(play->autopilot, &search_ticks, &input))) {
            play->waited += due * TICK_SECONDS;
            return;
        }
        play->waited = 0;
        tick(play, input);
        search_ticks -= play->run->step_cost;
    }
    if (play->autopilot)
        paced_autopilot_think_ahead(play->autopilot, &search_ticks);
    play_find_medals(play, play->phase == PHASE_RUNNING ? search_ticks / 2 : AWAITED_SEARCH_TICKS);
}

// A save with no board starts once its plaza has one.
static void find_quests(PlayScreen *play, double seconds) {
    for (uint32_t due = timestep_advance(&play->timestep, seconds, 1); due > 0; due--)
        tick(play, (Input){0});
    if (run_find_quests(play->run, &(int64_t){STILL_FRAME_SEARCH_TICKS}))
        play_start(play);
}

void play_run_ticks(PlayScreen *play, double seconds) {
    if (play->due_choice)
        play_choose(play, play->due_choice);
    const bool had_beaten = play->ghost_race.is_beaten;
    (play->phase == PHASE_FINDING_QUESTS ? find_quests : run_ticks)(play, seconds);
    if (play->ghost_race.is_beaten && !had_beaten)
        saves_save_run(play->context->saves);
}
