#include "scene/effects/part_particles.h"

#include "core/base/memory.h"
#include "scene/art/palette.h"

#define LEAST_MOMENTUM 0.12   // that leaves streaks
#define FIRST_PERSON_LEAD 2.6 // metres ahead of the feet, which are out of the picture

enum {
    MOST_SPECKS = 192
};

// Emitting

// Vectors are in the runner's terms: ahead, up and to the right.
// clang-format off
//   kind, count        offset           scatter            velocity       spread           carried, size, life
static const Burst
    SPORES =      {SPECK_SPORE, 22,  {0, 0.3, 0},     {0.5, 0.2, 0.5},   {0, 6, 0},     {6, 4.5, 4},     0.35, 0.17, 0.9},
    RIPPLE =      {SPECK_RIPPLE, 1,  {0, 0.1, 0},     {0, 0, 0},         {0, 1, 0},     {0, 0, 0},       0.2,  1.7,  0.32},
    BOOST =       {SPECK_SPORE, 10,  {0, 0.2, 0},     {0.3, 0.3, 0.3},   {0, 7, 0},     {3, 5, 3},       0.7,  0.2,  0.7},
    CATCH =       {SPECK_SPARK, 12,  {0, 0.05, 0},    {0.2, 0.02, 0.1},  {0, 4, 0},     {6, 3, 3},       0.7,  0.42, 0.4},
    LEAVES =      {SPECK_LEAF, 24,   {0.4, 0.8, 0},   {0.4, 0.7, 0.6},   {2, 3.5, 0},   {6, 5, 5},       0.7,  0.24, 0.95},
    SNAG =        {SPECK_LEAF, 11,   {0.3, 0.7, 0},   {0.3, 0.5, 0.6},   {0, 3, 0},     {3, 2.5, 3},     0.5,  0.22, 0.8},
    SCATTER =     {SPECK_FEATHER, 16, {0, 0, 0},      {0.3, 0.2, 0.3},   {1, 2, 0},     {6, 5, 5},       0.6,  0.3,  1.1},
    RUFFLE =      {SPECK_FEATHER, 8, {0, 0.1, 0},     {0.3, 0.1, 0.3},   {0, 1.5, 0},   {5, 2.5, 4},     0.4,  0.28, 1},
    COLLAPSE =    {SPECK_GRIT, 16,   {0, -0.1, 0},    {0.9, 0.15, 0.9},  {0, 1, 0},     {2.5, 3, 2},     0.25, 0.2,  0.8},
    DUST =        {SPECK_PUFF, 7,    {0, 0.05, 0},    {0.7, 0.05, 0.7},  {0, 0.9, 0},   {3.5, 0.7, 2.5}, 0.3,  0.36, 0.5},
    GUST =        {SPECK_WIND, 8,    {0, 0.4, 0},     {1, 0.8, 0.9},     {0, 17, 0},    {0.5, 3, 0.5},   0.9,  1.5,  0.35},
    GLEAMS =      {SPECK_GLEAM, 18,  {0, 0.8, 0},     {0.1, 0.8, 0.8},   {2, 0, 0},     {5, 6, 6},       0.8,  0.26, 0.6},
    SHAVINGS =    {SPECK_FROST, 14,  {0, 0.05, 0},    {0.3, 0.03, 0.3},  {0, 4, 0},     {4, 2, 3},       0.7,  0.15, 0.5},
    EMBERS =      {SPECK_SPARK, 22,  {0, 0.7, 0},     {0.3, 0.6, 0.4},   {0, 5, 0},     {6, 4, 4},       0.7,  0.5,  0.6},
    SMOKE =       {SPECK_PUFF, 9,    {0, 0.8, 0},     {0.4, 0.6, 0.4},   {0, 2.5, 0},   {2, 1, 2},       0.8,  0.5,  0.8},
    ROPE_TRAIL =  {SPECK_SPARK, 1,   {-0.1, 0.03, 0}, {0.2, 0.02, 0.05}, {-1, 4.2, 0},  {2, 3, 2.5},     0.55, 0.42, 0.36},
    ICE_TRAIL =   {SPECK_FROST, 1,   {-0.2, 0.05, 0}, {0.2, 0.03, 0.25}, {-1, 3.2, 0},  {1.5, 1.6, 2.2}, 0.55, 0.14, 0.45},
    GRIT_TRAIL =  {SPECK_GRIT, 1,    {-0.2, 0.02, 0}, {0.4, 0.02, 0.5},  {-1, 3.5, 0},  {1.5, 2, 2},     0.3,  0.13, 0.6},
    WIND_TRAIL =  {SPECK_WIND, 1,    {0.2, -0.5, 0},  {1.3, 0.8, 1.2},   {0, 19, 0},    {0.5, 3, 0.5},   0.9,  1.4,  0.32},
    LIFT_TRAIL =  {SPECK_PUFF, 1,    {0, -0.5, 0},    {0.7, 0.05, 0.7},  {0, -0.6, 0},  {1, 0.3, 1},     0,    0.3,  0.55},
    STREAKS =     {SPECK_STREAK, 1,  {0.2, 0.85, 0},  {0.8, 0.85, 1.1},  {0, 0, 0},     {0, 0, 0},       0.3,  2.4,  0.3};
