#include "scene/fox/pose.h"

#include "core/base/memory.h"
#include "engine/mesh/mesh_math.h"

// A Pose in whole numbers, which keeps the tables small. The hip's height is in centimetres.
typedef struct {
    int16_t joints[JOINT_COUNT];
} KeyPose;

// clang-format off
static const KeyPose stances[STANCE_COUNT] = {
    //                    hip lean head  thighs     knees       shoulders  elbows    out tail ears eyes aside
    [STANCE_RUN]     = {{50,  -22,  18,    0,   0,    0,    0,    0,   0,  80,  80,  20,   2,  20, 0,   0}},
    [STANCE_JUMP]    = {{56,  -26,  36,   72, -38, -104,  -22,  -50, 128,  40,  24,  26,  16,  26, 0,   0}},
    [STANCE_TUCK]    = {{62,  -48,  -6,   92,  80, -135, -130,   50,  60,  80,  80,  14,  30,  44, 0,   0}},
    [STANCE_FALL]    = {{52,   -8,   2,   48,   4,  -38,  -62,  -96,  98,  36,  30,  44, -34,  -4, 0,   0}},
    [STANCE_LEAP]    = {{50,  -24,  26,   84,  84, -128, -128,   10,  10,  24,  24, 118, -30,  30, 0,   0}},
    [STANCE_DROP]    = {{52,   -6,  -4,   52,  52,  -70,  -70,    6,   6,  14,  14, 100, -52,  -8, 0,   0}},
    [STANCE_DASH]    = {{66,  -68,  62,  -62, -84,  -30,   -8,  -16, -26,  10,  10,  18,  10,  58, 0,   0}},
    [STANCE_SLIDE]   = {{17,   72, -60,   90, 110,   -2,  -30,  -14,  10,  10,  30,  72,  -4,  58, 0,   0}},
    [STANCE_BLOCKED] = {{47,   12,   8,   34, -14,  -48,  -22,   72,  88,  62,  52,  22, -26,  42, 1,   0}},
    [STANCE_TUMBLE]  = {{56,   14,  20,   62,  20,  -40,  -70,  130, -70,  20,  30,  50, -20,  50, 1,   0}},
    [STANCE_DOWN]    = {{15,   12, -32,   84,  96,   -6,  -34,  -26,  12,  12,  20,  30, -12,  70, 1,   0}},
    [STANCE_CHEER]   = {{50,    3,  14,   12, -10,   -8,   -4,  160, -24,  10,  60,  26, -26,   0, 0,   0}},
    [STANCE_FLY]     = {{70,  -64,  56,  -58, -74,  -34,  -14,   60,  66,   8,   8,  78,  -6,  48, 0,   0}},
    [STANCE_STAND]   = {{50,    1,   2,    9,  -7,   -9,   -3,  -22,   6,  74,  22,  26, -16,   2, 0,   0}},
    [STANCE_LAUNCH]  = {{56,  -14,  32,   -8, -26,   -6,  -22,  -48, 142,   6,   6,  44,  42,  18, 0,   0}},
    [STANCE_STOMP]   = {{46,  -16, -16,   44,  30,  -62,  -52, -118, 122,  20,  20,  56, -52, -14, 0,   0}},
    [STANCE_BOUNCE]  = {{60,    2,  16,   88, -58,  -14,  -34, -112, 118,  14,  14,  62,  22,  30, 0,   0}},
    [STANCE_GRIND]   = {{40,  -14,  12,   66, -18,  -48,  -52,  -40,  46,   6,   6,  96, -30,  40, 0,   0}},
    [STANCE_GLIDE]   = {{52,  -10,  14,   -4, -26,  -34,  -44,  172, 168,   4,   4, -48,  14,  -8, 0,   0}},
    [STANCE_BURST]   = {{62,  -58,  22,   54, -72, -110,  -20,  128, 140,  62,  56, -12,   8,  78, 1,   0}},
    [STANCE_STUMBLE] = {{47,  -52,  44,   48, -78,  -40,  -46,  130, -60,  24,  20,  40, -44, -18, 1,   0}},
    [STANCE_STREAK]  = {{70,  -69,  62,  -76, -84,  -10,   -6,  158, -14,   4,   6,  12,   2,  74, 0,   0}},
    [STANCE_SKATE]   = {{47,  -42,  38,    0,   0,    0,    0,    0,   0,  10,  10,  56, -22,  40, 0,   0}},
    [STANCE_SCRAMBLE]= {{50,    4, -16,    0,   0,    0,    0,    0,   0,  34,  34,  58, -42, -16, 0,   0}},
    [STANCE_RIDE]    = {{46,   -8,  10,   40,   4,  -44,  -42,  -34,  36,  26,  26,  58, -18,  10, 0,   0}},
    [STANCE_CRUSHED] = {{30,    0, -12,   72, -68,  -24,   20,  -84,  84,   8,   8,  70,   0,  84, 1,   0}},
};

