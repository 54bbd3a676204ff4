#include "app/screens/play_screen.h"

#include <string.h>

#include "app/pages/death_message.h"
#include "app/screens/play_screen_internal.h"
#include "app/seed.h"
#include "core/base/memory.h"
#include "core/level/level.h"

enum {
    RETRY_TICKS = 3 * TICKS_PER_SECOND / 5 // for which a death in a level is seen
};

// Making a run

static void enter_phase(PlayScreen *play, Phase phase) {
    play->phase = phase;
    play->waited = 0;
    play->phase_ticks = 0;
}

static double best_distance(const Profile *profile, const CourseSpec *spec) {
    const Board board = board_of(spec, false);
    const ScoreEntry *best = spec->mode == MODE_DAILY
                                 ? profile_best_of_day(profile, spec->seed, board.is_nonstandard)
                                 : profile_best(profile, board);
    return best && !spec->level ? best->farthest : 0;
}

// A screen has one Daily at most, so its medals are found once.
static void follow_daily(PlayScreen *play) {
    const CourseSpec *spec = course_spec(play->run->course);
    if (spec->mode != MODE_DAILY || !course_is_standard(spec) || play->options.autoplay) {
        medal_trial_destroy(play->medal_trial);
        play->medal_trial = NULL;
        play->medals = NULL;
    } else if (!play->medal_trial) {
        play->medal_trial = medal_trial_create(spec->seed);
    }
}

void play_find_medals(PlayScreen *play, int64_t ticks) {
    if (play->medal_trial && !play->medals)
        play->medals = medal_trial_work(play->medal_trial, &ticks);
}

static void set_run(PlayScreen *play, Run *run) {
    AppContext *context = play->context;
    play->run = run;
    if (play->options.is_tutorial)
        tutorial_resume(run, play->options.lessons_passed);
    const LevelSession *session = play->options.session;
    if (session && session->is_test && vec_length(vec_sub(session->from, session->level.start)) > 0)
        run_place(run, session->from);
    play->flag_metres = best_distance(saves_profile(context->saves), course_spec(run->course));
    follow_daily(play);
    play->has_read_ending = false;
    play->due_choice = CHOICE_NONE;
    play->tutorial_prompts = (TutorialPrompts){0};
    play->part_help = (PartHelp){0};
    play->steering = (SteeringHelp){0};
    play->ghost_race = ghost_race_choose(context->saves, run, play->options.ghost);
    play->is_practice = play->time_controls.frozen = false;
    rewind_begin(play->rewind, run);
    presentation_reset(&context->presentation, run);
}

// Creates a run with the assists and tuning that the settings now give.
static Run *create_run(const PlayScreen *play) {
    const PlayOptions *options = &play->options;
    const Settings *settings = &play->context->settings;
    CourseSpec course = options->course;
    if (play->context->settings_override_tuning)
        settings_tune(settings, &course.tuning);
    if (!options->autoplay)
        course.assists = settings_assists(settings);
    course.assists.wide_windows |= options->course.assists.wide_windows;
    course.assists.zen &= !options->is_tutorial;
    course.assists.wide_windows &= !course.level;
    // Wider windows change the course, so a run against a given ghost takes the ghost's.
    if (options->ghost && strcmp(course.seed, playback_replay(options->ghost)->spec.seed) == 0)
        course.assists.wide_windows = playback_replay(options->ghost)->spec.assists.wide_windows;
    return run_create(&course);
}

// Picks a new seed. Daily has one course a day, so that turns it into Endless.
static void invent_seed(PlayScreen *play) {
    CourseSpec *course = &play->options.course;
    seed_invent(&play->seeds, course->seed);
    if (course->mode == MODE_DAILY)
        course->mode = MODE_ENDLESS;
    play->options.fresh_seeds = true;
    course->assists.wide_windows = false;
}

// Pausing

// Drops pending presses, so that the one that unpaused is not also a jump.
static void unpause(PlayScreen *play) {
    play->paused = false;
    play->countdown = 0;
    play->calm_ticks = 0;
    controls_drop_presses(&play->context->controls);
}

