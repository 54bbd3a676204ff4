#include "scene/effects/particles.h"

#include "core/base/memory.h"
#include "core/course/lane_scenery.h"
#include "scene/effects/magnet_coins.h"

#define DUST_CORE 0.45 // the share of a puff that is not yet thinning

enum {
    TRAIL_TICKS = 3,
    SLIDE_DUST_TICKS = 10
};

// clang-format off
static const struct {
    Event event;
    Burst burst;
} event_bursts[] = {
    // event            kind, count         offset            scatter
    //                  velocity            spread            carried, size, life
    {EVENT_JUMP,        {PARTICLE_DUST, 7,  {0, 0.12, 0.5},   {0.3, 0.08, 0.4},
                         {-1.5, 1.4, 0},    {2.5, 1.2, 0},    0.1, 0.26, 0.5}},
    {EVENT_AIR_JUMP,    {PARTICLE_RING, 1,  {0, 0.1, 0},      {0, 0, 0},
                         {0, -2, 0},        {0, 0, 0},        0.3, 1.2, 0.4}},
    {EVENT_AIR_JUMP,    {PARTICLE_DUST, 5,  {0, 0, 0},        {0.3, 0.05, 0.3},
                         {0, -3, 0},        {4, 1, 0},        0.2, 0.15, 0.35}},
    {EVENT_LAND,        {PARTICLE_DUST, 10, {0, 0.12, 0.5},   {0.35, 0.06, 0.4},
                         {0, 1, 0},         {6, 0.9, 0},      0.3, 0.27, 0.5}},
    {EVENT_DASH,        {PARTICLE_DUST, 7,  {-0.3, 0.7, 0},   {0.1, 0.5, 0.3},
                         {-4, 0, 0},        {2, 3.5, 0},      0, 0.24, 0.4}},
    {EVENT_SLIDE,       {PARTICLE_DUST, 6,  {0, 0.12, 0.3},   {0.4, 0.06, 0.4},
                         {0, 1.2, 0},       {2, 1, 0},        0.4, 0.24, 0.45}},
    {EVENT_LEDGE_CATCH, {PARTICLE_DUST, 10, {0.2, 0, 1.4},    {0.4, 0.25, 0.1},
                         {0, 1, 0},         {2.5, 1.5, 0},    0.35, 0.38, 0.45}},
    {EVENT_BUMP,        {PARTICLE_STAR, 6,  {0.3, 1.3, 1.4},  {0.1, 0.2, 0},
                         {-1.5, 4.5, 0},    {4, 2.5, 0},      0, 0.26, 0.7}},
    {EVENT_BUMP,        {PARTICLE_DUST, 6,  {0.3, 0.7, 1.2},  {0.1, 0.5, 0.2},
                         {-1.5, 0, 0},      {1.5, 3, 0},      0, 0.27, 0.45}},
    {EVENT_DEATH,       {PARTICLE_STAR, 9,  {0, 0.8, 1.4},    {0.2, 0.3, 0},
                         {0, 5, 0},         {6, 4, 0},        0, 0.28, 0.9}},
    {EVENT_DEATH,       {PARTICLE_FLASH, 1, {0.2, 0.6, 1.4},  {0, 0, 0},
                         {0, 0, 0},         {0, 0, 0},        0, 1.9, 0.3}},
    {EVENT_FINISH,      {PARTICLE_STAR, 24, {1, 2, 1.4},      {1, 0.5, 0},
                         {1, 8, 0},         {7, 5, 0},        0, 0.26, 1.4}},
};

static const Burst footfall = {
    PARTICLE_DUST, 2,   {-0.1, 0.08, 0.3}, {0.15, 0.03, 0.3},
    {-0.5, 1, 0},       {0.8, 0.6, 0},     0.1, 0.15, 0.38};

static const Burst dash_trail = {
    PARTICLE_STREAK, 1, {-0.9, 0.8, 0},    {0.2, 0.62, 0.5},
    {0, 0, 0},          {0, 0, 0},         0.3, 2.2, 0.26};

