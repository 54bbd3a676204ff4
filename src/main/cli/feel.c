// `surefoot feel`: measures a tuning's jumps, fair gaps and assists. The output is Markdown, so
// that its tables can be read in a terminal and pasted into a page.
#include <inttypes.h>

#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/base/rng.h"
#include "core/collision/world.h"
#include "core/controller/tuning.h"
#include "core/level/level.h"
#include "core/proof/prove_course.h"
#include "core/proof/search_state.h"
#include "core/world/difficulty.h"
#include "core/world/tiles.h"
#include "main/cli/cli.h"

// The test track: a few boxes, run at one speed from the origin

// Longer than any flight that a tuning allows with two jumps.
enum {
    TRACK_MOST_TICKS = 30 * TICKS_PER_SECOND
};

// A Track points into itself, so it must not be copied.
typedef struct {
    World world;
    MoveContext move_context;
} Track;

// Higher than any jump.
#define ROOF_METRES 100.0

// Starts an empty track, with automatic running at `speed`. Add boxes, and then call
// track_finish().
static void track_begin(Track *track, const Tuning *tuning, double speed) {
    Tuning steady = *tuning;
    for (View view = 0; view < VIEW_COUNT; view++) {
        steady.views[view].start_speed = steady.views[view].top_speed = speed;
        steady.views[view].auto_run = 1;
    }
    track->world = (World){0};
    track->move_context =
        move_context_make(&steady, world_geometry(&track->world), 0, -1 - KILL_DEPTH);
}

static void track_free(Track *track) {
    world_free(&track->world);
}

static Box box_of(double from, double to, double low, double high) {
    return (Box){{from, low, -TILE_HALF_DEPTH}, {to, high, TILE_HALF_DEPTH}};
}

// Ground with its top at `y`, too deep to pass under. A fall ends as in a level with 1 m of ground.
static void track_add_ground(Track *track, double from, double to, double y) {
    world_add_solid(&track->world, solid_box(box_of(from, to, -2 * KILL_DEPTH, y)));
}

// A solid with its underside at `y`.
static void track_add_roof(Track *track, double from, double to, double y) {
    world_add_solid(&track->world, solid_box(box_of(from, to, y, y + ROOF_METRES)));
}

static void track_add_thorns(Track *track, double from, double to, double low, double high) {
    world_add_hazard(&track->world,
                     (Hazard){.bounds = box_of(from, to, low, high), .kind = HAZARD_THORNS});
}

// Returns a runner at the origin.
static SearchState track_finish(Track *track, View view) {
    world_index(&track->world);
    return (SearchState){.runner = controller_spawn(&track->move_context, view, (Vec3){0})};
}

// Jumps, and the widest gaps that the checker calls fair

typedef enum {
    JUMP_TAP,
    JUMP_HELD,
    JUMP_DOUBLE, // held, with an air jump at the top
    JUMP_KIND_COUNT
} TestJump;

// A jump from level ground back to it. Its length is the speed times the seconds.
typedef struct {
    double height, seconds;
} JumpArc;

// Whether the air jump of a JUMP_DOUBLE is due.
static bool air_jump_is_due(const Runner *runner) {
    return runner->state == STATE_FALL && !runner->jump_delay && runner->air_jumps;
}

typedef struct {
    double metres; // to 0.1 m
    bool at_least; // a wider one ran out of budget, and may be fair too
} FairGap;

enum {
    REACH_STEPS_A_METRE = 10,
    BUDGET_TICKS = 200000, // for one proof
    MOST_AIR_JUMPS = 3,
    MOST_OVER_BUDGET = 2 // proofs, before a gap's search settles for what it has
};

// Whether the tuning has this kind of jump, as distinct from a held one.
static bool has_jump(const ViewTuning *tuning, TestJump jump_kind) {
    return jump_kind == JUMP_HELD ||
           (jump_kind == JUMP_TAP ? tuning->early_fall : tuning->air_jumps) > 0;
}

