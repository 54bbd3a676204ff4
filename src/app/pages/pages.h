// Pages: the menus of the title screen and the play screen.
//
// A page is one file that defines a PageDef, and one row of FOR_EACH_PAGE below. Its run function
// lays out widgets and returns what the player asked for: see engine/ui/menu.h. The screen that
// opened the page acts on that request.
#pragma once

#include "app/app_context.h"
#include "app/levels/level_session.h"
#include "app/pages/progress_rows.h"
#include "engine/ui/page_frame.h"

// The rows that have a label are the main menu's small buttons, in this order.
#define FOR_EACH_PAGE(ROW)                                                                         \
    ROW(MAIN_MENU_PAGE)                                                                            \
    ROW(OPENING_PAGE)                                                                              \
    ROW(REPLACE_ADVENTURE_PAGE)                                                                    \
    ROW(OFFER_LESSONS_PAGE)                                                                        \
    ROW(ADVENTURES_PAGE)                                                                           \
    ROW(TRIALS_PAGE)                                                                               \
    ROW(MAKE_PAGE)                                                                                 \
    ROW(LEVELS_PAGE)                                                                               \
    ROW(SEED_PAGE)                                                                                 \
    ROW(LESSONS_BUTTON)                                                                            \
    ROW(LAB_BUTTON)                                                                                \
    ROW(RECORDS_PAGE)                                                                              \
    ROW(REPLAYS_PAGE)                                                                              \
    ROW(WARDROBE_PAGE)                                                                             \
    ROW(SETTINGS_PAGE)                                                                             \
    ROW(CREDITS_PAGE)                                                                              \
    ROW(PAUSE_PAGE)                                                                                \
    ROW(QUESTION_PAGE)                                                                             \
    ROW(ROADS_PAGE)                                                                                \
    ROW(PLAZA_PAGE)                                                                                \
    ROW(ENDING_PAGE)                                                                               \
    ROW(RESULTS_PAGE)

// What pages know of their screen

// What the player has picked at the title.
typedef struct {
    CourseSpec course;        // with no seed if any will do
    bool continues, replaces; // a saved adventure
    uint64_t adventure;       // that one's adventure_key(); 0 for the latest
    bool lessons_first;
    bool lab;         // open the lab instead of a course
    Playback *replay; // watch this instead; whoever takes the pick closes it
    LevelPick level;  // play or edit this instead, unless its text is empty
} Pick;

// What the title's pages share.
typedef struct {
    Tuning tuning; // for whatever is picked
    Character character;
    uint32_t views; // for Endless: 0 for all of them, otherwise 1 + a View
    bool has_pick;
    Pick pick;
} TitleChoices;

// What the player is asked before something that cannot be undone.
typedef enum {
    QUESTION_RESTART,
    QUESTION_TITLE,
    QUESTION_QUIT,
    QUESTION_CONTINUE, // a saved adventure, or start over and lose it
    QUESTION_PRACTICE, // slow motion and rewind end the run that counts
    QUESTION_RETIRE
} Question;

// The play screen's state, as its pages see it. The pointers last for one call.
typedef struct {
    const Run *run;
    const RunReport *report;     // on the last run that ended
    uint64_t best_before;        // on this screen, for runs that the saves do not rank
    const SavedAdventure *saved; // the one being played or asked about; may be NULL
    const MedalScores *medals;   // of a Daily or a trial, once they are known; else NULL
    const LevelSession *session; // NULL unless the level is from a list or a link
    const char *level_name;      // NULL for a seeded course
    const char *pause_reason;    // NULL if the player paused
    Question question;           // for QUESTION_PAGE
    bool is_played;              // a person's run is under way, even if paused
    bool is_practice, is_tutorial;
    bool shows_overlay;
    bool prefers_new_course; // to the same one again
    bool is_guarded;         // the page has just opened, and takes no clicks yet
    bool awaits_road;        // one has been chosen, and its quests are being found
    bool replay_file_failed;
} PlayInfo;

// Defining a page

typedef enum {
    PAGE_STAY,
    PAGE_BACK,
    PAGE_OPEN, // Page.next
    // Only the play screen grants the rest.
    PAGE_YES,
    PAGE_NO,
    PAGE_PAUSE,
    PAGE_RESTART,
    PAGE_SAME_COURSE,
    PAGE_NEW_COURSE,
    PAGE_NEXT_TRIAL,
    PAGE_EDIT_LEVEL,
    PAGE_SKIP_LESSONS,
    PAGE_TOGGLE_OVERLAY,
    PAGE_CHOOSE, // Page.choice, in a plaza
    PAGE_RETIRE,
    PAGE_TITLE,
    PAGE_QUIT
} PageRequest;

typedef struct PageDef PageDef;