void play_resume(PlayScreen *play) {
    unpause(play);
    if (play_is_played(play) && !play->page.def)
        play->countdown = COUNTDOWN_SECONDS;
}

static void count_down(PlayScreen *play, double seconds) {
    const double beat = COUNTDOWN_SECONDS / COUNTDOWN_FROM, before = play->countdown;
    play->countdown -= min_of(seconds, beat / 2); // a stall must not use up the countdown
    if (ceil(before / beat) != ceil(play->countdown / beat))
        sound_play(&play->context->presentation.sound_state,
                   play->countdown > 0 ? SFX_MENU_MOVE : SFX_MENU_CONFIRM);
    if (play->countdown <= 0)
        unpause(play);
}

OpenPage *play_top_page(PlayScreen *play) {
    if (play->paused)
        return &play->pause;
    return play->page.def ? &play->page : NULL;
}

void play_pause(PlayScreen *play, const char *reason) {
    play->wants_title |= play->options.session && play->options.session->is_test;
    play->paused = true;
    play->pause_reason = reason;
    page_open(&play->pause, &PAUSE_PAGE);
    sound_play(&play->context->presentation.sound_state, SFX_MENU_BACK);
    saves_save_run(play->context->saves);
}

void play_ask(PlayScreen *play, Question question) {
    play_pause(play, NULL);
    play->question = question;
    page_open(&play->pause, &QUESTION_PAGE);
}

// Saved adventures

void play_replace(PlayScreen *play, const SavedAdventure *saved) {
    if (!saved)
        return;
    play->replaces = true;
    play->replaced = *saved;
}

const SavedAdventure *play_saved_adventure(const PlayScreen *play) {
    const CourseSpec *spec = course_spec(play->run->course);
    return spec->mode == MODE_ADVENTURE && play->run->adventure.progress.at.plaza
               ? profile_find_adventure(saves_profile(play->context->saves), adventure_key(spec))
               : NULL;
}

// The saved adventure on this seed, even if its assists or the spelling of its seed differ.
static const SavedAdventure *adventure_to_offer(const Saves *saves, const CourseSpec *spec) {
    const Profile *profile = saves_profile(saves);
    const SavedAdventure *saved = saves_adventure_in_the_way(saves, spec);
    for (uint32_t i = 0; i < profile->adventure_count && !saved; i++)
        if (seed_is_same(profile->adventures[i].spec.seed, spec->seed))
            saved = &profile->adventures[i];
    return saved;
}

// Before a new adventure starts, asks whether to continue a saved one. Returns whether it asked.
static bool offer_to_continue(PlayScreen *play) {
    const CourseSpec *spec = course_spec(play->run->course);
    if (spec->mode != MODE_ADVENTURE || spec->from.plaza || play->options.autoplay)
        return false;
    const SavedAdventure *saved = adventure_to_offer(play->context->saves, spec);
    const uint64_t key = saved ? adventure_key(&saved->spec) : 0;
    if (!saved || (play->replaces && key == adventure_key(&play->replaced.spec)))
        return false;
    enter_phase(play, PHASE_READY);
    play_ask(play, QUESTION_CONTINUE);
    play->asked_adventure = key;
    return true;
}

// Starting and ending runs

void play_start_autopilot(PlayScreen *play) {
    const PlayOptions *options = &play->options;
    if (!options->autoplay)
        return;
    play->autopilot = paced_autopilot_create(play->run, options->jitter_ms, options->bold);
    paced_autopilot_set_aim_error(play->autopilot, options->aim_error);
}

static void begin_session(PlayScreen *play, LevelSession *session) {
    ghost_race_free(&play->ghost_race);
    level_session_begin(session, play->context, play->run);
    play->ghost_race = ghost_race_choose(play->context->saves, play->run, session->ghost);
    play->ghost_race.label = session->ghost_label;
}

void play_start(PlayScreen *play) {
    if (play->run->awaits_quests) {
        enter_phase(play, PHASE_FINDING_QUESTS);
        unpause(play);
        return;
    }
    play_start_autopilot(play);
    if (play->options.replay_file)
        replay_file_begin(play->options.replay_file, play->run);
    if (play->options.session)
        begin_session(play, play->options.session);
    saves_begin_run(play->context->saves, play->run);
    if (play->replaces)
        saves_replace_adventure(play->context->saves, &play->replaced);
    aim_drop(&play->context->controls.aim);
    play->run_count++;
    enter_phase(play, PHASE_RUNNING);
    unpause(play);
}