// clang-format on

static const ParticleMotion MOTIONS[SPECK_KIND_COUNT] = {
    [SPECK_SPORE] = {3.5, 0.5}, [SPECK_SPARK] = {1.5, 16}, [SPECK_LEAF] = {3, 6},
    [SPECK_FEATHER] = {4, 3},   [SPECK_GRIT] = {1, 24},    [SPECK_WIND] = {0.5, 0},
    [SPECK_GLEAM] = {3.5, 0},   [SPECK_FROST] = {2, 13},   [SPECK_PUFF] = {5, -1},
    [SPECK_STREAK] = {2, 0},    [SPECK_RIPPLE] = {5, 0},
};

void part_particles_reset(PartParticles *particles, uint64_t seed) {
    *particles =
        (PartParticles){{.capacity = MOST_SPECKS, .rng = rng_stream(seed, "part particles", 0)}};
}

static Vec3 heading_of(const Runner *runner) {
    const bool steers = VIEWS[runner->view].steering == STEERING_LOOK;
    return steers ? vec_unit(xz_at(xz_of(runner->velocity), 0)) : xyz(runner_facing(runner), 0, 0);
}

static Vec3 in_world(Vec3 v, Vec3 ahead) {
    return xz_at(xz_turned(xz_of(v), xz_of(ahead)), v.y);
}

static void emit(PartParticles *particles, const Run *run, const Burst *burst, Vec3 from) {
    const Runner *runner = &run->runner;
    const CameraKind camera = VIEWS[runner->view].camera;
    const Vec3 ahead = heading_of(runner), moving = runner_velocity(runner);
    const bool is_streak = burst->kind == SPECK_STREAK;
    // Seen along the course, a speck that did not keep up would leave the picture at once.
    const double carried = lerp(burst->carried, 1, camera == CAMERA_SIDE_ON || is_streak ? 0 : 0.7);
    // A speck also keeps the climb of the rope or the lift that it comes from.
    const Vec3 kept =
        xz_at(xz_scale(xz_of(moving), carried), runner->grounded * carried * moving.y);
    if (camera == CAMERA_FIRST_PERSON)
        from = vec_along(from, runner->grounded ? vec_unit(moving) : ahead,
                         FIRST_PERSON_LEAD * (is_streak ? 2 : 1));
    Rng *rng = &particles->pool.rng;
    for (int i = 0; i < burst->count; i++) {
        Particle *speck = particle_pool_add(&particles->pool, burst->kind);
        Vec3 place = vec_add(burst->offset, vec_scatter(rng, burst->scatter));
        // Lines of air pass behind the fox, and streaks keep clear of the way ahead.
        if (camera == CAMERA_SIDE_ON && (is_streak || burst->kind == SPECK_WIND))
            place.z = -0.4 - fabs(place.z) / 2;
        else if (is_streak)
            place = xyz(place.x, 1.3 * place.y, place.z + copysign(0.9, place.z));
        speck->at = vec_add(from, in_world(place, ahead));
        const Vec3 own = vec_add(burst->velocity, vec_scatter(rng, burst->spread));
        speck->velocity =
            vec_along(kept, in_world(own, ahead), camera == CAMERA_FIRST_PERSON ? 0.7 : 1);
        speck->axis = is_streak                   ? vec_unit(moving)
                      : burst->kind == SPECK_WIND ? xyz(0, 1, 0)
                                                  : vec_unit(vec_sub(speck->velocity, moving));
        speck->size = burst->size * (i ? rng_between(rng, 0.55, 1) : lerp(0.8, 1, speck->luck));
        speck->life = burst->life * (i ? rng_between(rng, 0.65, 1) : 1);
        // The other cameras are much nearer.
        speck->size *= camera == CAMERA_SIDE_ON || is_streak ? 1 : 0.65;
    }
}

