// The paws in first person: the one that reaches out to the wall and strikes sparks from it, and
// the gestures of both on ropes, springs and the other parts.
#include "core/base/memory.h"
#include "engine/mesh/mesh_builder.h"
#include "engine/mesh/mesh_math.h"
#include "engine/mesh/primitives.h"
#include "scene/art/palette.h"
#include "scene/fox/character_model.h"
#include "scene/fox/kite_mesh.h"
#include "views/walls/walls_view_internal.h"

// The mesh of the forearm and paw

typedef struct {
    Vec3 shoulder, wrist;
    Vec3 elbow;     // or any point that is that way from the wrist
    Vec3 fingers;   // their direction
    Vec3 back;      // the way that the back of the paw faces
    double thumb;   // 1 if it is on the right as seen from the back, and -1 on the left
    double spread;  // 0 for a fist, to 1 for a paw that is pressed flat
    double seconds; // for the flutter of the ribbon at the wrist
    Tint ribbon;
    Character character;
} Paw;

#define ELBOW 0.7 // from the wrist
#define SIZE 0.6  // scales the measurements below

// Factors on the fox's measurements, and the colours that differ.
typedef struct {
    double arm, width, length; // the arm's girth, and the paw's size
    double claw;               // its length; 0 for none
    double cuff;               // how much further up the arm the sleeve ends
    Dye palm, toes, claws;
} PawBuild;

static const PawBuild BUILDS[CHARACTER_COUNT] = {
    [CHARACTER_FOX] = {1, 1, 1, 0.035, 0, DYE_FUR, DYE_PALE, DYE_DARK},
    [CHARACTER_HARE] = {0.8, 0.76, 1.2, 0, -0.15, DYE_FUR, DYE_PALE, DYE_PALE},
    [CHARACTER_BADGER] = {1.3, 1.25, 0.92, 0.11, 0.04, DYE_FUR, DYE_DARK, DYE_PALE}};

static void add_forearm(const Pen *pen, const Paw *paw) {
    const PawBuild *build = &BUILDS[paw->character];
    const Vec3 along = vec_scale(vec_unit(vec_sub(paw->elbow, paw->wrist)), SIZE);
    static const struct {
        double from_wrist, radius;
        Dye dye;
        bool is_cuff;
    } profile[] = {{ELBOW, 0.125, DYE_HOOD, false},  {0.46, 0.1, DYE_HOOD, true},
                   {0.4, 0.106, DYE_TRIM, true},     {0.33, 0.106, DYE_TRIM, true},
                   {0.325, 0.076, DYE_FUR, true},    {0.13, 0.06, DYE_FUR, false},
                   {0.128, 0.068, DYE_SCARF, false}, {0.06, 0.066, DYE_SCARF, false},
                   {0.058, 0.055, DYE_FUR, false},   {-0.03, 0.056, DYE_FUR, false}};
    const Tint hood = character_tint(paw->character, DYE_HOOD);
    Section sections[COUNT_OF(profile)];
    for (size_t i = 0; i < COUNT_OF(profile); i++) {
        const double radius = profile[i].radius * SIZE * build->arm;
        const Dye dye = profile[i].dye;
        sections[i] = (Section){
            vec_along(paw->wrist, along, profile[i].from_wrist + profile[i].is_cuff * build->cuff),
            radius, radius, dye == DYE_SCARF ? paw->ribbon : character_tint(paw->character, dye)};
    }
    pen_loft(pen, &(Loft){sections, COUNT_OF(sections), 8, .up = paw->back, .banded = true});
    const Vec3 bend = vec_lerp(sections[0].at, sections[1].at, 0.15);
    const Section upper[] = {{vec_lerp(bend, paw->shoulder, -0.12), 0.03, 0.03, hood},
                             {bend, 0.075 * build->arm, 0.075 * build->arm, hood},
                             {paw->shoulder, 0.085, 0.085, tint_scale(hood, 0.8)}};
    pen_loft(pen, &(Loft){upper, COUNT_OF(upper), 8, .up = {0, 1, 0}});
}

