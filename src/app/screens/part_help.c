#include "app/screens/part_help.h"

#include "app/input/button_hints.h"
#include "engine/ui/tween.h"
#include "save/profile.h"

#define LEAD_SECONDS 2.2 // before its part, a line comes up
#define READ_SECONDS 2.0 // after which it counts as read, and makes way for another that is due
#define STAY_SECONDS 3.0
#define FADE_SECONDS 0.15

// With less time than this to read it, a line waits for the next part of its kind.
#define LEAST_LEAD_SECONDS 1.0

// A part that is further above, below or beside the runner is on another road.
#define REACH_METRES 8.0

// A hard road's first and last parts may lie this many metres outside its space.
#define ROAD_ENDS 4.0

// The words

typedef enum {
    MOVE_NONE,
    MOVE_JUMP,
    MOVE_DASH // or slide, by the view
} Move;

typedef struct {
    const char *title, *before;
    Move move;
    const char *after;
} Advice;

static const Advice ADVICE[HELP_KITE + 1] = {
    [HELP_KITE] = {"Kite", "Hold", MOVE_JUMP, "to climb, let go to sink"},
    [PART_SPRING] = {"Spring", "Hold", MOVE_JUMP, "to bounce higher"},
    [PART_ROPE] = {"Rope", "Land on it to ride,", MOVE_JUMP, "to hop off"},
    [PART_BRAMBLE] = {"Bramble", "", MOVE_DASH, "just before it, to burst through"},
    [PART_CROW] = {"Crow", "", MOVE_JUMP, "to land on its back and bounce"},
    [PART_CRUMBLE] = {"Crumbling ground", "", MOVE_JUMP, "before it gives way"},
    [PART_UPDRAFT] = {"Updraft", "Hold", MOVE_JUMP, "in it to ride the wind"},
    [PART_RING] = {"Ring", "", MOVE_NONE, "Pass through it for a burst of speed"},
    [PART_ICE] = {"Ice", "Gather speed, then", MOVE_JUMP, "to leap far"},
    [PART_LIFT] = {"Lift", "Ride it, then", MOVE_JUMP, "to hop off"},
    [PART_LIGHTNING] = {"Lightning", "", MOVE_JUMP, "over the fire that it leaves"},
    [PART_CART] = {"Runaway cart", "", MOVE_NONE, "Leave the lane that its arrows sweep"},
    [PART_TREE] = {"Falling tree", "", MOVE_NONE, "Thorns up: jump it. Thorns down: slide"},
    [PART_SURGE] = {"The storm surges", "", MOVE_NONE, "Keep running: two bumps and it has you"},
};

static bool can_burst_through(const Run *run, View view) {
    const ViewTuning *tuning = &course_spec(run->course)->tuning.views[view];
    return (VIEWS[view].down == DOWN_DASH && tuning->dash_time > 0) ||
           (VIEWS[view].down == DOWN_SLIDE && tuning->slide_time > 0);
}

static Advice advice_of(const PartHelp *help, const Run *run) {
    Advice advice = ADVICE[help->kind];
    if (advice.move == MOVE_DASH && !can_burst_through(run, help->view)) {
        advice.move = MOVE_JUMP;
        advice.after = VIEWS[help->view].steering == STEERING_NONE ? "to clear it"
                                                                   : "to clear it, or go round";
    }
    return advice;
}

HelpLine part_help_line(const PartHelp *help, const Run *run, const Controls *controls) {
    const Advice advice = advice_of(help, run);
    HelpLine line = {.title = advice.title,
                     .before = advice.before,
                     .after = advice.after,
                     .shown = help->shown};
    if (advice.move != MOVE_NONE)
        line.button = button_hint_in_sentence(
            controls, advice.move == MOVE_JUMP ? COMMAND_JUMP : COMMAND_DASH, help->view);
    return line;
}

// The timing

