// The stances that a runner takes, and each character's pose in them.
#pragma once

#include "core/world/character.h"

// Degrees, where positive swings forward or up, unless a unit is given. Each limb has its near
// (right) side and then its far side.
typedef enum {
    JOINT_HIP_HEIGHT, // metres
    JOINT_LEAN,       // of the body: negative leans forward
    JOINT_HEAD,
    JOINT_THIGH,
    JOINT_FAR_THIGH,
    JOINT_KNEE,
    JOINT_FAR_KNEE,
    JOINT_SHOULDER,
    JOINT_FAR_SHOULDER,
    JOINT_ELBOW,
    JOINT_FAR_ELBOW,
    JOINT_ARMS_OUT,
    JOINT_TAIL,       // positive lowers it
    JOINT_EARS,       // positive lays them back
    JOINT_EYES_SHUT,  // 0 to 1
    JOINT_TAIL_ASIDE, // positive swings it to the fox's right
    JOINT_EARS_OUT,   // positive spreads them
    JOINT_EAR_TIPS,   // positive folds the ends of long ears back
    JOINT_ANKLES,     // negative points the toes
    JOINT_TWIST,      // of the body about the spine: positive brings the right shoulder forward
    JOINT_COUNT
} Joint;

// A pose is a row of numbers, so any two blend.
typedef struct {
    double joints[JOINT_COUNT];
} Pose;

typedef enum {
    STANCE_RUN,
    STANCE_JUMP,
    STANCE_TUCK, // the somersault of an air jump
    STANCE_FALL,
    STANCE_LEAP, // a jump, and then its fall, as they are seen from behind
    STANCE_DROP,
    STANCE_DASH,
    STANCE_SLIDE,
    STANCE_BLOCKED,
    STANCE_TUMBLE,
    STANCE_DOWN,
    STANCE_CHEER,
    STANCE_FLY, // on a gust
    STANCE_STAND,
    STANCE_LAUNCH,   // from a spring
    STANCE_STOMP,    // coming down on a crow or a spring
    STANCE_BOUNCE,   // off a crow
    STANCE_GRIND,    // along a rope
    STANCE_GLIDE,    // hanging from the scarf
    STANCE_BURST,    // through a bramble or a crow
    STANCE_STUMBLE,  // in one
    STANCE_STREAK,   // out of a ring
    STANCE_SKATE,    // on ice
    STANCE_SCRAMBLE, // on crumbling ground
    STANCE_RIDE,     // standing on a lift
    STANCE_CRUSHED,
    STANCE_COUNT
} Stance;

// How a character carries itself, beside its poses.
typedef struct {
    double stride;    // a factor on its length
    double footfalls; // in a stride: 2, or 1 for a bound
    double squash;    // a factor on how much a landing squashes it
    double flutter;   // degrees that its ears and legs wave by in a fall
    double perk;      // degrees that its ears rise when seen from behind, so as not to be end on
} BodyStyle;

extern const BodyStyle BODY_STYLES[CHARACTER_COUNT];

// `stride` counts pairs of steps, or bounds, for the stances that take them. Each starts as a foot
// lands.
Pose pose_of(Character character, Stance stance, double stride);

Pose pose_blend(const Pose *from, const Pose *to, double share);