// Toes, ribbon and palm are drawn with the wrist at the pen, the fingers along y and the back
// facing z.
static void add_toe(const Pen *pen, Character character, double length) {
    const PawBuild *build = &BUILDS[character];
    const Tint tip = character_tint(character, build->toes),
               claw = character_tint(character, build->claws);
    const Section toe[] = {{{0, -0.02, 0}, 0.034, 0.03, character_tint(character, build->palm)},
                           {{0, length * 0.38, 0.004}, 0.039, 0.034, tip},
                           {{0, length * 0.68, 0}, 0.038, 0.035, tip},
                           {{0, length * 0.9, -0.01}, 0.028, 0.027, tip},
                           {{0, length, -0.018}, 0.012, 0.011, tip}};
    pen_loft(pen, &(Loft){toe, COUNT_OF(toe), 7, .up = {0, 0, 1}, .banded = true});
    if (build->claw > 0)
        pen_limb(pen, corner(0, length * 0.9, -0.004, claw),
                 corner(0, length + build->claw, -0.022, claw), 0.013 * build->arm * build->arm, 0,
                 3);
}

static void add_ribbon(const Pen *pen, const Paw *paw) {
    for (int tail = 0; tail < 2; tail++) {
        const double wave = paw->seconds * 31 + tail * 2.2;
        const Vec3 knot = {paw->thumb * 0.04, -0.075, 0.075};
        const Vec3 middle =
            vec_add(knot, xyz(paw->thumb * 0.08, -0.04 - 0.04 * tail + 0.012 * sin(wave), 0.05));
        const Vec3 tip = vec_add(
            middle, xyz(paw->thumb * 0.07, -0.02 - 0.07 * tail + 0.03 * sin(wave - 1.5), 0.06));
        const Tint shade = tint_scale(paw->ribbon, 0.8);
        pen_quad(pen, (MeshPoint){knot, shade},
                 (MeshPoint){vec_add(middle, xyz(0, 0.026, 0)), paw->ribbon},
                 (MeshPoint){tip, paw->ribbon},
                 (MeshPoint){vec_sub(middle, xyz(0, 0.026, 0)), shade});
    }
}

static void paw_add(const Pen *pen, const Paw *paw) {
    const Pen fur = pen_finished(*pen, (Finish){.lit = 0.55});
    const PawBuild *build = &BUILDS[paw->character];
    const Tint tint = character_tint(paw->character, build->palm);
    const Pen hand = pen_stretched(
        pen_seen_along(pen_moved(fur, paw->wrist), vec_scale(paw->back, -1), paw->fingers),
        xyz(SIZE * build->width, SIZE * build->length, SIZE * build->arm));
    const Section palm[] = {{{0, -0.035, 0}, 0.04, 0.045, tint},
                            {{0, 0.01, 0}, 0.056, 0.07, tint},
                            {{0, 0.065, 0}, 0.056, 0.098, tint},
                            {{0, 0.115, 0}, 0.046, 0.096, tint},
                            {{0, 0.135, 0}, 0.028, 0.07, tint}};
    add_forearm(&fur, paw);
    pen_loft(&hand, &(Loft){palm, COUNT_OF(palm), 8, .up = {0, 0, 1}});
    static const struct {
        double across, up, splay, length;
    } toes[] = {{-0.064, 0.09, 17, 0.12},
                {-0.008, 0.108, 2, 0.13},
                {0.048, 0.098, -13, 0.125},
                {0.075, 0.035, -46, 0.105}};
    for (size_t i = 0; i < COUNT_OF(toes); i++) {
        Pen toe = pen_moved(hand, xyz(paw->thumb * toes[i].across, toes[i].up, 0));
        toe = pen_turned(toe, AXIS_Z, paw->thumb * toes[i].splay * lerp(0.3, 1, paw->spread));
        toe = pen_turned(toe, AXIS_X, lerp(-55, -4, paw->spread));
        add_toe(&toe, paw->character, toes[i].length);
    }
    add_ribbon(&hand, paw);
}

// Animation

#define LONGEST_GAP 0.66 // that the arm can span
#define AHEAD 1.55       // of the eye, for each metre of gap
#define BELOW 0.22