static bool happened(const Run *run, Event event) {
    return run->events & EVENT_BIT(event);
}

static void emit_for_events(PartParticles *particles, const Run *run) {
    static const struct {
        Event event;
        const Burst *burst;
    } AT_THE_FEET[] = {
        {EVENT_SPRING, &SPORES},    {EVENT_SPRING, &RIPPLE}, {EVENT_BOUNCE, &RIPPLE},
        {EVENT_BOOST, &BOOST},      {EVENT_BOOST, &RIPPLE},  {EVENT_ROPE_START, &CATCH},
        {EVENT_CRUMBLE, &COLLAPSE}, {EVENT_CRUMBLE, &DUST},  {EVENT_GLIDE, &GUST}};
    const Runner *runner = &run->runner;
    const Vec3 feet = runner->position;
    for (size_t i = 0; i < COUNT_OF(AT_THE_FEET); i++)
        if (happened(run, AT_THE_FEET[i].event))
            emit(particles, run, AT_THE_FEET[i].burst, feet);
    if ((happened(run, EVENT_SPRING) || happened(run, EVENT_BOUNCE)) && runner->parts.boosted)
        emit(particles, run, &BOOST, feet);
    if (run_fresh_mark(run, ZONE_BRAMBLE))
        emit(particles, run, happened(run, EVENT_BUMP) ? &SNAG : &LEAVES, feet);
    if (run_fresh_mark(run, ZONE_LIGHTNING)) {
        emit(particles, run, &EMBERS, feet);
        emit(particles, run, &SMOKE, feet);
    }
    const PartMark *crow = run_fresh_mark(run, ZONE_CROW);
    if (crow)
        emit(particles, run, crow->broken ? &SCATTER : &RUFFLE, crow->at);
    if (happened(run, EVENT_RING))
        emit(particles, run, &GLEAMS, feet);
    if (happened(run, EVENT_LAND) && runner->parts.surface == SURFACE_ICE)
        emit(particles, run, &SHAVINGS, feet);
    if ((happened(run, EVENT_LAND) && runner->parts.surface == SURFACE_LIFT) ||
        (happened(run, EVENT_DEATH) && runner->death == DEATH_CRUSH))
        emit(particles, run, &DUST, feet);
}

static void emit_trails(PartParticles *particles, const Run *run) {
    const Runner *runner = &run->runner;
    const PartMemory *parts = &runner->parts;
    const bool moves = xz_length(xz_of(runner->velocity)) > 2;
    const struct {
        bool is_on;
        uint32_t ticks; // between two specks
        const Burst *burst;
    } trails[] = {
        {parts->surface == SURFACE_ROPE && moves, 1, &ROPE_TRAIL},
        {parts->surface == SURFACE_ICE && moves, 1, &ICE_TRAIL},
        {parts->surface == SURFACE_CRUMBLE, 2, &GRIT_TRAIL},
        {parts->surface == SURFACE_LIFT && vec_length(parts->carry) > 1, 10, &LIFT_TRAIL},
        {runner->state == STATE_GLIDE, 3, &WIND_TRAIL},
        {parts->momentum > LEAST_MOMENTUM && moves, parts->momentum > 0.35 ? 3 : 6, &STREAKS},
    };
    for (size_t i = 0; i < COUNT_OF(trails); i++)
        if (trails[i].is_on && run->tick % trails[i].ticks == 0)
            emit(particles, run, trails[i].burst, runner->position);
}