// A trail emits its burst every TRAIL_TICKS. Dust comes from the footfalls alone.
static const Burst trails[TRAIL_COUNT] = {
    [TRAIL_LEAVES] =    {PARTICLE_LEAF, 1,    {-0.3, 0.5, 0}, {0.3, 0.35, 0.3},
                         {0, 1.4, 0},         {1.4, 1.2, 0},  0.3, 0.24, 0.8},
    [TRAIL_EMBERS] =    {PARTICLE_EMBER, 2,   {-0.2, 0.2, 0}, {0.25, 0.15, 0.3},
                         {0, 0.6, 0},         {0.7, 0.6, 0},  0.3, 0.24, 0.6},
    [TRAIL_STARLIGHT] = {PARTICLE_TWINKLE, 1, {-0.3, 0.6, 0}, {0.35, 0.45, 0.3},
                         {0, 0.2, 0},         {0.6, 0.5, 0},  0.2, 0.3, 0.75},
    [TRAIL_PETALS] =    {PARTICLE_FLAKE, 1,   {-0.3, 0.6, 0}, {0.3, 0.4, 0.3},
                         {0, 1, 0},           {1.2, 1, 0},    0.3, 0.24, 0.85},
    [TRAIL_BUBBLES] =   {PARTICLE_BUBBLE, 1,  {-0.4, 0.45, 0}, {0.3, 0.3, 0.3},
                         {0, 0.5, 0},         {1.2, 1.2, 0},  0.3, 0.26, 0.8},
    [TRAIL_SNOW] =      {PARTICLE_FLAKE, 1,   {-0.4, 0.9, 0}, {0.3, 0.5, 0.3},
                         {0, 0, 0},           {0.8, 0.6, 0},  0.25, 0.29, 0.9},
    [TRAIL_SPARKS] =    {PARTICLE_NEEDLE, 3,  {-0.2, 0.1, 0}, {0.15, 0.05, 0.2},
                         {-2, 5, 0},          {3.5, 2.5, 0},  0.3, 0.42, 0.55},
    [TRAIL_CONFETTI] =  {PARTICLE_PAPER, 3,   {-0.4, 0.8, 0}, {0.3, 0.3, 0.3},
                         {0, 2.2, 0},         {3, 3, 0},      0.35, 0.2, 0.8},
    [TRAIL_COMET] =     {PARTICLE_PLUME, 1,   {-0.5, 0.6, -0.5}, {0, 0, 0},
                         {0, 0, 0},           {0, 0, 0},      0.35, 0.5, 0.7},
};

// Drawn behind the runner, who would otherwise be hidden in a row of coins.
static const Burst coin_bursts[] = {
    {PARTICLE_FLASH, 1, {0, 0, -0.5},      {0, 0, 0},
     {0, 0, 0},         {0, 0, 0},         0.15, 0.62, 0.22},
    {PARTICLE_SPARK, 5, {0, 0, -0.5},      {0.1, 0.1, 0},
     {0, 1.5, 0},       {5, 5, 0},         0.4, 0.24, 0.48},
};

static const Burst splash_bursts[] = {
    {PARTICLE_DROP, 44, {0, 0.1, 0},       {0.4, 0.1, 0.4},
     {0, 7, 0},         {2.6, 3.5, 4},     0, 0.4, 1.1},
    {PARTICLE_RIPPLE, 3, {0, 0.2, 0},      {0, 0, 0},
     {0, 0, 0},         {0, 0, 0},         0, 4.5, 1.4},
};
// clang-format on

static const ParticleMotion motions[PARTICLE_KIND_COUNT] = {
    [PARTICLE_DUST] = {5, -1.5}, [PARTICLE_RING] = {5, 0},      [PARTICLE_STREAK] = {3, 0},
    [PARTICLE_SPARK] = {4, 4},   [PARTICLE_FLASH] = {4, 0},     [PARTICLE_STAR] = {1.8, 13},
    [PARTICLE_LEAF] = {3, 2.5},  [PARTICLE_EMBER] = {3, -4},    [PARTICLE_TWINKLE] = {3, 0},
    [PARTICLE_DROP] = {1.2, 15}, [PARTICLE_RIPPLE] = {1.2, 0},  [PARTICLE_FLAKE] = {3, 1.6},
    [PARTICLE_BUBBLE] = {3, -3}, [PARTICLE_NEEDLE] = {1.5, 17}, [PARTICLE_PAPER] = {4, 5},
    [PARTICLE_PLUME] = {1, 0},
};

void particles_reset(Particles *particles, uint64_t seed) {
    *particles =
        (Particles){.pool = {.capacity = PARTICLES_MAX, .rng = rng_stream(seed, "particles", 0)}};
}

// Bursts are laid out for a camera at +z.
static Vec3 facing_camera(const Particles *particles, Vec3 v) {
    return particles->seen_from_behind ? xyz(-0.5 * v.z, v.y, v.x) : v;
}

