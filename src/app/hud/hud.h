// The HUD: everything shown over a run. It mostly keeps to the top of the picture, which is sky in
// every view. Each element is a struct that is ticked with the run and drawn every frame, and is at
// rest when zeroed.
#pragma once

#include "app/hud/crosshair.h"
#include "core/rules/medal.h"
#include "core/rules/quest.h"
#include "core/run/run.h"
#include "engine/render/draw_list.h"
#include "engine/ui/button_prompt.h"
#include "engine/ui/label.h"
#include "scene/art/powerup_state.h"

// Gate banner (gate_banner.c)

typedef struct {
    View view; // that the gate leads to
    bool is_plaza;
    float approach; // 0 when the gate is announced, and 1 from the gate on
    double linger;  // seconds that the banner stays after the camera's transition
    float shown;    // from 0 to 1
} GateBanner;

// A brief banner comes later and leaves with the transition, to make way for the tutorial's cards.
void gate_banner_tick(GateBanner *banner, const Run *run, bool is_brief);

// `controls` may be NULL. `top` is the middle of the top edge. Returns the height taken.
float gate_banner_draw(const GateBanner *banner, Canvas *canvas, const Prompts *controls,
                       Point top);

// Ghost hint (ghost_hint.c)

// The ghost that a run is racing, at the same tick.
typedef struct {
    const Run *run;
    const char *label; // such as "Your best"
    uint64_t score;    // that the ghost ends with
    bool is_over;
} GhostPace;

// Only a higher score beats a ghost, however far the runner has come.
bool ghost_pace_is_beaten(const GhostPace *ghost, const Run *run);

typedef struct {
    char label[32];
    double lead;    // metres that the ghost is ahead
    double age;     // seconds
    bool is_passed; // the ghost's run is over, and the runner has come further
    bool is_beaten;
    uint64_t points_short; // of beating the ghost
    double since_beaten;   // seconds
    float shown;           // from 0 to 1
} GhostHint;

// `ghost` is NULL if there is none.
void ghost_hint_tick(GhostHint *hint, const Run *run, const GhostPace *ghost);

void ghost_hint_draw(const GhostHint *hint, Canvas *canvas, Point top_right);

// The word for a feat (feat_word.c)

typedef struct {
    Feat feat; // FEAT_NONE while there is no word
    uint32_t links;
    double age;    // seconds
    double height; // of the runner's feet, trailing behind a jump
} FeatWord;

void feat_word_tick(FeatWord *word, const Run *run);
ShortString feat_word_text(const FeatWord *word);

// The picture that a word is placed in.
typedef struct {
    const DrawList *world;
    float blend;
    bool mirrored;
} WordPicture;

// Draws the word behind the runner, or over the crosshair. hud_draw() leaves it out, as it needs
// the picture.
void feat_word_draw(const FeatWord *word, Canvas *canvas, const Run *run, WordPicture picture);

// Lines of help (help_line.c)

typedef struct {
    const char *title;
    const char *before, *after; // the button; either may be empty
    ButtonGlyph button;         // zeroed if the sentence has none
    float shown;                // from 0 to 1
} HelpLine;

// `top` is the middle of the top edge. Returns the height taken.
float help_line_draw(const HelpLine *line, Canvas *canvas, Point top);

// Quest tracker (quest_tracker.c)

enum {
    QUEST_TRACKER_MOST = 3
};

typedef struct {
    Quest quest;
    double age;          // seconds since the quest was first listed
    double since_change; // seconds since its progress or its state changed
} QuestLine;

typedef struct {
    QuestLine at[QUEST_TRACKER_MOST];
    size_t count;
} QuestTracker;

// A quest that is done or failed plays its animation and folds away, and the quest that replaces it
// waits for that. Quests past QUEST_TRACKER_MOST are left out.
void quest_tracker_tick(QuestTracker *tracker, const Quest *quests, size_t count);

// Draws downwards from `top_left`, and no wider than `width`. Returns the height taken.
float quest_tracker_draw(const QuestTracker *tracker, Canvas *canvas, Point top_left, float width);

// The whole HUD (hud.c)

typedef struct {
    uint32_t multiplier; // the run's at the last tick, or 0 before the first
    double points;       // of flow, eased
    float gain, loss;    // each falls from 1 to 0, after the multiplier rose or a bump took flow
} ScorePlate;

typedef struct {
    bool has_ticked;
    bool is_tutorial; // which has no score
    bool hides_score; // not ticked: for a replay that does not know its score until the end
    bool dash_spent;
    bool is_storm_surging;                                   // or has yet to fall back from a surge
    float coin_pop, dash_flash, storm_warning, surge_notice; // animations, from 0 to 1
    ScorePlate score;
    FeatWord feat;
    PowerupState powerup_state;
    Crosshair crosshair;
    QuestTracker quests;
    GhostHint ghost;
    GateBanner gate_banner;
    HelpLine help;             // not ticked: only the play screen has one
    const MedalScores *medals; // of a Daily or a trial, once they are known
    bool awaits_medals;        // a Daily's are being worked out
    const char *destination;   // the next town of an Adventure, or NULL
} Hud;

// Call once a tick, as with scene_tick().
void hud_tick(Hud *hud, const Run *run);

// Call once a tick as well, to list the player's missions. hud_tick() lists an adventure's quests.
void hud_tick_missions(Hud *hud, const Quest *missions, size_t count);

// What the next medal takes, after so many points. `medals` is NULL while they are being worked
// out.
ShortString hud_medal_text(const MedalScores *medals, uint64_t score);

// The view whose controls hud_draw() would show.
View hud_announced_view(const Hud *hud);

// `controls` are those of hud_announced_view(), or NULL if nobody is playing.
void hud_draw(const Hud *hud, Canvas *canvas, const Run *run, const Prompts *controls);

// The pause button for touch, beside the coins, where no thumb goes to jump. `tag` is for its zone.
void hud_draw_pause_button(Canvas *canvas, const Run *run, uint32_t tag);
