// What play_screen.c, play_ticks.c, play_menus.c and play_draw.c share.
#pragma once

#include "app/screens/play_screen.h"

enum {
    // The runner's buttons do nothing for this long after a page opens by itself, so that a late or
    // a mashed press chooses nothing.
    PAGE_GUARD_TICKS = TICKS_PER_SECOND / 2,
    // The results take half a second to come up, and about one more to read.
    RESULTS_GUARD_TICKS = 3 * TICKS_PER_SECOND / 2
};

// play_screen.c: what the menus can do

// `reason` is shown in the pause menu. It is NULL if the player paused.
void play_pause(PlayScreen *play, const char *reason);
void play_resume(PlayScreen *play);

// Pauses with a question in place of the pause menu.
void play_ask(PlayScreen *play, Question question);

// Both end the current run and start another.
void play_restart(PlayScreen *play, bool new_course);
void play_continue(PlayScreen *play, const SavedAdventure *saved);

// Saves the run as it stands, and lets it go on as practice.
void play_practise(PlayScreen *play);

// Lets the next adventure replace `saved`. Does nothing with NULL.
void play_replace(PlayScreen *play, const SavedAdventure *saved);

// The save of the adventure that is on the screen; NULL if there is none.
const SavedAdventure *play_saved_adventure(const PlayScreen *play);

// play_screen.c: what the ticks need

void play_start_autopilot(PlayScreen *play);
void play_begin_practice(PlayScreen *play);
void play_end_run(PlayScreen *play);

// Spends up to so many controller ticks on the Daily's medal scores.
void play_find_medals(PlayScreen *play, int64_t ticks);

// play_ticks.c

// Takes the ticks of a frame that is `seconds` long.
void play_run_ticks(PlayScreen *play, double seconds);

// Takes a tick at once, with a Choice as its input.
void play_choose(PlayScreen *play, uint8_t choice);

// play_menus.c

// Opens the page that the run calls for, unless it is open.
void play_menus_follow(PlayScreen *play);

// As Screen.handle.
void play_menus_handle(PlayScreen *play, const PlatformEvent *event, Commands commands);

void play_menus_draw(PlayScreen *play);

// play_draw.c

// Where the touch controls are.
TouchLayout play_touch_layout(const PlayScreen *play);

// As Screen.draw.
const DrawList *play_draw(PlayScreen *play);
