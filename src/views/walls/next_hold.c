// The frame of light round the next wall, rope or floor to make for. Its lines keep their width in
// the picture, and are pale between dark, so it shows at any distance and against any sky. It lies
// over everything, since the wall that is being run on often hides the next.
// The way onto a hard road has one in gold.
#include "core/proof/prove_fork.h"
#include "views/walls/walls_view_internal.h"

#define FADE_SECONDS 0.2
#define SIGHT 55.0   // well short of where the course sinks
#define LINE 0.0065  // half its width, as a share of half the picture's height
#define PROUD 0.12   // of the stone
#define LONGEST 30.0 // of a hold that is framed
#define TALLEST 5.2  // any more would show through the terrace, and hide that there is a gap
#define HARD_ROAD_SIGHT 30.0
#define ROPE_HALF_WIDTH 0.7
#define CORNER_SIGHT 10
#define SWEEP_METRES 2.5
#define AS_GOOD_AS_REACHED 2.5 // from where the hold after a wall is framed
#define HIDDEN_PANE 0.7
#define PANE 0.16 // opacity

enum {
    LOOK_TICKS = 6 // between looks for the next hold
};

// Choosing

static bool is_wall(const HopTarget *target) {
    const Vec3 half = box_half(target->home);
    return target->kind == TARGET_WALL || (target->kind == TARGET_LIFT && half.y > half.z);
}

// A floor that can be walked onto from the one before, or from one beside it, needs no mark.
static bool is_across_a_gap(const Run *run, const HopTarget *floor) {
    const CollisionQueries *geometry = &run->move_context.geometry;
    const Box *box = &floor->bounds;
    const Box before = {{box->min.x - 0.4, box->max.y - 0.4, box->min.z - 0.2},
                        {box->min.x - 0.3, box->max.y - 0.1, box->max.z + 0.2}};
    const Box above = box_moved(before, xyz(0, 0.5, 0));
    return !geometry->overlaps(geometry, &before) || geometry->overlaps(geometry, &above);
}

// The nearest that begins ahead and ends beyond `x`: of `road`, or with none of the safe way.
static bool find_next(const Run *run, const Box *road, double x, HopTarget *next) {
    const Vec3 feet = run->runner.position;
    const HopTargets targets = hop_targets_from(
        course_world(run->course),
        &(Outlook){.feet = feet, .sight = SIGHT, .road = road, .shuns_roads = true});
    bool found = false;
    for (const HopTarget *target = targets.at; target < targets.at + targets.count; target++) {
        const bool is_hold =
            is_wall(target) || target->kind == TARGET_ROPE ||
            (target->kind == TARGET_FLOOR && x == feet.x && is_across_a_gap(run, target));
        const double from = feet.x + (is_wall(target) ? AS_GOOD_AS_REACHED : 0);
        if (is_hold && target->bounds.min.x > from && target->bounds.max.x > x &&
            (!found || target->bounds.min.x < next->bounds.min.x)) {
            *next = *target;
            found = true;
        }
    }
    return found;
}

// The safe road falls through the foot of a hard road's space.
static bool is_high_enough(const Runner *runner, const Box *road) {
    return road && runner->position.y > road->min.y + (runner->state == STATE_FALL ? 1.2 : 0);
}

static bool is_hidden(const Run *run, const HopTarget *target) {
    const CollisionQueries *geometry = &run->move_context.geometry;
    const Vec3 eye = vec_add(run->runner.position, xyz(0, 1.3, 0));
    const Vec3 middle = box_centre(target->bounds);
    const Vec3 most_of_the_way = vec_scale(vec_sub(xyz(middle.x, eye.y, middle.z), eye), 0.6);
    Hit hit;
    return geometry->ray(geometry, &eye, &most_of_the_way, &hit);
}

// Feels along the wall for the place where its face turns away.
static void look_for_corner(CornerSign *sign, const Run *run) {
    const Runner *runner = &run->runner;
    const CollisionQueries *geometry = &run->move_context.geometry;
    sign->is_ahead = false;
    if (runner->state != STATE_WALL_RUN)
        return;
    const Vec3 inwards = vec_scale(xz_at(runner->wall.normal, 0), -1),
               reach = vec_scale(inwards, 1.6);
    const Vec3 tangent = {inwards.z, 0, -inwards.x};
    const Vec3 along = vec_scale(tangent, vec_dot(tangent, runner->velocity) > 0 ? 1 : -1);
    for (int32_t metres = 1; metres <= CORNER_SIGHT && !sign->is_ahead; metres++) {
        const Vec3 from = vec_along(vec_add(runner->position, xyz(0, 0.9, 0)), along, metres);
        Hit hit;
        if (!geometry->ray(geometry, &from, &reach, &hit))
            return;
        const double turn = vec_dot(hit.normal, along);
        if (turn > 0.08 && turn < 0.85)
            *sign = (CornerSign){true, along, inwards, sign->shown};
    }
}