enum {
    SPARKS = 14,
    SAIL_RIBS = 6
};

static bool holds(const Run *run, int side) {
    return run->result == RESULT_RUNNING && run->runner.state == STATE_WALL_RUN &&
           run->runner.wall.side == side;
}

static void follow_wall(PawPose *pose, const Run *run, double share) {
    const WallHold *wall = &run->runner.wall;
    const double gap = xz_dot(xz_sub(xz_of(run->runner.position), wall->point), wall->normal);
    const VecXZ normal = xz_along(xz_scale(pose->normal, 1 - share), wall->normal, share);
    pose->normal = xz_scale(normal, 1 / (xz_length(normal) + 1e-9));
    pose->gap = lerp(pose->gap, clamp(gap, 0.3, LONGEST_GAP), min_of(share * 3, 1));
}

static PawGesture gesture_of(const PawAnimation *paws, const Run *run) {
    // STANCE_COUNT, for no part, is GESTURE_NONE like every stance that is left out.
    static const PawGesture GESTURE_OF[STANCE_COUNT + 1] = {
        [STANCE_GRIND] = GESTURE_BALANCE,    [STANCE_SKATE] = GESTURE_SKATE,
        [STANCE_GLIDE] = GESTURE_SAIL,       [STANCE_BURST] = GESTURE_GUARD,
        [STANCE_STUMBLE] = GESTURE_GUARD,    [STANCE_LAUNCH] = GESTURE_FLUNG,
        [STANCE_BOUNCE] = GESTURE_FLUNG,     [STANCE_STREAK] = GESTURE_REACH,
        [STANCE_SCRAMBLE] = GESTURE_SCRAMBLE};
    return fox_holds_kite(run) ? GESTURE_SAIL
                               : GESTURE_OF[part_reaction_stance(&paws->reaction, run)];
}

void paw_reset(PawAnimation *paws, const Run *run) {
    *paws = (PawAnimation){0};
    paws->gestures[gesture_of(paws, run)].value = 1;
    for (int i = 0; i < 2; i++) {
        PawArm *arm = &paws->arms[i];
        if (!holds(run, i * 2 - 1))
            continue;
        follow_wall(&arm->current, run, 1);
        arm->current.extent = arm->extent.value = 1;
        arm->previous = arm->current;
    }
}

void paw_tick(PawAnimation *paws, const Run *run) {
    part_reaction_tick(&paws->reaction, run);
    const PawGesture wanted = gesture_of(paws, run);
    for (PawGesture gesture = 0; gesture < GESTURE_COUNT; gesture++)
        damper_step(&paws->gestures[gesture], gesture == wanted, wanted ? 30 : 16);
    for (int i = 0; i < 2; i++) {
        PawArm *arm = &paws->arms[i];
        const bool is_held = holds(run, i * 2 - 1);
        arm->previous = arm->current;
        if (is_held)
            follow_wall(&arm->current, run, arm->extent.value < 0.05 ? 1 : 0.15);
        damper_step(&arm->extent, is_held, is_held ? 26 : 16);
        arm->current.extent = arm->extent.value;
    }
}

// Directions at the wall.
typedef struct {
    Vec3 ahead, out;
} PawAxes;

static Vec3 along_axes(PawAxes axes, double ahead, double up, double out) {
    return vec_along(vec_along(xyz(0, up, 0), axes.ahead, ahead), axes.out, out);
}