// Where a character has no pose of its own, it takes the fox's.
static const struct {
    uint8_t character, stance;
    KeyPose pose;
} own_stances[] = {
    //                                                                                                                 ears ear
    //                                  hip lean head thighs     knees       shoulders   elbows   out tail ears eyes  out tips ankles
    {CHARACTER_HARE,   STANCE_RUN,    {{50, -38,  34,   0,   0,    0,    0,    0,    0,  60,  60,  14,  -8,  62, 0, 0,  6,  16,   0}}},
    {CHARACTER_HARE,   STANCE_JUMP,   {{58, -36,  50, -30, -42,  -14,  -12,  118,  130,  24,  18,  12,   6,  70, 0, 0,  0,  22, -62}}},
    {CHARACTER_HARE,   STANCE_FALL,   {{58, -14,  10,  48,  24,  -58,  -56,  -50,   70,  16,  16,  84, -26,  16, 0, 0, 14,  62, -44}}},
    {CHARACTER_HARE,   STANCE_LEAP,   {{58, -24,  30, -14, -14,  -30,  -30,   20,   20,  10,  10, 140,   0,  52, 0, 0,  8,  24, -58}}},
    {CHARACTER_HARE,   STANCE_DROP,   {{58,  -8,   2,  36,  36,  -58,  -58,    4,    4,  10,  10,  80, -26,   8, 0, 0, 46,  34, -46}}},
    {CHARACTER_HARE,   STANCE_STAND,  {{50,   2,   2,   9,  -3,   -3,    9,   24,   30, 100,  96,   8, -10,   8, 0, 0, -4,  20,   0}}},
    {CHARACTER_BADGER, STANCE_RUN,    {{39, -38,  26,   0,   0,    0,    0,    0,    0,  92,  92,  26,  -6,  10, 0, 0,  0,   0,   0}}},
    {CHARACTER_BADGER, STANCE_JUMP,   {{52, -44,  28,  84,  70, -110, -104,  -44,  -52,  60,  60,  24,  14,  20, 0, 0,  0,   0,   0}}},
    {CHARACTER_BADGER, STANCE_FALL,   {{50, -34,  -2, 100,  90, -112, -106,   56,   64,  64,  60,  14, -30,   0, 0, 0,  0,   0,   0}}},
    {CHARACTER_BADGER, STANCE_LEAP,   {{50, -40,  30,  88,  88, -130, -130,  -30,  -30,  80,  80,  40,   6,  20, 0, 0,  0,   0,   0}}},
    {CHARACTER_BADGER, STANCE_DROP,   {{48, -30,   8,  96,  96, -124, -124,   44,   44,  80,  80,  30, -36,   0, 0, 0,  0,   0,   0}}},
    {CHARACTER_BADGER, STANCE_SLIDE,  {{24,  80, -46,  84,  96,   -2,  -16,  -14,   10,  10,  30,  72,  -4,  40, 0, 0,  0,   0,   0}}},
    {CHARACTER_BADGER, STANCE_STAND,  {{37,  -4,   4,  10,  -6,   -6,    4,  -10,   -6,  50,  46,  36, -10,   0, 0, 0,  0,   0,   0}}},
};

const BodyStyle BODY_STYLES[CHARACTER_COUNT] = {
    //                    stride footfalls squash flutter perk
    [CHARACTER_FOX]    = {1,     2,        1,     0,      0},
    [CHARACTER_HARE]   = {1.25,  1,        0.75,  13,     36},
    [CHARACTER_BADGER] = {0.82,  2,        1.25,  0,      0},
};
// clang-format on

enum {
    STRIDE_KEYS = 8
};

typedef struct {
    // One leg through one stride: it lands, bears, pushes off, trails, folds, and reaches out
    // again.
    int16_t thigh[STRIDE_KEYS], knee[STRIDE_KEYS], ankle[STRIDE_KEYS];
    int16_t hip[STRIDE_KEYS]; // centimetres
    double lag;               // of the far leg, in strides
    // Degrees: the middle of the arms' swing, and then how far each joint swings.
    float reach, arms, lean, head, ears, twist;
} Gait;

// clang-format off
static const Gait gaits[CHARACTER_COUNT] = {
    [CHARACTER_FOX]    = {{42, 10, -40, -64, -34, 26, 74, 70}, {-16, -42, -10, -30, -100, -124, -86, -36},
                          {0}, {0, 1, 2, 7, 0, 1, 2, 7}, 0.5, 4, 64, 2.5F, 3, 7, 0},
    [CHARACTER_HARE]   = {{58, 44, -16, -58, -62, -8, 60, 80}, {-52, -92, -46, -12, -30, -84, -100, -62},
                          {12, 52, 14, -44, -62, -40, 4, 8}, {-4, -9, 8, 15, 16, 16, 12, 4},
                          0.05, 56, 58, 9, 7, 16, 0},
    [CHARACTER_BADGER] = {{48, 12, -42, -62, -24, 40, 84, 76}, {-24, -44, -14, -40, -104, -120, -88, -44},
                          {0}, {0, 3, 5, 6, 0, 3, 5, 6}, 0.5, 14, 74, 4, 5, 6, 15},
};
// clang-format on