// The argument of a page's run function.
typedef struct {
    AppContext *context;
    Menu *menu;
    void *state;          // the page's own
    float seconds;        // for animation
    TitleChoices *title;  // NULL on the play screen
    const PlayInfo *play; // NULL on the title screen
    // The page sets these to go with its request.
    const PageDef *next;
    uint8_t choice;
} Page;

// Where a notice hides nothing of a page, on an upright screen.
typedef enum {
    NOTICE_AT_BOTTOM,
    NOTICE_AT_TOP,
    NOTICE_UNDER_HEADING
} NoticePlace;

struct PageDef {
    // Called once a frame to draw, and once more, unseen, for each input.
    PageRequest (*run)(Page *page);

    // The rest are optional.
    const char *label; // of its button in the main menu
    size_t state_size; // Page.state has so many bytes, zeroed when the page opens
    bool keeps_state;  // on the title, from one visit to the next
    bool takes_text;   // so keys that type do nothing else
    NoticePlace notice_place;
    // Releases what the state holds.
    void (*close)(void *state);
    // Lets `seconds` of real time pass.
    void (*advance)(void *state, double seconds);
    // Sees each event before the menu does. Returns whether it took the event.
    bool (*intercept)(void *state, AppContext *context, const PlatformEvent *event);
    // Changes who runs behind the title, and in what.
    void (*try_on)(const void *state, Appearance *appearance);
    // In place of `run`, for a button that leaves the title at once.
    void (*pick)(TitleChoices *title);
};

#define DECLARE_PAGE(name) extern const PageDef name;
FOR_EACH_PAGE(DECLARE_PAGE)
#undef DECLARE_PAGE

enum {
#define NUMBER_PAGE(name) name##_INDEX,
    FOR_EACH_PAGE(NUMBER_PAGE)
#undef NUMBER_PAGE
    PAGE_COUNT
};

extern const PageDef *const PAGES[PAGE_COUNT];

// The page's place in PAGES.
size_t page_index(const PageDef *def);

// Showing a page

// Zeroed, no page is open.
typedef struct {
    const PageDef *def;
    Menu menu;
    void *state;
} OpenPage;

// Replaces whatever was open. With NULL it only closes that, and frees its state.
void page_open(OpenPage *open, const PageDef *def);

// Runs the page on one input, or draws it for MENU_NONE. Fills in the menu and state of `page`.
PageRequest page_run(OpenPage *open, Page *page, MenuInput input);

// Each calls the page's hook, if the page has one.
void page_advance(OpenPage *open, double seconds);
bool page_intercept(OpenPage *open, AppContext *context, const PlatformEvent *event);

// Parts that several pages use

// The first button for a command, to show on a widget. A finger has none.
Prompt page_shortcut(const Page *page, Command command);

// NULL for a shortcut with no buttons, so that the widget centres its label.
static inline const Prompt *shortcut_if_any(const Prompt *shortcut) {
    return shortcut->glyph_count ? shortcut : NULL;
}

// Keeps notices within `room` for this frame. Call it before the page's zoom is undone.
void page_leave_for_notice(const Page *page, Rect room);

// Ends a page that began with page_frame_open(), and adds its Back button.
PageRequest page_finish_frame(Page *page, PageFrame frame);

// The widget that changes TitleChoices.views.
void page_offer_views(Page *page, Rect rect);

// Does nothing if the pick is empty.
void page_pick_level(Page *page, LevelPick pick);

// Plays the level whose code or link is being pasted. With `takes_any`, any other paste is taken
// for a level too, and so gets its refusal.
void page_take_pasted_level(Page *page, bool takes_any);

// Says what will be in a list that has no rows yet.
void page_draw_empty_list(Canvas *canvas, Rect list, const char *text);

// A list row with a run's course and score. `remark` opens its second line, and may be empty.
void page_draw_score_row(Canvas *canvas, Rect row, const ScoreEntry *entry, const char *remark);

// A course in the chosen views and tuning. Only a Daily one has a seed yet.
CourseSpec title_choices_course(const TitleChoices *title, Mode mode);
void title_choices_pick(TitleChoices *title, Pick pick);

// Such as "Endless".
const char *mode_title(Mode mode);

// The rows of the Records page's list: up to BESTS_MOST bests, and a NULL for the heading over
// those of old rules. Returns how many.
uint32_t records_rows(const Profile *profile, const ScoreEntry **rows);

// ", with a score of 520", or nothing in Zen, which has no score.
ShortString score_clause(const CourseSpec *spec, uint64_t score);

// The game's name. It reaches about 245 units to each side of `centre`, 60 up and 135 down.
void logo_draw(Canvas *canvas, Point centre, float seconds);

// The ready page comes before the first run. It has no menu, so it is only drawn.
// `session` may be NULL.
void ready_page_draw(Canvas *canvas, const Controls *controls, const Run *run,
                     const LevelSession *session, float seconds);

// The controls that the ready page lists.
Prompts ready_page_prompts(const Controls *controls, const Run *run);