static JumpArc measure_arc(const Tuning *tuning, View view, TestJump jump_kind) {
    Track track;
    track_begin(&track, tuning, 1);
    track_add_ground(&track, -10, 10 + TRACK_MOST_TICKS * TICK_SECONDS, 0);
    SearchState state = track_finish(&track, view);
    Press press = jump_kind == JUMP_TAP ? PRESS_TAP : PRESS_HOLD;
    bool again = jump_kind == JUMP_DOUBLE;
    JumpArc arc = {0};
    int32_t ticks = 0;
    do {
        search_state_step(&state, press, &track.move_context);
        arc.height = max_of(arc.height, state.runner.position.y);
        press = again && air_jump_is_due(&state.runner) ? PRESS_HOLD : PRESS_NONE;
        again = again && press == PRESS_NONE;
    } while (++ticks < TRACK_MOST_TICKS && !state.runner.grounded);
    arc.seconds = ticks * TICK_SECONDS;
    track_free(&track);
    return arc;
}

// The run-up is as long as the window, and a little more.
static Verdict prove_gap(const Tuning *tuning, double speed, double gap, uint32_t ms) {
    const double edge = speed * (ms / 1000.0 + 0.1), finish = edge + gap + 2;
    Track track;
    track_begin(&track, tuning, speed);
    track_add_ground(&track, -2, edge, 0);
    track_add_ground(&track, edge + gap, finish + 2, 0);
    track_finish(&track, VIEW_SIDE);
    CourseProof *proof = course_proof_create(&(CourseProofSpec){.world = &track.world,
                                                                .move_context = &track.move_context,
                                                                .view = VIEW_SIDE,
                                                                .finish = finish,
                                                                .budget = BUDGET_TICKS});
    const Verdict verdict = course_proof_prove(proof, finish, (Margin){.ticks = window_ticks(ms)});
    course_proof_destroy(proof);
    track_free(&track);
    return verdict;
}

// Searches for the widest fair gap, starting from one of `fair` steps that is known to be fair.
static FairGap widen(const Tuning *tuning, double speed, uint32_t ms, int32_t fair) {
    const double jump = speed * measure_arc(tuning, VIEW_SIDE, JUMP_HELD).seconds;
    const int32_t stride = 1 + (int32_t)(jump * REACH_STEPS_A_METRE / 2);
    int32_t unfair = 0, over_budget = 0;
    bool at_least = false;
    // Widen until a gap is unfair, since narrow gaps are quick to prove, and then bisect.
    while (unfair != fair + 1 && over_budget < MOST_OVER_BUDGET) {
        const int32_t steps =
            unfair ? (fair + unfair) / 2 : fair + (int32_t)max_of(stride, fair / 4.0);
        const Verdict verdict = prove_gap(tuning, speed, (double)steps / REACH_STEPS_A_METRE, ms);
        *(verdict == VERDICT_FAIR ? &fair : &unfair) = steps;
        over_budget += verdict == VERDICT_BUDGET;
        at_least = verdict == VERDICT_FAIR ? at_least : verdict == VERDICT_BUDGET;
    }
    return (FairGap){(double)fair / REACH_STEPS_A_METRE, at_least};
}

// The widest gap in level ground, in the side view, that is fair at a window of `ms`.
// Each air jump multiplies the search, so they are added one at a time while the budget lasts.
static FairGap widest_gap(const Tuning *tuning, double speed, uint32_t ms) {
    const int all = (int)tuning->views[VIEW_SIDE].air_jumps;
    Tuning fewer = *tuning;
    FairGap gap = {0};
    for (int count = 0; count <= all && !gap.at_least; count++) {
        fewer.views[VIEW_SIDE].air_jumps = count;
        gap = widen(&fewer, speed, ms, (int32_t)lround(gap.metres * REACH_STEPS_A_METRE));
        gap.at_least |= count == MOST_AIR_JUMPS && count < all;
    }
    return gap;
}