// As with the steering help, a hard road is the way only once it is taken. Until then its first
// hold is marked too, for as long as the runner is high enough to make for it.
static void look(NextHold *hold, const Run *run) {
    const Runner *runner = &run->runner;
    const World *world = course_world(run->course);
    const double x = runner->position.x;
    const bool looks =
        run->result == RESULT_RUNNING && runner->view == VIEW_WALLS && !run->scripted_move.kind;
    HopTarget next = {0};
    const Box *under = fork_road_under(world, runner);
    hold->has_next =
        looks && find_next(run, is_high_enough(runner, under) ? under : NULL, x, &next);
    if (hold->has_next && vec_length(vec_sub(next.bounds.min, hold->next.target.bounds.min)) > 0) {
        hold->last = hold->next;
        hold->next = (HoldMark){next, 0, false};
    }
    hold->next.is_hidden = hold->has_next && is_hidden(run, &next);
    look_for_corner(&hold->corner, run);
    const Box *road = fork_next_road(world, x);
    hold->has_hard = looks && is_high_enough(runner, road) && road->min.x < x + HARD_ROAD_SIGHT &&
                     find_next(run, road, road->min.x, &hold->hard.target);
}

void next_hold_reset(NextHold *hold, const Run *run) {
    *hold = (NextHold){0};
    look(hold, run);
    hold->next.shown = hold->has_next;
    hold->hard.shown = hold->has_hard;
    hold->corner.shown = hold->corner.is_ahead;
}

static void fade(double *shown, bool is_wanted) {
    *shown = clamp(*shown + (is_wanted ? 1 : -1) * TICK_SECONDS / FADE_SECONDS, 0, 1);
}

void next_hold_tick(NextHold *hold, const Run *run) {
    if (run->tick % LOOK_TICKS == 0 || run->result != RESULT_RUNNING)
        look(hold, run);
    fade(&hold->next.shown, hold->has_next);
    fade(&hold->last.shown, false);
    fade(&hold->hard.shown, hold->has_hard);
    fade(&hold->corner.shown, hold->corner.is_ahead);
}

// Drawing. Places are from the eye.

// The same place in the picture, before all the world and behind the higher layers.
static MeshPoint in_front(const Camera *camera, Vec3 at, int32_t layer, Tint tint) {
    const double depth = max_of(vec_dot(at, camera->forward), 0.3 * vec_length(at));
    return (MeshPoint){vec_scale(at, camera->near_depth * (1.4 - 0.1 * layer) / depth), tint};
}

static void add_line(const Pen *pen, const Camera *camera, Vec3 from, Vec3 to, double half,
                     int32_t layer, Tint tint) {
    const Vec3 along = vec_unit(vec_sub(to, from)), across = vec_unit(vec_cross(along, from));
    MeshPoint corners[4];
    for (int i = 0; i < 4; i++) {
        const Vec3 end = i < 2 ? from : to;
        const double width = half * vec_length(end);
        const Vec3 at = vec_along(vec_along(end, along, i < 2 ? -width : width), across,
                                  i % 3 ? width : -width);
        corners[i] = in_front(camera, at, layer, tint);
    }
    pen_quad(pen, corners[0], corners[1], corners[2], corners[3]);
}

// The face that the eye sees, or the top. The first and last corners are at its near end.
static void find_corners(const HopTarget *target, const FrameContext *frame, Vec3 corners[4]) {
    const Vec3 eye = frame->camera.eye;
    HopTarget now = *target;
    if (target->path.period > 0) {
        now.bounds = hop_target_bounds_at(target, run_clock(frame->run, frame->blend));
        now.start = (VecXZ){now.bounds.min.x, box_centre(now.bounds).z};
        now.along = (VecXZ){1, 0};
        now.length = 2 * box_half(now.bounds).x;
        now.half_width = box_half(now.bounds).z;
    }
    const bool is_rope = target->kind == TARGET_ROPE;
    now.half_width = is_rope ? ROPE_HALF_WIDTH : now.half_width;
    const VecXZ right = xz_right(now.along), start = xz_sub(now.start, xz_of(eye));
    const double foot = max_of(now.bounds.min.y, now.bounds.max.y - TALLEST);
    const double side = xz_dot(start, right) > 0 ? -1 : 1;
    for (int i = 0; i < 4; i++) {
        const double along = i % 3 ? min_of(now.length, LONGEST) : 0;
        const VecXZ on_line = xz_along(start, now.along, along);
        corners[i] =
            is_wall(target)
                ? xz_at(xz_along(on_line, right, side * (now.half_width + PROUD)),
                        i < 2 ? now.bounds.max.y : foot)
                : xz_at(xz_along(on_line, right, i < 2 ? now.half_width : -now.half_width),
                        is_rope ? now.start_y + now.slope * along : now.bounds.max.y + PROUD);
        corners[i].y -= eye.y;
    }
}