void part_particles_tick(PartParticles *particles, const Run *run) {
    emit_for_events(particles, run);
    if (run->result == RESULT_RUNNING && !run->scripted_move.kind)
        emit_trails(particles, run);
    particle_pool_move(&particles->pool, MOTIONS);
}

// Drawing

static const Tones TONES[SPECK_KIND_COUNT] = {
    [SPECK_SPORE] = {HEX(0xFFF6C8), HEX(0xFFC45C)},
    [SPECK_SPARK] = {HEX(0xFFF8D0), HEX(0xFFA818)},
    [SPECK_LEAF] = {HEX(0xC0409C), HEX(0x40144C)},
    [SPECK_FEATHER] = {HEX(0x5A6090), HEX(0x1C1A30)},
    [SPECK_GRIT] = {HEX(0xD8B488), HEX(0x6A4A38)},
    [SPECK_WIND] = {HEX(0xFFFFFF), HEX(0xC8F0FF)},
    [SPECK_GLEAM] = {HEX(0xFFFFFF), HEX(0x35F0D8)},
    [SPECK_FROST] = {HEX(0xFFFFFF), HEX(0x78C8F8)},
    [SPECK_PUFF] = {HEX(0xFFF4E4), HEX(0xE0CCB8)},
    [SPECK_STREAK] = {HEX(0xFFFFFF), HEX(0xD8F0FF)},
    [SPECK_RIPPLE] = {HEX(0xFFF6DC), HEX(0xFFE8B0)},
};

typedef struct {
    const Particle *speck;
    Pen world, facing; // at the speck and of its size, with the world's axes and with the camera's
    Vec3 sight;        // from the eye to it
    Tint tint;
    double spent; // from 0 to 1 over its life
} SpeckDraw;

// A solid speck shrinks away, where a light one fades.
static Pen shrinking(const SpeckDraw *draw) {
    return pen_scaled(draw->facing, smoothstep(1.01, 0.6, draw->spent));
}

static void paint_spore(const SpeckDraw *draw) {
    const Pen pen = shrinking(draw);
    pen_halo(&pen, circle(xyz(0, 0, 0), 1.3, 6), tint_fade(draw->tint, 0.6));
    pen_disc(&pen, circle(xyz(0, 0, 0.05), 0.5, 6), TONES[SPECK_SPORE].light, draw->tint);
}

static void paint_line(const SpeckDraw *draw, double half_width, Tint tint) {
    const Vec3 axis = draw->speck->axis;
    pen_diamond(&draw->world, xyz(0, 0, 0), vec_scale(axis, 0.5),
                vec_scale(vec_unit(vec_cross(axis, draw->sight)), half_width), tint);
}

static void paint_spark(const SpeckDraw *draw) {
    const double left = 1 - draw->spent * draw->spent;
    paint_line(draw, 0.15 * left, TONES[SPECK_SPARK].dark);
    paint_line(draw, 0.08 * left * left, TONES[SPECK_SPARK].light);
}

static void paint_air(const SpeckDraw *draw) {
    paint_line(draw, draw->speck->kind == SPECK_WIND ? 0.024 : 0.011,
               tint_fade(draw->tint, 0.75 * sin(draw->spent * FULL_TURN / 2)));
}