static void draw_contact(const Pen *pen, PawAxes axes, Vec3 at, double strength,
                         const FrameContext *frame) {
    const TrailStyle trail = frame->options.outfit.trail;
    const Pen plain = pen_finished(pen_moved(*pen, at), (Finish){0});
    const Pen on_wall = pen_seen_along(plain, vec_scale(axes.out, -1), xyz(0, 1, 0));
    const Pen facing = pen_seen_along(plain, axes.ahead, xyz(0, 1, 0));
    const double out = vec_dot(axes.out, vec_cross(axes.ahead, xyz(0, 1, 0)));
    pen_halo(&on_wall, (Oval){{0, -0.02, 0}, 0.24, 0.13, 10},
             tint_fade(accents.storm.dark, 0.5 * strength));
    for (int spark = 0; spark < SPARKS; spark++) {
        const double time = frame->seconds * 4.5 + (double)spark / SPARKS, age = fraction_of(time);
        const double luck = noise_cell((uint64_t)spark, (int64_t)time, 0);
        const Vec3 place = {out * (0.015 + 0.05 * age * fraction_of(luck * 9)),
                            0.05 + (luck - 0.5) * (0.12 + 0.3 * age), 0.42 * age - 0.1};
        // The trail itself is behind the eye, so its colours show here.
        const Tint tint =
            trail == TRAIL_DUST
                ? accents.chevron
                : trail_look(trail)->tints[(size_t)spark % trail_look(trail)->tint_count];
        pen_glint(&facing, place, strength * (1 - age) * lerp(0.008, 0.02, fraction_of(luck * 37)),
                  tint_mix(accents.cream, tint, age + 0.2));
    }
}

static void draw_arm(const PawArm *arm, int side, const Pen *pen, const FrameContext *frame) {
    const PawPose *from = &arm->previous, *to = &arm->current;
    const double extent = lerp(from->extent, to->extent, frame->blend);
    if (extent < 0.05)
        return;
    const double gap = lerp(from->gap, to->gap, frame->blend);
    const Vec3 out = vec_unit(vec_lerp(xz_at(from->normal, 0), xz_at(to->normal, 0), frame->blend));
    const PawAxes axes = {xz_at(xz_scale(xz_right(xz_of(out)), side), 0), out};
    // The paw reaches further to stay in a narrow picture, and comes in from the side, not from
    // below.
    const double narrow = smoothstep(1.6, 0.8, frame->aspect), stretch = lerp(1, 1.45, narrow);
    // The paw skims the stone, and never lies quite still.
    const double skim = 0.012 * sin(frame->seconds * 11),
                 ahead = stretch * AHEAD * max_of(gap, 0.5);
    const Vec3 touch = along_axes(axes, ahead + skim, skim * 0.6 - BELOW, 0.1 - gap);
    const Vec3 wrist = vec_lerp(along_axes(axes, 0.25, -0.62, -0.2), touch, extent);
    const Paw paw = {.shoulder = along_axes(axes, -0.3, -0.46, lerp(-0.2, -0.5, narrow)),
                     .elbow =
                         vec_add(wrist, along_axes(axes, -0.32, -0.15, lerp(0.22, 0.06, narrow))),
                     .wrist = wrist,
                     .fingers = along_axes(axes, 0.45, 0.75, -0.4),
                     .back = vec_unit(along_axes(axes, -0.62, 0.62, 0.55)),
                     .thumb = -side,
                     .character = frame->fox.character,
                     .spread = smoothstep(0.3, 0.95, extent),
                     .seconds = frame->seconds,
                     .ribbon = scarf_look(frame->options.outfit.scarf)->tints[0]};
    paw_add(pen, &paw);
    const double contact =
        smoothstep(0.85, 1, extent) * smoothstep(LONGEST_GAP, LONGEST_GAP - 0.05, gap);
    if (contact > 0)
        draw_contact(pen, axes, along_axes(axes, ahead + 0.08, 0.03 - BELOW, 0.035 - gap), contact,
                     frame);
}

// Gestures

// The right paw, in the picture's terms: x and y from -1 to 1 across it, and z metres ahead. The
// left is its mirror, half a swing later.
typedef struct {
    Vec3 wrist, swing;
    double hertz;
    Vec3 elbow, fingers, back; // directions: right, up and ahead
    double spread;
} GesturePose;

