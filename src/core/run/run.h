// One run: the runner on a course, with the storm, the coins and the score. Rendering and sound
// read the fields and change none.
#pragma once

#include "core/controller/controller.h"
#include "core/course/course.h"
#include "core/rules/adventure.h"
#include "core/rules/flow.h"
#include "core/run/scripted_move.h"

typedef enum {
    RESULT_RUNNING,
    RESULT_FINISHED,
    RESULT_DEAD
} RunResult;

enum {
    COIN_SCORE = 10, // as much as so many metres
    RUN_COIN_MEMORY = 8192,
    RUN_MAX_FRESH_COINS = 8,
    KITE_CLOUD_COINS = 9, // the first is level with its middle
    KITE_MOST_COINS = 8 * KITE_CLOUD_COINS
};

// A kite flies the runner over the course to a rest point. Holding jump climbs, and letting go
// sinks, through clouds of coins that are there for this flight alone.
typedef struct {
    bool is_due;                 // it has just been picked up
    double low, high;            // the heights of the feet that can be steered between
    double climb;                // m/s
    Vec3 coins[KITE_MOST_COINS]; // in order of x
    bool taken[KITE_MOST_COINS];
    uint32_t coin_count;
} Kite;

// Where the course has a `surge` part, the storm comes up close behind the runner.
typedef struct {
    bool is_on;
    bool is_clean;   // there has been no bump or rescue since it began
    uint32_t tick;   // at which the last one began or ended; 0 if none has
    double from, to; // the x of the last one. `to` grows while its end has yet to be generated.
} Surge;

// What the runner last did to a spring, a ring, a bramble or a crow.
typedef struct {
    ZoneKind kind;
    Vec3 home;     // the low corner of the part's box
    Vec3 at;       // the part's centre then
    uint32_t tick; // 0 in an unused mark
    bool broken;   // burst through, scattered or bumped: it is gone
} PartMark;

enum {
    RUN_PART_MARKS = 64 // what was broken before the last so many grows back
};

typedef struct QuestValidator QuestValidator;

// What last held the runner up or threw it, which says why a fall came about.
typedef struct {
    Events since;  // from the last tick that it did
    PartKind kind; // PART_NONE for plain ground or a wall
    bool held;     // whether jump was held, on a spring or a crow or in an updraft
} LastSupport;

typedef struct {
    Course *course;
    MoveContext move_context; // the course's, with what power-ups change
    // Good for one revision of the world and one view. Whoever changes the body's size empties it.
    FreeSpaceCache free_space;
    uint32_t free_space_revision;
    View free_space_view;
    Runner runner;
    Runner previous; // before the last step, to draw between the two
    Input input;     // of the last step
    Events events;   // of the last step
    RunResult result;
    uint32_t tick;                  // steps taken
    uint32_t coins, bumps, rescues; // spending takes nothing off `coins`
    uint64_t score;
    int64_t step_cost; // of the last step, in controller ticks, with its slice of search
    double metres;     // the furthest from the start
    double storm;      // 0 far behind, 1 upon the runner
    Vec3 fresh_coins[RUN_MAX_FRESH_COINS]; // where the last step collected coins
    uint32_t fresh_coin_count;
    Flow flow;
    Surge surge;
    Kite kite;                      // of the last flight
    uint32_t mark_count;            // ever made
    PartMark marks[RUN_PART_MARKS]; // see run_mark_of()
    LastSupport support;
    ScriptedMove scripted_move;
    Powerups powerups;
    Stats stats;
    Adventure adventure;  // zeroed in other modes
    AdventureSave origin; // the save that the run resumed; zeroed if it began at the start
    double scenery_shift; // see road_scenery_shift()
    bool awaits_quests;   // see run_resume_with_board()
    bool may_stall;       // no frame waits for a step, so only the chosen road's quests are proved
    bool rewinds;         // a bump or a death flies the runner back to `rewind_to`: see tutorial.h
    Vec3 rewind_to;
    // Only the run's own files use the rest.
    QuestBoards stored_boards;
    // In an adventure, for each road. Copies of the run share them, like the course.
    QuestValidator *validators[ROAD_COUNT];
    double gates_after;           // gates up to this x have been passed
    double air_jumps[VIEW_COUNT]; // without the feather
    bool is_validating;
    uint32_t taken[RUN_COIN_MEMORY]; // see run_has_coin()
    uint64_t steps_hash;             // a hash of every step so far
} Run;

Run *run_create(const CourseSpec *spec);

// As run_create(), on a course that has just been prepared. The run takes it over.
Run *run_create_on(Course *course);