// A leaf tumbles, and a feather rocks as it sinks.
static void paint_blade(const SpeckDraw *draw) {
    const double luck = draw->speck->luck;
    const bool is_leaf = draw->speck->kind == SPECK_LEAF;
    const double turn = is_leaf ? 600 * draw->spent : 45 * sin(9 * draw->spent + 20 * luck);
    const double width = is_leaf ? 0.5 : 0.27;
    const Pen pen = pen_turned(shrinking(draw), AXIS_Z, 2520 * luck + turn);
    for (int side = -1; side <= 1; side += 2) {
        // The paler half shows against dark ground, and the darker against the sky.
        const Tint half = tint_scale(draw->tint, 1.1 + 0.3 * side);
        pen_quad(&pen, corner(-1, 0, 0, half), corner(-0.4, side * width, 0, half),
                 corner(0.35, side * width, 0, half), corner(1, 0, 0, half));
    }
}

static void paint_grit(const SpeckDraw *draw) {
    const Pen pen =
        pen_turned(shrinking(draw), AXIS_Z, 2520 * draw->speck->luck + 500 * draw->spent);
    pen_disc(&pen, (Oval){{0, 0, 0}, 0.9, 0.65, 5}, draw->tint, tint_scale(draw->tint, 0.8));
}

static void paint_glint(const SpeckDraw *draw) {
    const Pen pen = pen_turned(shrinking(draw), AXIS_Z, 900 * draw->speck->luck);
    pen_glint(&pen, xyz(0, 0, 0), 1, draw->tint);
}

static void paint_puff(const SpeckDraw *draw) {
    pen_disc(&draw->facing, circle(xyz(0, 0, 0), 0.7 + 0.9 * sqrt(draw->spent), 9),
             tint_fade(draw->tint, 0.8 * smoothstep(1, 0.2, draw->spent)),
             tint_fade(draw->tint, 0));
}

// The side view would see a level ring edge on, so it faces the camera, and is never quite flat.
static void paint_ripple(const SpeckDraw *draw) {
    const double radius = 0.35 + 0.65 * sqrt(draw->spent);
    const double depth = radius * max_of(fabs(vec_unit(draw->sight).y), 0.28);
    const Tint tint = tint_fade(draw->tint, 0.85 * (1 - draw->spent));
    pen_ring(&draw->facing, (Oval){{0, 0, 0}, radius, depth, 24}, lerp(0.75, 0.96, draw->spent),
             tint, tint);
}

static void (*const PAINTERS[SPECK_KIND_COUNT])(const SpeckDraw *draw) = {
    [SPECK_SPORE] = paint_spore,   [SPECK_SPARK] = paint_spark,   [SPECK_LEAF] = paint_blade,
    [SPECK_FEATHER] = paint_blade, [SPECK_GRIT] = paint_grit,     [SPECK_WIND] = paint_air,
    [SPECK_GLEAM] = paint_glint,   [SPECK_FROST] = paint_glint,   [SPECK_PUFF] = paint_puff,
    [SPECK_STREAK] = paint_air,    [SPECK_RIPPLE] = paint_ripple,
};

// Streaks that rush past the eye are for those who also like the head to bob.
static bool is_switched_off(const Particle *speck, const Billboard *billboard,
                            SceneOptions options) {
    return speck->kind == SPECK_STREAK && !options.bob && billboard->inside > 0;
}

void part_particles_draw(const PartParticles *particles, const Billboard *billboard,
                         const FrameContext *frame) {
    for (size_t i = 0; i < MOST_SPECKS; i++) {
        const Particle *speck = &particles->pool.all[i];
        if (!particle_is_alive(speck) || is_switched_off(speck, billboard, frame->options))
            continue;
        const Vec3 at = particle_place(speck, frame->blend);
        const Vec3 sight = vec_sub(at, billboard->camera.eye);
        // A speck shrinks as it nears the eye, so that it never covers the way ahead.
        const double size = speck->size * smoothstep(0.5, 3.2, vec_length(sight));
        if (size <= 0)
            continue;
        PAINTERS[speck->kind](
            &(SpeckDraw){.speck = speck,
                         .world = pen_scaled(billboard_pen(billboard, at), size),
                         .facing = pen_scaled(billboard_facing(billboard, at), size),
                         .sight = sight,
                         .tint = tones_at(TONES[speck->kind], fraction_of(speck->luck * 13)),
                         .spent = particle_spent(speck, frame->blend)});
    }
}