// What each assist is worth, alone, on an obstacle where it matters (docs/feel.md has the method)

enum {
    SCATTER_MS = 50, // the standard deviation of the player's timing
    TRIES = 20000
};

typedef struct {
    bool needs_press; // false if running on is enough, so there is no window
    uint32_t window;  // ticks
    double deaths;    // the share of tries that fail
} AssistResult;

typedef struct {
    const char *key, *obstacle;
    double value; // of the key, in the tuning
    double size;  // metres
    AssistResult without, with;
} AssistWorth;

enum {
    STEPS_A_METRE = 100,
    // An obstacle is made as hard as leaves this window without the assist.
    BARE_WINDOW_MS = 100
};

// The measures that obstacles are built from, so that they suit any tuning. In metres.
typedef struct {
    double speed;
    double length, height; // of a held jump with no assist
    double tap_height;
    double body_width, body_height;
    double edge; // the x at which the obstacle begins
} ObstacleScale;

// Lays the ground and the obstacle, and returns the x at which the ground beyond begins.
typedef double (*ObstacleBuilder)(Track *track, const ObstacleScale *scale, double size);

static double add_far_side(Track *track, const ObstacleScale *scale, double from, double y) {
    track_add_ground(track, from, from + scale->speed * TRACK_MOST_TICKS * TICK_SECONDS, y);
    return from;
}

static double build_gap(Track *track, const ObstacleScale *scale, double size) {
    track_add_ground(track, -2, scale->edge, 0);
    return add_far_side(track, scale, scale->edge + size, 0);
}

static double build_step_up(Track *track, const ObstacleScale *scale, double size) {
    track_add_ground(track, -2, scale->edge, 0);
    return add_far_side(track, scale, scale->edge + size, 0.75 * scale->height);
}

static double build_wall(Track *track, const ObstacleScale *scale, double size) {
    track_add_ground(track, -2, scale->edge, 0);
    return add_far_side(track, scale, scale->edge, size);
}

static double build_thorns(Track *track, const ObstacleScale *scale, double size) {
    add_far_side(track, scale, -2, 0);
    track_add_thorns(track, scale->edge, scale->edge + size, 0, scale->height / 4);
    return scale->edge + size;
}

// The roof is halfway between the heads of a tap and of a full jump.
static double build_thorn_roof(Track *track, const ObstacleScale *scale, double size) {
    const double roof = scale->body_height + (scale->tap_height + scale->height) / 2;
    track_add_thorns(track, 0, scale->edge + size + scale->length, roof, roof + scale->height);
    return build_gap(track, scale, size);
}

// The first jump, from the origin, comes down `size` before the last footing.
static double build_landing(Track *track, const ObstacleScale *scale, double size) {
    const double edge = scale->length + size - scale->body_width / 2;
    track_add_ground(track, -2, edge, 0);
    return add_far_side(track, scale, edge + scale->body_width + scale->length / 2, 0);
}

// The roof ends `size` before the last footing.
static double build_tunnel(Track *track, const ObstacleScale *scale, double size) {
    track_add_roof(track, -2 - size, scale->edge - size, scale->body_height + scale->height / 20);
    return build_gap(track, scale, scale->body_width + 0.6 * scale->length);
}

typedef enum {
    PLAY_HOLD,
    PLAY_TAP,
    PLAY_DOUBLE, // the air jump at the top is not mistimed
    PLAY_SECOND  // a jump at the start, and then the one that is timed
} Technique;

typedef struct {
    const char *key;
    size_t offset;
    double off;
    ObstacleBuilder build;
    bool longer_is_easier;
    Technique technique;
    const char *obstacle;
} AssistTest;

#define KEY(field) #field, offsetof(ViewTuning, field)

