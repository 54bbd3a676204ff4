#include <string.h>
#include <time.h>

#include "app/visuals.h"
#include "game/autopilot.h"
#include "render/draw_list.h"
#include "soak/soak.h"

enum {
    PLAYED_TICKS = 20 * TICKS_PER_SECOND,
    TICKS_A_PICTURE = 2 * TICKS_PER_SECOND
};

// A few values, or most of them, go to an end of their range or anywhere in it.
static Tuning random_tuning(Rng *rng) {
    Tuning tuning = tuning_default();
    const double share = rng_chance(rng, 0.5) ? 0.08 : 0.7;
    for (size_t i = 0; i < tuning_key_count(); i++) {
        const TuningKey *key = tuning_key(i);
        const double part = clamp(rng_between(rng, -1, 2), 0, 1);
        const double value = clamp(lerp(key->low, key->high, part), key->low, key->high);
        Error error;
        if (rng_chance(rng, share) &&
            !tuning_set(&tuning, text_of(key->name), key->whole ? round(value) : value, &error))
            printf("refused: %s\n", error.message);
    }
    return tuning;
}

static Input mash(Rng *rng) {
    const uint8_t buttons = (uint8_t)rng_int(rng, 0, (1 << ACTION_COUNT) - 1);
    return (Input){.pressed = rng_chance(rng, 0.05) ? buttons : 0,
                   .held = buttons,
                   .strafe = (int8_t)rng_int(rng, -60, LEVER_FULL)};
}

static bool play(uint32_t number, Visuals *visuals) {
    Rng rng = rng_stream(number, "tuning", 0);
    const uint32_t kind = number % (VIEW_COUNT + 2);
    CourseSpec spec = {.view = kind < VIEW_COUNT ? (View)kind : VIEW_SIDE,
                       .all_views = kind >= VIEW_COUNT,
                       .mode = kind > VIEW_COUNT ? MODE_ADVENTURE : MODE_ENDLESS,
                       .tuning = random_tuning(&rng),
                       .assists.zen = number % 2};
    (void)snprintf(spec.seed, sizeof spec.seed, "%u", number);
    Run *run = run_create(&spec);
    Autopilot *autopilot = number % 3 ? NULL : autopilot_create(run, 0);
    visuals_reset(visuals, run);
    bool is_somewhere = true;
    for (uint32_t tick = 1; tick <= PLAYED_TICKS; tick++) {
        run_step(run, autopilot ? autopilot_input(autopilot) : mash(&rng));
        visuals_tick(visuals, run);
        if (tick % TICKS_A_PICTURE == 0)
            is_somewhere &= isfinite(vec_length(scene_frame(visuals->scene, run, 1, 1.5f)->eye));
        is_somewhere &= isfinite(vec_length(run->runner.position));
    }
    autopilot_destroy(autopilot);
    run_destroy(run);
    return is_somewhere;
}

bool soak_tunings(uint32_t count, uint32_t seed) {
    Visuals visuals = visuals_create(QUALITY_LOW);
    double slowest = 0;
    uint32_t slowest_number = 0, lost = 0;
    for (uint32_t number = seed; number < seed + count; number++) {
        const clock_t began = clock();
        if (!play(number, &visuals)) {
            printf("tuning %u lost the runner or the camera\n", number);
            lost++;
        }
        const double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
        slowest_number = seconds > slowest ? number : slowest_number;
        slowest = max_of(slowest, seconds);
    }
    printf("%u tunings for %d s each; the slowest, number %u, took %.1f s\n", count,
           PLAYED_TICKS / TICKS_PER_SECOND, slowest_number, slowest);
    visuals_destroy(&visuals);
    return !lost;
}