// clang-format off
static const GesturePose GESTURES[GESTURE_COUNT] = {
    //                     wrist                swing              hertz elbow                fingers            back                spread
    [GESTURE_NONE]     = {{0.75, -1.9, 0.45},  {0, 0, 0},          0,   {0.2, -0.8, -0.5},   {0, 0.5, 1},       {0.2, 1, -0.5},     0.5},
    [GESTURE_BALANCE]  = {{0.66, -0.6, 0.72},  {0, 0.08, 0},       1.1, {-0.1, -0.45, -0.9}, {0.6, 0.35, 0.7},  {-0.1, 1, -0.45},   1},
    [GESTURE_SKATE]    = {{0.56, -0.95, 0.66}, {-0.1, 0.26, 0.1},  0.8, {0.35, -0.5, -0.8},  {-0.3, 0.5, 0.8},  {0.5, 0.8, -0.4},   0.1},
    [GESTURE_SAIL]     = {{0.68, 0.36, 0.66},  {0, 0.025, 0},      2.3, {0.3, -0.85, -0.4},  {-0.15, 1, 0.3},   {0.3, 0.2, -1},     0},
    [GESTURE_GUARD]    = {{0.36, -0.42, 0.56}, {0, 0.04, 0},       5,   {0.6, -0.7, -0.3},   {-0.45, 0.9, 0.1}, {0.1, 0.1, -1},     0.8},
    [GESTURE_FLUNG]    = {{0.74, -0.42, 0.66}, {0.02, 0.06, 0},    2.6, {0, -0.75, -0.65},   {0.45, 0.85, 0.3}, {-0.1, 0.35, -1},   1},
    [GESTURE_REACH]    = {{0.3, -0.6, 0.86},   {0, 0, 0},          0,   {0.25, -0.25, -1},   {-0.15, 0.3, 1},   {0.2, 1, -0.3},     0},
    [GESTURE_SCRAMBLE] = {{0.56, -0.62, 0.66}, {0.04, 0.24, 0.05}, 4,   {0.25, -0.65, -0.7}, {0, 0.8, 0.6},     {0.1, 0.6, -0.8},   0.9},
};
// clang-format on

static double gesture_share(const PawAnimation *paws, PawGesture gesture, double blend) {
    const Damper *share = &paws->gestures[gesture];
    return share->value - share->speed * (1 - blend) * TICK_SECONDS;
}

static GesturePose blended_gesture(const PawAnimation *paws, int side, const FrameContext *frame) {
    GesturePose sum = {0};
    for (PawGesture gesture = 0; gesture < GESTURE_COUNT; gesture++) {
        const GesturePose *pose = &GESTURES[gesture];
        const double share = gesture_share(paws, gesture, frame->blend);
        const double swing = side * sin(FULL_TURN * pose->hertz * frame->seconds);
        sum.wrist = vec_along(sum.wrist, vec_along(pose->wrist, pose->swing, swing), share);
        sum.elbow = vec_along(sum.elbow, pose->elbow, share);
        sum.fingers = vec_along(sum.fingers, pose->fingers, share);
        sum.back = vec_along(sum.back, pose->back, share);
        sum.spread += pose->spread * share;
    }
    return sum;
}

// `v` is right, up and ahead of the camera, or left for a `side` of -1.
static Vec3 from_camera(const Camera *camera, int side, Vec3 v) {
    const Vec3 right = vec_unit(vec_cross(camera->forward, camera->up));
    return vec_along(vec_along(vec_scale(right, side * v.x), camera->up, v.y), camera->forward,
                     v.z);
}

static Vec3 in_picture(const Camera *camera, int side, Vec3 place) {
    const double half = camera->spread * place.z;
    return from_camera(camera, side, xyz(place.x * half * camera->aspect, place.y * half, place.z));
}