// Bursts are laid out for a runner who faces right.
static Vec3 as_facing(const Particles *particles, Vec3 v) {
    return particles->is_turned ? xyz(-v.x, v.y, v.z) : v;
}

static void emit(Particles *particles, const Burst *burst, Vec3 from, double runner_speed) {
    Rng *rng = &particles->pool.rng;
    for (int i = 0; i < burst->count; i++) {
        Particle *particle = particle_pool_add(&particles->pool, burst->kind);
        particle->at =
            vec_add(from, facing_camera(particles, vec_add(as_facing(particles, burst->offset),
                                                           vec_scatter(rng, burst->scatter))));
        particle->velocity = vec_add(as_facing(particles, burst->velocity),
                                     facing_camera(particles, vec_scatter(rng, burst->spread)));
        // Seen from behind, a particle that did not keep up would leave the picture at once.
        particle->velocity.x +=
            runner_speed * lerp(burst->carried, 1, particles->seen_from_behind ? 0.7 : 0);
        particle->size = burst->size * (i ? rng_between(rng, 0.5, 1) : 1);
        particle->life = burst->life * (i ? rng_between(rng, 0.65, 1) : 1);
        // The chase camera is much nearer.
        particle->size *= particles->seen_from_behind ? 0.6 : 1;
    }
}

// Ropes and ice have no dust to raise, and particles of their own.
static bool is_dustless(const Runner *runner) {
    return runner_is_on_rope(runner) || runner->parts.surface == SURFACE_ICE;
}

static void splash(Particles *particles, const Run *run, Vec3 feet) {
    if (land_is_splashed(run->course, particles->feet_height, feet))
        for (size_t i = 0; i < COUNT_OF(splash_bursts); i++)
            emit(particles, &splash_bursts[i], xyz(feet.x, CROSSING_LEVEL, feet.z),
                 run->result == RESULT_RUNNING ? run->runner.velocity.x * 0.4 : 0);
    particles->feet_height = feet.y;
}

void particles_tick(Particles *particles, const Run *run, Vec3 feet, bool stepped) {
    const double speed = run->runner.velocity.x;
    particles->is_turned = runner_facing(&run->runner) < 0;
    particles->seen_from_behind = VIEWS[run->runner.view].camera == CAMERA_CHASE;
    const bool dustless = is_dustless(&run->runner) || is_dustless(&run->previous);
    const Events dusty = EVENT_BIT(EVENT_JUMP) | EVENT_BIT(EVENT_LAND) | EVENT_BIT(EVENT_SLIDE);
    const Events events = dustless ? run->events & ~dusty : run->events;
    for (size_t i = 0; i < COUNT_OF(event_bursts); i++)
        if (events & EVENT_BIT(event_bursts[i].event))
            emit(particles, &event_bursts[i].burst, feet, speed);
    splash(particles, run, feet);
    for (uint32_t coin = 0; coin < run->fresh_coin_count; coin++)
        for (size_t i = 0; i < COUNT_OF(coin_bursts); i++)
            if (!magnet_coins_attracted(run, run->fresh_coins[coin]))
                emit(particles, &coin_bursts[i], run->fresh_coins[coin], speed);
    if (run->result == RESULT_RUNNING && fabs(speed) > 1 && run->tick % TRAIL_TICKS == 0)
        emit(particles, &trails[particles->trail], feet, speed);
    const bool slides = run->result == RESULT_RUNNING && run->runner.state == STATE_SLIDE;
    if (!dustless && (stepped || (slides && run->tick % SLIDE_DUST_TICKS == 0)))
        emit(particles, &footfall, feet, speed);
    if (run->result == RESULT_RUNNING && run->runner.state == STATE_DASH)
        emit(particles, &dash_trail, feet, speed);
    particle_pool_move(&particles->pool, motions);
}

// Draws a particle at the pen with a size of 1. `spent` runs from 0 to 1 over its life.
typedef void ParticlePainter(const Pen *pen, const Palette *palette, double spent);

static void paint_dust(const Pen *pen, const Palette *palette, double spent) {
    const Tint tint = tint_fade(palette->dust, 0.62 * smoothstep(1, 0.2, spent));
    const double radius = 0.45 + 0.55 * sin(sqrt(spent) * FULL_TURN * 0.42);
    const Oval puff = {{0, 0, 0}, radius * 1.55, radius * 1.2, 9};
    pen_disc(pen, (Oval){puff.centre, radius * 1.55 * DUST_CORE, radius * 1.2 * DUST_CORE, 9}, tint,
             tint);
    pen_ring(pen, puff, DUST_CORE, tint, tint_fade(tint, 0));
}