static const AssistTest ASSISTS[] = {
    {KEY(coyote_time), 0, build_gap, false, PLAY_HOLD, "gap"},
    {KEY(jump_buffer), 0, build_landing, true, PLAY_SECOND, "landing before a gap"},
    {KEY(ground_prediction), 0, build_landing, true, PLAY_SECOND, "landing before a gap"},
    {KEY(ledge_catch), 0, build_step_up, false, PLAY_HOLD, "gap to a high ledge"},
    {KEY(corner_slip), 0, build_tunnel, true, PLAY_HOLD, "room after a low roof"},
    {KEY(hazard_margin), 0, build_thorns, false, PLAY_HOLD, "bed of thorns"},
    {KEY(apex_gravity), 1, build_wall, false, PLAY_HOLD, "wall"},
    {KEY(early_fall), 0, build_thorn_roof, false, PLAY_TAP, "gap under thorns"},
    {KEY(keep_jump_off_ledge), 0, build_gap, false, PLAY_HOLD, "gap"},
    {KEY(air_jumps), 0, build_gap, false, PLAY_DOUBLE, "gap"},
};

static double *value_in(Tuning *tuning, const AssistTest *assist) {
    return (double *)((char *)&tuning->views[VIEW_SIDE] + assist->offset);
}

// For each tick, whether a press on it gets past the obstacle. A press after `count` is too late.
typedef struct {
    bool passes[TRACK_MOST_TICKS];
    int32_t count;
    bool passes_unaided;
    int32_t first, window; // of the longest unbroken run of ticks that pass
} Sweep;

static bool is_past(const Runner *runner, double goal) {
    return runner->grounded && runner->position.x >= goal;
}

static bool gets_past(SearchState state, Technique technique, const MoveContext *move_context,
                      double goal) {
    FreeSpaceCache free_space = {0};
    Press press = technique == PLAY_TAP ? PRESS_TAP : PRESS_HOLD;
    bool again = technique == PLAY_DOUBLE;
    for (int32_t tick = 0; tick < TRACK_MOST_TICKS; tick++) {
        if (search_state_step_in(&state, press, move_context, &free_space) & MISHAPS)
            return false;
        if (is_past(&state.runner, goal))
            return true;
        press = again && air_jump_is_due(&state.runner) ? PRESS_HOLD : PRESS_NONE;
        again = again && press == PRESS_NONE;
    }
    return false;
}

static void sweep_presses(Sweep *sweep, const Tuning *tuning, const AssistTest *assist,
                          const ObstacleScale *scale, double size) {
    Track track;
    track_begin(&track, tuning, scale->speed);
    const double goal = assist->build(&track, scale, size) + scale->body_width;
    SearchState state = track_finish(&track, VIEW_SIDE);
    Events events = assist->technique == PLAY_SECOND
                        ? search_state_step(&state, PRESS_HOLD, &track.move_context)
                        : 0;
    sweep->count = sweep->first = sweep->window = 0;
    for (int32_t run = 0;
         !(events & MISHAPS) && !is_past(&state.runner, goal) && sweep->count < TRACK_MOST_TICKS;) {
        const bool passes = gets_past(state, assist->technique, &track.move_context, goal);
        sweep->passes[sweep->count++] = passes;
        run = passes ? run + 1 : 0;
        if (run > sweep->window) {
            sweep->window = run;
            sweep->first = sweep->count - run;
        }
        events = search_state_step(&state, PRESS_NONE, &track.move_context);
    }
    sweep->passes_unaided = is_past(&state.runner, goal) && !(events & MISHAPS);
    track_free(&track);
}

// Twelve uniform numbers add up to a normal one, near enough, and alike on every machine.
static double scatter_ticks(Rng *rng) {
    double sum = -6;
    for (int i = 0; i < 12; i++)
        sum += rng_unit(rng);
    return sum * SCATTER_MS / 1000 * TICKS_PER_SECOND;
}