static void draw_mark(const HoldMark *mark, Tint tint, const Pen *pen, const FrameContext *frame) {
    if (mark->shown == 0)
        return;
    Vec3 corners[4];
    find_corners(&mark->target, frame, corners);
    const double ahead = min_of(corners[0].x, corners[3].x);
    const double strength =
        mark->shown * smoothstep(SIGHT, SIGHT - 10, ahead) * smoothstep(0, 3, ahead);
    if (strength == 0)
        return;
    const Pen ink = pen_finished(*pen, (Finish){0}),
              light = pen_finished(*pen, (Finish){.additive = 0.5});
    const Camera *camera = &frame->camera;
    const double half = LINE * camera->spread * strength;
    // A wall that hides it has a band of its own colour, so then it is white.
    const Tint bright = tint_mix(tint, accents.cream, mark->is_hidden ? 1 : 0.4);
    for (int i = 0; i < 4; i++) {
        add_line(&ink, camera, corners[i], corners[(i + 1) % 4], 2 * half, 1, accents.band.dark);
        add_line(&ink, camera, corners[i], corners[(i + 1) % 4], half, 2, bright);
    }
    const Tint pane = tint_fade(
        bright, strength * (mark->is_hidden ? HIDDEN_PANE : is_wall(&mark->target) * PANE));
    pen_quad(&ink, in_front(camera, corners[0], 0, pane), in_front(camera, corners[1], 0, pane),
             in_front(camera, corners[2], 0, pane), in_front(camera, corners[3], 0, pane));
    // A bar of light sweeps along it the way that it is run.
    const double length = vec_length(vec_sub(corners[1], corners[0]));
    const double head = fraction_of(frame->seconds * 0.9),
                 tail = max_of(head - 2 * SWEEP_METRES / length, 0);
    const Tint lit = tint_fade(tint, 0.5 * strength * smoothstep(1, 0.7, head)),
               clear = tint_fade(lit, 0);
    pen_quad(&light, (MeshPoint){vec_lerp(corners[0], corners[1], tail), clear},
             (MeshPoint){vec_lerp(corners[0], corners[1], head), lit},
             (MeshPoint){vec_lerp(corners[3], corners[2], head), lit},
             (MeshPoint){vec_lerp(corners[3], corners[2], tail), clear});
}

// Three chevrons in the open air beside the corner, as at a bend in a road.
static void draw_corner_sign(const CornerSign *sign, const Pen *pen, const FrameContext *frame) {
    const Pen ink = pen_finished(*pen, (Finish){0});
    const Camera *camera = &frame->camera;
    const double size = 0.075 * camera->spread, half = 1.6 * LINE * camera->spread * sign->shown;
    for (int i = 0; i < 3 && sign->shown > 0; i++) {
        const double slid = 1.1 * size * (i + fraction_of(2 * frame->seconds) - 2.5);
        const Vec3 tip =
            vec_along(vec_add(sign->along, xyz(0, 0.22 * camera->spread, 0)), sign->inwards, slid);
        for (int arm = -1; arm <= 1; arm += 2) {
            const Vec3 end =
                vec_along(vec_add(tip, xyz(0, arm * size, 0)), sign->inwards, -0.7 * size);
            add_line(&ink, camera, tip, end, 1.6 * half, 1, accents.band.dark);
            add_line(&ink, camera, tip, end, half, 2, accents.cream);
        }
    }
}

void next_hold_draw(const NextHold *hold, const Pen *pen, const FrameContext *frame) {
    draw_mark(&hold->last, accents.chevron, pen, frame);
    draw_mark(&hold->next, accents.chevron, pen, frame);
    draw_mark(&hold->hard, accents.coin, pen, frame);
    draw_corner_sign(&hold->corner, pen, frame);
}