static void save_finished_run(PlayScreen *play) {
    if (play->options.replay_file)
        replay_file_end(play->options.replay_file);
    if (play->options.session)
        level_session_end(play->options.session, play->context, play->run);
    if (play->medal_trial && play->run->result == RESULT_FINISHED) {
        play_find_medals(play, INT64_MAX); // which the run's frames have had the time to do
        saves_award_medal(play->context->saves, medal_for(play->medals, run_score(play->run)));
    }
    play->report = saves_end_run(play->context->saves);
    if (play->run->tick > 0 && !play->options.is_tutorial && play->options.on_run_over)
        play->options.on_run_over(play->run);
    const uint64_t score = run_score(play->run);
    play->best_before = play->best;
    play->best = score > play->best ? score : play->best;
}

// The saves, the replay file and the summary all take the run as having been left here.
void play_begin_practice(PlayScreen *play) {
    if (play->phase == PHASE_RUNNING && !play->is_practice)
        save_finished_run(play);
    play->is_practice = true;
    play->report = (RunReport){0};
}

void play_practise(PlayScreen *play) {
    play_begin_practice(play);
    play->knows_practice = true;
    unpause(play);
}

void play_end_run(PlayScreen *play) {
    paced_autopilot_destroy(play->autopilot);
    play->autopilot = NULL;
    if (!play->is_practice)
        save_finished_run(play);
    enter_phase(play, PHASE_RESULTS);
}

static void drop_run(PlayScreen *play) {
    if (play->phase == PHASE_RUNNING)
        play_end_run(play);
    ghost_race_free(&play->ghost_race);
    route_preview_forget(play->route_preview);
    run_destroy(play->run);
}

void play_restart(PlayScreen *play, bool new_course) {
    drop_run(play);
    play->options.fresh_seeds = false;
    if (new_course)
        invent_seed(play);
    set_run(play, create_run(play));
    if (!offer_to_continue(play))
        play_start(play);
}

static Run *resume_run(PlayScreen *play, const SavedAdventure *saved) {
    memcpy(play->options.course.seed, saved->spec.seed, sizeof saved->spec.seed);
    play->replaces = false;
    return run_resume_with_board(&saved->spec, &saved->progress, &saved->board);
}

void play_continue(PlayScreen *play, const SavedAdventure *saved) {
    Run *run = resume_run(play, saved); // first, since leaving a run changes the saves
    drop_run(play);
    set_run(play, run);
    play_start(play);
}

// Opening and closing the screen

static bool may_need_mouse_look(const Run *run) {
    const CourseSpec *spec = course_spec(run->course);
    return spec->all_views || VIEWS[course_start_view(run->course)].steering == STEERING_LOOK ||
           (spec->level && level_has_gate(spec->level));
}

// Brings the open page and the mouse into line with the run.
static void sync_page_and_mouse(PlayScreen *play) {
    play_menus_follow(play);
    play->replaces &= saves_plaza_save(play->context->saves) == PLAZA_NONE_YET;
    play->context->is_mid_run = play->phase == PHASE_RUNNING && !play->paused && !play->page.def;
    play->context->wants_mouse = play_is_played(play) && !play->paused && !play->page.def &&
                                 !play->time_controls.frozen && may_need_mouse_look(play->run) &&
                                 play->context->controls.device != DEVICE_TOUCH;
}

static Run *first_run(PlayScreen *play) {
    const PlayOptions *options = &play->options;
    const Profile *profile = saves_profile(play->context->saves);
    const SavedAdventure *saved = options->adventure
                                      ? profile_find_adventure(profile, options->adventure)
                                      : profile_adventure(profile);
    if (options->continues && saved)
        return resume_run(play, saved);
    if (options->replaces)
        play_replace(play, saved);
    if (options->fresh_seeds)
        invent_seed(play);
    return create_run(play);
}