// Every sweep is scored with the same timing errors, so that results compare.
static AssistResult outcome_of(const Sweep *sweep) {
    if (sweep->passes_unaided)
        return (AssistResult){0};
    Rng rng = rng_stream(1, "feel", 0);
    const double aim = sweep->first + sweep->window / 2.0;
    int32_t deaths = 0;
    for (int32_t i = 0; i < TRIES; i++) {
        const int32_t tick = (int32_t)floor(aim + scatter_ticks(&rng));
        deaths += tick < 0 || tick >= sweep->count || !sweep->passes[tick];
    }
    return (AssistResult){true, (uint32_t)sweep->window, (double)deaths / TRIES};
}

// The hardest size that leaves a window of `ms`. If none does, the easiest.
static double find_size(const Tuning *tuning, const AssistTest *assist, const ObstacleScale *scale,
                        uint32_t ms) {
    const int32_t longest = (int32_t)ceil((scale->edge + scale->height) * STEPS_A_METRE);
    // One step outside the sizes at each end.
    const int32_t easiest = assist->longer_is_easier ? longest + 1 : 0;
    int32_t easy = easiest, hard = longest + 1 - easiest;
    while (abs(hard - easy) > 1) {
        const int32_t steps = (easy + hard) / 2;
        Sweep sweep;
        sweep_presses(&sweep, tuning, assist, scale, (double)steps / STEPS_A_METRE);
        *(sweep.passes_unaided || sweep.window >= (int32_t)window_ticks(ms) ? &easy : &hard) =
            steps;
    }
    return (double)(easy == easiest ? hard : easy) / STEPS_A_METRE;
}

static ObstacleScale scale_of(const Tuning *bare, const Tuning *tapping) {
    const ViewTuning *side = &bare->views[VIEW_SIDE];
    const JumpArc held = measure_arc(bare, VIEW_SIDE, JUMP_HELD);
    ObstacleScale scale = {.speed = side->top_speed,
                           .length = side->top_speed * held.seconds,
                           .height = held.height,
                           .tap_height = measure_arc(tapping, VIEW_SIDE, JUMP_TAP).height,
                           .body_width = side->body_width,
                           .body_height = side->body_height};
    scale.edge = scale.length + scale.body_width + 0.3 * scale.speed;
    return scale;
}

// In the side view, at the tuning's top speed.
static AssistWorth measure_assist(const Tuning *tuning, size_t index) {
    const AssistTest *assist = &ASSISTS[index];
    Tuning bare = *tuning;
    AssistWorth worth = {
        .key = assist->key, .obstacle = assist->obstacle, .value = *value_in(&bare, assist)};
    for (const AssistTest *each = ASSISTS; each < ASSISTS + COUNT_OF(ASSISTS); each++)
        *value_in(&bare, each) = each->off;
    Tuning helped = bare;
    *value_in(&helped, assist) = worth.value;
    Tuning tapping = bare;
    tapping.views[VIEW_SIDE].early_fall = 1;

    const ObstacleScale scale = scale_of(&bare, &tapping);
    // The tap's obstacle cannot be passed at any size without the assist, so it is sized to be fair
    // with the assist.
    worth.size = assist->technique == PLAY_TAP
                     ? find_size(&tapping, assist, &scale, LEAST_WINDOW_MS)
                     : find_size(&bare, assist, &scale, BARE_WINDOW_MS);
    Sweep sweep;
    sweep_presses(&sweep, &bare, assist, &scale, worth.size);
    worth.without = outcome_of(&sweep);
    sweep_presses(&sweep, &helped, assist, &scale, worth.size);
    worth.with = outcome_of(&sweep);
    return worth;
}

// Printing

enum {
    MOST_SPEEDS = 8
};

static const char *const JUMP_NAMES[JUMP_KIND_COUNT] = {"tap", "held", "double"};