// A Catmull-Rom spline round a loop of keys.
static double key_at(const int16_t keys[STRIDE_KEYS], double stride) {
    const double place = fraction_of(stride) * STRIDE_KEYS;
    const double t = fraction_of(place);
    double k[4];
    for (int i = 0; i < 4; i++)
        k[i] = keys[((int)place + STRIDE_KEYS - 1 + i) % STRIDE_KEYS];
    const double cubic = 3 * (k[1] - k[2]) + k[3] - k[0];
    const double square = 2 * k[0] - 5 * k[1] + 4 * k[2] - k[3];
    return k[1] + 0.5 * t * (k[2] - k[0] + t * (square + t * cubic));
}

static void add_stride(Pose *pose, Character character, double stride) {
    const Gait *gait = &gaits[character];
    double *joints = pose->joints;
    for (int side = 0; side < 2; side++) {
        const double own = stride + gait->lag * side;
        const double swing = cos(FULL_TURN * (own + 0.14));
        joints[JOINT_THIGH + side] = key_at(gait->thigh, own);
        joints[JOINT_KNEE + side] = key_at(gait->knee, own);
        joints[JOINT_SHOULDER + side] = gait->reach - gait->arms * swing;
        joints[JOINT_ELBOW + side] -= 10 * swing;
    }
    joints[JOINT_ANKLES] = key_at(gait->ankle, stride);
    joints[JOINT_TWIST] = -gait->twist * cos(FULL_TURN * (stride + 0.14));
    // The head, tail and ears follow the bounce a little late.
    const double bounce = BODY_STYLES[character].footfalls * FULL_TURN * stride;
    joints[JOINT_HIP_HEIGHT] += key_at(gait->hip, stride) / 100;
    joints[JOINT_LEAN] -= gait->lean * sin(bounce);
    joints[JOINT_HEAD] += gait->head * sin(bounce - 0.5);
    joints[JOINT_TAIL] += 8 * sin(bounce - 1.2);
    joints[JOINT_EARS] += gait->ears * sin(bounce - 1.8);
    joints[JOINT_EAR_TIPS] += 1.8 * gait->ears * sin(bounce - 2.8);
}

// One leg glides under the body, while the other pushes off, trails, and comes forward again.
static void add_skating(Pose *pose, double stride) {
    static const int16_t thighs[STRIDE_KEYS] = {46, 38, 30, 14, -44, -80, -76, -14};
    static const int16_t knees[STRIDE_KEYS] = {-44, -46, -42, -34, -8, -4, -16, -76};
    double *joints = pose->joints;
    for (int side = 0; side < 2; side++) {
        const double own = stride + 0.5 * side;
        joints[JOINT_THIGH + side] = key_at(thighs, own);
        joints[JOINT_KNEE + side] = key_at(knees, own);
        joints[JOINT_SHOULDER + side] = 22 - 78 * sin(FULL_TURN * (own + 0.08));
    }
    joints[JOINT_TAIL] += 6 * sin(2 * FULL_TURN * stride);
}

// The legs run, and the arms flail overhead.
static void add_scramble(Pose *pose, double stride) {
    add_stride(pose, CHARACTER_FOX, stride);
    for (int side = 0; side < 2; side++)
        pose->joints[JOINT_SHOULDER + side] = 105 + 62 * sin(FULL_TURN * (stride + 0.5 * side));
}

// Fits one of the fox's poses to another body.
static void adapt(Pose *pose, Character character) {
    double *joints = pose->joints;
    if (character == CHARACTER_HARE) {
        joints[JOINT_EARS] += 24;
        joints[JOINT_EAR_TIPS] = 24;
        // Its long feet stay level under a bent knee, and point when its legs are off the ground.
        joints[JOINT_ANKLES] = fabs(joints[JOINT_HIP_HEIGHT] - 0.45) < 0.06 ? 26 : -30;
    } else if (character == CHARACTER_BADGER) {
        // Its legs are shorter, but its body is thicker to lie on.
        joints[JOINT_HIP_HEIGHT] = 0.14 + 0.52 * joints[JOINT_HIP_HEIGHT];
    }
}

Pose pose_of(Character character, Stance stance, double stride) {
    const KeyPose *key = &stances[stance];
    for (size_t i = 0; i < COUNT_OF(own_stances); i++)
        if (own_stances[i].character == character && own_stances[i].stance == stance)
            key = &own_stances[i].pose;
    Pose pose;
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        pose.joints[joint] = key->joints[joint];
    pose.joints[JOINT_HIP_HEIGHT] /= 100;
    if (key == &stances[stance])
        adapt(&pose, character);
    if (stance == STANCE_RUN)
        add_stride(&pose, character, stride);
    else if (stance == STANCE_SKATE)
        add_skating(&pose, stride);
    else if (stance == STANCE_SCRAMBLE)
        add_scramble(&pose, stride);
    return pose;
}

Pose pose_blend(const Pose *from, const Pose *to, double share) {
    Pose pose;
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        pose.joints[joint] = lerp(from->joints[joint], to->joints[joint], share);
    return pose;
}
