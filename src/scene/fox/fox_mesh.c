#include "scene/fox/fox_mesh.h"

#include "core/base/memory.h"
#include "engine/mesh/mesh_math.h"
#include "engine/mesh/primitives.h"
#include "scene/art/palette.h"
#include "scene/fox/character_model.h"

// Who is being drawn, and how.
typedef struct {
    const CharacterModel *figure;
    const double *joints;
    Tint dyes[DYE_COUNT];
} Subject;

static const Vec3 forward = {1, 0, 0};
static const Vec3 upward = {0, 1, 0};

static void add_shape(const Pen *pen, const Subject *subject, BodyPartKind kind) {
    const BodyPart *shape = &subject->figure->shapes[kind];
    if (!shape->count)
        return;
    Section sections[BODY_MOST_SLICES];
    for (size_t i = 0; i < shape->count; i++) {
        const Slice *slice = &shape->slices[i];
        sections[i] = (Section){{slice->x / 1000.0, slice->y / 1000.0, 0},
                                slice->tall / 1000.0,
                                slice->wide / 1000.0,
                                tint_scale(subject->dyes[slice->dye], 1 - slice->shade / 100.0)};
    }
    const bool is_face = kind == BODY_FACE;
    pen_loft(pen, &(Loft){sections, shape->count, shape->sides, kind < BODY_EAR ? upward : forward,
                          .banded = true, .open = is_face,
                          .belly = is_face ? &subject->dyes[DYE_PALE] : NULL,
                          .belly_sides = subject->figure->pale_facets});
}

// Side 0 is the fox's right, at +z.
static double sign_of(int side) {
    return side ? -1 : 1;
}

static Vec3 place_of(const Spot *spot, int side) {
    return xyz(spot->x / 1000.0, spot->y / 1000.0, spot->z / 1000.0 * sign_of(side));
}

static Pen pen_at(const Pen *pen, const Spot *spot, int side) {
    return pen_moved(*pen, place_of(spot, side));
}

// Moves the pen along a bone that runs up y, and bends it at the joint there.
static void bend(Pen *pen, double length, double degrees) {
    *pen = pen_turned(pen_moved(*pen, xyz(0, length, 0)), AXIS_Z, degrees);
}

static void add_leg(const Pen *hip, const Subject *subject, int side) {
    const CharacterModel *figure = subject->figure;
    Pen pen = pen_moved(*hip, xyz(0, 0, 0.09 * max_of(figure->girth.z, 1) * sign_of(side)));
    bend(&pen, 0, subject->joints[JOINT_THIGH + side]);
    add_shape(&pen, subject, BODY_THIGH);
    bend(&pen, -0.24 * figure->legs, subject->joints[JOINT_KNEE + side]);
    add_shape(&pen, subject, BODY_SHIN);
    bend(&pen, -0.22 * figure->legs, subject->joints[JOINT_ANKLES] - 8);
    add_shape(&pen, subject, BODY_FOOT);
}

static void add_tail(const Pen *hip, const Subject *subject) {
    Pen pen =
        pen_turned(*hip, AXIS_Y, subject->figure->tail_swing * subject->joints[JOINT_TAIL_ASIDE]);
    bend(&pen, 0, subject->joints[JOINT_TAIL]);
    add_shape(&pen, subject, BODY_TAIL);
}

static void add_clothes(const Pen *body, const Subject *subject) {
    const Vec3 girth = subject->figure->girth;
    const Pen torso = pen_stretched(*body, girth);
    for (BodyPartKind kind = BODY_TUNIC; kind <= BODY_COLLAR; kind++)
        add_shape(&torso, subject, kind);
    const Tint leather = accents.satchel;
    const Section bag[] = {{{0, -0.1, 0}, 0.15, 0.06, tint_scale(leather, 0.85)},
                           {{0, 0, 0}, 0.175, 0.085, tint_scale(leather, 1.18)},
                           {{0, 0.09, 0}, 0.155, 0.06, tint_scale(leather, 1.18)}};
    const Pen pen =
        pen_turned(pen_moved(*body, vec_stretch(xyz(-0.1, 0.07, 0.185), girth)), AXIS_Y, -26);
    pen_loft(&pen, &(Loft){bag, COUNT_OF(bag), 4, forward, .banded = true});
    pen_diamond(&pen, xyz(0, 0, 0.068), xyz(0, 0.032, 0), xyz(0.026, 0, 0), accents.cream);
    // The letter, peeping out.
    pen_diamond(&pen, xyz(-0.05, 0.11, 0), xyz(0.07, 0.06, 0), xyz(-0.07, 0.04, 0), accents.cream);
    pen_limb(&torso, corner(-0.03, 0.14, 0.19, leather), corner(0.06, 0.33, 0.14, leather), 0.02,
             0.02, 3);
    pen_limb(&torso, corner(-0.19, 0.13, 0.12, leather), corner(-0.19, 0.33, -0.07, leather), 0.02,
             0.02, 3);
}

static Pen hip_pen(const Pen *feet, Character character, const double *joints) {
    return pen_moved(*feet, xyz(-CHARACTER_MODELS[character].setback, joints[JOINT_HIP_HEIGHT], 0));
}

static Pen body_pen(const Pen *feet, Character character, const double *joints) {
    Pen pen = hip_pen(feet, character, joints);
    bend(&pen, 0, joints[JOINT_LEAN]);
    return pen_turned(pen, AXIS_Y, joints[JOINT_TWIST]);
}