static const struct {
    const char *field;
    uint32_t window_ms;
    bool air_jumps;
} GAP_COLUMNS[] = {
    {"single_300ms", FIRST_WINDOW_MS, false},
    {"single_200ms", LEAST_WINDOW_MS, false},
    {"air_jumps_300ms", FIRST_WINDOW_MS, true},
    {"air_jumps_200ms", LEAST_WINDOW_MS, true},
};

static NumberText rounded(double number, double steps) {
    return number_text(floor(number * steps + 0.5) / steps);
}

// Keeps trailing zeros, so that a column lines up.
static NumberText fixed(double number, int places) {
    const int64_t scale = places == 1 ? 10 : 100,
                  whole = (int64_t)floor(number * (double)scale + 0.5);
    NumberText text;
    (void)snprintf(text.string, sizeof text.string, "%" PRId64 ".%0*d", whole / scale,
                   places == 1 ? 1 : 2, (int)(whole % scale));
    return text;
}

static void print_jump(const Tuning *tuning, View view, TestJump jump_kind, bool json) {
    const JumpArc arc = measure_arc(tuning, view, jump_kind);
    const double slow = tuning->views[view].start_speed * arc.seconds,
                 fast = tuning->views[view].top_speed * arc.seconds;
    if (json)
        printf("{\"view\":\"%s\",\"jump\":\"%s\",\"height\":%s,\"seconds\":%s,"
               "\"start_length\":%s,\"top_length\":%s}",
               view_name(view), JUMP_NAMES[jump_kind], rounded(arc.height, 1000).string,
               rounded(arc.seconds, 1000).string, rounded(slow, 1000).string,
               rounded(fast, 1000).string);
    else
        printf("| %-5s | %-6s | %6s m | %6s s | %19s m | %10s m |\n", view_name(view),
               JUMP_NAMES[jump_kind], fixed(arc.height, 2).string, fixed(arc.seconds, 2).string,
               fixed(slow, 1).string, fixed(fast, 1).string);
}

static void print_jumps(const Tuning *tuning, bool json) {
    (void)fputs(
        json ? "\"jumps\":["
             : "Jumps on level ground:\n\n"
               "| View  | Jump   |   Height |     Time | Length at start speed | At top speed |\n"
               "|-------|--------|---------:|---------:|----------------------:|-------------:|\n",
        stdout);
    int count = 0;
    for (View view = 0; view < VIEW_COUNT; view++) {
        for (TestJump jump_kind = 0; jump_kind < JUMP_KIND_COUNT; jump_kind++) {
            if (!has_jump(&tuning->views[view], jump_kind))
                continue;
            if (json && count++)
                putchar(',');
            print_jump(tuning, view, jump_kind, json);
        }
    }
}

static void print_gap_row(const Tuning *tuning, double speed, bool json) {
    Tuning single = *tuning;
    single.views[VIEW_SIDE].air_jumps = 0;
    if (json)
        printf("{\"speed\":%s", number_text(speed).string);
    else
        printf("| %4s m/s |", fixed(speed, 1).string);
    for (size_t i = 0; i < COUNT_OF(GAP_COLUMNS); i++) {
        const FairGap gap = widest_gap(GAP_COLUMNS[i].air_jumps ? tuning : &single, speed,
                                       GAP_COLUMNS[i].window_ms);
        char cell[48];
        (void)snprintf(cell, sizeof cell, "%s%s m", gap.at_least ? ">= " : "",
                       fixed(gap.metres, 1).string);
        if (json)
            printf(",\"%s\":{\"metres\":%s,\"at_least\":%s}", GAP_COLUMNS[i].field,
                   number_text(gap.metres).string, gap.at_least ? "true" : "false");
        else
            printf(" %*s |", GAP_COLUMNS[i].air_jumps ? 17 : 16, cell);
    }
    putchar(json ? '}' : '\n');
}