// Whether a part belongs to a hard road that the runner is not at the height of. A jump from the
// safe road does not count, but a part's throw does.
static bool is_on_other_road(const Run *run, const Box *part) {
    const World *world = course_world(run->course);
    const Runner *runner = &run->runner;
    const bool is_borne = runner->grounded || runner->state == STATE_GLIDE;
    const double y = is_borne                        ? runner->position.y
                     : runner->parts.launch_top != 0 ? runner->parts.launch_top
                                                     : -INFINITY;
    for (const Box *road = world->hard_roads;
         road && road < world->hard_roads + world->hard_road_count; road++)
        if (part->max.x > road->min.x - ROAD_ENDS && part->min.x < road->max.x + ROAD_ENDS &&
            box_centre(*part).y > road->min.y - 0.6 && part->min.y < road->max.y)
            return y < road->min.y - 0.1 || (is_borne && y >= road->max.y);
    return false;
}

// The nearest part ahead that has a line and is not one of `skipped`, if its line is due.
static PartKind part_due(const Run *run, PartKinds skipped) {
    const Runner *runner = &run->runner;
    const Vec3 at = runner->position;
    const double speed = max_of(run_base_speed(run), fabs(runner->velocity.x));
    const double way = run->move_context.views[runner->view].walks ? runner_facing(runner) : 1;
    const double stretch_end = run_stretch_end(run); // past a gate the buttons are others
    double nearest = speed * LEAD_SECONDS;
    PartKind due = PART_NONE;
    const Pieces pieces = course_pieces(run->course, at.x - nearest, at.x + nearest);
    for (const Piece *piece = pieces.at; piece < pieces.at + pieces.count; piece++)
        for (const Part *part = piece->parts; part < piece->parts + piece->part_count; part++) {
            if (!ADVICE[part->kind].title || skipped & PART_BIT(part->kind))
                continue;
            const Box reach = box_grown(part->box, REACH_METRES);
            const double ahead = way > 0 ? part->box.min.x - at.x : at.x - part->box.max.x;
            const bool is_in_reach =
                part->kind == PART_SURGE || (at.y >= reach.min.y && at.y <= reach.max.y &&
                                             at.z >= reach.min.z && at.z <= reach.max.z);
            if (is_in_reach && part->box.min.x < stretch_end && ahead < nearest &&
                ahead >= speed * LEAST_LEAD_SECONDS &&
                (part->kind == PART_SURGE || !is_on_other_road(run, &part->box))) {
                nearest = ahead;
                due = part->kind;
            }
        }
    return due;
}

void part_help_tick(PartHelp *help, const Run *run, PartKinds explained) {
    const bool is_in_control =
        run->result == RESULT_RUNNING && !run->scripted_move.kind && !run->adventure.in_plaza;
    const bool flies_kite = run->scripted_move.kind == SCRIPTED_KITE;
    PartKinds skipped = explained | help->read;
    if (course_spec(run->course)->assists.zen) // which has no storm
        skipped |= PART_BIT(PART_SURGE);
    const PartKind due = is_in_control ? part_due(run, skipped | PART_BIT(help->kind))
                         : flies_kite && !(skipped & PART_BIT(HELP_KITE)) ? (PartKind)HELP_KITE
                                                                          : PART_NONE;
    if (help->kind == PART_NONE) {
        *help = (PartHelp){.kind = due, .view = run->runner.view, .read = help->read};
        return;
    }
    help->age += TICK_SECONDS;
    const bool applies = help->kind == HELP_KITE ? flies_kite : is_in_control;
    const bool is_read = help->read & PART_BIT(help->kind);
    help->is_leaving |= !applies || help->age >= STAY_SECONDS || (is_read && due);
    if (!help->is_leaving && help->age >= READ_SECONDS)
        help->read |= PART_BIT(help->kind);
    help->shown = tween(help->shown, !help->is_leaving, FADE_SECONDS);
    if (help->shown == 0)
        help->kind = PART_NONE;
}