// Half of the sail's leading edge, along the top of the picture, and its corner down to the paw.
static void draw_sail(const Pen *pen, const FrameContext *frame, int side, Vec3 grip,
                      double share) {
    const OutfitLook *look = scarf_look(frame->options.outfit.scarf);
    const Pen cloth = pen_finished(*pen, (Finish){0});
    const double raised = 0.7 * (1 - share);
    Vec3 last[2] = {0};
    for (int rib = 0; rib <= SAIL_RIBS; rib++) {
        const double out = (double)rib / SAIL_RIBS;
        const double edge =
            0.9 - 0.16 * out * out + 0.012 * sin(frame->seconds * 24 + side * out * 7);
        const Vec3 next[2] = {in_picture(&frame->camera, side, xyz(0.74 * out, edge + raised, 0.9)),
                              in_picture(&frame->camera, side, xyz(out, 1.1 + raised, 0.9))};
        const Tint stripe = look->tints[(size_t)rib % look->tint_count];
        const Tint tint = tint_scale(stripe, rib % 2 ? 1 : 0.88), shade = tint_scale(tint, 0.7);
        if (rib)
            pen_quad(&cloth, (MeshPoint){last[0], tint}, (MeshPoint){next[0], tint},
                     (MeshPoint){next[1], shade}, (MeshPoint){last[1], shade});
        last[0] = next[0];
        last[1] = next[1];
    }
    const Tint twist = tint_scale(look->tints[0], 0.85);
    if (share > 0.6)
        pen_limb(&cloth, (MeshPoint){grip, twist}, (MeshPoint){last[0], twist}, 0.012, 0.022, 4);
}

// The kite flies at the top of the picture, clear of the clouds. Each paw has a line to it.
static void draw_kite(const Pen *pen, const FrameContext *frame, int side, Vec3 grip) {
    const Camera *camera = &frame->camera;
    const double bank = frame->fox.bank + 0.12 * sin(frame->seconds * 3.1);
    const Vec3 at = in_picture(camera, 1, xyz(0, 1.8 - frame->fox.kite + 0.07 * bank, 4.4));
    Pen kite = pen_seen_along(pen_moved(*pen, at), camera->forward, camera->up);
    kite = pen_turned(pen_turned(kite, AXIS_Z, 14 * bank), AXIS_X, 12 + 10 * bank);
    kite = pen_stretched(kite, xyz(1.15, 0.75, 0.75));
    if (side > 0)
        kite_mesh_add(&kite, frame->options.outfit.scarf,
                      from_camera(camera, 1, xyz(-0.9, 0.4, -0.3)), frame->seconds);
    if (fox_holds_kite(frame->run))
        kite_mesh_add_line(&kite, side < 0, grip, 0.005);
}

static void draw_gesture(const PawAnimation *paws, int side, const Pen *pen,
                         const FrameContext *frame) {
    const Camera *camera = &frame->camera;
    double shown = 0;
    for (PawGesture gesture = GESTURE_NONE + 1; gesture < GESTURE_COUNT; gesture++)
        shown += gesture_share(paws, gesture, frame->blend);
    if (shown < 0.05 || frame->fox_opacity > 0)
        return;
    GesturePose pose = blended_gesture(paws, side, frame);
    // In a narrow picture the paws are further off, and so smaller.
    pose.wrist.z *= lerp(1, 1.3, smoothstep(1.6, 0.8, frame->aspect));
    const Vec3 wrist = in_picture(camera, side, pose.wrist);
    const Paw paw = {.shoulder = from_camera(camera, side, xyz(0.5, -0.6, -0.2)),
                     .wrist = wrist,
                     .elbow = vec_add(wrist, from_camera(camera, side, pose.elbow)),
                     .fingers = from_camera(camera, side, pose.fingers),
                     .back = vec_unit(from_camera(camera, side, pose.back)),
                     .thumb = -side,
                     .character = frame->fox.character,
                     .spread = pose.spread,
                     .seconds = frame->seconds,
                     .ribbon = scarf_look(frame->options.outfit.scarf)->tints[0]};
    paw_add(pen, &paw);
    const double sail = gesture_share(paws, GESTURE_SAIL, frame->blend);
    const Vec3 grip = vec_along(wrist, vec_unit(paw.fingers), 0.08);
    if (frame->fox.kite > 0.02)
        draw_kite(pen, frame, side, grip);
    else if (sail > 0.05)
        draw_sail(pen, frame, side, grip, sail);
}

void paw_draw(const PawAnimation *paws, const Pen *pen, const FrameContext *frame) {
    for (int i = 0; i < 2; i++) {
        draw_arm(&paws->arms[i], i * 2 - 1, pen, frame);
        // An arm is in one place at a time, and the wall has first call on it.
        if (paws->arms[i].current.extent < 0.3)
            draw_gesture(paws, i * 2 - 1, pen, frame);
    }
}