static void paint_ring(const Pen *pen, const Palette *palette, double spent) {
    const Tint tint = tint_fade(palette->dust, 0.95 * (1 - spent * spent));
    const double radius = 0.25 + 0.75 * sqrt(spent);
    pen_ring(pen, (Oval){{0, 0, 0}, radius, radius * 0.3, 18}, lerp(0.5, 0.95, spent), tint, tint);
}

static void paint_streak(const Pen *pen, const Palette *palette, double spent) {
    const Tint tint = tint_fade(tint_mix(palette->dust, accents.trim, spent), 0.9 * (1 - spent));
    pen_diamond(pen, xyz(0, 0, 0), xyz(0.5, 0, 0), xyz(0, 0.022 * (1 - spent), 0), tint);
}

static void paint_spark(const Pen *pen, const Palette *palette, double spent) {
    pen_glint(pen, xyz(0, 0, 0), 1 - spent * spent,
              tint_mix(palette->sun, accents.coin, spent * 2));
}

static void paint_flash(const Pen *pen, const Palette *palette, double spent) {
    const Tint tint = tint_fade(palette->sun, 0.9 * (1 - spent));
    const double grown = sqrt(spent);
    pen_ring(pen, circle(xyz(0, 0, 0), 0.3 + 0.7 * grown, 16), lerp(0.7, 0.97, grown), tint, tint);
}

static void paint_star(const Pen *pen, const Palette *palette, double spent) {
    const Pen star =
        pen_scaled(pen_turned(*pen, AXIS_Z, spent * 300), smoothstep(1.01, 0.6, spent));
    const MeshPoint middle = corner(0, 0, 0, palette->sun);
    for (int point = 0; point < 5; point++) {
        const double angle = FULL_TURN * point / 5;
        pen_quad(&star, middle,
                 (MeshPoint){vec_scale(vec_at_angle(angle - 0.63), 0.45), middle.tint},
                 (MeshPoint){vec_at_angle(angle), palette->straw},
                 (MeshPoint){vec_scale(vec_at_angle(angle + 0.63), 0.45), middle.tint});
    }
}

static void paint_drop(const Pen *pen, const Palette *palette, double spent) {
    const double size = smoothstep(1.01, 0.5, spent);
    pen_diamond(pen, xyz(0, 0, 0), xyz(0, size, 0), xyz(0.55 * size, 0, 0),
                tint_mix(palette->foam, palette->water.light, spent));
}

static void paint_ripple(const Pen *pen, const Palette *palette, double spent) {
    const Pen flat = pen_turned(*pen, AXIS_X, -90);
    const Tint tint = tint_fade(palette->foam, 0.9 * (1 - spent));
    pen_ring(&flat, circle(xyz(0, 0, 0), 0.2 + 0.8 * sqrt(spent), 16), lerp(0.4, 0.95, sqrt(spent)),
             tint, tint);
}

static ParticlePainter *const painters[PARTICLE_KIND_COUNT] = {
    [PARTICLE_DUST] = paint_dust,     [PARTICLE_RING] = paint_ring,
    [PARTICLE_STREAK] = paint_streak, [PARTICLE_SPARK] = paint_spark,
    [PARTICLE_FLASH] = paint_flash,   [PARTICLE_STAR] = paint_star,
    [PARTICLE_DROP] = paint_drop,     [PARTICLE_RIPPLE] = paint_ripple,
};

static void paint_motif(const Pen *pen, const Motif *motif, Tint middle, Tint edge) {
    for (int ray = 0; ray < motif->rays; ray++) {
        Vec3 at[4];
        motif_ray(motif, ray, at);
        pen_quad(pen, (MeshPoint){at[0], middle}, (MeshPoint){at[1], edge},
                 (MeshPoint){at[2], edge}, (MeshPoint){at[3], edge});
    }
}

// A bubble swells until it bursts.
static void paint_bubble(const Pen *pen, Tint tint, double radius) {
    pen_ring(pen, circle(xyz(0, 0, 0), radius, 10), 0.6, tint_fade(tint, 0.12),
             tint_fade(tint, 0.95));
    pen_glint(pen, xyz(-0.35 * radius, 0.35 * radius, 0.02), 0.45 * radius, accents.cream);
}