// An adventure that goes on from a plaza. `spec` is the one that it began with.
Run *run_resume(const CourseSpec *spec, const AdventureSave *progress);

// run_resume() without its search for quests. If a road has been chosen, the plaza offers `board`
// if that is its own. Otherwise the run `awaits_quests`, and must not be stepped until
// run_find_quests() has them.
Run *run_resume_with_board(const CourseSpec *spec, const AdventureSave *progress,
                           const QuestBoard *board);

// Works for about `*ticks_left` controller ticks, and subtracts what it used. Returns whether the
// plaza has its quests.
bool run_find_quests(Run *run, int64_t *ticks_left);

// The quests of the last plaza. From the gate of the next until its road is chosen, a board of no
// plaza.
QuestBoard run_quest_board(const Run *run);

// For a replay: run_resume(), or run_create() if `progress` is at no plaza. Each plaza that has one
// of the `boards`, which are borrowed, offers those quests instead of making its own.
Run *run_create_with_boards(const CourseSpec *spec, const AdventureSave *progress,
                            QuestBoards boards);

void run_destroy(Run *run);

// Steps prove a plaza's quests a slice at a time, and the step that chooses a road does whatever is
// left. This does that beforehand, for about `*ticks_left` controller ticks, and subtracts what it
// used. Returns whether a step with this Choice has nothing to wait for.
bool run_prepare_choice(Run *run, uint8_t choice, int64_t *ticks_left);

// Does nothing but clear the events once the run has a result.
void run_step(Run *run, Input input);

// Takes the coins between the previous position and this one. A step does that itself.
void run_collect_coins(Run *run);

// Marks the parts that the last step's events came from, and sets the clock of lifts and crows. A
// step does that itself.
void run_follow_parts(Run *run);

// The last mark on a part, or NULL.
const PartMark *run_mark_of(const Run *run, const Part *part);
const PartMark *run_mark_of_zone(const Run *run, const WorldZone *zone);

// The mark that the last step made on a part of this kind, or NULL.
const PartMark *run_fresh_mark(const Run *run, ZoneKind kind);

// The metres by which a rope or a lift moved the feet up in the last step, at once and not by its
// slope or its speed.
double run_snap_onto_part(const Run *run);

// The clock of lifts and crows, `blend` of the way from the previous tick to the last.
double run_clock(const Run *run, double blend);

// Puts the runner at rest at the last safe place before `metres`, without playing up to it.
void run_skip_to(Run *run, double metres);

// Puts the runner at rest at `feet`, which must be within the pieces that the course holds.
void run_place(Run *run, Vec3 feet);

// Whether a coin near the runner has been collected. See Piece.first_coin.
static inline bool run_has_coin(const Run *run, uint32_t id) {
    return run->taken[id % RUN_COIN_MEMORY] == id + 1;
}

// The tuning of the view that the runner is in.
const ViewTuning *run_tuning(const Run *run);

// The speed of plain running where the runner is, in m/s.
double run_base_speed(const Run *run);

// The gate that the runner will pass next, if it is near enough to be known.
const Gate *run_next_gate(const Run *run);

// The x of the next gate, or of the finish if that comes first.
double run_stretch_end(const Run *run);

// Seconds to the next gate at the present speed; INFINITY if there is none.
double run_seconds_to_gate(const Run *run);

// While the runner jogs into a plaza: the adventure as it will stand on arrival.
AdventureSave run_progress_ahead(const Run *run);

// What a coin of one of the course's pieces really is. `coin` counts from the piece's first.
PickupKind run_pickup_in(const Run *run, const Piece *piece, uint32_t coin);

// What each metre and coin is multiplied by.
static inline uint32_t run_multiplier(const Run *run) {
    return flow_multiplier(&run->flow);
}

// Lets a tick of the timed power-ups pass. A step does that itself.
void run_tick_powerups(Run *run);

// For a run that is moved along a stored path, and not stepped. From its events and the runner's
// state, this passes gates, enters and leaves plazas, and lets a tick of a scripted move go by.
void run_follow_scripted_moves(Run *run);

// Follows the runner into and out of surges, and emits their events. A step does that itself.
void run_follow_surge(Run *run);

// Seconds until a PART_LIGHTNING strikes, at the base speed; negative once it has. It strikes well
// before the runner can reach it, so to the controller its fire has always been there.
double run_seconds_to_strike(const Run *run, const Part *lightning, double runner_x);

uint64_t run_score(const Run *run);
uint64_t run_hash(const Run *run);
const char *run_result_name(RunResult result);