static Pen shoulder_pen(const Pen *body, const CharacterModel *figure, const double *joints,
                        int side) {
    Pen pen = pen_moved(*body, vec_stretch(xyz(0, 0.3, 0.17 * sign_of(side)), figure->girth));
    pen = pen_turned(pen, AXIS_X, -joints[JOINT_ARMS_OUT] * sign_of(side));
    bend(&pen, 0, joints[JOINT_SHOULDER + side]);
    return pen;
}

static void add_arm(const Pen *body, const Subject *subject, int side) {
    Pen pen = shoulder_pen(body, subject->figure, subject->joints, side);
    add_shape(&pen, subject, BODY_SLEEVE);
    bend(&pen, -0.18, subject->joints[JOINT_ELBOW + side]);
    add_shape(&pen, subject, BODY_PAW);
}

static void add_eye(const Pen *head, const Subject *subject, int side) {
    const CharacterModel *figure = subject->figure;
    const double open = 1 - 0.8 * subject->joints[JOINT_EYES_SHUT], ring = figure->eye_ring;
    const Tint pale = subject->dyes[DYE_PALE];
    Pen pen = pen_scaled(pen_lit(pen_at(head, &figure->eye, side), 0), figure->eye_size);
    pen = pen_turned(pen_turned(pen, AXIS_Y, side ? 137 : 43), AXIS_X, -17);
    if (ring > 0)
        pen_disc(&pen, (Oval){{0, 0, -0.004}, 0.036 * ring, 0.05 * open * ring, 6}, pale, pale);
    pen_disc(&pen, (Oval){{0, 0, 0}, 0.036, 0.05 * open, 6}, accents.eye, accents.eye);
    pen_diamond(&pen, xyz(0, 0.017 * open, 0.006), xyz(0, 0.015 * open, 0), xyz(0.012, 0, 0), pale);
}

static void add_ear(const Pen *head, const Subject *subject, int side) {
    const CharacterModel *figure = subject->figure;
    const double z = sign_of(side), *joints = subject->joints;
    // The far ear is set a little forward, so that both show from the side.
    Pen pen =
        pen_turned(pen_at(head, &figure->ear, side), AXIS_X, (21 + joints[JOINT_EARS_OUT]) * z);
    bend(&pen, 0, joints[JOINT_EARS] - 14 * side);
    add_shape(&pen, subject, BODY_EAR);
    for (int face = 0; face < 2 && figure->lining[face][0].y; face++) {
        MeshPoint corners[3];
        for (int i = 0; i < 3; i++)
            corners[i] =
                (MeshPoint){place_of(&figure->lining[face][i], side), subject->dyes[DYE_PALE]};
        pen_triangle(&pen, corners[0], corners[1], corners[2]);
    }
    // The tips flop outwards as well as back, which shows from behind.
    bend(&pen, 0.32, joints[JOINT_EAR_TIPS]);
    pen = pen_turned(pen, AXIS_X, 0.5 * joints[JOINT_EAR_TIPS] * z);
    add_shape(&pen, subject, BODY_EAR_TIP);
}

static void add_head(const Pen *body, const Subject *subject) {
    const CharacterModel *figure = subject->figure;
    const Tint pale = subject->dyes[DYE_PALE];
    // The head looks ahead however the shoulders twist.
    Pen head = pen_turned(pen_at(body, &figure->head, 0), AXIS_Y, -subject->joints[JOINT_TWIST]);
    bend(&head, 0, subject->joints[JOINT_HEAD]);
    head = pen_scaled(head, figure->head_size);
    for (BodyPartKind kind = BODY_FACE; kind <= BODY_HOOD; kind++)
        add_shape(&head, subject, kind);
    for (int side = 0; side < 2; side++) {
        const double z = sign_of(side);
        add_eye(&head, subject, side);
        add_ear(&head, subject, side);
        pen_limb(&head, corner(0.11, -0.085, 0.12 * z, pale), corner(0, -0.13, 0.275 * z, pale),
                 figure->cheek, 0, 3);
    }
}

Vec3 fox_paw(const Pen *pen, Character character, const Pose *pose, int side) {
    const Pen body = body_pen(pen, character, pose->joints);
    Pen arm = shoulder_pen(&body, &CHARACTER_MODELS[character], pose->joints, side);
    bend(&arm, -0.18, pose->joints[JOINT_ELBOW + side]);
    return pen_locate(&arm, xyz(0, -0.19, 0));
}

Pen fox_back(const Pen *pen, Character character, const Pose *pose) {
    return pen_moved(body_pen(pen, character, pose->joints),
                     vec_stretch(xyz(-0.15, 0.27, 0), CHARACTER_MODELS[character].girth));
}

Vec3 fox_add(const Pen *pen, Character character, const Pose *pose, ScarfStyle scarf) {
    Subject subject = {
        &CHARACTER_MODELS[character], pose->joints, {[DYE_SCARF] = scarf_look(scarf)->tints[0]}};
    for (Dye dye = 0; dye < DYE_SCARF; dye++)
        subject.dyes[dye] = character_tint(character, dye);
    const Pen feet = pen_finished(*pen, (Finish){.lit = 0.65});
    const Pen hip = hip_pen(&feet, character, pose->joints),
              body = body_pen(&feet, character, pose->joints);
    add_head(&body, &subject);
    add_clothes(&body, &subject);
    add_tail(&hip, &subject);
    for (int side = 0; side < 2; side++) {
        add_arm(&body, &subject, side);
        add_leg(&hip, &subject, side);
    }
    return pen_locate(&body, vec_stretch(xyz(-0.12, 0.41, 0), subject.figure->girth));
}