// Plumes overlap into one tail, which cools through the trail's colours and sheds stars.
static void paint_plume(const Pen *pen, const OutfitLook *look, double luck, double spent) {
    const double place = sqrt(spent) * (double)(look->tint_count - 1), girth = 1 - 0.9 * spent;
    const Tint *from = &look->tints[(size_t)place];
    const Tint tint = tint_mix(from[0], from[1], fraction_of(place));
    pen_halo(pen, (Oval){{0, 0, 0}, 1.9 * girth + 0.4, 1.15 * girth, 8}, tint_fade(tint, 0.8));
    const Pen star = pen_scaled(pen_moved(*pen, xyz(0, (luck - 0.5) * (1 + 4 * spent), 0.1)),
                                0.55 * girth * fraction_of(luck * 31));
    paint_motif(&star, &look->motif, look->tints[0], look->tints[1]);
}

// Flakes and paper spin, and paper also flips. A needle lies along its path.
static void paint_scrap(const Pen *pen, const Particle *particle, const Motif *motif, Tint tint,
                        double spent) {
    const bool is_needle = particle->kind == PARTICLE_NEEDLE,
               is_paper = particle->kind == PARTICLE_PAPER;
    const double spin = 720 * particle->luck + 200 * spent;
    Pen scrap =
        pen_turned(*pen, AXIS_Z, is_needle ? clamp(-11 * particle->velocity.y, -70, 70) : spin);
    if (is_paper)
        scrap = pen_turned(pen_turned(scrap, AXIS_X, 4 * spin), AXIS_Z, 45);
    paint_motif(&scrap, motif, is_paper ? tint : tint_mix(tint, accents.cream, 0.7), tint);
}

// A trail's particles have the outfit's colours in every biome.
static void paint_trail(const Pen *pen, const Particle *particle, TrailStyle trail, double spent) {
    const OutfitLook *look = trail_look(trail);
    const Tint tint = look->tints[(size_t)(particle->luck * 97) % look->tint_count];
    const Pen own = pen_scaled(*pen, smoothstep(1.01, 0.4, spent) * lerp(0.6, 1, particle->luck));
    if (particle->kind == PARTICLE_LEAF) {
        const Pen leaf = pen_turned(own, AXIS_Z, 720 * particle->luck + 400 * spent);
        for (int side = -1; side <= 1; side += 2) {
            const Tint half = tint_scale(tint, 0.9 + 0.1 * side);
            pen_quad(&leaf, corner(-1, 0, 0, half), corner(-0.5, side * 0.45, 0, half),
                     corner(0.2, side * 0.45, 0, half), corner(1, 0, 0, half));
        }
        return;
    }
    if (particle->kind == PARTICLE_EMBER || particle->kind == PARTICLE_TWINKLE)
        pen_halo(&own, circle(xyz(0, 0, -0.05), 1.1, 6), tint_fade(tint, 0.7));
    if (particle->kind == PARTICLE_EMBER)
        pen_diamond(&own, xyz(0, 0, 0), xyz(0, 0.8, 0), xyz(0.42, 0, 0),
                    tint_mix(accents.coin_shine, tint, spent * 4));
    else if (particle->kind == PARTICLE_TWINKLE)
        pen_glint(&own, xyz(0, 0, 0), 0.85 + 0.25 * sin(spent * 12), tint);
    else if (particle->kind == PARTICLE_BUBBLE)
        paint_bubble(pen, tint, (0.35 + 0.8 * particle->luck) * (0.5 + 0.5 * sqrt(spent)));
    else if (particle->kind == PARTICLE_PLUME)
        paint_plume(pen, look, particle->luck, min_of(spent, 0.999));
    else
        paint_scrap(&own, particle, &look->motif, tint, spent);
}

void particles_draw(const Particles *particles, const Pen *pen, Vec3 origin, const Palette *palette,
                    double blend) {
    for (size_t i = 0; i < PARTICLES_MAX; i++) {
        const Particle *particle = &particles->pool.all[i];
        if (!particle_is_alive(particle) ||
            (particles->flashless && particle->kind == PARTICLE_FLASH))
            continue;
        const Vec3 at = vec_sub(particle_place(particle, blend), origin);
        Pen own = pen_finished(pen_scaled(pen_moved(*pen, at), particle->size), (Finish){0});
        if (particles->seen_from_behind)
            own = pen_facing_back(own);
        const double spent = particle_spent(particle, blend);
        if (painters[particle->kind])
            painters[particle->kind](&own, palette, spent);
        else
            paint_trail(&own, particle, particles->trail, spent);
    }
}