PlayScreen *play_create(AppContext *context, const PlayOptions *options) {
    PlayScreen *play = memory_zeroed(1, sizeof *play);
    play->context = context;
    play->options = *options;
    play->seeds = rng_stream(options->entropy, "seeds", 0);
    play->rewind = rewind_create();
    play->route_preview = route_preview_create();
    set_run(play, first_run(play));
    if (!offer_to_continue(play) &&
        (options->autoplay || options->at_once || play->run->adventure.in_plaza))
        play_start(play);
    sync_page_and_mouse(play);
    return play;
}

void play_destroy(PlayScreen *play) {
    drop_run(play);
    page_open(&play->page, NULL);
    page_open(&play->pause, NULL);
    medal_trial_destroy(play->medal_trial);
    rewind_destroy(play->rewind);
    route_preview_destroy(play->route_preview);
    play->context->wants_mouse = play->context->is_mid_run = false;
    controls_lift_fingers(&play->context->controls);
    free(play);
}

// Screen

// Reloads a level that is being edited. The new run waits, since its author is in another window.
static void follow_level(PlayScreen *play, double seconds) {
    PlayOptions *options = &play->options;
    play->edited = options->poll_level(options->watch, seconds);
    if (play->edited->revision == play->revision)
        return;
    drop_run(play);
    play->revision = play->edited->revision;
    options->course.level = play->edited->level;
    options->course.tuning = play->edited->tuning;
    play->best = 0;
    set_run(play, create_run(play));
    enter_phase(play, PHASE_READY);
    if (!play_is_in_settings(play))
        unpause(play);
    if (options->autoplay)
        play_start(play);
    sync_page_and_mouse(play);
}

static void follow_session(PlayScreen *play, LevelSession *session) {
    level_session_poll(session, play->context);
    play->medals = level_session_medals(session);
    if (play->paused || !play_skips_results(play) || play->phase_ticks < RETRY_TICKS)
        return;
    play->advice = death_message_of(play->run).advice;
    if (session->is_test)
        play->wants_title = true;
    else
        play_restart(play, false);
}

// Going on with a stale adventure would undo the other window's purchases, or revive a lost run.
static void follow_other_window(PlayScreen *play) {
    AppContext *context = play->context;
    if (context->is_mid_run || saves_plaza_save(context->saves) != PLAZA_OVERTAKEN)
        return;
    const SavedAdventure *saved = play_saved_adventure(play);
    notices_add(&context->notices,
                saved ? "Another window went on with this adventure, so you are where it left off."
                      : "This adventure has ended in another window.");
    if (saved)
        play_continue(play, saved);
    play->wants_title |= !saved;
    sync_page_and_mouse(play);
}

static void handle(void *self, const PlatformEvent *event, Commands commands) {
    PlayScreen *play = self;
    AppContext *context = play->context;
    if (play->paused || play->page.def) {
        controls_lift_fingers(&context->controls);
    } else {
        const TouchLayout layout = play_touch_layout(play);
        controls_touch(&context->controls, event, context->canvas, &layout);
    }
    // While paused the overlay gets no commands: the settings may be waiting for a button to bind.
    const Commands for_overlay = play->paused ? 0 : time_controls_commands(event, commands);
    if (!time_controls_handle(&play->time_controls, context, event, for_overlay))
        play_menus_handle(play, event, commands);
    sync_page_and_mouse(play);
}

static void advance(void *self, double seconds) {
    PlayScreen *play = self;
    follow_other_window(play);
    if (play->options.poll_level)
        follow_level(play, seconds);
    if (play->options.session)
        follow_session(play, play->options.session);
    if (play->paused) {
        page_advance(&play->pause, seconds);
        return;
    }
    if (play->countdown > 0) {
        count_down(play, seconds);
        return;
    }
    play_run_ticks(play, seconds);
    saves_flush(play->context->saves);
    saves_mark_explained(play->context->saves, play->part_help.read);
    sync_page_and_mouse(play);
}

static const DrawList *draw(void *self) {
    return play_draw(self);
}

Screen play_screen(PlayScreen *play) {
    return (Screen){play, handle, advance, draw};
}