// Evenly from the start speed to the top speed, and about 1 m/s apart where there is room.
static void print_gaps(const Tuning *tuning, bool json) {
    (void)fputs(json ? "],\"gaps\":["
                     : "\nThe widest fair gap in the side view, by the window that it leaves:\n\n"
                       "|    Speed | One jump, 300 ms | One jump, 200 ms | Air jumps, 300 ms | Air "
                       "jumps, 200 ms |\n"
                       "|---------:|-----------------:|-----------------:|------------------:|-----"
                       "-------------:|\n",
                stdout);
    const double first = tuning->views[VIEW_SIDE].start_speed,
                 last = tuning->views[VIEW_SIDE].top_speed;
    const int steps = (int)min_of(ceil(fabs(last - first)), MOST_SPEEDS - 1);
    for (int step = 0; step <= steps; step++) {
        if (json && step)
            putchar(',');
        print_gap_row(tuning, step ? first + (last - first) * step / steps : first, json);
    }
}

static NumberText window_text(AssistResult outcome, bool json) {
    NumberText text;
    if (outcome.needs_press)
        (void)snprintf(text.string, sizeof text.string, "%" PRIu32 "%s", window_ms(outcome.window),
                       json ? "" : " ms");
    else
        (void)snprintf(text.string, sizeof text.string, "%s", json ? "null" : "any");
    return text;
}

static void print_worth(const AssistWorth *worth, bool json) {
    if (json) {
        printf("{\"key\":\"%s\",\"value\":%s,\"obstacle\":\"%s\",\"size\":%s,"
               "\"without\":{\"window_ms\":%s,\"deaths\":%s},\"with\":{\"window_ms\":%s,\"deaths\":"
               "%s}}",
               worth->key, number_text(worth->value).string, worth->obstacle,
               number_text(worth->size).string, window_text(worth->without, true).string,
               number_text(worth->without.deaths).string, window_text(worth->with, true).string,
               number_text(worth->with.deaths).string);
        return;
    }
    char assist[64], obstacle[64];
    (void)snprintf(assist, sizeof assist, "%s=%s", worth->key, number_text(worth->value).string);
    (void)snprintf(obstacle, sizeof obstacle, "%s m %s", number_text(worth->size).string,
                   worth->obstacle);
    printf("| %-22s | %-28s | %6s | %7s | %5s%% | %5s%% |\n", assist, obstacle,
           window_text(worth->without, false).string, window_text(worth->with, false).string,
           fixed(100 * worth->without.deaths, 1).string, fixed(100 * worth->with.deaths, 1).string);
}

static void print_assists(const Tuning *tuning, bool json) {
    const NumberText speed = number_text(tuning->views[VIEW_SIDE].top_speed);
    if (json)
        printf("],\"assist_speed\":%s,\"scatter_ms\":%d,\"tries\":%d,\"assists\":[", speed.string,
               SCATTER_MS, TRIES);
    else
        printf("\nEach assist alone, in the side view at %s m/s. The window, and the deaths of a "
               "player whose timing\nscatters by %d ms, are given without it and then with it:\n\n"
               "| Assist                 | Obstacle                     | Window |    With | "
               "Deaths |   With |\n"
               "|------------------------|------------------------------|-------:|--------:|-------"
               ":|-------:|\n",
               speed.string, SCATTER_MS);
    for (size_t i = 0; i < COUNT_OF(ASSISTS); i++) {
        const AssistWorth worth = measure_assist(tuning, i);
        if (json && i)
            putchar(',');
        print_worth(&worth, json);
    }
}

ExitStatus command_feel(const Options *options) {
    const Tuning *tuning = &options->course.tuning;
    const bool json = options->json, walks = tuning->views[VIEW_SIDE].auto_run == 0;
    if (json)
        printf("{\"auto_run_forced\":%s,", walks ? "true" : "false");
    else if (walks)
        puts("auto_run is 0, and these figures are for automatic running: at full speed, with no "
             "steering.\n");
    print_jumps(tuning, json);
    print_gaps(tuning, json);
    print_assists(tuning, json);
    if (json)
        puts("]}");
    return EXIT_DONE;
}
